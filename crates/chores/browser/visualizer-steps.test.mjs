// Holds the visualizer's steps to the Rust, and to the code that it shows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  LANGUAGES,
  PUZZLE,
  VARIANTS,
  follow,
  objects,
  open,
  page,
  press,
  shownBoard,
  sudoku,
  text,
} from "./visualizer-page.mjs";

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

test("two variants run side by side on one board", async () => {
  await page.selectOption("#example", "Column conflict");
  await page.click("#compare");
  await page.click("#finish");
  assert.deepEqual(await page.locator(".read").allTextContents(), ["65 cells read", "98 cells read"]);
  assert.match(page.url(), /variant=bitmask&versus=naive&step=98$/);
});

test("each step marks the line that does what its sentence says, in every language", async () => {
  const only = (line) => new RegExp(`^${line}$`, "i");
  const onePass = {
    start: /^(?!for|if).*rows[^]*columns[^]*boxes/,
    skip: /continue;?$/,
    end: only("(return )?true;?"),
  };
  const expected = {
    naive: {
      start: /^[^\n]*seen.* = [^\n]*(false|\[9\]|\{\})[^\n]*$/i,
      add: only("seen\\[d\\] = true;?"),
      skip: onePass.skip,
      repeat: /^if \(?seen\[d\][^\n]*$/,
      end: /^(.*no_repeat.*\n?){3}$|^return true;$|^rows\(\) && columns\(\) && boxes\(\)$/,
    },
    hashset: {
      ...onePass,
      add: /^(.*(add|insert)\(digit\).*\n?){3}$/,
      repeat: /^(if|\|\|) .*\bcolumns\b.*digit[^\n]*$/,
    },
    bool: {
      ...onePass,
      add: /^rows\[r\]\[d\] = [^]*boxes\[b\]\[d\] = true;?$/i,
      repeat: /^if \(?rows\[r\]\[d\] (or|\|\|) [^\n]*$/,
    },
    bitmask: { ...onePass, add: /^(\w+\[\w\] \|= bit;?\n?){3}$/, repeat: /^if .*boxes\[b\]\) & bit[^\n]*$/ },
    branchless: {
      start: /rows[^]*columns[^]*boxes[^]*total = 0;?$/,
      add: /^total \+= bit;?\nrows\[r\] \|= bit;?\ncolumns\[c\] \|= bit;?\nboxes\[.*\] \|= bit;?$/,
      end: /^[^\n]*== 3 \* total;?$/,
    },
    simd: {
      start: /sums[^]*ors.* = .*27\]?;?$/,
      add: /^sums\[lane\] \+= bit;?\nors\[lane\] \|= bit;?$/,
      end: /sums == ors$/,
    },
  };
  const moments = {
    start: [PUZZLE, 0],
    add: [PUZZLE, 2],
    skip: [PUZZLE, 3],
    end: [PUZZLE, 999],
    repeat: ["5".padEnd(72, ".") + "5".padEnd(9, "."), 999],
  };
  for (const language of LANGUAGES)
    for (const [variant, patterns] of Object.entries(expected))
      for (const [moment, pattern] of Object.entries(patterns)) {
        const [board, step] = moments[moment];
        await follow(`board=${board}&variant=${variant}&language=${language}&step=${step}`);
        const marked = (await page.locator("mark").allTextContents()).map((line) => line.trim());
        assert.match(marked.join("\n"), pattern, `${variant} in ${language} at ${moment}: ${marked}`);
      }
});

test("three passes mark the line that makes the array, whenever it is fresh", async () => {
  for (const language of LANGUAGES)
    for (const step of [10, 11]) {
      await follow(`board=${PUZZLE}&variant=naive&language=${language}&step=${step}`);
      const marked = await page.locator("mark").first().textContent();
      const isFresh = (await text(".say")).startsWith("A fresh array for row 2");
      assert.deepEqual([isFresh, /seen(\[9\])? = /.test(marked)], [step === 10, step === 10], language);
    }
});

test("on a valid board, no step marks a line that returns false", async () => {
  for (const language of LANGUAGES)
    for (const variant of VARIANTS)
      for (const step of [0, 1, 3, 999]) {
        await follow(`board=${PUZZLE}&variant=${variant}&language=${language}&step=${step}`);
        const marked = (await page.locator("mark").allTextContents()).join("\n");
        assert.ok(marked && !/return false/i.test(marked), `${variant} in ${language}: ${marked}`);
      }
});

test("three passes end on the function's own `return true`, and not on its helper's", async () => {
  for (const language of ["javascript", "java", "cpp"]) {
    await follow(`board=${PUZZLE}&variant=naive&language=${language}&step=999`);
    const lines = await page.locator(".lane:first-child pre > *").allTextContents();
    const at = await page.$eval("mark", (mark) => [...mark.parentElement.children].indexOf(mark));
    assert.match(lines.slice(at - 2, at).join("\n"), /!noRepeat/, language);
  }
});

test("the code is the file that it names, and SIMD says that it is only in Rust", async () => {
  const extensions = { python: ".py", javascript: ".js", java: ".java", cpp: ".cpp", rust: ".rs" };
  for (const language of LANGUAGES)
    for (const variant of VARIANTS) {
      await follow(`variant=${variant}&language=${language}`);
      const path = await text(".path");
      const source = readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
      const shown = (await page.locator("pre > *").allTextContents()).join("\n");
      const inRust = variant === "simd" && language !== "python";
      assert.ok(path.endsWith(extensions[inRust ? "rust" : language]), path);
      if (source.includes("ANCHOR")) assert.match(shown, /^pub fn is_valid[^]*\n\}$/m, path);
      else assert.equal(shown, source.trimEnd(), path);
      assert.equal(/SIMD code exists only in Rust/.test(await page.innerText(".code")), variant === "simd");
    }
});

test("hash sets are made and filled as each language's code does it", async () => {
  const board = "5".padEnd(9, ".") + "5".padEnd(72, ".");
  for (const language of LANGUAGES) {
    await follow(`board=${board}&variant=hashset&language=${language}`);
    assert.match(await text(".say"), /^27 empty sets/);
    await press("End");
    const secondRow = await page.locator(".line:not(.header) .values").nth(1).textContent();
    assert.equal(secondRow, ["python", "javascript"].includes(language) ? "" : "5", language);
  }
});

test("each SIMD lane shows its cell, its digit and its bits, and the board shows this step's cells", async () => {
  await open(`board=5.5${PUZZLE.slice(3)}&variant=simd&step=3`);
  assert.match(await text(".say"), /^Step 3 of 9: each SIMD lane/);
  const lanes = await page.$$eval(".line:not(.header) .values", (all) =>
    all.map((lane) => [...lane.children].map((slot) => slot.textContent).join(" ")),
  );
  assert.equal(lanes.length, 27);
  assert.deepEqual(
    [lanes[0], lanes[10], lanes[26]],
    ["r1c3 5 000100000 000010000", "r3c2 9 100000000 100000000", "r7c9 · 010000010 010000010"],
  );
  const outlined = await page.$$eval(".take", (outlines) =>
    outlines.map((outline) => {
      const { x, y, width, height } = outline.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel;
    }),
  );
  assert.deepEqual(
    outlined,
    lanes.map((lane) => lane.slice(0, 4)),
  );
  assert.equal(await page.locator(".cell.now").count(), 0);
});
