// Reading a board from text. Rows are found first and counted one by one, so a slip never shifts a board.
/* global cellName */
/* exported hasABoardsLength, parseBoard */
"use strict";

/** Brackets with something in them, but no more brackets. The first kind that a text has holds its rows. */
const INNERMOST = [/\[([^[\]]+)\]/g, /\{([^{}]+)\}/g, /\(([^()]+)\)/g];

/** @type {(text: string) => boolean} Whether it has more than eight rows' worth of cells. */
const hasABoardsLength = (text) => text.replace(/[^\d.]/g, "").length > 8 * 9;

/**
 * @param {string} text 81 cells, nine rows, an array from a program, cells from a spreadsheet, or a link
 * @returns {Board}
 * @throws {Error} with a message that says what is wrong, and where
 */
function parseBoard(text) {
  // Markdown puts code between fences, or between backticks.
  const code = text.replace(/^ *(```|~~~)[a-z+ ]*$/gim, "").replaceAll("`", "");
  // Word processors and chat programs curl the quotes.
  const plain = (boardInLink(code) ?? code).replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
  const rows = splitRows(rowTexts(plain));
  const count = rows.flat().length;
  if (rows.length === 1) {
    if (count !== 81) throw new Error(`Found ${count} cells, expected 81.`);
  } else if (rows.length !== 9) {
    // Fewer lines can be one long line that was wrapped.
    if (rows.length > 9 || count !== 81)
      throw new Error(`Found ${count} cells in ${rows.length} rows, expected 81 in one row or in nine.`);
  } else {
    const ragged = rows.findIndex((row) => row.length !== 9);
    if (ragged >= 0) throw new Error(`Row ${ragged + 1} has ${rows[ragged].length} cells, expected 9.`);
  }
  return rows.flat().map((field, cell) => {
    if (/^[1-9]$/.test(field)) return Number(field);
    if (/^([.0_*x?-]?|null|none)$/i.test(field)) return 0;
    throw new Error(`${cellName(cell)} is “${field.slice(0, 12)}”, not a digit from 1 to 9 or a blank.`);
  });
}

/**
 * @param {string} text
 * @returns {string | null} its board, if it has a link to this page. The judge's links have the board as their name
 */
function boardInLink(text) {
  const state = text.match(/[#&](board=[^&\s)>]*)/)?.[1];
  const linked = new URLSearchParams(state).get("board") ?? text.match(/\/(\d{81})\.html/)?.[1];
  if (linked === undefined && /^\s*(file|https?):\/\//.test(text)) throw new Error("This link has no board.");
  return linked ?? null;
}

/**
 * @param {string} text
 * @returns {string[]} the text of each row, or of the whole board
 */
function rowTexts(text) {
  // A declaration may have brackets of its own, as in `char board[9][9] = {`.
  const value = text.replace(/^[^=,]*=(?=[^=]*[[{("'])/, "");
  const groups = INNERMOST.map((pattern) =>
    // In brackets, a last comma is never a cell.
    [...value.matchAll(pattern)].map(([, inside]) => inside.trim().replace(/,$/, "")),
  ).find((found) => found.length > 0);
  if (groups && groups.length > 1) return groups;

  // A spreadsheet's blank row is nothing but tabs.
  const lines = (groups?.[0] ?? value).split(/[\r\n]+/).filter((line) => /\S|^\t{8}$/.test(line));
  if (groups && lines.length !== 9) return groups;
  // Dashes are blanks in a board of nine lines or one, and rules in a longer one.
  return lines.length > 9 ? lines.filter((line) => !/^[-=+|\s]+$/.test(line)) : lines;
}

/**
 * @param {string[]} texts
 * @returns {string[][]} the cells of each row
 */
function splitRows(texts) {
  const split = texts.map(splitFields);
  // An empty last field is a blank in a spreadsheet. Elsewhere it must not make up for a missing cell.
  const terminated = split.some(
    (row) => row.some((field) => /^[.0"']/.test(field)) || (row.length % 9 === 1 && row.at(-1) === ""),
  );
  const rows = split.map((row, n) => {
    const spare = row.at(-1) === "" && terminated && !(row.length === 9 && texts[n].endsWith("\t"));
    return (spare ? row.slice(0, -1) : row).map((field) => field.replace(/^(["'])(.*)\1$/, "$2").trim());
  });

  // Strings of about nine cells are rows, however they are spread over lines.
  const fields = rows.flat();
  const rowLike = fields.filter((field) => field.length > 4 && field.length < 18);
  if (fields.length < 18 && rowLike.length > fields.length / 2)
    return fields.map((field) => [...field.replaceAll(" ", "")]);
  return rows.map((row) => {
    const inGroups = row.length <= 3 || row.every((field) => /^(.{3})+$/.test(field));
    return inGroups ? [...row.join("")] : row;
  });
}

/**
 * @param {string} text
 * @returns {string[]} with their quotes, and with "" where two separators have nothing between them
 */
function splitFields(text) {
  const fields = /"[^"]*"|'[^']*'|[^\s|]+/g;
  const separator = [",", ";"].find((mark) => text.includes(mark)) ?? "\t";
  // Where dots are the blanks, tabs are only spacing.
  const parts = separator === "\t" && text.includes(".") ? [text] : text.split(separator);
  return parts.flatMap((part) => part.match(fields) ?? [""]);
}
