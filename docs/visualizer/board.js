// Boards: their geometry, the examples, and reading one from text.
// These are classic scripts, because a browser loads no modules from disk.
/* exported EXAMPLES, KINDS, UNITS, boardText, cellName, conflicts, parseBoard, unitsOf */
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

/**
 * @param {string} text 81 cells, nine rows, or LeetCode's JSON
 * @returns {Board}
 * @throws {Error} with a message that says what is wrong, and where
 */
function parseBoard(text) {
  const rows = text.includes("[") ? jsonRows(text) : textRows(text);
  if (rows.length === 1) {
    if (rows[0].length !== 81) throw new Error(`Found ${rows[0].length} cells, expected 81.`);
  } else {
    if (rows.length !== 9) throw new Error(`Found ${rows.length} rows, expected 9.`);
    const ragged = rows.findIndex((row) => row.length !== 9);
    if (ragged >= 0) throw new Error(`Row ${ragged + 1} has ${rows[ragged].length} cells, expected 9.`);
  }
  return rows.flat().map((field, cell) => {
    if (/^[1-9]$/.test(field)) return Number(field);
    if (/^[.0_*x?-]?$/i.test(field)) return 0;
    throw new Error(`${cellName(cell)} is “${field.slice(0, 12)}”, not a digit from 1 to 9 or a blank.`);
  });
}

/**
 * @param {string} text
 * @returns {string[][]}
 */
function jsonRows(text) {
  /** @type {unknown[]} */
  let array;
  try {
    array = JSON.parse(text.slice(text.indexOf("["), text.lastIndexOf("]") + 1).replaceAll("'", '"'));
  } catch {
    throw new Error("This starts like JSON, but its brackets, commas or quotes don't match.");
  }
  const rows = array.every(Array.isArray) ? array : [array];
  return rows.map((row) =>
    row.map((field) => (field === null ? "" : typeof field === "string" ? field : JSON.stringify(field))),
  );
}

/**
 * @param {string} text
 * @returns {string[][]}
 */
function textRows(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  // Dashes are blanks in a board of nine lines or one, and rules in a longer one.
  const rows = lines.length > 9 ? lines.filter((line) => !/^[-=+|\s]+$/.test(line)) : lines;
  return rows.map((line) => {
    const fields = line.split(/[\s,|]+/).filter((field) => field !== "");
    const inGroups = fields.length === 1 || fields.every((field) => field.length % 3 === 0);
    return inGroups ? [...fields.join("")] : fields;
  });
}
