// The board on the page: 81 cells to type into, their numbering, and what a step marks on them.
/* global KINDS, UNITS, cellName, element, isSameBoard, required */
/* exported Grid */
"use strict";

/** @typedef {{ type: (cell: number, text: string) => boolean }} GridEvents */

class Grid {
  /**
   * @param {HTMLElement} root
   * @param {GridEvents} events
   */
  constructor(root, events) {
    this.events = events;
    /** @type {HTMLInputElement[]} */
    this.inputs = Array.from({ length: 81 }, (_, cell) => this.makeInput(cell));
    this.frames = KINDS.map((kind) => element("div", `frame ${kind}`));
    this.takes = element("div", "takes");
    /** @type {Board} */
    this.board = [];
    /** @type {{ cell: number, before: number }[]} The cells typed since the user last chose one. */
    this.typed = [];
    const cells = this.inputs.map((input) => element("div", "cell", input));
    required(root, ".grid", HTMLElement).append(...cells, ...this.frames, this.takes);

    // A screen reader has each cell's name, and needs none of these numbers.
    const unread = { ariaHidden: "true" };
    for (const kind of ["rows", "columns"]) {
      const numbers = Array.from({ length: 9 }, (_, n) => element("span", "", `${kind[0]}${n + 1}`));
      root.append(Object.assign(element("div", `numbers ${kind}`, ...numbers), unread));
    }
    for (const box of UNITS.filter(({ kind }) => kind === "box"))
      cells[box.cells[0]].append(Object.assign(element("span", "corner", String(box.index + 1)), unread));
  }

  /**
   * @param {number} cell
   * @returns {HTMLInputElement}
   */
  makeInput(cell) {
    const input = document.createElement("input");
    Object.assign(input, { inputMode: "numeric", autocomplete: "off", ariaLabel: cellName(cell) });
    // The grid is one stop for the Tab key, and the arrows move within it.
    input.tabIndex = cell === 0 ? 0 : -1;
    input.addEventListener("focus", () => {
      this.inputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
      this.select(input);
    });
    input.addEventListener("click", () => this.select(input));
    // Digits are taken from here, because a phone's keyboard doesn't say which key was pressed.
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent)) this.enter(input.value, cell);
      else if (event.inputType === "deleteContentBackward") this.backspace();
      else this.enter(event.data ?? "", cell);
    });
    return input;
  }

  /** @returns {number} the cell that has the focus, or -1 */
  focused() {
    return this.inputs.findIndex((input) => input === document.activeElement);
  }

  /** @param {number} cell */
  focus(cell) {
    const input = this.inputs[Math.max(0, Math.min(cell, 80))];
    input.focus();
    this.select(input);
  }

  /** @param {HTMLInputElement} input */
  select(input) {
    this.typed = [];
    input.select();
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const cell = this.focused();
    this.focus(((Math.floor(cell / 9) + down + 9) % 9) * 9 + ((cell + right + 9) % 9));
  }

  /**
   * @param {string} text a digit or a blank moves on to the next cell, a space only moves on, and "" erases in place
   * @param {number} cell
   */
  enter(text, cell = this.focused()) {
    const [typed, before] = [this.typed, this.board[cell]];
    const isPastEnd = typed.at(-1)?.cell === 80;
    if (isPastEnd && text !== "") return this.load(this.board);
    const isSpace = /^\s+$/.test(text);
    // A phone has put the space into the cell already.
    if (isSpace) this.load(this.board);
    const isTaken = isSpace || this.events.type(cell, text);
    if (text === "") return this.focus(cell);
    this.focus(isTaken ? cell + 1 : cell);
    this.typed = isTaken ? [...typed, { cell, before }] : typed;
    if (isTaken && cell === 80) this.inputs[cell].setSelectionRange(1, 1);
  }

  /** Takes back what was just typed. With nothing to take back, it erases this cell, or from a blank the one before. */
  backspace() {
    const [cell, typed] = [this.focused(), this.typed];
    const last = typed.pop();
    if (!last) return this.enter("", this.board[cell] === 0 ? Math.max(0, cell - 1) : cell);
    this.events.type(last.cell, String(last.before));
    this.focus(last.cell);
    this.typed = typed;
  }

  leave() {
    this.inputs[this.focused()].blur();
  }

  /** @param {Board} board */
  load(board) {
    if (!isSameBoard(board, this.board)) this.typed = [];
    this.board = board;
    this.inputs.forEach((input, cell) => (input.value = String(board[cell] || "")));
  }

  /**
   * @param {Step} step
   * @param {Set<number>} visited the cells that have been read by then
   */
  show(step, visited) {
    this.inputs.forEach((input, cell) => {
      const clash = step.conflict?.cells.includes(cell) ?? false;
      input.ariaInvalid = String(clash);
      input.parentElement?.classList.toggle("clash", clash);
      input.parentElement?.classList.toggle(
        "now",
        !clash && !step.takes && (step.cells?.includes(cell) ?? false),
      );
      input.parentElement?.classList.toggle("ahead", visited.size > 0 && !visited.has(cell));
    });

    const takes = (step.takes ?? []).map(({ kind, cell }) =>
      cover(element("div", `take ${kind}`), cell, cell),
    );
    this.takes.replaceChildren(...takes);

    const units = step.conflict ? [step.conflict.unit] : (step.units ?? []);
    this.frames.forEach((frame, k) => {
      const unit = units.find(({ kind }) => kind === KINDS[k]);
      frame.hidden = !unit;
      if (unit) cover(frame, unit.cells[0], unit.cells[8]);
    });
  }
}

/**
 * Lays an outline over the rectangle between two cells.
 * @type {(outline: HTMLElement, first: number, last: number) => HTMLElement}
 */
function cover(outline, first, last) {
  outline.style.gridArea = `${Math.floor(first / 9) + 1} / ${(first % 9) + 1} / ${Math.floor(last / 9) + 2} / ${(last % 9) + 2}`;
  return outline;
}
