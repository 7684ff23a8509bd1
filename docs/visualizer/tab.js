// The browser's tab: its history, whose addresses hold the page's state, and its storage.
/* global boardText, parseBoard */
/* exported BrowserTab */
"use strict";

/** Browsers refuse a page that writes its URL too often. Past this many writes in 10 s, it slows down. */
const BURST = 50;
const BURST_OF_EDITS = 90;

const LEFT_BOARDS_KEY = "valid-sudoku-left-boards";

class BrowserTab {
  state = new URLSearchParams();
  timer = 0;
  /** @type {number[]} */
  writes = [];
  /** @type {Board[]} Where the browser allows no storage, these are all that there is. */
  unstored = [];

  /** @param {(state: URLSearchParams) => void} restore */
  constructor(restore) {
    this.restore = restore;
    addEventListener("popstate", () => this.follow());
  }

  /** Shows what the URL says. */
  follow() {
    this.cancel();
    this.restore(new URLSearchParams(location.hash.slice(1)));
  }

  /** @param {Board} earlier */
  branch(earlier) {
    this.state.set("board", boardText(earlier));
    this.write();
    history.pushState(null, "", `#${this.state}`);
  }

  /** @param {URLSearchParams} state */
  save(state) {
    const isAnotherBoard = state.get("board") !== this.state.get("board");
    this.state = state;
    this.writes = this.writes.filter((time) => time > performance.now() - 10_000);
    // Steps can wait, but a reload must not lose a digit.
    if (this.writes.length < (isAnotherBoard ? BURST_OF_EDITS : BURST)) this.write();
    else this.timer ||= setTimeout(() => this.write(), 250);
  }

  write() {
    this.cancel();
    if (location.hash === `#${this.state}`) return;
    this.writes.push(performance.now());
    history.replaceState(null, "", `#${this.state}`);
  }

  cancel() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @returns {Board[]} */
  get leftBoards() {
    try {
      return (sessionStorage.getItem(LEFT_BOARDS_KEY)?.match(/[1-9.]{81}/g) ?? []).map(parseBoard);
    } catch {
      return this.unstored;
    }
  }

  set leftBoards(boards) {
    try {
      sessionStorage.setItem(LEFT_BOARDS_KEY, boards.map(boardText).join(" "));
    } catch {
      this.unstored = boards;
    }
  }
}
