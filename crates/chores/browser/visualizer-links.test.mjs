// Links into and out of the visualizer, and what its URL keeps.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PAGE } from "./browser.mjs";
import {
  PUZZLE,
  VARIANTS,
  open,
  page,
  press,
  shownBoard,
  step,
  sudoku,
  text,
  travel,
} from "./visualizer-page.mjs";

test("text from a URL is only ever text", async () => {
  await open(`board=${encodeURIComponent(JSON.stringify(Array(81).fill("<b>x</b>")))}`);
  assert.match(await text("#message"), /r1c1 is “<b>x<\/b>”/);
  assert.equal(await page.locator("b").count(), 0);
  await open("variant=constructor&step=x");
  assert.match(await text("#message"), /algorithm/);
  assert.equal(await shownBoard(), PUZZLE);
});

test("the step and the speed outlast a reload, and a visit elsewhere", async () => {
  await page.selectOption("#speed", "slow");
  await press(...Array(30).fill("ArrowRight"));
  const shown = async () => [await step(), await text(".read"), await page.inputValue("#speed")];
  await page.reload();
  assert.deepEqual(await shown(), [30, "30 cells read", "slow"]);
  await page.goto(new URL("style.css", PAGE).href);
  await page.evaluate(() => history.back());
  await page.waitForSelector(".now");
  assert.deepEqual(await shown(), [30, "30 cells read", "slow"]);
});

test("the URL keeps up with a long run of steps, without a write for each", async () => {
  const writes = await page.evaluate(() => {
    let writes = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...args) => (writes++, replaceState(...args));
    for (let n = 0; n < 80; n++) document.querySelector("#forward").click();
    return writes;
  });
  assert.ok(writes <= 50);
  await page.waitForFunction(() => location.hash.endsWith("step=80"));
});

test("links that are out there open what they always did", async () => {
  const board = `.5${PUZZLE.slice(2)}`;
  const numbers = [...board].map((cell) => Number(cell) || null);
  const rows = board.match(/.{9}/g);
  const json = JSON.stringify(rows.map((row) => [...row]));
  for (const written of [
    board,
    board.replaceAll(".", "0"),
    rows.join(" "),
    JSON.stringify(numbers, null, 1),
    json,
  ]) {
    await open(`board=${encodeURIComponent(written)}&variant=bool&versus=bool&step=7`);
    const variants = await page.$$eval(".lane:not([hidden]) .variant", (all) =>
      all.map(({ value }) => value),
    );
    assert.deepEqual(
      [await shownBoard(), variants, await text(".read")],
      [board, ["bool", "bool"], "7 cells read"],
    );
  }
});

test("a link's language is shown until the reader chooses one, and never replaces the choice", async () => {
  const shown = () => page.inputValue(".language");
  for (const [link, language] of [
    ["language=java", "java"],
    ["code=rust", "rust"],
    ["language=constructor", "python"],
  ]) {
    await open(link);
    assert.equal(await shown(), language);
  }
  await page.selectOption("#example", "Empty");
  await page.selectOption(".language", "C++");
  await travel(-1);
  assert.equal(await shown(), "cpp");
  for (const link of ["variant=bool&language=java", "variant=bool"]) {
    await open(link);
    assert.equal(await shown(), "cpp");
  }
});

test("without storage, the language outlasts a reload", async () => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("No storage");
      },
    }),
  );
  await open("variant=bool");
  await page.selectOption(".language", "java");
  await page.reload();
  assert.equal(await page.inputValue(".language"), "java");
});

test("in a clone with a built book, the guide is this algorithm's chapter, in this language", async () => {
  for (const [n, variant] of VARIANTS.entries()) {
    await open(`variant=${variant}&language=java`);
    await page.getByRole("link", { name: `Chapter ${n + 2}: ` }).click();
    await page.waitForURL(/target\/book\/guide/);
    assert.match(await text("main h1"), new RegExp(`^${n + 2}\\. `));
    if (variant !== "simd") assert.match(await page.innerText(".languages"), /public boolean isValidSudoku/);
  }
});

test("with nothing built it works, and names the chapter without a link", async (t) => {
  const clone = mkdtempSync(join(tmpdir(), "clone-"));
  t.after(() => rmSync(clone, { recursive: true }));
  cpSync(fileURLToPath(new URL(".", PAGE)), join(clone, "docs/visualizer"), { recursive: true });
  await page.goto(pathToFileURL(join(clone, "docs/visualizer/index.html")).href);
  await page.selectOption(".variant", "hashset");
  await page.getByText("docs/guide/03-hash-sets.md").waitFor();
  assert.equal(await page.locator("a[href]").count(), 0);
  await press("End");
  assert.equal(await text(".verdict"), "✓ Valid");
});

test("SIMD offers only its own listings, and one that stands in changes no choice", async () => {
  await page.selectOption(".language", "cpp");
  await page.selectOption(".variant", "simd");
  const offered = await page.locator(".language").first().locator("option").allTextContents();
  assert.deepEqual([offered, await page.inputValue(".language")], [["Python", "Rust"], "rust"]);
  await page.selectOption(".language", "python");
  assert.match(await text(".path"), /\.py$/);
  await page.selectOption(".variant", "bool");
  assert.equal(await page.inputValue(".language"), "cpp");
});

test("the page of a judge's link shows its board, and points to no guide", async () => {
  const mistake = fileURLToPath(new URL("../practice/mistake.py", PAGE));
  const finding = sudoku(["judge", mistake]);
  await page.goto(finding.match(/file:\S+/)[0]);
  await page.waitForSelector(".cell");
  assert.equal(await shownBoard(), finding.match(/^[1-9.]{81}$/m)[0]);
  assert.doesNotMatch(await page.innerText("body"), /guide|Chapter/i);
});
