// A search marks its words on the page. This opens the folds and tabs that hide them.
"use strict";

addEventListener("load", () => {
  const heading = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  /** @type {(mark: Element) => boolean} */
  const isFromTheHeadingOn = (mark) =>
    !heading || Boolean(heading.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING);
  const marks = [...document.querySelectorAll("main mark")].filter(isFromTheHeadingOn);

  /** @type {(mark: Element) => string | undefined} */
  const wordOf = (mark) => mark.textContent?.toLowerCase();
  /** @type {(mark: Element) => boolean} */
  const isHidden = (mark) => Boolean(mark.closest("details:not([open]) > :not(summary)"));
  const firstOfEachWord = marks.filter(
    (mark) => mark === marks.find((other) => wordOf(other) === wordOf(mark)),
  );
  const hidden = firstOfEachWord.filter(isHidden);

  for (const mark of hidden)
    for (let fold = mark.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
      fold.dispatchEvent(new Event("reveal"));
    }
  // After Back, place.js knows better.
  if (!history.state?.place) hidden.find((mark) => !isHidden(mark))?.scrollIntoView({ block: "center" });
});
