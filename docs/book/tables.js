// A table of figures scrolls sideways. One of prose can't be read like that, so if it is too wide,
// each row's cells go below each other.
"use strict";

(() => {
  /** @type {(table: HTMLTableElement) => boolean} */
  const isProse = (table) => !table.querySelector('td[style*="right"]:last-child');
  const tables = [...document.querySelectorAll("table")].filter(isProse);

  function stackThoseTooWide() {
    for (const table of tables) {
      table.classList.remove("stacked");
      table.classList.toggle("stacked", table.offsetWidth > (table.parentElement?.clientWidth ?? 0) + 1);
    }
  }

  for (const { rows } of tables) {
    const titles = [...rows[0].cells].map((cell) => cell.textContent ?? "");
    // Two columns are a name and what it means, which needs no titles.
    for (const row of titles.length > 2 ? rows : [])
      for (const cell of [...row.cells].slice(1)) cell.dataset.title = titles[cell.cellIndex];
  }

  stackThoseTooWide();
  document.fonts.ready.then(stackThoseTooWide);
  addEventListener("resize", stackThoseTooWide);
  addEventListener("toggle", stackThoseTooWide, true);
})();
