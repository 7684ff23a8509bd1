// What the visualizer shows on each size of screen, and in each theme.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LANGUAGES,
  PUZZLE,
  THEMES,
  VARIANTS,
  cell,
  copy,
  follow,
  isInListing,
  open,
  outOfView,
  page,
  paste,
  press,
  text,
} from "./visualizer-page.mjs";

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

test("rows, columns and boxes are numbered", async () => {
  assert.equal(await text(".numbers.rows"), "r1r2r3r4r5r6r7r8r9");
  assert.equal(await text(".numbers.columns"), "c1c2c3c4c5c6c7c8c9");
  assert.equal(await text('.cell:has([aria-label="r4c7"]) .corner'), "6");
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
      assert.deepEqual(await outOfView(".read", ".say", ".cell.clash", ".memory"), [], variant);
    }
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

test("a phone shows the sentence, the board, the marked line and the memory together", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const language of LANGUAGES)
    for (const variant of VARIANTS)
      for (const at of [0, 1, 999]) {
        await follow(`board=5.5${PUZZLE.slice(3)}&variant=${variant}&language=${language}&step=${at}`);
        const parts = [".say", ".board", "pre", ".memory"];
        const context = `${variant} in ${language} at ${at}`;
        assert.deepEqual(
          await outOfView("nav", ...parts.map((part) => `.lane:first-child ${part}`)),
          [],
          context,
        );
        assert.ok(await isInListing("mark"), context);
      }
});

test("a phone names and shows the SIMD lane that fails, from the step in which it does", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const [one, other, lane, from] of [
    [72, 80, "row 9", 9],
    [8, 44, "column 9", 5],
    [60, 70, "box 9", 5],
    [0, 1, "row 1 and 1 more", 2],
  ]) {
    const board = Array.from({ length: 81 }, (_, cell) => (cell === one || cell === other ? "5" : "."));
    for (let at = from; at <= 10; at++) {
      await follow(`board=${board.join("")}&variant=simd&step=${at}`);
      assert.ok((await text(".say")).includes(`In the lane of ${lane},`), `${lane} at ${at}`);
      assert.deepEqual(await outOfView(".say", ".board", ".line.active"), [], `${lane} at ${at}`);
      assert.equal(await page.locator(".line:not(.header):visible").count(), 27, `${lane} at ${at}`);
    }
  }
});

test("a small laptop shows the controls, the board and the memory together", async () => {
  for (const [width, height] of [
    [1024, 700],
    [900, 700],
    [1152, 720],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const variant of VARIANTS) {
      await follow(`variant=${variant}&step=5`);
      const parts = ["nav", ".say", ".board", ".memory", ".memory .line", "pre"];
      assert.deepEqual(await outOfView(...parts), [], `${variant} at ${width}`);
    }
  }
});

test("a phone shows a message wherever it is scrolled to", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  await cell("r9c9").focus();
  await page.evaluate(() => scrollTo(0, 999));
  await press("q");
  assert.deepEqual(await outOfView("#message:not(:empty)"), []);
});

test("a laptop shows the whole function, beside the board and the memory", async () => {
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const language of LANGUAGES)
    for (const variant of VARIANTS) {
      await follow(`variant=${variant}&language=${language}&step=5`);
      const context = `${variant} in ${language}`;
      assert.deepEqual(await outOfView(".say", ".board", ".memory", "pre"), [], context);
      assert.ok(
        (await isInListing("pre > :first-child")) && (await isInListing("pre > :last-child")),
        context,
      );
    }
});

test("on a phone, the menu shows each example's whole name, beside the button for your board", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  await cell("r1c1").click();
  await press("1");
  await page.selectOption("#example", "Valid but unsolvable");
  assert.ok(await page.isVisible("#own-board"));
  const [width, needed] = await page.$eval("#example", (menu) => {
    const free = document.body.appendChild(menu.cloneNode(true));
    free.style.cssText = "position: absolute; width: auto";
    return [menu.offsetWidth, free.offsetWidth];
  });
  assert.ok(width >= needed, `${width} of ${needed}`);
});

test("no message, label or step moves the grid or a button, and every sentence is whole", async () => {
  const places = () =>
    page.$$eval(".lane:not([hidden]) .grid, .tools > *, nav > :not(#own-board)", (all) =>
      all.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x, y + scrollY].map(Math.round)),
    );
  const cutSentences = () =>
    page.$$eval(".lane:not([hidden]) :is(.say, .typing)", (all) =>
      all.filter((one) => one.scrollHeight > one.clientHeight + 2).map((one) => one.textContent),
    );
  for (const width of [390, 700, 1024, 1366])
    for (const versus of width === 700 ? [""] : ["", "&versus=simd"]) {
      await page.setViewportSize({ width, height: 768 });
      await open(`variant=naive${versus}`);
      const before = await places();
      await cell("r1c1").click();
      await press("1", "q");
      assert.deepEqual(await places(), before, `a message at ${width}`);
      for (const variant of VARIANTS)
        for (const at of [0, 1, 2, 3, 999]) {
          await follow(`board=5.5${PUZZLE.slice(3)}&variant=${variant}${versus}&step=${at}`);
          const context = `${variant}${versus} at ${width}, step ${at}`;
          assert.deepEqual([await places(), await cutSentences()], [before, []], context);
        }
    }
});

test("a phone shows both boards and both sentences of two algorithms at once", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const variant of VARIANTS) {
    await follow(`variant=${variant}&versus=bitmask&step=5`);
    assert.deepEqual(await outOfView("nav", ".read", ".board", ".say", ".table:first-child"), [], variant);
  }
});

test("the link to the chapter is whole on every screen", async () => {
  for (const width of [390, 600, 900, 1200, 1280, 1366, 1920]) {
    await page.setViewportSize({ width, height: 768 });
    for (const variant of VARIANTS) {
      await follow(`variant=${variant}`);
      await page.waitForSelector("#guide[href]");
      const hidden = await page.$eval("#guide", (link) => link.scrollWidth - link.clientWidth);
      assert.equal(hidden, 0, `${variant} at ${width}`);
    }
  }
});

test("on a phone, the slider has a pixel for each step, beside the button for your board", async () => {
  for (const width of [360, 390]) {
    await page.setViewportSize({ width, height: 664 });
    await open("variant=naive");
    await cell("r1c1").click();
    await press("1");
    await page.selectOption("#example", "Valid");
    assert.deepEqual(await outOfView("#own-board:not([hidden])"), []);
    const thumb = 20;
    assert.ok(await page.$eval("#scrub", (it, thumb) => it.offsetWidth - thumb > Number(it.max), thumb));
  }
});

test("on a phone, side by side brings both boards into view, with their numbers", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open("variant=simd");
  await page.selectOption("#example", "Box conflict");
  await page.click("#compare");
  await press("End");
  assert.deepEqual(await outOfView(".board", ".numbers"), []);
  assert.equal(await page.locator(".numbers:visible").count(), 4);
  const fits = (digit) => parseFloat(getComputedStyle(digit).fontSize) < 0.8 * digit.clientHeight;
  assert.ok(await page.$eval(".clash input", fits));
});

test("a message hides no control, with the form for pasting or without", async () => {
  const hidden = () =>
    page.$$eval("button, select, input, textarea, a", (controls) => {
      const over = document.querySelector("#message:not(:empty)").getBoundingClientRect();
      const isUnder = ({ left, right, top, bottom }) =>
        left < over.right && right > over.left && top < over.bottom && bottom > over.top;
      return controls.filter((one) => isUnder(one.getBoundingClientRect())).map((one) => one.outerHTML);
    });
  for (const width of [360, 390, 700, 1024, 1366])
    for (const versus of ["", "&versus=bool"]) {
      await page.setViewportSize({ width, height: 768 });
      await open(`variant=naive${versus}`);
      await copy(PUZZLE.slice(1));
      await press("Control+v");
      assert.deepEqual(await hidden(), [], `${width}${versus}`);
      await paste(PUZZLE.slice(1));
      assert.deepEqual(await hidden(), [], `${width}${versus}, with the form`);
    }
});
