// Tables and listings that scroll sideways, and printing.
"use strict";

(() => {
  for (const wide of document.querySelectorAll(".table-wrapper, main pre > code")) {
    if (!(wide instanceof HTMLElement)) continue;
    const sign = document.createElement("p");
    sign.className = "scroll-sign";
    sign.textContent = "Scroll sideways for more →";
    (wide.closest("pre") ?? wide).before(sign);
    const update = () => {
      sign.hidden = wide.scrollWidth <= wide.clientWidth + 1;
      // With the focus, it gets the arrow keys.
      if (sign.hidden) wide.removeAttribute("tabindex");
      else wide.tabIndex = 0;
    };
    update();
    // A table or a line grows when its font arrives.
    document.fonts.ready.then(update);
    new ResizeObserver(update).observe(wide);
    wide.addEventListener("keydown", (event) => {
      // Elsewhere on the page, these keys turn to another chapter.
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.stopPropagation();
    });
  }

  // mdBook's icon prints the whole book.
  const icon = document.querySelector('a[href$="print.html"]');
  icon?.setAttribute("title", "Print this page");
  icon?.setAttribute("aria-label", "Print this page");
  icon?.addEventListener("click", (event) => {
    event.preventDefault();
    print();
  });

  // print.css does this too, in the browsers that let a style open a fold.
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll("details")].filter(
      (fold) => !fold.open && !fold.closest(".sheet"),
    );
    closed.forEach((fold) => (fold.open = true));
    addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
  });
})();
