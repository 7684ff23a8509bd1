// The reader's language. The book keeps its choice under the same key, with the same names.
/* exported LANGUAGES, chooseLanguage, storedLanguage */
"use strict";

const LANGUAGES = { python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++", rust: "Rust" };
const LANGUAGE_KEY = "valid-sudoku-language";

/** @typedef {keyof typeof LANGUAGES} Language */

/** @returns {string | null} */
function storedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/**
 * @param {(string | null)[]} names
 * @returns {Language} the first of them that is a language, or else the stored one. It is stored in turn.
 */
function chooseLanguage(names) {
  const known = [...names, storedLanguage()].find((name) => Object.hasOwn(LANGUAGES, name ?? ""));
  const language = /** @type {Language} */ (known ?? "python");
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // Without storage, the URL still holds the choice.
  }
  return language;
}
