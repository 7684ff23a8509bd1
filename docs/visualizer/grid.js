// The board on the page: 81 cells to type into, their numbering, and what a step marks on them.
/* global KINDS, UNITS, cellName, element, required */
/* exported Grid */
"use strict";

/** @typedef {{ edit: (action: (editor: Editor) => void) => void }} GridEvents */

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
    /** The cell that is drawn with the cursor. */
    this.cursor = 0;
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
    const choose = () => this.events.edit((editor) => editor.choose(cell));
    // Drawing moves the focus too, and that is no choice of the user's.
    input.addEventListener("focus", () => (cell === this.cursor ? input.select() : choose()));
    input.addEventListener("click", choose);
    // Digits are taken from here, because a phone's keyboard doesn't say which key was pressed.
    input.addEventListener("input", (event) =>
      this.events.edit((editor) => {
        const text = event instanceof InputEvent ? event.data : input.value;
        if (event instanceof InputEvent && event.inputType === "deleteContentBackward") editor.backspace();
        else if (text) editor.type(text);
        else editor.erase();
      }),
    );
    return input;
  }

  /** @returns {boolean} */
  hasFocus() {
    return this.inputs.some((input) => input === document.activeElement);
  }

  focus() {
    this.inputs[this.cursor].focus();
    this.inputs[this.cursor].select();
  }

  /** @param {Editor} editor */
  draw({ board, cell: cursor }) {
    this.cursor = cursor;
    this.inputs.forEach((input, cell) => {
      input.value = String(board[cell] || "");
      // The grid is one stop for the Tab key, and the arrows move within it.
      input.tabIndex = cell === cursor ? 0 : -1;
    });
    if (this.hasFocus()) this.focus();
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
