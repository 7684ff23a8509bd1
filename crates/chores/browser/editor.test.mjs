// The visualizer's model of editing, on seeded sequences of keys and pastes. It needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const script = (name) =>
  readFileSync(new URL(`../../../docs/visualizer/${name}.js`, import.meta.url), "utf8");
const { EXAMPLES, Editor, boardText, parseBoard } = runInThisContext(
  `${["board", "parse", "undo", "editor"].map(script).join("\n")}; ({ EXAMPLES, Editor, boardText, parseBoard })`,
);

const TAKEN = [..."1234567890. ５"];
const REFUSED = ["q", "f", "-", "10", "é"];

/** An editor in a tab with a history. As the page does, it saves the board after each action. */
class Page {
  entries = [EXAMPLES.Valid];
  at = 0;
  leftBoards = [];

  constructor(seed) {
    this.seed = seed;
    this.reload();
  }

  /** A whole number below `limit`. */
  random(limit) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return (this.seed >>> 8) % limit;
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  anyBoard() {
    return Array.from({ length: 81 }, () => this.pick("123456789.........")).join("");
  }

  get shown() {
    return boardText(this.editor.board);
  }

  get state() {
    return [this.shown, this.editor.cursor, this.editor.message];
  }

  branch(earlier) {
    this.entries = [...this.entries.slice(0, this.at++), boardText(earlier), boardText(earlier)];
  }

  do(action, ...values) {
    this.editor[action](...values);
    this.entries[this.at] = this.shown;
  }

  reload() {
    this.editor?.depart();
    this.editor = new Editor(parseBoard(EXAMPLES.Valid), this);
    this.do("arrive", this.entries[this.at], true);
  }

  travel(by) {
    if (!this.entries[this.at + by]) return;
    this.at += by;
    this.do("arrive", this.entries[this.at], false);
  }

  doAnything() {
    const type = () => this.do("type", this.pick(TAKEN));
    this.pick([
      ...Array(6).fill(type),
      () => this.do("type", this.pick(REFUSED)),
      () => this.do("move", this.pick([-9, -1, 1, 9])),
      () => this.do("choose", this.pick([0, 79, 80, this.random(81)])),
      () => this.do(this.pick(["backspace", "erase"])),
      () => this.do(this.pick(["undo", "redo", "bringBack"])),
      () => this.do("paste", this.pick([this.anyBoard(), EXAMPLES.Empty, "no board"])),
      () => this.travel(this.pick([-1, 1])),
      () => this.reload(),
    ])();
  }
}

/** Tries a rule after each of many sequences. */
function always(name, rule) {
  test(name, () => {
    for (let seed = 1; seed <= 300; seed++) {
      const page = new Page(seed);
      for (let left = page.random(40); left > 0; left--) page.doAnything();
      rule(page, `seed ${seed}`);
    }
  });
}

always("what is on screen is what a reload shows", (page, seed) => {
  const { shown } = page;
  page.reload();
  assert.equal(page.shown, shown, seed);
});

always("Backspace takes back the last key, and then the one before", (page, seed) => {
  const states = Array.from({ length: 6 }, () => {
    const { state } = page;
    page.do("type", page.pick([...TAKEN, ...REFUSED]));
    return state;
  });
  for (const state of states.reverse()) {
    page.do("backspace");
    assert.deepEqual(page.state, state, seed);
  }
});

always("a refused key or paste says so, and changes neither the board nor the cursor", (page, seed) => {
  const [shown, cursor] = page.state;
  for (const [action, text] of [...REFUSED.map((key) => ["type", key]), ["paste", shown.slice(1)]]) {
    page.do(action, text);
    assert.deepEqual(page.state.slice(0, 2), [shown, cursor], seed);
    assert.notEqual(page.editor.message, "", seed);
  }
});

always("each arrow undoes the opposite one", (page, seed) => {
  const [{ shown }, { cell }] = [page, page.editor];
  for (const cells of [1, -1, 9, -9]) {
    page.do("move", cells);
    assert.notEqual(page.editor.cell, cell, seed);
    page.do("move", -cells);
    assert.deepEqual([page.shown, page.editor.cell], [shown, cell], seed);
  }
});

always("after a digit, Left goes to the cell that got it", (page, seed) => {
  const cell = page.pick([8, 80, page.random(81)]);
  page.do("choose", cell);
  page.do("type", "5");
  page.do("move", -1);
  assert.deepEqual([page.editor.cell, page.shown[cell]], [cell, "5"], seed);
});

always("undo takes back a paste, and redo brings it again", (page, seed) => {
  const [before, pasted] = [page.shown, page.anyBoard()];
  page.do("paste", pasted);
  page.do("undo");
  assert.equal(page.shown, before, seed);
  page.do("redo");
  assert.equal(page.shown, pasted, seed);
});

always("Back leads to the board that was typed over, also after a reload", (page, seed) => {
  const before = page.shown;
  page.do("choose", 0);
  const over = [...before].map((cell) => (cell === "1" ? "2" : "1"));
  for (const key of over) page.do("type", key);
  page.reload();
  page.travel(-1);
  if (before !== EXAMPLES.Empty) assert.equal(page.shown, before, seed);
});

test("filling blanks makes one entry in the history, however the cursor moves", () => {
  const page = new Page(1);
  for (const cell of [2, 3, 5, 6, 7]) {
    page.do("choose", cell);
    page.do("type", "4");
  }
  assert.equal(page.entries.length, 2);
});
