// Boards: their geometry, and the examples.
// These are classic scripts, because a browser loads no modules from disk.
/* exported EXAMPLES, KINDS, UNITS, boardText, cellName, conflicts, isSameBoard, unitsOf */
"use strict";

/** @typedef {number[]} Board 81 cells, row by row, with 0 for a blank. */
/** @typedef {"row" | "column" | "box"} Kind */
/** @typedef {{ kind: Kind, index: number, cells: number[] }} Unit */
/** @typedef {{ digit: number, unit: Unit, cells: [number, number] }} Conflict */

/** @type {Kind[]} */
const KINDS = ["row", "column", "box"];

/** @type {Record<string, string>} */
const EXAMPLES = {
  Valid: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  "Row conflict": "53..7....6..195....98....6.8...6...34..8.34.17...2...6.6....28....419..5....8..79",
  "Column conflict": "53..7....6..195....98....6.8...6...34..8.3..175..2...6.6....28..3.419..5....8..79",
  "Box conflict": "53..7....6..195....98....6.8...6...34..8.3..17..32...6.6....28....419..5....8..79",
  "Valid but unsolvable": "12345678....................................9....................................",
  Empty: ".".repeat(81),
};

/**
 * @param {number} cell
 * @returns {number[]} the numbers of its row, column and box
 */
function coordinates(cell) {
  const [r, c] = [Math.floor(cell / 9), cell % 9];
  return [r, c, Math.floor(r / 3) * 3 + Math.floor(c / 3)];
}

/** @type {Unit[]} Rows, then columns, then boxes. */
const UNITS = KINDS.flatMap((kind, k) =>
  Array.from({ length: 9 }, (_, index) => ({
    kind,
    index,
    cells: [...Array(81).keys()].filter((cell) => coordinates(cell)[k] === index),
  })),
);

/**
 * @param {number} cell
 * @returns {Unit[]} its row, column and box
 */
function unitsOf(cell) {
  return coordinates(cell).map((index, k) => UNITS[9 * k + index]);
}

/**
 * @param {number} cell
 * @returns {string}
 */
function cellName(cell) {
  return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
}

/**
 * @param {Board} board
 * @returns {Conflict[]} in the order of `Board::conflicts`
 */
function conflicts(board) {
  return UNITS.flatMap((unit) =>
    unit.cells.flatMap((a) =>
      unit.cells
        .filter((b) => b > a && board[a] !== 0 && board[a] === board[b])
        .map((b) => /** @type {Conflict} */ ({ digit: board[a], unit, cells: [a, b] })),
    ),
  );
}

/**
 * @param {Board} board
 * @returns {string}
 */
function boardText(board) {
  return board.map((digit) => digit || ".").join("");
}

/** @type {(one: Board, other: Board) => boolean} */
const isSameBoard = (one, other) => boardText(one) === boardText(other);
