// Links to a chapter of the guide, where a built book is near. Markdown is no page for a browser.
/* global required */
/* exported pointToGuide */
"use strict";

/** Where the book is if this page is part of it, and where `mdbook build docs` puts it in a clone. */
const BOOK_FOLDERS = ["../", "../../target/book/"];

/**
 * A page on disk can't fetch, but it hears whether a style sheet loads. This one is mdBook's.
 * @param {string} folder
 * @returns {Promise<boolean>}
 */
function holdsBook(folder) {
  return new Promise((resolve) => {
    const probe = document.createElement("link");
    Object.assign(probe, { rel: "stylesheet", media: "not all", href: `${folder}css/chrome.css` });
    probe.onload = () => resolve(true);
    probe.onerror = () => resolve(false);
    document.head.append(probe);
  });
}

/** The `sudoku` command carries the page as one file, which has no guide near it. */
const STANDS_ALONE = !document.querySelector("script[src]");

const bookFolder = (async () => {
  for (const folder of STANDS_ALONE ? [] : BOOK_FOLDERS) if (await holdsBook(folder)) return folder;
})();

/**
 * @param {Variant} variant
 * @param {Language} language
 */
async function pointToGuide({ chapter, title }, language) {
  if (STANDS_ALONE) return;
  const [guide, folder] = [required(document, "#guide", HTMLAnchorElement), await bookFolder];
  if (folder) guide.href = `${folder}guide/${chapter}.html?language=${language}`;
  else
    guide.title = "Read it in an editor or on a git host. In a clone, `mdbook build docs` makes this a link.";
  guide.textContent = folder ? `Chapter ${parseInt(chapter)}: ${title}` : `docs/guide/${chapter}.md`;
}
