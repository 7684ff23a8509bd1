// Runs the solution in solution.js. README.md in this folder has the protocol.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { compileFunction } = require("node:vm");

/** @returns {(board: string[][]) => unknown} */
function load() {
  const filename = join(__dirname, "solution.js");
  const source = readFileSync(filename, "utf8");
  // Alone first, so that a missing bracket is not blamed on the lines that are added.
  compileFunction(source, [], { filename });
  const find = `
    return typeof Solution === "function" && "isValidSudoku" in new Solution()
      ? (board) => new Solution().isValidSudoku(board)
      : typeof isValidSudoku === "function" && isValidSudoku;`;
  const found = compileFunction(source + find, ["require", "module", "exports"], { filename })(
    require,
    {},
    {},
  );
  if (!found) throw "There is no function isValidSudoku.";
  return found;
}

/** @param {string} line */
const rows = (line) => Array.from({ length: 9 }, (_, r) => [...line.slice(9 * r, 9 * r + 9)]);

/**
 * @param {(board: string[][]) => unknown} isValid
 * @param {string[][][]} boards
 */
function time(isValid, boards) {
  let valid = 0;
  const start = process.hrtime.bigint();
  for (let n = 0; n < boards.length; n++) if (isValid(boards[n])) valid++;
  return `${process.hrtime.bigint() - start} ${valid}`;
}

async function serve() {
  const write = process.stdout.write.bind(process.stdout);
  const isValid = load();
  /** @type {string[]} */
  const lines = [];
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.includes(" ")) {
      const [first, length] = line.split(" ").map(Number);
      const boards = Array.from({ length }, (_, n) => rows(lines[(first + n) % lines.length]));
      write(`\x1e~${time(isValid, boards)}\n`);
    } else {
      lines.push(line);
      write(`\x1e~${String(isValid(rows(line)))}\n`);
    }
  }
}

serve().catch((error) => {
  // The learner has no use for this file's frames, or for Node's.
  console.error(String(error?.stack ?? error).replace(/\n +at .*(driver\.cjs|node:).*/g, ""));
  process.exit(1);
});
