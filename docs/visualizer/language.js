// The reader's language. The book keeps its choice under the same key, with the same names.
/* exported LANGUAGES, chooseLanguage, languageToShow, takeHandedOverLanguage */
"use strict";

const LANGUAGES = { python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++", rust: "Rust" };
const LANGUAGE_KEY = "valid-sudoku-language";

/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {string | null} The choice, where the browser allows no storage. */
let unstoredChoice = null;

/** @returns {string | null} */
function chosenLanguage() {
  try {
    return unstoredChoice ?? localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/** @param {string} name what the reader chose, and never what a shared link says */
function chooseLanguage(name) {
  try {
    localStorage.setItem(LANGUAGE_KEY, name);
  } catch {
    unstoredChoice = name;
  }
}

/**
 * @param {(string | null)[]} linked
 * @returns {Language} the reader's choice, or else the first of those that is a language
 */
function languageToShow(...linked) {
  const known = [chosenLanguage(), ...linked].find((name) => Object.hasOwn(LANGUAGES, name ?? ""));
  return /** @type {Language} */ (known ?? "python");
}

/** On disk each page may have a storage of its own, so the book hands the choice over in the query. */
function takeHandedOverLanguage() {
  const handed = new URLSearchParams(location.search).get("language");
  if (!handed) return;
  if (location.protocol === "file:" || !chosenLanguage()) chooseLanguage(handed);
  // It is no part of a link to share.
  history.replaceState(null, "", location.pathname + location.hash);
}
