// The six variants, re-enacted step by step.
// A test holds their verdicts and conflicts against the Rust.
/* global bitmasks, boolTables, branchless, hashSets, lanePerUnit, onePass, threePasses */
/* exported VARIANTS */
"use strict";

/** @typedef {{ title: string, trace: (board: Board, language: Language) => Step[] }} Variant */

const VARIANTS = new Map(
  /** @type {[string, Variant][]} */ ([
    ["naive", { title: "Three passes", trace: threePasses }],
    ["hashset", { title: "Hash sets", trace: (board, language) => onePass(board, hashSets(language)) }],
    ["bool", { title: "Bool tables", trace: (board) => onePass(board, boolTables()) }],
    ["bitmask", { title: "Bitmasks", trace: (board) => onePass(board, bitmasks()) }],
    ["branchless", { title: "No branches", trace: branchless }],
    ["simd", { title: "A lane per unit", trace: lanePerUnit }],
  ]),
);
