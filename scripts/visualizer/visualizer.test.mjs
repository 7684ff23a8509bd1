// Holds the visualizer to the Rust, and drives its controls. Needs `cargo build --release -p valid-sudoku`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, afterEach, beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE, launch } from "./browser.mjs";

const SUDOKU = fileURLToPath(new URL("../../target/release/sudoku", import.meta.url));
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const VARIANTS = ["naive", "hashset", "bool", "bitmask", "branchless"];

const sudoku = (args, input) => spawnSync(SUDOKU, args, { input, encoding: "utf8" }).stdout;
const objects = (command, input) =>
  sudoku([command, "--format", "jsonl"], input).trim().split("\n").map(JSON.parse);

const browser = await launch();
let page, complaints;
after(() => browser.close());
beforeEach(async () => {
  page = await browser.newPage();
  complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()));
  await page.goto(PAGE);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints, []);
});

const text = (selector) => page.locator(selector).first().textContent();
const shownBoard = () =>
  page.$$eval(".lane:first-child .grid input", (inputs) =>
    inputs.map((input) => input.value || ".").join(""),
  );
const step = async () => Number(await page.inputValue("#scrub"));
async function open(fragment) {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${fragment}`);
}
async function paste(board) {
  if (await page.isHidden("#paste")) await page.click("#open-paste");
  await page.fill("#paste", board);
  await page.click("#paste-form button");
}

test("every variant shows the verdict and a conflict of `sudoku check`", async () => {
  const kinds = { mixed: 250, early: 50, late: 50, solved: 25 };
  const boards = Object.entries(kinds).map(([kind, count]) =>
    sudoku(["gen", "--kind", kind, "--count", count, "--seed", "7"]),
  );
  const expected = objects("check", boards.join("") + "5".repeat(81));
  assert.equal(expected.length, 376);

  for (const variant of VARIANTS) {
    const shown = await page.evaluate(
      async ([boards, variant]) => {
        const results = [];
        for (const board of boards) {
          const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
          location.hash = `board=${board}&variant=${variant}&step=999`;
          await changed;
          const lane = document.querySelector(".lane");
          const marked = [...lane.querySelectorAll(".clash input")].map((input) => input.ariaLabel);
          const [verdict, say, read] = [".verdict", ".say", ".read"].map(
            (part) => lane.querySelector(part).textContent,
          );
          results.push({ marked, verdict, say, read: parseInt(read) });
        }
        return results;
      },
      [expected.map(({ board }) => board), variant],
    );
    for (const [n, { board, valid, conflicts }] of expected.entries()) {
      const { marked, verdict, say, read } = shown[n];
      const context = `${variant} on ${board}`;
      assert.equal(verdict, valid ? "✓ Valid" : "✗ Not valid", context);
      if (valid) {
        assert.deepEqual([marked, read], [[], variant === "naive" ? 243 : 81], context);
        continue;
      }
      // The conflict that this variant's order of reading meets first.
      const index = ([, r, , c]) => (r - 1) * 9 + (c - 1);
      const unitOrder = ({ unit, number }) => ["row", "column", "box"].indexOf(unit) * 9 + number;
      const order =
        {
          naive: (conflict) => unitOrder(conflict) * 81 + index(conflict.cells[1]),
          branchless: () => 0,
        }[variant] ?? ((conflict) => index(conflict.cells[1]));
      const { digit, unit, number, cells } = conflicts.toSorted((a, b) => order(a) - order(b))[0];
      assert.deepEqual(marked, cells, context);
      assert.ok(
        say.endsWith(`${digit} appears twice in ${unit} ${number}: ${cells.join(" and ")}.`),
        context,
      );
      if (variant !== "naive")
        assert.equal(read, variant === "branchless" ? 81 : index(cells[1]) + 1, context);
    }
  }
});

test("each example is what its name says", async () => {
  const examples = {
    Valid: [],
    "Row conflict": ["row"],
    "Column conflict": ["column"],
    "Box conflict": ["box"],
    "Valid but unsolvable": [],
  };
  for (const [name, units] of Object.entries(examples)) {
    await page.selectOption("#example", name);
    const board = await shownBoard();
    assert.deepEqual(
      objects("check", board)[0].conflicts.map(({ unit }) => unit),
      units,
      name,
    );
    assert.equal(objects("solve", board)[0].solutions, name === "Valid" ? "one" : "none", name);
  }
});

test("buttons, keys and the slider move through the steps", async () => {
  await page.click("#forward");
  assert.match(await text(".say"), /^r1c1 is 5.*000010000/);
  assert.equal(await text(".line.active .values"), "000010000");
  assert.equal(await page.locator(".lane:first-child .frame:visible").count(), 3);
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(".read"), "2 cells read");
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await step(), 0);
  await page.keyboard.press("End");
  assert.equal(await text(".verdict"), "✓ Valid");
  await page.locator("#scrub").fill("40");
  assert.equal(await page.getAttribute(".now input", "aria-label"), "r5c4");
  await page.click("#restart");
  assert.equal(await text(".verdict"), "");
});

test("it plays, pauses, and stops at the end", async () => {
  await page.selectOption("#speed", "70");
  await page.click("h1");
  await page.keyboard.press(" ");
  await page.waitForFunction(() => document.querySelector("#scrub").value > 3);
  await page.click("#play");
  const paused = await step();
  await page.waitForTimeout(300);
  assert.deepEqual([await step(), await text("#play")], [paused, "Play"]);
  await page.locator("#scrub").fill("79");
  await page.click("#play");
  await page.getByText("✓ Valid").first().waitFor();
  assert.equal(await text("#play"), "Play");
});

test("typing changes the board and the URL", async () => {
  await page.getByLabel("r1c2").first().focus();
  for (const key of ["Backspace", "ArrowRight", "5", "q"]) await page.keyboard.press(key);
  const typed = `5.5${PUZZLE.slice(3)}`;
  assert.equal(await shownBoard(), typed);
  assert.match(await text("#message"), /r1c3 takes a digit/);
  await page.selectOption(".variant", "bool");
  await page.reload();
  assert.deepEqual([await shownBoard(), await page.inputValue(".variant")], [typed, "bool"]);
});

test("a paste is read whole, or not at all", async () => {
  const rows = PUZZLE.match(/.{9}/g);
  const json = JSON.stringify(rows.map((row) => [...row]));
  for (const board of [
    PUZZLE.replaceAll(".", "0"),
    rows.join("\r\n"),
    rows.map((row) => [...row].join(" ")).join("\n"),
    `board = ${json}`,
  ]) {
    await page.selectOption("#example", "Empty");
    await paste(board);
    assert.equal(await shownBoard(), PUZZLE);
  }
  const bad = [
    [PUZZLE.slice(1), /80 cells/],
    [rows.slice(1).join("\n"), /8 rows/],
    [rows.join("\n").replace("\n6", "6\n"), /Row 1 has 10 cells/],
    [json.replace('"7"', '"10"'), /r1c5 is “10”/],
    [json.slice(0, -1), /JSON/],
  ];
  for (const [board, message] of bad) {
    await paste(board);
    assert.match(await text("#message"), message);
    assert.equal(await shownBoard(), PUZZLE);
  }
});

test("text from a URL is only ever text", async () => {
  await open(`board=${encodeURIComponent(JSON.stringify(Array(81).fill("<b>x</b>")))}`);
  assert.match(await text("#message"), /r1c1 is “<b>x<\/b>”/);
  assert.equal(await page.locator("b").count(), 0);
  await open("variant=constructor&step=x");
  assert.match(await text("#message"), /algorithm/);
  assert.equal(await shownBoard(), PUZZLE);
});

test("two variants run side by side on one board", async () => {
  await page.selectOption("#example", "Column conflict");
  await page.click("#compare");
  await page.click("#finish");
  assert.deepEqual(await page.locator(".read").allTextContents(), ["65 cells read", "98 cells read"]);
  assert.match(page.url(), /variant=bitmask&versus=naive$/);
});

test("it goes full screen, follows the dark theme, and fits a phone", async () => {
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("f");
  await page.waitForFunction(() => !document.fullscreenElement);

  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);

  await page.setViewportSize({ width: 340, height: 700 });
  for (const variant of VARIANTS) {
    await open(`variant=${variant}&versus=hashset&step=80`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, variant);
  }
});
