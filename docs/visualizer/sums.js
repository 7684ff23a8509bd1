// The two variants that compare sums with ORs, and never stop early.
/* global DIGITS, HIGH_BIT_FIRST, KINDS, UNITS, binary, bitOf, cellName, conflicts, maskLine, plural, sentence, unitsOf */
/* exported branchless, lanePerUnit */
"use strict";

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
