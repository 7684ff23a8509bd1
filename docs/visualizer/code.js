// A variant's code, with the lines that a step runs marked.
/* global LISTINGS, element, required */
/* exported Code */
"use strict";

/** @typedef {"python" | "rust"} Language */
/** @typedef {Partial<Record<Phase, RegExp>>} Marks */

/** @type {Marks} What the variants that stop early have in common, in both languages. */
const EARLY_EXIT = {
  start: /^(let mut )?(rows|columns|boxes)\b[^[]*[:=]/,
  skip: /^continue/,
  repeat: /^return false/i,
  end: /^(return True|true)$/,
};

/**
 * Lines are found by their text, which outlives their numbers. A test fails if a step marks none.
 * @type {Record<string, Marks>}
 */
const MARKS = {
  naive: {
    ...EARLY_EXIT,
    start: /seen = /,
    add: /^seen\[d\] = /,
    end: /^(and )?all\(no_repeat|^rows\(\) &&/,
  },
  hashset: { ...EARLY_EXIT, add: /\.(add|insert)\(digit\)/ },
  bool: { ...EARLY_EXIT, add: /\[d\] = true/i },
  bitmask: { ...EARLY_EXIT, add: /\|= bit/ },
  branchless: {
    start: /^(rows, |total = |let mut (sum_|stacks))/,
    add: /[+|]= (bit|triple)\b/,
    end: /== 3 \*/,
  },
  simd: { start: /^(let mut )?(sums|ors)[ ,].*= \[0/, add: /[+|]= bit/, end: /sums == ors/ },
};

class Code {
  /**
   * @param {HTMLElement} root
   * @param {(language: string) => void} translate
   */
  constructor(root, translate) {
    this.picker = required(root, ".language", HTMLSelectElement);
    this.picker.addEventListener("change", () => translate(this.picker.value));
    this.path = required(root, ".path", HTMLElement);
    this.listing = required(root, "pre", HTMLElement);
    new ResizeObserver(() => this.reveal()).observe(this.listing);
    /** @type {string[]} */
    this.lines = [];
    /** @type {Marks} */
    this.marks = {};
  }

  /**
   * @param {string} variant
   * @param {Language} language
   */
  load(variant, language) {
    const { path, lines } = LISTINGS[variant][language];
    this.picker.value = language;
    this.path.textContent = path;
    this.lines = lines;
    this.marks = MARKS[variant];
  }

  /** @param {Phase} phase */
  show(phase) {
    const lines = this.lines.map((text) => {
      const line = element(this.marks[phase]?.test(text.trim()) ? "mark" : "span", "", text);
      line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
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
    this.listing.scrollTop = Math.min(Math.max(scrollTop, bottom - clientHeight), top - first.offsetHeight);
  }
}
