// The reader's language. Only their own click chooses one. The book loads this script too.
/* exported LANGUAGES, chooseLanguage, languageToShow */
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

/** @param {string} name */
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
  const known = [chosenLanguage(), ...linked, history.state?.language].find((name) =>
    Object.hasOwn(LANGUAGES, name ?? ""),
  );
  return /** @type {Language} */ (known ?? "python");
}

/**
 * On disk, each page may have a storage of its own. So a link carries the choice, but only while
 * it is being followed: one that is copied may reach another reader.
 * @param {MouseEvent} event
 */
function handOver({ target, button }) {
  const [link, chosen] = [target instanceof Element ? target.closest("a") : null, chosenLanguage()];
  const isFollowed = button < 2;
  if (!link || !chosen || !isFollowed || link.protocol !== "file:") return;
  if (!link.pathname.endsWith(".html") || link.pathname === location.pathname) return;
  const [plain, address] = [link.href, new URL(link.href)];
  address.searchParams.set("chosen", chosen);
  link.href = address.href;
  setTimeout(() => (link.href = plain));
}

/** A link's own `language` holds for this page alone, and only for a reader who has chosen none. */
function takeLanguageFromAddress() {
  const address = new URL(location.href);
  const query = address.searchParams;
  if (!query.has("chosen") && !query.has("language")) return;
  const [chosen, language] = [query.get("chosen") ?? "", query.get("language")];
  if (Object.hasOwn(LANGUAGES, chosen)) chooseLanguage(chosen);
  // Neither is part of a link to share, and a reload must not undo a later choice.
  query.delete("chosen");
  query.delete("language");
  history.replaceState({ ...history.state, language }, "", address);
}

document.addEventListener("click", handOver);
document.addEventListener("auxclick", handOver);
takeLanguageFromAddress();
