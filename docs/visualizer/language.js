// The reader's language. The book loads this script too.
/* exported LANGUAGES, chooseLanguage, chosenLanguage, languageToShow, takeHandedOverLanguage */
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

/**
 * On disk each page may have a storage of its own, so a link hands the choice over in its query.
 * On a server that link may be someone else's, so there the reader's own choice comes first.
 * @returns {string | null} the language that is handed over, if it should be followed
 */
function takeHandedOverLanguage() {
  const address = new URL(location.href);
  const handed = address.searchParams.get("language");
  if (!handed) return null;
  // It is no part of a link to share, and a reload must not undo a later choice.
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
  return location.protocol === "file:" || !chosenLanguage() ? handed : null;
}
