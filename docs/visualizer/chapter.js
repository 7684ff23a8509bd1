// In a copy of a chapter, unfolds the listings in the reader's language.
/* global chooseLanguage, LANGUAGES */
"use strict";

{
  const title = LANGUAGES[chooseLanguage([new URLSearchParams(location.search).get("language")])];
  document.querySelectorAll(".languages").forEach((group) => {
    const folds = Array.from(group.querySelectorAll("details"));
    const chosen = folds.find((fold) => fold.querySelector("summary")?.textContent === title);
    if (chosen) folds.forEach((fold) => (fold.open = fold === chosen));
  });
}
