// Which lines of a listing a step runs. They are found by their text, which outlives their numbers.
/* exported markedLines */
"use strict";

/** @typedef {Partial<Record<Phase, RegExp>>} Marks */

/** A statement that makes the memory of the rows, the columns or the boxes. */
const DECLARATION = /^(?!for|if)[^=]*\b(rows|columns|boxes)(,|:| =|\] =|\[9\]|\.push)/;

/** @type {Marks} What the variants that read each cell once have in common. */
const ONE_PASS = {
  start: DECLARATION,
  skip: /\bcontinue\b/,
  repeat: /^(if|\|\|) .*\b(rows|columns|boxes)\b/,
  end: /^(return )?true;?$/i,
};

/** @type {Record<string, Marks>} Each pattern serves every language, and a test holds it to that. */
const MARKS = {
  naive: {
    start: /\bseen(\[9\])? = /,
    skip: ONE_PASS.skip,
    add: /^seen\[d\] = /,
    repeat: /^if \(?seen\[d\]/,
    end: /^(and )?all\(no_repeat|^rows\(\) &&|^return true;$/,
  },
  hashset: { ...ONE_PASS, add: /\.(add|insert)\(digit\)/ },
  bool: { ...ONE_PASS, add: /\[d\] = true/i },
  bitmask: { ...ONE_PASS, add: /\|= bit/ },
  branchless: {
    start: new RegExp(`${DECLARATION.source}|\\btotal = 0`),
    add: /[+|]= bit/,
    end: /== 3 \* total/,
  },
  simd: { start: /^(let mut )?(sums|ors)[ ,].*= \[0/, add: /[+|]= bit/, end: /sums == ors/ },
};

/**
 * @param {string} variant
 * @param {string[]} lines
 * @param {Step} step
 * @returns {number[]} their indexes
 */
function markedLines(variant, lines, { phase, conflict, isFresh }) {
  const patterns = [MARKS[variant][phase], isFresh ? MARKS[variant].start : undefined];
  const marked = [...lines.keys()].filter((n) => patterns.some((pattern) => pattern?.test(lines[n].trim())));
  if (marked.length < 2) return marked;
  // Where each kind of unit is tested on a line of its own, only one of them found the repeat.
  if (phase === "repeat" && conflict) return marked.filter((n) => lines[n].includes(conflict.unit.kind));
  if (phase === "end" && marked.every((n) => lines[n].trim() === "return true;")) {
    // The others are a helper's, which stands inside the function or below it.
    const indents = marked.map((n) => lines[n].search(/\S/));
    return [marked[indents.indexOf(Math.min(...indents))]];
  }
  return marked;
}
