// One variant on the page: its sentence, its board, its memory and its code.
/* global Code, Grid, VARIANTS, element, required */
/* exported Lane */
"use strict";

class Lane {
  /** @param {GridEvents & { pick: () => void, translate: (language?: string) => void }} events */
  constructor(events) {
    const template = required(document, "#lane", HTMLTemplateElement);
    this.root = required(document.importNode(template.content, true), ".lane", HTMLElement);
    this.picker = required(this.root, ".variant", HTMLSelectElement);
    this.picker.append(...Object.entries(VARIANTS).map(([name, { title }]) => new Option(title, name)));
    this.picker.addEventListener("change", events.pick);
    this.grid = new Grid(required(this.root, ".board", HTMLElement), events);
    this.code = new Code(required(this.root, ".code", HTMLElement), events.translate);
    /** @type {Step[]} */
    this.steps = [];
  }

  /**
   * @param {Board} board
   * @param {Language} language
   */
  load(board, language) {
    this.steps = VARIANTS[this.picker.value].trace(board, language);
    this.code.load(this.picker.value, language);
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
    this.root.dataset.phase = step.phase;
    this.root.dataset.verdict = String(step.verdict ?? "");

    const visited = this.steps.slice(0, at + 1).flatMap(({ cells }) => cells ?? []);
    this.grid.show(step, new Set(visited));
    required(this.root, ".memory", HTMLElement).replaceChildren(...step.memory.map(drawTable));
    this.code.show(step);
  }
}

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
function drawTable({ title, style, header, lines, kind }) {
  /** @type {(className: string, label: string, slots: HTMLElement[]) => HTMLElement} */
  const drawLine = (className, label, slots) =>
    element("div", className, element("span", "label", label), element("span", "values", ...slots));
  /** @type {(text: string, hot: boolean, short?: string) => HTMLElement} */
  const drawSlot = (text, hot, short) => {
    const isOff = style !== "number" && /^(0+|·)$/.test(text);
    const slot = element("span", hot ? "hot" : isOff ? "off" : "on", text);
    if (short) slot.dataset.short = short;
    return slot;
  };
  return element(
    "div",
    `table ${style} ${kind ?? ""}`,
    element("h2", "", title),
    drawLine(
      "line header",
      "",
      header.map((text) => element("span", "", text)),
    ),
    ...lines.map(({ label, slots, short, active, hot }) =>
      drawLine(
        active ? "line active" : "line",
        label,
        slots.map((text, slot) => drawSlot(text, slot === hot, short?.[slot])),
      ),
    ),
  );
}
