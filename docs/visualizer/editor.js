// The model of editing: the board, the cursor, and what can be taken back. It has no DOM.
// The page tells it what the user did, and then draws it.
/* global LeftBoards, Undo, cellName, isSameBoard, parseBoard */
/* exported Editor */
"use strict";

/**
 * What outlasts a reload. The page saves the present board there whenever it draws.
 * @typedef {object} Tab
 * @property {(earlier: Board) => void} branch starts an entry in the history, from which Back leads to `earlier`
 * @property {Board[]} leftBoards
 */
/** @typedef {{ board: Board, cursor: number, message: string }} BeforeAKey */

/** Where the cursor is after a digit was typed into the last cell. */
const PAST_THE_END = 81;

class Editor {
  cursor = 0;
  /** Why the latest key or paste was refused. */
  message = "";
  /** @type {BeforeAKey[]} One for each key since the user last chose a cell. */
  typed = [];
  undos = new Undo();
  /** Whether this entry of the history has been edited. If not, Back must lead to what it shows now. */
  isEdited = false;
  /** @type {Board | undefined} The board when a cell was last chosen, until the history has it. */
  unsaved = undefined;

  /**
   * @param {Board} board
   * @param {Tab} tab
   */
  constructor(board, tab) {
    this.board = board;
    this.tab = tab;
    this.left = new LeftBoards(tab);
  }

  /** @returns {number} the cell that has the cursor */
  get cell() {
    return Math.min(this.cursor, 80);
  }

  /** @param {number} cell */
  choose(cell) {
    this.cursor = cell;
    this.message = "";
    this.typed = [];
    this.unsaved = this.board;
  }

  /** @param {number} cells how far to go on in reading order, round and round */
  move(cells) {
    const from = cells === -1 ? this.cursor : this.cell;
    this.choose((from + cells + 81) % 81);
  }

  /** @param {string} key a digit or a blank is written and a space is not, and then the cursor moves on */
  type(key) {
    const { board, cursor, message } = this;
    this.typed.push({ board, cursor, message });
    const text = key.normalize("NFKC").trim();
    if (cursor === PAST_THE_END) this.message = "That was the last cell. Choose one to go on.";
    else if (!/^[0-9.]?$/.test(text))
      this.message = `${cellName(cursor)} takes a digit from 1 to 9, or a blank.`;
    else {
      this.write(cursor, text === "" ? board[cursor] : Number(text) || 0);
      this.cursor += 1;
    }
  }

  erase() {
    this.choose(this.cell);
    this.write(this.cell, 0);
  }

  /** Takes back the last key. If there is none, it erases this cell, or from a blank the one before. */
  backspace() {
    const before = this.typed.pop();
    if (before) {
      this.edit(before.board);
      [this.cursor, this.message] = [before.cursor, before.message];
    } else {
      if (this.board[this.cell] === 0) this.cursor = Math.max(0, this.cell - 1);
      this.write(this.cell, 0);
    }
  }

  /** @param {string} text */
  paste(text) {
    const board = this.read(text);
    if (board) this.replace(board);
  }

  /** @returns {Board | undefined} the board of the user's own that `bringBack` would show */
  get ownBoard() {
    return this.left.latest(this.board);
  }

  bringBack() {
    this.replace(this.ownBoard ?? this.board);
  }

  undo() {
    this.revert(this.undos.back());
  }

  redo() {
    this.revert(this.undos.forward());
  }

  /**
   * The address has changed, as after Back.
   * @param {string} text its board
   * @param {boolean} isOpening whether the page has shown nothing yet
   */
  arrive(text, isOpening) {
    this.isEdited = false;
    const board = this.read(text);
    if (board) {
      if (!isOpening) this.undos.travel(this.board, board);
      this.left.leave(this.board, board);
      this.board = board;
      this.choose(this.cell);
    }
  }

  /** The page is closing. A board that only came with a link is not the user's own. */
  depart() {
    if (this.undos.boards.length > 0) this.left.leave(this.board, []);
  }

  /**
   * @private
   * @param {string} text
   * @returns {Board | undefined}
   */
  read(text) {
    try {
      return parseBoard(text);
    } catch (error) {
      this.message = `${error instanceof Error ? error.message : error} The board stays as it was.`;
    }
  }

  /**
   * @private
   * @param {Board} board
   */
  replace(board) {
    if (!isSameBoard(board, this.board)) {
      this.undos.record(this.board, board);
      this.left.leave(this.board, board);
      this.tab.branch(this.board);
      [this.board, this.isEdited] = [board, false];
    }
    this.choose(this.cell);
  }

  /**
   * @private
   * @param {Board | undefined} board
   */
  revert(board) {
    this.message = "";
    if (!board) return;
    this.cursor = board.findIndex((digit, cell) => digit !== this.board[cell]);
    this.typed = [];
    this.edit(board);
  }

  /**
   * @private
   * @param {number} cell
   * @param {number} digit
   */
  write(cell, digit) {
    this.edit(this.board.map((old, other) => (other === cell ? digit : old)));
  }

  /**
   * Edits share an entry of the history, until one loses a digit that was there when the user chose a cell.
   * @private
   * @param {Board} board
   */
  edit(board) {
    this.message = "";
    if (isSameBoard(board, this.board)) return;
    const earlier = this.unsaved ?? this.board;
    const losesADigit = this.unsaved?.some((digit, cell) => digit !== 0 && digit !== board[cell]);
    if (!this.isEdited || losesADigit) {
      this.tab.branch(earlier);
      [this.isEdited, this.unsaved] = [true, undefined];
    }
    this.undos.record(this.board, board);
    this.board = board;
  }
}
