// Cargo's runner for WebAssembly tests. They can't print, but a failed one traps, and Node then fails.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = /** @type {CallableFunction} */ (instance.exports.main)(0, 0);
