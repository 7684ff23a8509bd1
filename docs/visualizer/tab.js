// The ways back: the browser's history, whose URLs hold the page's state, undo, and the boards that were left.
/* global EXAMPLES, boardText, isSameBoard, parseBoard */
/* exported LeftBoards, Trail, Undo */
"use strict";

/** @typedef {"edit" | "replace"} Change whether the user changed cells, or took a whole other board */

/** Browsers refuse a page that writes its URL too often. Past this many writes in 10 s, it slows down. */
const BURST = 50;

const LEFT_BOARDS_KEY = "valid-sudoku-left-boards";

/** @type {(board: Board) => boolean} */
const isExample = (board) => Object.values(EXAMPLES).includes(boardText(board));

class Trail {
  /** @param {(state: URLSearchParams) => void} restore */
  constructor(restore) {
    this.restore = restore;
    this.fragment = "";
    this.editing = false;
    this.timer = 0;
    /** @type {number[]} */
    this.writes = [];
    addEventListener("popstate", () => this.follow());
  }

  /** Shows what the URL says. */
  follow() {
    this.cancel();
    this.editing = false;
    this.restore(new URLSearchParams(location.hash.slice(1)));
  }

  /**
   * Keeps the present state for Back, before the board changes. A run of edits is one entry.
   * @param {Change} how
   */
  branch(how) {
    if (how === "replace" || !this.editing) {
      this.write();
      history.pushState(null, "", this.fragment);
    }
    this.editing = how === "edit";
  }

  /** @param {URLSearchParams} state */
  save(state) {
    this.fragment = `#${state}`;
    this.writes = this.writes.filter((time) => time > performance.now() - 10_000);
    if (this.writes.length < BURST) this.write();
    else this.timer ||= setTimeout(() => this.write(), 250);
  }

  write() {
    this.cancel();
    if (location.hash === this.fragment) return;
    this.writes.push(performance.now());
    history.replaceState(null, "", this.fragment);
  }

  cancel() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}

/** The browser's own undo can't serve: it knows one cell at a time, and forgets when a script sets it. */
class Undo {
  /** @type {Board[]} */
  boards = [];
  at = 0;

  /**
   * @param {Board} from
   * @param {Board} to
   */
  record(from, to) {
    // Undo and redo have moved here already.
    if (isSameBoard(this.boards[this.at] ?? [], to)) return;
    this.boards = [...this.boards.slice(0, this.at), from, to];
    this.at += 1;
  }

  /**
   * A move through the browser's history is a change like any other, so what it leaves can be had back.
   * Only an example isn't worth a step of its own.
   * @param {Board} from
   * @param {Board} to
   */
  travel(from, to) {
    if (isSameBoard(from, to)) return;
    const returns = isSameBoard(this.boards[this.at - 1] ?? [], to);
    if (returns && isExample(from)) this.back();
    else this.record(from, to);
  }

  /** @returns {Board | undefined} */
  back() {
    return this.at > 0 ? this.boards[--this.at] : undefined;
  }

  /** @returns {Board | undefined} */
  forward() {
    return this.at + 1 < this.boards.length ? this.boards[++this.at] : undefined;
  }
}

/**
 * The user's own boards that another has replaced. The browser forgets one after Back and a change.
 * They are stored with the tab, so they outlast a reload and a visit to another page.
 */
class LeftBoards {
  /** @type {Board[]} Where the browser allows no storage, these are all that there is. */
  unstored = [];

  /** @returns {Board[]} */
  get boards() {
    try {
      return (sessionStorage.getItem(LEFT_BOARDS_KEY)?.match(/[1-9.]{81}/g) ?? []).map(parseBoard);
    } catch {
      return this.unstored;
    }
  }

  set boards(boards) {
    try {
      sessionStorage.setItem(LEFT_BOARDS_KEY, boards.map(boardText).join(" "));
    } catch {
      this.unstored = boards;
    }
  }

  /**
   * @param {Board} from
   * @param {Board} to
   */
  leave(from, to) {
    if (isExample(from) || isSameBoard(from, to)) return;
    const others = this.boards.filter((board) => !isSameBoard(board, from));
    // Coming back puts this one last in line, so that going back again and again reaches them all.
    const comesBack = others.some((board) => isSameBoard(board, to));
    this.boards = comesBack ? [from, ...others] : [...others, from];
  }

  /**
   * @param {Board} shown
   * @returns {Board | undefined}
   */
  latest(shown) {
    return this.boards.filter((board) => !isSameBoard(board, shown)).at(-1);
  }
}
