#!/usr/bin/env node
// A right solution, inside a script that reads its input, exits and leaves timers running.
import fs, {
  readFileSync as read } from 'fs';
import * as readline from 'readline';

export const isValidSudoku = (board) => check(board);

function check(board) {
  const units = (i) => [(i / 9) | 0, 9 + (i % 9), 18 + ((i / 27) | 0) * 3 + (((i % 9) / 3) | 0)];
  const keys = board.flat().flatMap((d, i) => (d === "." ? [] : units(i).map((unit) => unit + d)));
  return new Set(keys).size === keys.length;
}

const lines = readline.createInterface({ input: process.stdin });
lines.on('close', () => { isValidSudoku(); process.exit(0); });
setTimeout(() => process.exit(1));
setInterval(() => {}, 9);
Promise.reject(1);
isValidSudoku(JSON.parse(read(0, 'utf8')));
