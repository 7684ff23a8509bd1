// Signs on tables that scroll, and printing.
"use strict";

(() => {
  for (const table of document.querySelectorAll(".table-wrapper")) {
    const sign = document.createElement("p");
    sign.className = "scroll-sign";
    sign.textContent = "Scroll sideways for more columns →";
    table.before(sign);
    const update = () => (sign.hidden = table.scrollWidth <= table.clientWidth + 1);
    update();
    // The table itself grows when its font arrives.
    for (const element of [table, ...table.children]) new ResizeObserver(update).observe(element);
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
