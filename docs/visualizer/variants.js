// The six variants, re-enacted step by step.
// A test holds their verdicts and conflicts against the Rust.
/* global KINDS, UNITS, cellName, conflicts, unitsOf */
/* exported VARIANTS */
"use strict";

/**
 * One line of a variant's memory.
 * @typedef {object} Line
 * @property {string} label
 * @property {string[]} slots
 * @property {boolean} active whether this step looks at it
 * @property {number} hot the slot that this step looks at, or -1
 */
/** @typedef {{ title: string, style: "slots" | "set" | "number" | "lanes", header: string[], lines: Line[] }} Table */
/** @typedef {"start" | "skip" | "add" | "repeat" | "end"} Phase */
/**
 * @typedef {object} Step
 * @property {string} say
 * @property {Phase} phase which part of the code runs
 * @property {number} read how many cells have been read
 * @property {Table[]} memory
 * @property {number[]} [cells] those that this step reads
 * @property {Unit[]} [units]
 * @property {Conflict} [conflict]
 * @property {boolean} [verdict]
 */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HIGH_BIT_FIRST = [...DIGITS].reverse();

/** @type {(unit: Unit) => string} */
const unitName = (unit) => `${unit.kind} ${unit.index + 1}`;
/** @type {(kind: Kind) => string} */
const plural = (kind) => (kind === "box" ? "boxes" : `${kind}s`);
/** @type {(digit: number) => number} */
const bitOf = (digit) => (digit === 0 ? 0 : 1 << (digit - 1));
/** @type {(mask: number) => string} */
const binary = (mask) => mask.toString(2).padStart(9, "0");
/** @type {(mask: number, label: string, active: boolean, digit: number) => Line} */
const maskLine = (mask, label, active, digit) => ({
  label,
  slots: [...binary(mask)],
  active,
  hot: active ? HIGH_BIT_FIRST.indexOf(digit) : -1,
});
/** @type {(flags: boolean[], label: string, active: boolean, digit: number) => Line} */
const flagLine = (flags, label, active, digit) => ({
  label,
  slots: flags.map((flag) => (flag ? "T" : "·")),
  active,
  hot: active ? digit - 1 : -1,
});

/**
 * Like the Rust, a variant remembers digits and not places. The page looks the first place up.
 * @type {(board: Board, unit: Unit, cell: number) => Conflict}
 */
const repeatAt = (board, unit, cell) => ({
  digit: board[cell],
  unit,
  cells: [Math.min(...unit.cells.filter((other) => board[other] === board[cell])), cell],
});

/** @type {(conflict: Conflict) => string} */
const sentence = ({ digit, unit, cells }) =>
  `${digit} appears twice in ${unitName(unit)}: ${cellName(cells[0])} and ${cellName(cells[1])}.`;

/**
 * @param {Board} board
 * @returns {Step[]}
 */
function threePasses(board) {
  let seen = DIGITS.map(() => false);
  /** @type {(title: string, digit: number) => Table[]} */
  const memory = (title, digit) => [
    { title, style: "slots", header: DIGITS.map(String), lines: [flagLine(seen, "", digit > 0, digit)] },
  ];
  /** @type {Step[]} */
  const steps = [
    {
      say: "One small array is all its memory. It is cleared for each of the 27 units.",
      phase: "start",
      read: 0,
      memory: memory("seen", 0),
    },
  ];

  for (const unit of UNITS) {
    seen = DIGITS.map(() => false);
    for (const cell of unit.cells) {
      const digit = board[cell];
      const title = `seen, in ${unitName(unit)}`;
      const step = { cells: [cell], units: [unit], read: steps.length };
      if (digit !== 0 && seen[digit - 1]) {
        const conflict = repeatAt(board, unit, cell);
        const say = `The flag for ${digit} is already set. ${sentence(conflict)}`;
        return [
          ...steps,
          { ...step, say, phase: "repeat", memory: memory(title, digit), conflict, verdict: false },
        ];
      }
      if (digit !== 0) seen[digit - 1] = true;
      const start = cell === unit.cells[0] ? `A fresh array for ${unitName(unit)}. ` : "";
      const does =
        digit === 0 ? "is blank: skip it." : `is ${digit}, new to ${unitName(unit)}: set its flag.`;
      const phase = digit === 0 ? "skip" : "add";
      steps.push({ ...step, say: `${start}${cellName(cell)} ${does}`, phase, memory: memory(title, digit) });
    }
  }
  return [
    ...steps,
    {
      say: "All three passes are done, and nothing repeated.",
      phase: "end",
      read: 243,
      memory: memory("seen", 0),
      verdict: true,
    },
  ];
}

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
    intro: "Three empty maps. A unit gets its set when its first digit comes.",
    style: "set",
    header: [],
    writesAsItTests: language === "rust",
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

/**
 * The Rust packs three of these steps into one word, and adds the ORs up as units end.
 * @param {Board} board
 * @returns {Step[]}
 */
function branchless(board) {
  const ors = UNITS.map(() => 0);
  let sum = 0;
  const sumOfOrs = () => ors.reduce((total, or) => total + or);
  /** @type {(cell: number, live: boolean) => Table[]} */
  const memory = (cell, live) => {
    const [row, column, box] = unitsOf(cell);
    /** @type {(title: string, units: Unit[], label: (unit: Unit) => string) => Table} */
    const table = (title, units, label) => ({
      title,
      style: "slots",
      header: HIGH_BIT_FIRST.map(String),
      lines: units.map((unit) =>
        maskLine(
          ors[UNITS.indexOf(unit)],
          label(unit),
          live && [row, column, box].includes(unit),
          board[cell],
        ),
      ),
    });
    const band = UNITS.slice(18).filter((unit) => Math.floor(unit.index / 3) === Math.floor(box.index / 3));
    const totals = {
      "sum of bits": sum,
      "3 × sum": 3 * sum,
      "sum of ORs": sumOfOrs(),
      shortfall: 3 * sum - sumOfOrs(),
    };
    const lines = Object.entries(totals).map(([label, total]) => {
      const short = label === "shortfall" && total > 0;
      return { label, slots: [String(total)], active: short, hot: short ? 0 : -1 };
    });
    return [
      table("row, box ORs", [row, ...band], (unit) => `${unit.kind[0]}${unit.index + 1}`),
      table("column ORs", UNITS.slice(9, 18), (unit) => String(unit.index + 1)),
      { title: "sum vs ORs", style: "number", header: [], lines },
    ];
  };
  /** @type {Step[]} */
  const steps = [
    {
      say: "It treats every cell alike, and asks its one question at the very end.",
      phase: "start",
      read: 0,
      memory: memory(0, false),
    },
  ];

  for (const [cell, digit] of board.entries()) {
    const [units, bit] = [unitsOf(cell), bitOf(digit)];
    const absorbed = units.some((unit) => (ors[UNITS.indexOf(unit)] & bit) !== 0);
    sum += bit;
    units.forEach((unit) => (ors[UNITS.indexOf(unit)] |= bit));
    const does = `${cellName(cell)} is ${digit || "blank"}: add ${binary(bit)} to the sum, and OR it into three units.`;
    const say = absorbed ? `${does} An OR had that bit, and falls behind, unnoticed for now.` : does;
    steps.push({ cells: [cell], units, read: cell + 1, say, phase: "add", memory: memory(cell, true) });
  }
  const verdict = sumOfOrs() === 3 * sum;
  const conflict = verdict ? undefined : conflicts(board)[0];
  const say = conflict
    ? `The ORs fall short of 3 × the sum. Only a second look says where: ${sentence(conflict)}`
    : "The ORs add up to 3 × the sum, so no bit was lost and nothing repeated.";
  return [...steps, { say, phase: "end", read: 81, memory: memory(80, false), conflict, verdict }];
}

/**
 * @param {Board} board
 * @returns {Step[]}
 */
function lanePerUnit(board) {
  const lanes = UNITS.map((unit) => ({ unit, bit: 0, sum: 0, or: 0 }));
  /** @type {() => Table[]} */
  const memory = () =>
    KINDS.map((kind) => ({
      title: plural(kind),
      style: "lanes",
      header: ["bit", "sum", "OR"],
      lines: lanes
        .filter(({ unit }) => unit.kind === kind)
        .map(({ unit, bit, sum, or }) => ({
          label: String(unit.index + 1),
          slots: [bit, sum, or].map(String),
          active: sum !== or,
          hot: sum !== or ? 2 : -1,
        })),
    }));
  const intro =
    "27 lanes, one for each unit, keep a sum and an OR. The digits 1, 2, 3 … 9 are the bits 1, 2, 4 … 256.";
  /** @type {Step[]} */
  const steps = [{ say: intro, phase: "start", read: 0, memory: memory() }];

  for (const n of DIGITS) {
    const cells = UNITS.map((unit) => unit.cells[n - 1]);
    lanes.forEach((lane, k) => {
      lane.bit = bitOf(board[cells[k]]);
      lane.sum += lane.bit;
      lane.or |= lane.bit;
    });
    const does = `Step ${n} of 9: all 27 lanes read cell ${n} of their unit, add its bit, and OR it in.`;
    const behind = lanes.some(({ sum, or }) => sum !== or);
    const say = behind ? `${does} An OR is behind its sum, unnoticed for now.` : does;
    steps.push({ cells, say, phase: "add", read: 27 * n, memory: memory() });
  }
  const short = lanes.find(({ sum, or }) => sum !== or);
  const conflict = conflicts(board).find(({ unit }) => unit === short?.unit);
  const say = conflict
    ? `A lane's sum and OR differ. Only a second look says which cells: ${sentence(conflict)}`
    : "In all 27 lanes the sum equals the OR, so nothing repeated.";
  return [...steps, { say, phase: "end", read: 243, memory: memory(), conflict, verdict: !short }];
}

/** @typedef {{ title: string, trace: (board: Board, language: Language) => Step[] }} Variant */

const VARIANTS = new Map(
  /** @type {[string, Variant][]} */ ([
    ["naive", { title: "Three passes", trace: threePasses }],
    ["hashset", { title: "Hash sets", trace: (board, language) => onePass(board, hashSets(language)) }],
    ["bool", { title: "Bool tables", trace: (board) => onePass(board, boolTables()) }],
    ["bitmask", { title: "Bitmasks", trace: (board) => onePass(board, bitmasks()) }],
    ["branchless", { title: "No branches", trace: branchless }],
    ["simd", { title: "A lane per unit", trace: lanePerUnit }],
  ]),
);
