// Points the link at a chapter of the guide: the book's, or in a clone the copy in chapters/.
/* global required */
/* exported pointToGuide */
"use strict";

/** @returns {Promise<boolean>} */
async function inClone() {
  if (!/\/docs\/visualizer\/[^/]*$/.test(location.pathname)) return false;
  // A server may keep the book under docs/ too. It can be asked, as a disk can't.
  return location.protocol === "file:" || (await fetch("../README.md", { method: "HEAD" })).ok;
}

const chapterFolder = inClone()
  .catch(() => false)
  .then((clone) => (clone ? "chapters" : "../guide"));

/**
 * @param {string} chapter
 * @param {Language} language
 */
async function pointToGuide(chapter, language) {
  const href = `${await chapterFolder}/${chapter}.html?language=${language}`;
  required(document, "#guide", HTMLAnchorElement).href = href;
}
