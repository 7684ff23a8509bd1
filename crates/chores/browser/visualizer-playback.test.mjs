// The visualizer's buttons and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { page, press, step, text } from "./visualizer-page.mjs";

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
  await press("Tab", "Tab", "Tab", " ");
  assert.deepEqual(
    [await page.getAttribute("#compare", "aria-pressed"), await text("#play")],
    ["true", "Play"],
  );
  await press("Shift+Tab", "Enter");
  await page.keyboard.type("f 1");
  assert.equal(await page.inputValue("#paste"), "f 1");
});
