// After Back or a reload, opens the folds that were open and returns to the same paragraph.
"use strict";

(() => {
  /** @typedef {{ open: boolean[], block: number, top: number }} Place */

  const folds = [...document.querySelectorAll("details")].filter((fold) => !fold.closest(".languages"));
  const blocks = [...document.querySelectorAll("main > *")];

  // A block and not a distance, since another language's listings have another height.
  function remember() {
    const block = blocks.findIndex((block) => block.getBoundingClientRect().bottom > innerHeight / 2);
    const top = blocks[block]?.getBoundingClientRect().top ?? 0;
    /** @type {Place} */
    const place = { open: folds.map((fold) => fold.open), block, top };
    history.replaceState({ ...history.state, place }, "");
    // The browser would restore a distance of its own, after this script.
    history.scrollRestoration = "manual";
  }

  function restore() {
    /** @type {Place | undefined} */
    const place = history.state?.place;
    if (!place) return;
    folds.forEach((fold, index) => (fold.open = place.open[index]));
    const block = blocks[place.block];
    if (block) scrollBy(0, block.getBoundingClientRect().top - place.top);
  }

  restore();
  // Back within the page.
  addEventListener("popstate", restore);
  // Again once the pictures have their size. Only after that does scrolling come from the reader.
  addEventListener("pageshow", () => {
    restore();
    addEventListener("scrollend", remember);
    addEventListener("click", remember, true);
    addEventListener("toggle", remember, true);
  });
})();
