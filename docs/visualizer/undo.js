// Two parts of the editor: undo, and the boards that were left.
/* global EXAMPLES, boardText, isSameBoard */
/* exported LeftBoards, Undo */
"use strict";

/** @type {(board: Board) => boolean} */
const isExample = (board) => Object.values(EXAMPLES).includes(boardText(board));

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
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /**
   * @param {Board} from
   * @param {Board} to
   */
  leave(from, to) {
    if (isExample(from) || isSameBoard(from, to)) return;
    const others = this.tab.leftBoards.filter((board) => !isSameBoard(board, from));
    // Coming back puts this one last in line, so that going back again and again reaches them all.
    const comesBack = others.some((board) => isSameBoard(board, to));
    this.tab.leftBoards = comesBack ? [from, ...others] : [...others, from];
  }

  /**
   * @param {Board} shown
   * @returns {Board | undefined}
   */
  latest(shown) {
    return this.tab.leftBoards.filter((board) => !isSameBoard(board, shown)).at(-1);
  }
}
