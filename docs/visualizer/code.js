// A variant's code, with the lines that a step runs marked.
/* global LANGUAGES, LISTINGS, VARIANTS, element, markedLines, required */
/* exported Code */
"use strict";

/** @typedef {{ path: string, lines: string[] }} Listing */

class Code {
  /**
   * @param {HTMLElement} root
   * @param {(language?: string) => void} translate
   */
  constructor(root, translate) {
    this.picker = required(root, ".language", HTMLSelectElement);
    this.picker.addEventListener("change", () => {
      if (this.language in LISTINGS[this.variant]) return translate(this.picker.value);
      // A listing that stands in for the reader's language changes no choice.
      this.standIn = /** @type {Language} */ (this.picker.value);
      translate();
    });
    /** @type {Language} */
    this.language = "python";
    /** @type {Language} What is shown where the reader's language has no listing. */
    this.standIn = "rust";
    this.path = required(root, ".path", HTMLElement);
    this.note = required(root, ".note", HTMLElement);
    this.listing = required(root, "pre", HTMLElement);
    new ResizeObserver(() => this.reveal()).observe(this.listing);
    /** @type {string[]} */
    this.lines = [];
    this.variant = "";
  }

  /**
   * @param {string} variant
   * @param {Language} language
   */
  load(variant, language) {
    const shown = language in LISTINGS[variant] ? language : this.standIn;
    const { path, lines } = LISTINGS[variant][shown] ?? LISTINGS[variant].rust;
    if (variant !== this.variant) {
      const offered = Object.entries(LANGUAGES).filter(([name]) => name in LISTINGS[variant]);
      this.picker.replaceChildren(...offered.map(([name, title]) => new Option(title, name)));
    }
    this.picker.value = shown;
    this.language = language;
    this.path.textContent = path;
    this.note.textContent = VARIANTS[variant].notes?.[shown] ?? "";
    this.lines = lines;
    this.variant = variant;
  }

  /** @param {Step} step */
  show(step) {
    const marked = markedLines(this.variant, this.lines, step);
    const lines = this.lines.map((text, n) => {
      const indent = " ".repeat(text.length - text.trimStart().length);
      const tag = marked.includes(n) ? "mark" : "span";
      const line = element(tag, "", element("span", "indent", indent), text.trimStart());
      line.style.setProperty("--indent", `${indent.length}ch`);
      return line;
    });
    this.listing.replaceChildren(...lines);
    // Measuring now would lay the page out once for each lane.
    requestAnimationFrame(() => this.reveal());
  }

  /** Only the listing scrolls, and only if it must, so that the code holds still during play. */
  reveal() {
    const marked = Array.from(this.listing.querySelectorAll("mark"));
    const [first, last] = [marked[0], marked.at(-1)];
    if (!last) return;
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const { scrollTop, clientHeight } = this.listing;
    // A line on either side is shown too, as far as there is room.
    const margin = Math.max(0, Math.min(first.offsetHeight, (clientHeight - (bottom - top)) / 2));
    this.listing.scrollTop = Math.min(Math.max(scrollTop, bottom + margin - clientHeight), top - margin);
  }
}
