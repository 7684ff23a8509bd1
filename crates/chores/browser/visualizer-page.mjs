// Gives each of the visualizer's tests a fresh page, and ways to work it and read it.
// Needs `cargo build --release -p valid-sudoku`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, afterEach, beforeEach } from "node:test";
import { fileURLToPath } from "node:url";
import { IN_FIREFOX, PAGE, launch } from "./browser.mjs";

const SUDOKU = fileURLToPath(new URL("../../../target/release/sudoku", import.meta.url));
export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const ROWS = PUZZLE.match(/.{9}/g);
export const SHEET = ROWS.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n");
// Firefox has no command to switch its theme.
export const THEMES = IN_FIREFOX ? ["light"] : ["light", "dark"];
export const VARIANTS = ["naive", "hashset", "bool", "bitmask", "branchless", "simd"];
export const LANGUAGES = ["python", "javascript", "java", "cpp", "rust"];

export const sudoku = (args, input) => spawnSync(SUDOKU, args, { input, encoding: "utf8" }).stdout;
export const objects = (command, input) =>
  sudoku([command, "--format", "jsonl"], input).trim().split("\n").map(JSON.parse);

const browser = await launch();
export let page;
let complaints;
after(() => browser.close());
beforeEach(async () => {
  page = await browser.newPage();
  page.setDefaultTimeout(15_000);
  complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()));
  await page.goto(PAGE);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints, []);
});

export const text = (selector) => page.locator(selector).first().textContent();
export const shownBoard = () =>
  page.$$eval(".lane:first-child .grid input", (inputs) =>
    inputs.map((input) => input.value || ".").join(""),
  );
export const step = async () => Number(await page.inputValue("#scrub"));
export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
export const cell = (name) => page.getByLabel(name).first();
export const travel = (by) =>
  page.evaluate(
    (by) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(by);
      }),
    by,
  );
/** The selectors that match something beyond the edge of the screen, or nothing. */
export const outOfView = (...selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const boxes = [...document.querySelectorAll(selector)].map((found) => found.getBoundingClientRect());
        return (
          !boxes.length ||
          boxes.some(({ top, bottom, right }) => top < 0 || bottom > innerHeight || right > innerWidth)
        );
      }),
    selectors,
  );
export async function open(fragment) {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${fragment}`);
}
/** Puts text on the clipboard as a user would, by copying it. */
export async function copy(text) {
  await page.evaluate((text) => {
    const write = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    document.addEventListener("copy", write, { once: true });
  }, text);
  await press("Control+c");
}
export async function paste(board) {
  if (await page.isHidden("#paste")) await page.click("#open-paste");
  await copy(board);
  await press("Control+v");
  await page.click("#paste-form button");
}
export const focused = () => page.evaluate(() => document.activeElement.ariaLabel);

/** As `open`, but without loading the page again, which is slow. */
export const follow = (fragment) =>
  page.evaluate((fragment) => {
    history.replaceState(null, "", `#${fragment}`);
    dispatchEvent(new PopStateEvent("popstate"));
    return new Promise(requestAnimationFrame);
  }, fragment);
/** Whether the listing is scrolled so that all of this line shows. */
export const isInListing = (selector) =>
  page.$eval(selector, (line) => {
    const [inner, outer] = [line, line.parentElement].map((one) => one.getBoundingClientRect());
    return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  });
