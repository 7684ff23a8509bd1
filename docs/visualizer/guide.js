// Points the link at the guide, which is docs/README.md in a clone and index.html in the book.
/* global required */
"use strict";

/** @returns {Promise<boolean>} */
async function inClone() {
  if (!/\/docs\/visualizer\/[^/]*$/.test(location.pathname)) return false;
  // A server may keep the book under docs/ too. It can be asked, as a disk can't.
  return location.protocol === "file:" || (await fetch("../README.md", { method: "HEAD" })).ok;
}

inClone()
  .catch(() => false)
  .then((clone) => {
    required(document, "#guide", HTMLAnchorElement).href = clone ? "../README.md" : "../index.html";
  });
