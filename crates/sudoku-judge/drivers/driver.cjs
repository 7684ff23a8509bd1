// Runs the solution in solution.js. README.md in this folder has the protocol.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");
const { createInterface } = require("node:readline");
const { PassThrough } = require("node:stream");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");
const { Worker } = require("node:worker_threads");

const { readFileSync } = fs;
const requests = process.stdin;
const exit = process.exit.bind(process);
/** Whether the judge has called the solution's function, and waits for it. */
let isCalling = false;

/**
 * Node can't swap standard input itself. So reading it at once finds it empty, and as a stream
 * it stays silent: what a script means to do when it closes is never done.
 */
function hideStandardInput() {
  Object.defineProperty(process, "stdin", { value: Object.assign(new PassThrough(), { fd: 0 }) });
  /** @type {(path: any, options: any) => any} */
  const read = (path, options) =>
    readFileSync(path === 0 || path === "/dev/stdin" ? require("node:os").devNull : path, options);
  fs.readFileSync = read;
}

/** A script's own main code may exit or fail, at once or later. That ends only itself. */
function outliveMainCode() {
  process.exit = (code) => {
    if (isCalling) exit(code ?? 0);
    throw new Error("It exits before it has defined the function.");
  };
  process.on("uncaughtException", () => {});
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

/** The solution's own file, from which packages are looked for. */
const HOME = process.argv[2];
const requireAtHome = createRequire(HOME);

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

/** The judge puts the call of the solution's own function here. */
const CALL = "isValidSudoku(board)";

/**
 * @param {string} source
 * @param {string} filename
 * @returns {Function} the file as a function, which first of all hands out what is needed to call the solution
 */
function compile(source, filename) {
  const strict = /^(\s|\/\/.*|\/\*[^]*?\*\/)*["']use strict["']/.test(source) ? '"use strict";' : "";
  const handOut = `${strict} judgeTakes((board) => ${CALL}, () => ${CALL.replace(/\(board\)$/, "")});`;
  const names = ["require", "module", "exports", "__filename", "__dirname", "judgeTakes"];
  try {
    return compileFunction(`${handOut}\n${source}`, names, { filename, lineOffset: -1 });
  } catch (error) {
    if (!/\bawait\b/.test(source)) throw error;
    // A module may await outside any function.
    const body = `(async () => { ${handOut}\n${source}\n})();`;
    return compileFunction(body, names, { filename, lineOffset: -1 });
  }
}

/**
 * @param {any} error what the file threw while it was loaded
 * @param {string} source
 * @param {() => unknown} theFunction
 * @returns {boolean} whether it came from a line after the start of the function
 */
function isFromMainCode(error, source, theFunction) {
  try {
    const start = source.indexOf(String(/** @type {Function} */ (theFunction()).toString()));
    const outermost = [...String(error?.stack).matchAll(/solution\.js:(\d+)/g)].at(-1);
    return !outermost || Number(outermost[1]) > source.slice(0, Math.max(start, 0)).split("\n").length;
  } catch {
    return false;
  }
}

/** @returns {(board: string[][]) => unknown} */
function load() {
  const filename = join(__dirname, "solution.js");
  const source = readFileSync(filename, "utf8");
  /** @type {any[]} */
  let handedOut = [];
  const module = { exports: {}, meta: { url: pathToFileURL(HOME).href } };
  const run = compile(source, filename);
  try {
    run(requireAtHome, module, module.exports, HOME, dirname(HOME), (/** @type {any[]} */ ...all) => {
      handedOut = all;
    });
  } catch (error) {
    if (!isFromMainCode(error, source, handedOut[1])) throw error;
  }
  return handedOut[0];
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
  outliveMainCode();
  supplyLodash();
  const isValid = load();
  write("\x1e!");
  process.stderr.write("\x1e!");
  if (process.argv.includes("watch")) watch();
  /** @type {string[]} */
  const lines = [];
  for await (const line of createInterface({ input: requests })) {
    isCalling = true;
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
    isCalling = false;
  }
  // The script may have left a timer running.
  write("", () => exit(0));
}

serve().catch((error) => {
  console.error(String(error?.stack ?? error));
  exit(1);
});
