// The two variants that compare sums with ORs, and never stop early.
/* global DIGITS, HIGH_BIT_FIRST, KINDS, UNITS, binary, bitOf, cellName, conflicts, maskLine, plural, sentence, unitName, unitsOf */
/* exported branchless, lanePerUnit */
"use strict";

/**
 * @param {Board} board
 * @returns {Step[]}
 */
function branchless(board) {
  const ors = UNITS.map(() => 0);
  let total = 0;
  const sumOfOrs = () => ors.reduce((sum, or) => sum + or);
  /** @type {(active: Unit[], digit: number) => Table[]} */
  const memory = (active, digit) => {
    /** @type {Table[]} */
    const tables = KINDS.map((kind) => ({
      title: plural(kind),
      style: "slots",
      header: HIGH_BIT_FIRST.map(String),
      lines: UNITS.filter((unit) => unit.kind === kind).map((unit) =>
        maskLine(ors[UNITS.indexOf(unit)], String(unit.index + 1), active.includes(unit), digit),
      ),
    }));
    const totals = { total, "3 × total": 3 * total, ORs: sumOfOrs(), shortfall: 3 * total - sumOfOrs() };
    const lines = Object.entries(totals).map(([label, value]) => {
      const short = label === "shortfall" && value > 0;
      return { label, slots: [String(value)], active: short, hot: short ? 0 : -1 };
    });
    return [...tables, { title: "sums", style: "number", header: [], lines }];
  };
  /** @type {Step[]} */
  const steps = [
    {
      say: "27 ORs and one total, all zero. It treats every cell alike, and asks its one question at the very end.",
      phase: "start",
      read: 0,
      memory: memory([], 0),
    },
  ];

  for (const [cell, digit] of board.entries()) {
    const [units, bit] = [unitsOf(cell), bitOf(digit)];
    const absorbed = units.some((unit) => (ors[UNITS.indexOf(unit)] & bit) !== 0);
    total += bit;
    units.forEach((unit) => (ors[UNITS.indexOf(unit)] |= bit));
    const does = `${cellName(cell)} is ${digit || "blank"}: add ${binary(bit)} to the total, and OR it into its row, column and box.`;
    const say = absorbed ? `${does} An OR had that bit, and falls behind, unnoticed for now.` : does;
    steps.push({ cells: [cell], units, read: cell + 1, say, phase: "add", memory: memory(units, digit) });
  }
  const verdict = sumOfOrs() === 3 * total;
  const conflict = verdict ? undefined : conflicts(board)[0];
  const say = conflict
    ? `The ORs fall short of 3 × the total. Only a second look says where: ${sentence(conflict)}`
    : "The ORs add up to 3 × the total, so no bit was lost and nothing repeated.";
  return [...steps, { say, phase: "end", read: 81, memory: memory([], 0), conflict, verdict }];
}

/**
 * @param {Board} board
 * @returns {Step[]}
 */
function lanePerUnit(board) {
  const lanes = UNITS.map((unit) => ({ unit, cell: -1, sum: 0, or: 0 }));
  const behind = () => lanes.filter(({ sum, or }) => sum !== or).map(({ unit }) => unit);
  /** @type {(units: Unit[]) => string} */
  const named = ([first, ...others]) =>
    `the lane of ${unitName(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
  /** @type {() => Table[]} */
  const memory = () => {
    // A sum can carry past the ninth bit.
    const width = Math.max(...lanes.map(({ sum }) => binary(sum).length));
    return KINDS.map((kind) => ({
      title: `${kind} lanes`,
      style: "lanes",
      kind,
      header: ["cell", "is", "sum", "OR"],
      lines: lanes
        .filter(({ unit }) => unit.kind === kind)
        .map(({ unit, cell, sum, or }) => ({
          label: String(unit.index + 1),
          slots: [
            cell < 0 ? "·" : cellName(cell),
            String(board[cell] || "·"),
            binary(sum).padStart(width, "0"),
            binary(or),
          ],
          short: ["", "", String(sum), String(or)],
          active: sum !== or,
          hot: sum !== or ? 3 : -1,
        })),
    }));
  };
  const intro =
    "SIMD does one thing in many lanes at once. 27 lanes, one for each unit, keep a sum and an OR. The digit 1 is the lowest bit.";
  /** @type {Step[]} */
  const steps = [{ say: intro, phase: "start", read: 0, memory: memory() }];

  for (const n of DIGITS) {
    for (const lane of lanes) {
      lane.cell = lane.unit.cells[n - 1];
      lane.sum += bitOf(board[lane.cell]);
      lane.or |= bitOf(board[lane.cell]);
    }
    const takes = lanes.map(({ unit, cell }) => ({ kind: unit.kind, cell }));
    const cells = takes.map(({ cell }) => cell);
    const does = `Step ${n} of 9: each SIMD lane takes cell ${n} of its row, column or box, adds its bit, and ORs it in.`;
    const say =
      behind().length > 0
        ? `Step ${n} of 9: each SIMD lane takes its cell ${n}. In ${named(behind())}, the OR is behind the sum, unnoticed for now.`
        : does;
    steps.push({ cells, takes, say, phase: "add", read: 27 * n, memory: memory() });
  }
  const [short] = behind();
  const conflict = conflicts(board).find(({ unit }) => unit === short);
  const say = conflict
    ? `In ${named(behind())}, the sum and the OR differ. Only a second look says which cells: ${sentence(conflict)}`
    : "In all 27 lanes the sum equals the OR, so nothing repeated.";
  return [...steps, { say, phase: "end", read: 243, memory: memory(), conflict, verdict: !short }];
}
