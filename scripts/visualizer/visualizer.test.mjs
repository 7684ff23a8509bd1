// Holds the visualizer to the Rust, and drives its controls. Needs `cargo build --release -p valid-sudoku`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { IN_FIREFOX, PAGE, launch } from "./browser.mjs";

const SUDOKU = fileURLToPath(new URL("../../target/release/sudoku", import.meta.url));
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ROWS = PUZZLE.match(/.{9}/g);
const SHEET = ROWS.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n");
// Firefox has no command to switch its theme.
const THEMES = IN_FIREFOX ? ["light"] : ["light", "dark"];
const VARIANTS = ["naive", "hashset", "bool", "bitmask", "branchless", "simd"];

const sudoku = (args, input) => spawnSync(SUDOKU, args, { input, encoding: "utf8" }).stdout;
const objects = (command, input) =>
  sudoku([command, "--format", "jsonl"], input).trim().split("\n").map(JSON.parse);

const browser = await launch();
let page, complaints;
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

const text = (selector) => page.locator(selector).first().textContent();
const shownBoard = () =>
  page.$$eval(".lane:first-child .grid input", (inputs) =>
    inputs.map((input) => input.value || ".").join(""),
  );
const step = async () => Number(await page.inputValue("#scrub"));
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
const cell = (name) => page.getByLabel(name).first();
const travel = (by) =>
  page.evaluate(
    (by) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(by);
      }),
    by,
  );
/** The selectors that match something beyond the edge of the screen, or nothing. */
const outOfView = (...selectors) =>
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
      ([boards, variant]) => {
        const results = [];
        for (const board of boards) {
          // Not waiting for the browser spares it drawing each board.
          history.replaceState(null, "", `#board=${board}&variant=${variant}&step=999`);
          dispatchEvent(new PopStateEvent("popstate"));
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
        assert.deepEqual([marked, read], [[], ["naive", "simd"].includes(variant) ? 243 : 81], context);
        continue;
      }
      // The conflict that this variant's order of reading meets first.
      const index = ([, r, , c]) => (r - 1) * 9 + (c - 1);
      const unitOrder = ({ unit, number }) => ["row", "column", "box"].indexOf(unit) * 9 + number;
      const order =
        {
          naive: (conflict) => unitOrder(conflict) * 81 + index(conflict.cells[1]),
          branchless: () => 0,
          simd: () => 0,
        }[variant] ?? ((conflict) => index(conflict.cells[1]));
      const { digit, unit, number, cells } = conflicts.toSorted((a, b) => order(a) - order(b))[0];
      assert.deepEqual(marked, cells, context);
      assert.ok(
        say.endsWith(`${digit} appears twice in ${unit} ${number}: ${cells.join(" and ")}.`),
        context,
      );
      if (variant !== "naive")
        assert.equal(read, { branchless: 81, simd: 243 }[variant] ?? index(cells[1]) + 1, context);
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
  await page.selectOption("#speed", "fast");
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
  assert.match(await text("#message"), /r1c4 takes a digit/);
  await page.selectOption(".variant", "bool");
  await page.reload();
  assert.deepEqual([await shownBoard(), await page.inputValue(".variant")], [typed, "bool"]);
});

test("a paste is read whole, or not at all", async () => {
  const rows = ROWS;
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
    [json.slice(0, -9), /8 rows/],
    [json.replace(',"."],', ",],"), /Row 1 has 8 cells/],
    [JSON.stringify(rows).replace("195", "19"), /Row 2 has 8 cells/],
    [
      rows
        .map((row) => `${[...row]},`)
        .join("\n")
        .replace("1,9,", "1,"),
      /Row 2 has 8 cells/,
    ],
    [SHEET.replace("1\t9", "1"), /Row 2 has 8 cells/],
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
  assert.match(page.url(), /variant=bitmask&versus=naive&step=98$/);
});

test("it goes full screen, follows the dark theme, and fits a phone", async () => {
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("f");
  await page.waitForFunction(() => !document.fullscreenElement);

  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  for (const colorScheme of THEMES.slice(1)) {
    await page.emulateMedia({ colorScheme });
    assert.notEqual(await background(), light);
  }

  await page.setViewportSize({ width: 340, height: 700 });
  for (const variant of VARIANTS) {
    await open(`variant=${variant}&versus=hashset&step=80`);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 340, variant);
  }
});

test("every step marks code that is in view, in both languages", async () => {
  const repeat = `5.5${PUZZLE.slice(3)}`;
  for (const variant of VARIANTS)
    for (const code of ["python", "rust"]) {
      await open(`variant=${variant}&code=${code}`);
      const unmarked = await page.evaluate(
        async (boards) => {
          const [scrub, listing] = ["#scrub", "pre"].map((part) => document.querySelector(part));
          const unmarked = [];
          for (const board of boards) {
            document.querySelector("#paste").value = board;
            document.querySelector("#paste-form").requestSubmit();
            for (const step of [0, 1, 3, scrub.max]) {
              scrub.value = step;
              scrub.dispatchEvent(new Event("input"));
              await new Promise(requestAnimationFrame);
              const top = listing.querySelector("mark")?.offsetTop - listing.scrollTop;
              if (!(top >= 0 && top < listing.clientHeight)) unmarked.push(step);
            }
          }
          return unmarked;
        },
        [PUZZLE, repeat],
      );
      assert.deepEqual(unmarked, [], `${variant} in ${code}`);
    }
  await open(`board=${repeat}&step=1`);
  assert.match(await text("mark"), /rows\[r\] \|= bit$/);
  await page.selectOption(".language", "rust");
  await press("ArrowRight");
  assert.match(await text("mark"), /continue;$/);
  await press("ArrowRight");
  assert.match(await text("mark"), /return false;$/);
});

test("a lane per unit takes nine steps, and shows 27 sums and ORs", async () => {
  await open(`board=5.5${PUZZLE.slice(3)}&variant=simd&step=9`);
  assert.match(await text(".say"), /^Step 9 of 9/);
  assert.equal(await page.locator(".lane:first-child .line:not(.header)").count(), 27);
  assert.deepEqual(await page.locator(".line.active").first().locator(".values > *").allTextContents(), [
    "0",
    "96",
    "80",
  ]);
});

test("rows, columns and boxes are numbered", async () => {
  assert.equal(await text(".numbers.rows"), "r1r2r3r4r5r6r7r8r9");
  assert.equal(await text(".numbers.columns"), "c1c2c3c4c5c6c7c8c9");
  assert.equal(await text('.cell:has([aria-label="r4c7"]) .corner'), "6");
});

test("it links to the guide, in a clone and in the book", async (t) => {
  assert.equal(await page.getAttribute("#guide", "href"), "../README.md");
  const book = mkdtempSync(join(tmpdir(), "book-"));
  t.after(() => rmSync(book, { recursive: true }));
  cpSync(fileURLToPath(new URL(".", PAGE)), join(book, "visualizer"), { recursive: true });
  await page.goto(pathToFileURL(join(book, "visualizer/index.html")).href);
  assert.equal(await page.getAttribute("#guide", "href"), "../index.html");
});

test("Back brings back a typed board, after an example or a paste", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("12");
  const typed = `12${PUZZLE.slice(2)}`;
  for (const replace of [() => page.selectOption("#example", "Empty"), () => paste(".".repeat(81))]) {
    await replace();
    await travel(-1);
    assert.equal(await shownBoard(), typed);
  }
  await travel(-1);
  assert.equal(await shownBoard(), PUZZLE);
  await travel(2);
  assert.equal(await shownBoard(), ".".repeat(81));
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

test("Space in a cell plays, and leaves the digit", async () => {
  await cell("r1c1").click();
  await press(" ");
  assert.deepEqual([await text("#play"), await shownBoard()], ["Pause", PUZZLE]);
});

test("after a choice or a click, the keys step and play", async () => {
  const settings = () =>
    page.$$eval("select, #compare", (all) => all.map((one) => one.value || one.ariaPressed));
  const choose = (selector, value) => async () => {
    await page.focus(selector);
    await page.selectOption(selector, value);
  };
  for (const use of [
    choose("#example", "Row conflict"),
    choose(".variant", "bool"),
    () => page.click("#compare"),
  ]) {
    await use();
    const [before, from] = [await settings(), await step()];
    await press("ArrowRight");
    assert.equal(await step(), from + 1);
    await press(" ");
    assert.equal(await text("#play"), "Pause");
    await press(" ");
    assert.deepEqual([await text("#play"), await settings()], ["Play", before]);
  }
});

test("the keyboard alone works the controls", async () => {
  await page.focus("#guide");
  await press("Tab", "ArrowDown");
  assert.equal(await page.inputValue("#example"), "Row conflict");
  await press("Tab", "Tab", " ");
  assert.deepEqual(
    [await page.getAttribute("#compare", "aria-pressed"), await text("#play")],
    ["true", "Play"],
  );
  await press("Shift+Tab", "Enter");
  await page.keyboard.type("f 1");
  assert.equal(await page.inputValue("#paste"), "f 1");
});

test("Ctrl+Z brings back a digit that was typed over", async () => {
  await cell("r1c1").click();
  await press("8", "9", "Control+z");
  assert.equal(await shownBoard(), `8${PUZZLE.slice(1)}`);
  await press("Control+z", "Control+z");
  assert.equal(await shownBoard(), PUZZLE);
  await press("Control+y");
  assert.equal(await shownBoard(), `8${PUZZLE.slice(1)}`);
});

test("typing fills a row, and Delete blanks a cell wherever the caret is", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("123456789");
  assert.equal(await shownBoard(), `123456789${PUZZLE.slice(9)}`);
  await cell("r1c5").click();
  await cell("r1c5").click({ position: { x: 36, y: 20 } });
  await press("Delete");
  assert.equal(await shownBoard(), `1234.6789${PUZZLE.slice(9)}`);
  await press("Backspace");
  assert.equal(await shownBoard(), `123..6789${PUZZLE.slice(9)}`);
});

test("a phone shows the sentence, the board and the memory together, and any message", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  const parts = [".say", ".board", ".memory"].map((part) => `.lane:first-child ${part}`);
  for (const variant of VARIANTS)
    for (const at of [0, 3, 999]) {
      await open(`board=5.5${PUZZLE.slice(3)}&variant=${variant}&step=${at}`);
      assert.deepEqual(await outOfView("nav", ...parts), [], `${variant} at ${at}`);
    }
  await cell("r9c9").focus();
  await page.evaluate(() => scrollTo(0, 999));
  await press("q");
  assert.deepEqual(await outOfView("#message:not(:empty)"), []);
});

test("side by side shows two different variants, whole, on a laptop's screen", async () => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open("variant=naive");
  await page.selectOption("#example", "Column conflict");
  await page.click("#compare");
  assert.deepEqual(await page.$$eval(".variant", (all) => all.map(({ value }) => value)), [
    "naive",
    "bitmask",
  ]);
  for (const fullScreen of [false, true]) {
    if (fullScreen) await page.click("#full-screen");
    await page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, fullScreen);
    for (const variant of VARIANTS) {
      await page.selectOption(".variant", variant);
      await press("End");
      assert.deepEqual(await outOfView(".read", ".say", ".clash", ".memory"), [], variant);
    }
  }
});

test("it reads the layouts that `sudoku check` reads", async () => {
  const quoted = ROWS.map((row) => [...row].map((cell) => `'${cell}'`));
  const layouts = [
    quoted.map((row) => `[${row}]`).join(",\n"),
    `[${quoted.map((row) => `[${row},],`).join("\n")}]`,
    `char board[9][9] = {${quoted.map((row) => `{${row}}`)}};`,
    quoted.join("\n"),
    `"${PUZZLE}"`,
    JSON.stringify(ROWS),
    ROWS.map((row) => `"${row}",`).join("\n"),
    ROWS.map((row) => `${[...row]},`).join("\n"),
    SHEET,
    SHEET.replaceAll("\t", ","),
    SHEET.replace(/^.*/, "\t".repeat(8)) + "\r\n",
  ];
  for (const layout of layouts) {
    await page.selectOption("#example", "Empty");
    await paste(layout);
    assert.equal(await shownBoard(), objects("check", layout)[0].board, layout);
  }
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

test("all text has a contrast of 4.5 to 1, in both themes", async () => {
  for (const colorScheme of THEMES)
    for (const state of ["versus=branchless&step=42", `board=55${PUZZLE.slice(2)}&versus=simd&step=10`]) {
      await page.emulateMedia({ colorScheme });
      await open(state);
      const faint = await page.evaluate(() => {
        const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
        const paint = (colours) => {
          for (const colour of colours) Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
          const linear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
          const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => linear(v / 255));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const behind = (node) => (node ? [...behind(node.parentElement), node] : []);
        // The frames tint the cells, and two of them can cross under a digit.
        const tints = (node) =>
          node.matches(".cell input") ? [...document.querySelectorAll(".frame")].slice(0, 2) : [];
        return [...document.querySelectorAll("body :not(option, noscript)")]
          .filter((node) => node.matches(".cell input") || node.firstChild?.nodeValue?.trim())
          .filter((node) => {
            const layers = [...behind(node.parentElement), ...tints(node), node];
            const back = paint(layers.map((layer) => getComputedStyle(layer).backgroundColor));
            const front = paint([getComputedStyle(node).color]);
            return Math.max(back / front, front / back) < 4.5;
          })
          .map((node) => node.outerHTML);
      });
      assert.deepEqual(faint, [], colorScheme);
    }
});
