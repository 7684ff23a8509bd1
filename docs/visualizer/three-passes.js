// The variant that takes one unit at a time.
/* global DIGITS, UNITS, cellName, flagLine, repeatAt, sentence, unitName */
/* exported threePasses */
"use strict";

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
      const step = { cells: [cell], units: [unit], read: steps.length, isFresh: cell === unit.cells[0] };
      if (digit !== 0 && seen[digit - 1]) {
        const conflict = repeatAt(board, unit, cell);
        const say = `The flag for ${digit} is already set. ${sentence(conflict)}`;
        return [
          ...steps,
          { ...step, say, phase: "repeat", memory: memory(title, digit), conflict, verdict: false },
        ];
      }
      if (digit !== 0) seen[digit - 1] = true;
      const start = step.isFresh ? `A fresh array for ${unitName(unit)}. ` : "";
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
