// What a step holds, and the words and lines of memory that the variants share.
/* global cellName */
/* exported DIGITS, HIGH_BIT_FIRST, binary, bitOf, flagLine, maskLine, plural, repeatAt, sentence, unitName */
"use strict";

/**
 * One line of a variant's memory.
 * @typedef {object} Line
 * @property {string} label
 * @property {string[]} slots
 * @property {string[]} [short] what a phone shows in place of each slot, if not the slot itself
 * @property {boolean} active whether this step looks at it
 * @property {number} hot the slot that this step looks at, or -1
 */
/**
 * @typedef {object} Table
 * @property {string} title
 * @property {"slots" | "set" | "number" | "lanes"} style
 * @property {string[]} header
 * @property {Line[]} lines
 * @property {Kind} [kind] whose colour it has
 */
/** @typedef {"start" | "skip" | "add" | "repeat" | "end"} Phase */
/**
 * @typedef {object} Step
 * @property {string} say
 * @property {Phase} phase which part of the code runs
 * @property {number} read how many cells have been read
 * @property {Table[]} memory
 * @property {number[]} [cells] those that this step reads
 * @property {{ kind: Kind, cell: number }[]} [takes] which kind of lane reads each, if many are read at once
 * @property {Unit[]} [units]
 * @property {boolean} [isFresh] whether it makes its memory anew first
 * @property {Conflict} [conflict]
 * @property {boolean} [verdict]
 */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HIGH_BIT_FIRST = [...DIGITS].reverse();

/** @type {(unit: Unit) => string} */
const unitName = (unit) => `${unit.kind} ${unit.index + 1}`;
/** @type {(kind: Kind) => string} */
const plural = (kind) => (kind === "box" ? "boxes" : `${kind}s`);
/** @type {(digit: number) => number} */
const bitOf = (digit) => (digit === 0 ? 0 : 1 << (digit - 1));
/** @type {(mask: number) => string} */
const binary = (mask) => mask.toString(2).padStart(9, "0");
/** @type {(mask: number, label: string, active: boolean, digit: number) => Line} */
const maskLine = (mask, label, active, digit) => ({
  label,
  slots: [...binary(mask)],
  active,
  hot: active ? HIGH_BIT_FIRST.indexOf(digit) : -1,
});
/** @type {(flags: boolean[], label: string, active: boolean, digit: number) => Line} */
const flagLine = (flags, label, active, digit) => ({
  label,
  slots: flags.map((flag) => (flag ? "T" : "·")),
  active,
  hot: active ? digit - 1 : -1,
});

/**
 * Like the Rust, a variant remembers digits and not places. The page looks the first place up.
 * @type {(board: Board, unit: Unit, cell: number) => Conflict}
 */
const repeatAt = (board, unit, cell) => ({
  digit: board[cell],
  unit,
  cells: [Math.min(...unit.cells.filter((other) => board[other] === board[cell])), cell],
});

/** @type {(conflict: Conflict) => string} */
const sentence = ({ digit, unit, cells }) =>
  `${digit} appears twice in ${unitName(unit)}: ${cellName(cells[0])} and ${cellName(cells[1])}.`;
