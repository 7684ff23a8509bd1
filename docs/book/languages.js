// Turns each group of folded listings into tabs, and keeps to one language on every page.
/* global LANGUAGES, chooseLanguage, languageToShow */
"use strict";

(() => {
  const groups = [...document.querySelectorAll(".languages")];

  /** @type {(title: Element | null) => string} */
  const languageOf = (title) => (title?.textContent ?? "").toLowerCase().replace("c++", "cpp");

  /** @type {(group: Element, language: string) => number} */
  const placeOf = (group, language) =>
    [...group.querySelectorAll("[role=tab]")].findIndex((tab) => languageOf(tab) === language);

  /** @param {string} language */
  function show(language) {
    for (const group of groups) if (placeOf(group, language) >= 0) select(group, placeOf(group, language));
  }

  /** @type {(group: Element, chosen: number) => void} */
  function select(group, chosen) {
    group.querySelectorAll("details").forEach((fold, index) => (fold.open = index === chosen));
    group.querySelectorAll("[role=tab]").forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.setAttribute("tabindex", index === chosen ? "0" : "-1");
    });
  }

  /** @type {(group: Element, tab: HTMLElement) => void} */
  function choose(group, tab) {
    const language = languageOf(tab);
    // Listings above change their height, and the tab should stay under the pointer.
    const top = tab.getBoundingClientRect().top;
    // Where a language is missing, a reader opens another tab to see the code, and not to choose.
    if (Object.keys(LANGUAGES).some((name) => placeOf(group, name) < 0))
      select(group, placeOf(group, language));
    else {
      show(language);
      // C and Go are on the practice page alone.
      if (Object.hasOwn(LANGUAGES, language)) chooseLanguage(language);
    }
    scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus();
  }

  /** @param {Element} group */
  function addTabs(group) {
    const list = document.createElement("div");
    list.setAttribute("role", "tablist");
    list.setAttribute("aria-label", "Language");
    for (const title of group.querySelectorAll("summary")) {
      const tab = list.appendChild(document.createElement("button"));
      tab.setAttribute("role", "tab");
      tab.textContent = title.textContent;
      tab.onclick = () => choose(group, tab);
      tab.onkeydown = (event) => {
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        // Elsewhere on the page, these keys turn to another chapter.
        event.stopPropagation();
        const next = event.key === "ArrowLeft" ? tab.previousSibling : tab.nextSibling;
        if (next instanceof HTMLElement) choose(group, next);
      };
    }
    group.prepend(list);
    select(group, 0);
    // search.js sends this.
    group
      .querySelectorAll("details")
      .forEach((fold, index) => fold.addEventListener("reveal", () => select(group, index)));
  }

  groups.forEach(addTabs);
  show(languageToShow());
  addEventListener("pageshow", (event) => event.persisted && show(languageToShow()));
})();
