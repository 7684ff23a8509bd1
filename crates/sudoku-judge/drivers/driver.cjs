// Runs the solution in solution.js. README.md in this folder has the protocol.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { Readable } = require("node:stream");
const { compileFunction } = require("node:vm");
const { Worker } = require("node:worker_threads");

const { readFileSync } = fs;
const requests = process.stdin;

/** Node can't swap standard input itself, so the two ways in which it is read find it empty. */
function hideStandardInput() {
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  /** @type {(path: any, options: any) => any} */
  const read = (path, options) =>
    readFileSync(path === 0 || path === "/dev/stdin" ? require("node:os").devNull : path, options);
  fs.readFileSync = read;
}

/** After a second, a debugger on another thread says where this one is. */
function watch() {
  const debug = `
    const session = new (require("node:inspector").Session)(), files = {};
    session.connectToMainThread();
    session.on("Debugger.scriptParsed", ({ params }) => (files[params.scriptId] = params.url));
    session.on("Debugger.paused", ({ params }) => {
      for (const { location: at } of params.callFrames)
        require("node:fs").writeSync(2, files[at.scriptId] + ":" + (at.lineNumber + 1) + "\\n");
      process.kill(process.pid, "SIGKILL");
    });
    session.post("Debugger.enable");
    setInterval(() => session.post("Debugger.pause"), 1000);`;
  new Worker(debug, { eval: true }).unref();
}

/** Looks for packages as the solution's own file would. Its folder is the first argument. */
const requireAtHome = createRequire(join(process.argv[2], "solution.js"));

/** LeetCode supplies lodash as `_`. It is loaded on first use, since few solutions want it. */
function supplyLodash() {
  try {
    requireAtHome.resolve("lodash");
  } catch {
    return;
  }
  /** @param {unknown} value */
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
  Object.defineProperty(globalThis, "_", { configurable: true, get: () => requireAtHome("lodash"), set });
}

/** @returns {(board: string[][]) => unknown} */
function load() {
  const filename = join(__dirname, "solution.js");
  const source = readFileSync(filename, "utf8");
  // Alone first, so that a missing bracket is not blamed on the lines that are added.
  compileFunction(source, [], { filename });
  const whole = `${source}\n;return (board) => isValidSudoku(board);`;
  const exports = {};
  const names = ["require", "module", "exports"];
  return compileFunction(whole, names, { filename })(requireAtHome, { exports }, exports);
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
  hideStandardInput();
  supplyLodash();
  const isValid = load();
  write("\x1e!");
  process.stderr.write("\x1e!");
  if (process.argv.includes("watch")) watch();
  /** @type {string[]} */
  const lines = [];
  for await (const line of createInterface({ input: requests })) {
    if (line.includes(" ")) {
      const [first, length] = line.split(" ").map(Number);
      const boards = Array.from({ length }, (_, n) => rows(lines[(first + n) % lines.length]));
      write(`\x1e~${time(isValid, boards)}\n`);
    } else {
      lines.push(line);
      const answer = isValid(rows(line));
      // The text "false" is no verdict.
      write(`\x1e~${typeof answer === "string" ? JSON.stringify(answer) : String(answer)}\n`);
    }
  }
}

serve().catch((error) => {
  console.error(String(error?.stack ?? error));
  process.exit(1);
});
