// The three variants that read each cell once, and differ in how they remember digits.
/* global DIGITS, HIGH_BIT_FIRST, KINDS, UNITS, binary, bitOf, cellName, flagLine, maskLine, plural, repeatAt, sentence, unitName, unitsOf */
/* exported bitmasks, boolTables, hashSets, onePass */
"use strict";

/**
 * What differs between the one-pass variants: how a unit remembers digits.
 * @typedef {object} Store
 * @property {string} intro
 * @property {Table["style"]} style
 * @property {number[]} header
 * @property {boolean} writesAsItTests whether a unit is written before the next is tested
 * @property {(unit: Unit, digit: number) => boolean} has
 * @property {(unit: Unit, digit: number) => void} add
 * @property {(unit: Unit, active: boolean, digit: number) => Line} line
 * @property {(digit: number) => string} added
 * @property {(digit: number, unit: string) => string} found
 */

/**
 * @param {Board} board
 * @param {Store} store
 * @returns {Step[]}
 */
function onePass(board, store) {
  /** @type {(active: Unit[], digit: number) => Table[]} */
  const memory = (active, digit) =>
    KINDS.map((kind) => ({
      title: plural(kind),
      style: store.style,
      header: store.header.map(String),
      lines: UNITS.filter((unit) => unit.kind === kind).map((unit) =>
        store.line(unit, active.includes(unit), digit),
      ),
    }));
  /** @type {Step[]} */
  const steps = [{ say: store.intro, phase: "start", read: 0, memory: memory([], 0) }];

  for (const [cell, digit] of board.entries()) {
    const units = unitsOf(cell);
    const step = { cells: [cell], units, read: cell + 1 };
    if (digit === 0) {
      steps.push({
        ...step,
        say: `${cellName(cell)} is blank: skip it.`,
        phase: "skip",
        memory: memory([], 0),
      });
      continue;
    }
    const clash = units.find((unit) => store.has(unit, digit));
    if (clash) {
      if (store.writesAsItTests)
        units.slice(0, units.indexOf(clash)).forEach((unit) => store.add(unit, digit));
      const conflict = repeatAt(board, clash, cell);
      const say = `${store.found(digit, unitName(clash))} ${sentence(conflict)}`;
      return [
        ...steps,
        { ...step, say, phase: "repeat", memory: memory([clash], digit), conflict, verdict: false },
      ];
    }
    units.forEach((unit) => store.add(unit, digit));
    const say = `${cellName(cell)} is ${digit}, new to ${unitName(units[0])}, ${unitName(units[1])} and ${unitName(units[2])}: ${store.added(digit)}`;
    steps.push({ ...step, say, phase: "add", memory: memory(units, digit) });
  }
  return [
    ...steps,
    {
      say: "Every cell is read, and nothing repeated.",
      phase: "end",
      read: 81,
      memory: memory([], 0),
      verdict: true,
    },
  ];
}

/**
 * @param {Language} language
 * @returns {Store}
 */
function hashSets(language) {
  /** @type {Map<Unit, Set<number>>} */
  const sets = new Map();
  return {
    intro: "27 empty sets, one for each unit.",
    style: "set",
    header: [],
    writesAsItTests: language !== "python" && language !== "javascript",
    has: (unit, digit) => sets.get(unit)?.has(digit) ?? false,
    add: (unit, digit) => void sets.set(unit, (sets.get(unit) ?? new Set()).add(digit)),
    line: (unit, active, digit) => {
      const digits = [...(sets.get(unit) ?? [])];
      return {
        label: String(unit.index + 1),
        slots: digits.map(String),
        active,
        hot: active ? digits.indexOf(digit) : -1,
      };
    },
    added: () => "insert it into their three sets.",
    found: (digit, unit) => `The set of ${unit} has ${digit} in it already.`,
  };
}

/** @returns {Store} */
function boolTables() {
  const tables = UNITS.map(() => DIGITS.map(() => false));
  /** @type {(unit: Unit) => boolean[]} */
  const flags = (unit) => tables[UNITS.indexOf(unit)];
  return {
    intro: "Three tables of 9×9 flags, all false: one for each digit in each unit.",
    style: "slots",
    header: DIGITS,
    writesAsItTests: false,
    has: (unit, digit) => flags(unit)[digit - 1],
    add: (unit, digit) => void (flags(unit)[digit - 1] = true),
    line: (unit, active, digit) => flagLine(flags(unit), String(unit.index + 1), active, digit),
    added: () => "set their three flags.",
    found: (digit, unit) => `The flag for ${digit} in ${unit} is already set.`,
  };
}

/** @returns {Store} */
function bitmasks() {
  const masks = UNITS.map(() => 0);
  return {
    intro: "27 masks, all zero. The digit 1 is the rightmost bit, and 9 the leftmost.",
    style: "slots",
    header: HIGH_BIT_FIRST,
    writesAsItTests: false,
    has: (unit, digit) => (masks[UNITS.indexOf(unit)] & bitOf(digit)) !== 0,
    add: (unit, digit) => void (masks[UNITS.indexOf(unit)] |= bitOf(digit)),
    line: (unit, active, digit) =>
      maskLine(masks[UNITS.indexOf(unit)], String(unit.index + 1), active, digit),
    added: (digit) => `OR ${binary(bitOf(digit))} into their masks.`,
    found: (digit, unit) => `The mask of ${unit} AND ${binary(bitOf(digit))} is not zero.`,
  };
}
