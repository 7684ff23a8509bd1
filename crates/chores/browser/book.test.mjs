// Reads the built book as a reader would. Needs `mdbook build docs`.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, afterEach, beforeEach, test } from "node:test";
import { IN_FIREFOX, launch } from "./browser.mjs";

const BOOK = new URL("../../../target/book/", import.meta.url);
const CHAPTERS = readdirSync(new URL("guide", BOOK)).map((name) => `guide/${name}`);
const REFERENCE = ["results", "benchmarks", "command", "layouts", "architecture"].map(
  (name) => `${name}.html`,
);
const PAGES = ["index.html", ...CHAPTERS, "practice/index.html", ...REFERENCE];
const THEMES = ["light", "rust", "coal", "navy", "ayu"];
const SETS = "guide/03-hash-sets.html";
const SIGNATURES = [/def isValid/, /var isValid/, /public boolean/, /vector<vector/, /pub fn is_valid/];
// Firefox has no commands for themes, paper or turning scripts off.
const CHROMIUM_ONLY = { skip: IN_FIREFOX };

const browser = await launch();
let page, errors;
after(() => browser.close());
beforeEach(async () => {
  page = await browser.newPage();
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
});

const open = (path, on = page) => on.goto(new URL(path, BOOK).href);
const tab = (name) => page.locator("[role=tab]").getByText(name, { exact: true }).first();
const listing = () => page.locator(".languages pre code:visible").first().innerText();
const settled = () =>
  page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
// Without the class `js`, mdBook shows the light theme whatever the other class says.
const setTheme = (theme) =>
  page.evaluate((theme) => (document.documentElement.className = `js ${theme}`), theme);
const top = async (locator) => (await locator.boundingBox()).y;

test("a language is chosen once, and its listing is whole", async () => {
  await open(SETS);
  assert.match(await listing(), /def isValidSudoku/);
  await tab("C++").click();
  const source = new URL("../../../docs/solutions/cpp/hash_sets.cpp", import.meta.url);
  assert.equal((await listing()).trim(), readFileSync(source, "utf8").trim());
  assert.equal(await page.locator(".languages").first().locator("pre:visible").count(), 1);

  await page.reload();
  assert.match(await listing(), /vector<vector<char>>/);
  for (const path of [...CHAPTERS.slice(0, 6), CHAPTERS[10], "practice/index.html"]) {
    await open(path);
    assert.match(await listing(), /vector<vector<char>>/, path);
  }
});

test("the language goes into the visualizer, and comes back", async () => {
  await open(SETS);
  await tab("Java").click();
  await page.getByText("this puzzle is valid").click();
  await page.waitForURL(/visualizer\/index\.html#.*language=java\b/);
  assert.match(await page.locator("body").innerText(), /nineSets/);
  await page.getByText("Chapter 3: Hash sets").click();
  await page.waitForURL(/03-hash-sets\.html/);
  assert.match(await listing(), /nineSets/);
});

test("arrow keys move between tabs, and not to the next chapter", async () => {
  await open(`${SETS}?language=cpp`);
  await tab("C++").press("ArrowRight");
  assert.match(await listing(), /pub fn is_valid/);
  await page.reload();
  assert.match(page.url(), /03-hash-sets\.html$/);
  assert.match(await listing(), /pub fn is_valid/);
});

test("Back returns to the same place, with the same answer unfolded", async () => {
  await open(SETS);
  await page.getByText("Answer", { exact: true }).nth(1).click();
  const link = page.getByText("5 at r1c2 and r4c1 is valid");
  await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const before = await top(link);
  await link.click();
  await page.waitForURL(/visualizer/);
  await page.goBack();
  await page.waitForTimeout(300);
  assert.ok(await link.isVisible());
  assert.ok(!(await page.getByText("It costs 90").isVisible()));
  assert.ok(Math.abs((await top(link)) - before) < 3, `${before} became ${await top(link)}`);
});

test("on a phone, exactly the tables and listings that hide something have a sign", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  const signed = new Set();
  for (const path of PAGES) {
    await open(path);
    await settled();
    const blocks = await page.$$eval(".table-wrapper, main pre", (blocks) =>
      blocks.map((block) => {
        const scroller = block.querySelector(":scope > code") ?? block;
        scroller.scrollLeft = 999;
        return [block.tagName, scroller.scrollLeft > 1, block.previousElementSibling.offsetHeight > 0];
      }),
    );
    for (const [tag, scrolls, hasSign] of blocks) {
      assert.equal(hasSign, scrolls, `${tag} in ${path}`);
      if (hasSign) signed.add(tag);
    }
  }
  assert.equal(signed.size, 2);
});

test("on a phone, a table's names stay while its last column comes into view", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open("results.html");
  await settled();
  const tables = await page.$$eval(".table-wrapper:not(:has(.stacked))", (wrappers) =>
    wrappers.map((wrapper) => {
      wrapper.scrollLeft = 9999;
      const cells = [...wrapper.querySelector("tbody tr").cells].map((cell) => cell.getBoundingClientRect());
      const nameShows = cells[0].left >= wrapper.getBoundingClientRect().left - 1;
      return {
        scrolled: wrapper.scrollLeft > 1,
        readable: nameShows && cells.at(-1).left >= cells[0].right - 1,
      };
    }),
  );
  assert.ok(tables.some(({ scrolled }) => scrolled));
  assert.ok(tables.every(({ readable }) => readable));
});

test("on a phone, a table of prose needs no scrolling, and loses no title", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const path of PAGES) {
    await open(path);
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    await settled();
    const cut = await page.$$eval("main td:not([style*=right]):last-child", (cells) =>
      cells
        .filter(
          (cell) =>
            cell.getBoundingClientRect().right > innerWidth || cell.scrollWidth > cell.clientWidth + 1,
        )
        .map((cell) => cell.innerText),
    );
    assert.deepEqual(cut, [], path);
  }
  await open("architecture.html");
  const title = await page.$eval(".stacked td:nth-child(3)", (cell) => [
    getComputedStyle(cell, "::before").display,
    cell.dataset.title === cell.closest("table").rows[0].cells[2].textContent,
  ]);
  assert.deepEqual(title, ["inline", true]);
});

test("a flag keeps its two hyphens", async () => {
  await open("results.html");
  assert.match(await page.innerText("main"), /lines, with --format jsonl/);
});

test("on the way for an interview, a Python reader meets no Rust, and is led to check.py", async () => {
  for (const path of [...CHAPTERS.slice(0, 5), ...CHAPTERS.slice(9)]) {
    await open(path);
    const shown = await page.innerText("main");
    assert.doesNotMatch(
      shown,
      /pub (fn|struct)|let mut|\.cells\(\)|!\(rows|SipHash|\bcrate\b|\bcargo\b/,
      path,
    );
    assert.equal(await page.locator('main img[src*="charts/"]:visible').count(), 0, path);
    assert.ok(await page.locator('main a[href$="#in-python-checkpy"]').first().isVisible(), path);
  }
});

test("arrow keys scroll a wide table or listing that was clicked, and turn no page", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [path, selector] of [
    ["results.html", ".table-wrapper"],
    [SETS, "pre > code"],
  ]) {
    await open(path);
    await settled();
    const wide = page.locator(`${selector}[tabindex]:visible`).first();
    await wide.click({ position: { x: 20, y: 60 } });
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction((wide) => wide.scrollLeft > 0, await wide.elementHandle());
    assert.ok(page.url().endsWith(path));
  }
});

test("on paper, every table is whole", CHROMIUM_ONLY, async () => {
  // A4, less margins of 20 mm.
  await page.setViewportSize({ width: 642, height: 900 });
  await page.emulateMedia({ media: "print" });
  for (const path of PAGES) {
    await open(path);
    const cut = await page.$$eval("table", (tables) =>
      tables
        .filter((table) => table.offsetWidth > table.parentElement.clientWidth + 1)
        .map((table) => table.rows[0].innerText),
    );
    assert.deepEqual(cut, [], path);
  }
});

test("on paper, text is black on white in every theme", CHROMIUM_ONLY, async () => {
  await page.emulateMedia({ media: "print" });
  for (const path of ["results.html", SETS]) {
    await open(path);
    for (const theme of THEMES) {
      await setTheme(theme);
      const colours = await page.evaluate(() => {
        const styles = [...document.querySelectorAll("html, html *")].map((one) => getComputedStyle(one));
        return [...new Set(styles.map((style) => `${style.color} on ${style.backgroundColor}`))];
      });
      assert.deepEqual(colours, ["rgb(0, 0, 0) on rgba(0, 0, 0, 0)"], `${path} in ${theme}`);
    }
  }
});

test("on paper, no chart and no short table is split between pages", CHROMIUM_ONLY, async () => {
  await page.setViewportSize({ width: 642, height: 900 });
  await page.emulateMedia({ media: "print" });
  await open("results.html");
  // Columns break as pages do, and unlike pages they can be measured. These are Letter's and A4's.
  for (const height of [900, 970]) {
    const split = await page.$eval(
      "main",
      (main, height) => {
        main.style.cssText = `columns: 1; column-fill: auto; height: ${height}px`;
        const whole = [...main.querySelectorAll("img, table")].filter((one) => !(one.rows?.length > 20));
        const isSplit = (one) => one.getClientRects().length > 1 || one.offsetHeight > height;
        return whole.filter(isSplit).map((one) => one.src ?? one.rows[0].innerText);
      },
      height,
    );
    assert.deepEqual(split, []);
  }
});

test("links and the sidebar have a contrast of 4.5 to 1, in every theme", async () => {
  await open("index.html");
  const pairs = [
    ["main td a", "html"],
    ["main td a", "tbody tr:nth-child(2)"],
    [".sidebar a.active", ".sidebar"],
    [".sidebar a:not(.active)", ".sidebar"],
    [".sidebar .part-title", ".sidebar"],
  ];
  for (const theme of THEMES)
    for (const pair of pairs) {
      await setTheme(theme);
      const contrast = await page.evaluate(([text, behind]) => {
        const luminance = (colour) => {
          const linear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
          const [r, g, b] = colour.match(/\d+/g).map((v) => linear(v / 255));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const front = luminance(getComputedStyle(document.querySelector(text)).color);
        const back = luminance(getComputedStyle(document.querySelector(behind)).backgroundColor);
        return Math.max(back / front, front / back);
      }, pair);
      assert.ok(contrast >= 4.5, `${pair} in ${theme}: ${contrast}`);
    }
});

test("charts and pictures follow the theme", CHROMIUM_ONLY, async () => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await open("guide/06-no-branches.html");
    const pictures = await page.locator("main img:visible").all();
    assert.ok(pictures.length > 1);
    for (const picture of pictures) {
      const png = (await picture.screenshot()).toString("base64");
      const lightness = await page.evaluate(async (png) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const greens = canvas
          .getImageData(0, 0, image.width, image.height)
          .data.filter((_, i) => i % 4 === 1);
        return greens.reduce((sum, green) => sum + green, 0) / greens.length / 255;
      }, png);
      assert.ok(colorScheme === "dark" ? lightness < 0.3 : lightness > 0.7, `${colorScheme}: ${lightness}`);
    }
  }
});

test("without scripts, and on paper, every language is there", CHROMIUM_ONLY, async () => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await open(SETS, plain);
  for (const fold of (await plain.locator(".languages summary").all()).slice(1)) await fold.click();
  await open(SETS);
  await page.emulateMedia({ media: "print" });
  for (const reader of [plain, page]) {
    const text = await reader.locator("main").innerText();
    for (const signature of SIGNATURES) assert.match(text, signature);
  }
  await plain.close();
});

test("the print icon prints the interview sheet alone, on two pages at most", CHROMIUM_ONLY, async () => {
  await open(CHAPTERS[10]);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.getByTitle("Print this page").click();
  assert.equal(await page.title(), "printed");
  for (const format of ["A4", "Letter"]) {
    const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok(pages <= 2, `${pages} pages of ${format}`);
  }
});

test("Back keeps the place after a link within the page", async () => {
  await open("layouts.html");
  const link = page.getByText("that row may be a header");
  await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const before = await top(link);
  await link.click();
  await page.waitForTimeout(300);
  assert.ok((await top(link)) < 0);
  await page.evaluate(() => history.back());
  await page.waitForTimeout(400);
  assert.ok(Math.abs((await top(link)) - before) < 3, `${before} became ${await top(link)}`);
});

test("only a click on a tab of the reader's own listing chooses a language", async () => {
  const choice = () => page.evaluate(() => localStorage.getItem("valid-sudoku-language"));
  await open(SETS);
  await page.getByText("this puzzle is valid").click();
  await page.getByText("Chapter 3: Hash sets").click();
  await page.waitForURL(/03-hash-sets\.html/);
  assert.equal(await choice(), null);

  await open(CHAPTERS[6]);
  assert.match(await listing(), /def nth_cell/);
  await tab("Rust").click();
  assert.match(await listing(), /pub fn is_valid/);
  assert.equal(await choice(), null);
  await open(SETS);
  assert.match(await listing(), /def isValidSudoku/);
  await tab("C++").click();
  await open(CHAPTERS[6]);
  await tab("Python").click();
  assert.match(await listing(), /def nth_cell/);
  await open(SETS);
  assert.match(await listing(), /vector<vector<char>>/);
});

test("a search hit in a fold or another tab is shown, and changes no choice", async () => {
  for (const word of ["SipHash", "nineSets"]) {
    await open(`index.html?search=${word}`);
    await page.locator("#mdbook-searchresults a").first().click();
    const mark = page.locator("main mark:visible").first();
    await mark.waitFor();
    await page.waitForTimeout(300);
    assert.ok((await top(mark)) > 0 && (await top(mark)) < 700, word);
  }
  await open(SETS);
  assert.match(await listing(), /def isValidSudoku/);
});

test("on a phone, a verdict's link lands on the table with its winners", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open("results.html#languages");
  await settled();
  assert.ok((await top(page.locator("td", { hasText: "★" }).first())) < 800);
});
