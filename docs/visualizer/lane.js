// One variant on the page: its board, its sentence and its memory.
// Everything goes in as text, and nothing as HTML.
/* global KINDS, VARIANTS, cellName */
/* exported Lane, required */
"use strict";

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function required(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @typedef {object} LaneEvents
 * @property {(cell: number, text: string) => void} type
 * @property {(text: string) => void} paste
 * @property {() => void} pick
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, 8], ArrowRight: [0, 1], ArrowUp: [8, 0], ArrowDown: [1, 0] };

class Lane {
  /** @param {LaneEvents} events */
  constructor(events) {
    const template = required(document, "#lane", HTMLTemplateElement);
    this.root = required(document.importNode(template.content, true), ".lane", HTMLElement);
    this.picker = required(this.root, ".variant", HTMLSelectElement);
    this.picker.append(...[...VARIANTS].map(([name, { title }]) => new Option(title, name)));
    this.picker.addEventListener("change", events.pick);

    /** @type {Step[]} */
    this.steps = [];
    /** @type {HTMLInputElement[]} */
    this.inputs = Array.from({ length: 81 }, (_, cell) => this.makeInput(cell, events));
    this.frames = KINDS.map((kind) => element("div", `frame ${kind}`));
    const cells = this.inputs.map((input) => element("div", "cell", input));
    required(this.root, ".grid", HTMLElement).append(...cells, ...this.frames);
  }

  /**
   * @param {number} cell
   * @param {LaneEvents} events
   * @returns {HTMLInputElement}
   */
  makeInput(cell, events) {
    const input = document.createElement("input");
    Object.assign(input, { inputMode: "numeric", autocomplete: "off", ariaLabel: cellName(cell) });
    // The grid is one stop for the Tab key, and the arrows move within it.
    input.tabIndex = cell === 0 ? 0 : -1;
    input.addEventListener("focus", () => {
      this.inputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
      input.select();
    });
    input.addEventListener("input", (event) => {
      events.type(cell, event instanceof InputEvent ? (event.data ?? "") : input.value);
      input.select();
    });
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      event.preventDefault();
      if (text.trim().length > 1) events.paste(text);
      else events.type(cell, text);
    });
    input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") input.blur();
      if (!(event.key in ARROWS)) return;
      const [down, right] = ARROWS[event.key];
      this.inputs[((Math.floor(cell / 9) + down) % 9) * 9 + ((cell + right) % 9)].focus();
      event.preventDefault();
    });
    return input;
  }

  /** @param {Board} board */
  load(board) {
    this.steps = VARIANTS.get(this.picker.value)?.trace(board) ?? [];
    this.inputs.forEach((input, cell) => (input.value = String(board[cell] || "")));
  }

  /**
   * @param {number} at a step, or past the last one if the other lane takes longer
   * @param {boolean} announce whether a screen reader should read the step out
   */
  show(at, announce) {
    const step = this.steps[Math.min(at, this.steps.length - 1)];
    const say = required(this.root, ".say", HTMLElement);
    say.ariaLive = announce ? "polite" : "off";
    say.textContent = step.say;
    required(this.root, ".read", HTMLElement).textContent =
      `${step.read} ${step.read === 1 ? "cell" : "cells"} read`;
    const verdict = required(this.root, ".verdict", HTMLElement);
    verdict.textContent = step.verdict === undefined ? "" : step.verdict ? "✓ Valid" : "✗ Not valid";
    this.root.dataset.verdict = String(step.verdict ?? "");

    const visited = new Set(this.steps.slice(0, at + 1).map(({ cell }) => cell));
    this.inputs.forEach((input, cell) => {
      const clash = step.conflict?.cells.includes(cell) ?? false;
      input.ariaInvalid = String(clash);
      input.parentElement?.classList.toggle("clash", clash);
      input.parentElement?.classList.toggle("now", cell === step.cell && !clash);
      input.parentElement?.classList.toggle("ahead", at > 0 && !visited.has(cell));
    });

    const units = step.conflict ? [step.conflict.unit] : (step.units ?? []);
    this.frames.forEach((frame, k) => {
      const unit = units.find(({ kind }) => kind === KINDS[k]);
      frame.hidden = !unit;
      if (!unit) return;
      const [first, last] = [unit.cells[0], unit.cells[8]];
      frame.style.gridArea = `${Math.floor(first / 9) + 1} / ${(first % 9) + 1} / ${Math.floor(last / 9) + 2} / ${(last % 9) + 2}`;
    });
    required(this.root, ".memory", HTMLElement).replaceChildren(...step.memory.map(drawTable));
  }
}

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
function drawTable({ title, style, header, lines }) {
  /** @type {(className: string, label: string, slots: HTMLElement[]) => HTMLElement} */
  const drawLine = (className, label, slots) =>
    element("div", className, element("span", "label", label), element("span", "values", ...slots));
  /** @type {(text: string, hot: boolean) => HTMLElement} */
  const drawSlot = (text, hot) =>
    element("span", hot ? "hot" : style === "slots" && "0·".includes(text) ? "off" : "on", text);
  return element(
    "div",
    `table ${style}`,
    element("h2", "", title),
    drawLine(
      "line header",
      "",
      header.map((text) => element("span", "", text)),
    ),
    ...lines.map(({ label, slots, active, hot }) =>
      drawLine(
        active ? "line active" : "line",
        label,
        slots.map((text, slot) => drawSlot(text, slot === hot)),
      ),
    ),
  );
}
