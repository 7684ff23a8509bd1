// Turns each group of folded listings into tabs, and keeps to one language on every page.
/* global LANGUAGES, chooseLanguage, chosenLanguage */
"use strict";

(() => {
  const groups = [...document.querySelectorAll(".languages")];

  /** @type {(title: Element | null) => string} */
  const languageOf = (title) => (title?.textContent ?? "").toLowerCase().replace("c++", "cpp");

  /** @param {string} language */
  function show(language) {
    for (const group of groups) {
      const tabs = [...group.querySelectorAll("button[role=tab]")];
      const chosen = tabs.findIndex((tab) => languageOf(tab) === language);
      if (chosen >= 0) select(group, chosen);
    }
    // C and Go are on the practice page alone.
    if (Object.hasOwn(LANGUAGES, language)) chooseLanguage(language);
  }

  /** @type {(group: Element, chosen: number) => void} */
  function select(group, chosen) {
    group.querySelectorAll("details").forEach((fold, index) => (fold.open = index === chosen));
    group.querySelectorAll("[role=tab]").forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.setAttribute("tabindex", index === chosen ? "0" : "-1");
    });
  }

  /** @param {HTMLElement} tab */
  function choose(tab) {
    // Listings above change their height, and the tab should stay under the pointer.
    const top = tab.getBoundingClientRect().top;
    show(languageOf(tab));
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
      tab.onclick = () => choose(tab);
      tab.onkeydown = (event) => {
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        // Elsewhere on the page, these keys turn to another chapter.
        event.stopPropagation();
        const next = event.key === "ArrowLeft" ? tab.previousSibling : tab.nextSibling;
        if (next instanceof HTMLElement) choose(next);
      };
    }
    group.prepend(list);
    select(group, 0);
  }

  groups.forEach(addTabs);
  show(chosenLanguage() ?? "");
  addEventListener("pageshow", (event) => event.persisted && show(chosenLanguage() ?? ""));
})();
