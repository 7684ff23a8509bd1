// The six variants, re-enacted step by step.
// A test holds their verdicts and conflicts against the Rust.
/* global bitmasks, boolTables, branchless, hashSets, lanePerUnit, onePass, threePasses */
/* exported VARIANTS */
"use strict";

/**
 * @typedef {object} Variant
 * @property {string} title
 * @property {string} chapter its page in the guide
 * @property {(board: Board, language: Language) => Step[]} trace
 * @property {Partial<Record<Language, string>>} [notes] what to say beside its listing in a language
 */

/** @type {(language: string) => string} */
const simdNote = (language) =>
  `SIMD code exists only in Rust. This ${language} model of it loops over lanes that SIMD runs at once.`;

/** @type {Record<string, Variant>} */
const VARIANTS = {
  naive: { title: "Three passes", chapter: "02-three-passes", trace: threePasses },
  hashset: {
    title: "Hash sets",
    chapter: "03-hash-sets",
    trace: (board, language) => onePass(board, hashSets(language)),
  },
  bool: { title: "Bool tables", chapter: "04-bool-tables", trace: (board) => onePass(board, boolTables()) },
  bitmask: { title: "Bitmasks", chapter: "05-bitmasks", trace: (board) => onePass(board, bitmasks()) },
  branchless: {
    title: "No branches",
    chapter: "06-no-branches",
    trace: branchless,
    notes: { rust: "The crate core-branchless packs three cells at a time: see chapter 6." },
  },
  simd: {
    title: "SIMD lanes",
    chapter: "07-simd",
    trace: lanePerUnit,
    notes: { python: simdNote("Python"), rust: simdNote("Rust") },
  },
};
