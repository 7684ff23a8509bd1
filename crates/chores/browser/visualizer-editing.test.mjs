// Typing, pasting and undoing in the visualizer.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PUZZLE,
  ROWS,
  SHEET,
  cell,
  copy,
  focused,
  objects,
  outOfView,
  page,
  paste,
  press,
  shownBoard,
  sudoku,
  text,
  travel,
} from "./visualizer-page.mjs";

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
    `${PUZZLE.slice(0, 40)}\n${PUZZLE.slice(40)}`,
    `${PUZZLE.slice(0, 80)}\r\n${PUZZLE.slice(80)}\r\n`,
    json.replace(/"(.)"/g, "“$1”"),
    json.replace(/"(.)"/g, "‘$1’"),
  ]) {
    await page.selectOption("#example", "Empty");
    await paste(board);
    assert.equal(await shownBoard(), PUZZLE);
  }
  const bad = [
    [PUZZLE.slice(1), /80 cells/],
    [`${PUZZLE.slice(0, 40)}\n${PUZZLE.slice(41)}`, /80 cells in 2 rows/],
    [json.replace('"7"', '"10"').replace(/"(\w+|\.)"/g, "“$1”"), /r1c5 is “10”/],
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
  const { width, height } = await cell("r1c5").boundingBox();
  await cell("r1c5").click({ position: { x: width - 3, y: height / 2 } });
  await press("Delete");
  assert.equal(await shownBoard(), `1234.6789${PUZZLE.slice(9)}`);
  await press("Backspace");
  assert.equal(await shownBoard(), `123..6789${PUZZLE.slice(9)}`);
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
    `\`\`\`\n${ROWS.join("\n")}\n\`\`\``,
    `\`\`\`text\r\n${ROWS.join("\r\n")}\r\n\`\`\`\r\n`,
    `\`${PUZZLE}\``,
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

test("after an example, Back and an edit, undo goes back through all that was typed", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("12");
  await page.selectOption("#example", "Empty");
  await travel(-1);
  await cell("r1c3").click();
  await press("4");
  for (const start of ["124", "12.", "13.", "53."]) {
    assert.equal(await shownBoard(), start + PUZZLE.slice(3));
    await press("Control+z");
  }
});

test("an edit after going Back past a typed board doesn't lose that board", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("12");
  await page.selectOption("#example", "Empty");
  await travel(-2);
  await cell("r1c3").click();
  await press("4", "Control+z", "Control+z", "Control+z");
  assert.equal(await shownBoard(), `12${PUZZLE.slice(2)}`);
});

test("Space in a cell moves on, and erases nothing", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("1 8");
  assert.deepEqual([await text("#play"), await shownBoard()], ["Play", `138${PUZZLE.slice(3)}`]);
  // A phone's keyboard sends text, and no key.
  await cell("r1c1").click();
  await page.keyboard.insertText(" ");
  await page.keyboard.insertText("4");
  assert.equal(await shownBoard(), `148${PUZZLE.slice(3)}`);
});

test("a button brings back each board of your own, on a phone too", async () => {
  await page.setViewportSize({ width: 390, height: 664 });
  assert.ok(await page.isHidden("#own-board"));
  const typed = ["1", "2", "4"].map((digit) => digit + PUZZLE.slice(1));
  for (const board of typed) {
    await page.selectOption("#example", "Valid");
    await cell("r1c1").click();
    await press(board[0]);
    await travel(-1);
    await page.selectOption("#example", "Empty");
  }
  assert.deepEqual(await outOfView("#own-board", ".tools > :last-child"), []);
  for (const board of typed.reverse()) {
    await page.getByText("↩ Your board").click();
    assert.equal(await shownBoard(), board);
  }
});

test("a digit after the last cell changes nothing, until that cell is chosen again", async () => {
  await cell("r9c8").click();
  await page.keyboard.type("123 4");
  assert.equal(await shownBoard(), `${PUZZLE.slice(0, 79)}12`);
  await cell("r9c9").click();
  await press("5");
  assert.equal(await shownBoard(), `${PUZZLE.slice(0, 79)}15`);
  await press("Backspace", "6");
  assert.equal(await shownBoard(), `${PUZZLE.slice(0, 79)}16`);
});

test("Backspace takes back what was just typed, and nothing else", async () => {
  // r1c4 is blank, and r1c5 has a 7.
  await cell("r1c4").click();
  await press("9", "Backspace");
  assert.equal(await shownBoard(), PUZZLE);
  await page.keyboard.type("12q 4");
  for (const start of ["53.12.4..", "53.12....", "53.12....", "53.12....", "53.17....", "53..7...."]) {
    assert.equal(await shownBoard(), start + PUZZLE.slice(9));
    await press("Backspace");
  }
  // A phone's keyboard sends an edit, and no key.
  await cell("r1c4").click();
  await page.keyboard.insertText("9");
  await page.evaluate(() => document.execCommand("delete"));
  assert.equal(await shownBoard(), PUZZLE);
});

test("once another cell is chosen, Backspace erases that one", async () => {
  await cell("r1c4").click();
  await press("9", "ArrowLeft", "ArrowRight", "Backspace");
  assert.equal(await shownBoard(), `53.9.${PUZZLE.slice(5)}`);
});

test("a typed board outlasts Back, an example and a reload, and a visit elsewhere", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("12");
  await travel(-1);
  await page.selectOption("#example", "Empty");
  await page.reload();
  await page.click("#own-board");
  assert.equal(await shownBoard(), `12${PUZZLE.slice(2)}`);

  await cell("r1c1").click();
  await press("4");
  await page.goto(new URL("?another-visit", page.url()).href);
  await page.click("#own-board");
  assert.equal(await shownBoard(), `42${PUZZLE.slice(2)}`);
});

test("the page says what the keys do, and Clear starts a puzzle that Space can type", async () => {
  const puzzle = sudoku(["gen", "--count", "1"]).trim();
  for (const width of [390, 1024]) {
    await page.setViewportSize({ width, height: 700 });
    await page.selectOption("#example", "Valid");
    await cell("r1c1").click();
    assert.match(await page.innerText(".lane"), /0 for a blank. Space skips a cell.*Clear/);
    assert.deepEqual(await outOfView(".lane:first-child .typing", "#clear"), []);
    await page.click("#clear");
    await page.keyboard.type(puzzle.replaceAll(".", " "));
    assert.equal(await shownBoard(), puzzle);
    await press("End");
    assert.ok((await page.isVisible(".say")) && !(await page.isVisible(".typing")));
  }
});

test("a pasted link gives its board", async () => {
  await page.selectOption("#example", "Box conflict");
  await page.click("#compare");
  const [own, board] = [await page.evaluate(() => location.href), await shownBoard()];
  for (const link of [
    own,
    `See [this board](${own.replace(/&.*/, "")}).`,
    `index.html#variant=bool&board=${encodeURIComponent(board.match(/.{9}/g).join("\n"))}`,
    `Step through it: file:///cache/valid-sudoku/${board.replaceAll(".", "0")}.html`,
  ]) {
    await page.selectOption("#example", "Empty");
    await paste(link);
    assert.equal(await shownBoard(), board, link);
  }
  await paste(own.replace(/#.*/, ""));
  assert.match(await text("#message"), /This link has no board/);
});

test("the form starts empty each time, and Escape closes it", async () => {
  for (const board of ["1", "2"].map((digit) => digit + PUZZLE.slice(1))) {
    await paste(board);
    assert.equal(await shownBoard(), board);
  }
  await page.click("#open-paste");
  await press("Escape");
  assert.ok(await page.isHidden("#paste"));
});

test("a board can be pasted straight into the grid", async () => {
  await page.click("#clear");
  await copy(SHEET);
  await press("Control+v");
  assert.equal(await shownBoard(), PUZZLE);
});

test("the arrows go in reading order, as typing does", async () => {
  await cell("r1c1").click();
  await page.keyboard.type("123456789");
  await press("ArrowLeft");
  assert.equal(await focused(), "r1c9");
  await press("ArrowRight");
  assert.equal(await focused(), "r2c1");
});

test("a letter is refused, and Backspace then takes back only its message", async () => {
  await cell("r1c3").click();
  await press("5");
  for (const letter of "qf") {
    await press(letter);
    assert.match(await text("#message"), /r1c4 takes a digit/);
    await press("Backspace");
    assert.deepEqual([await text("#message"), await shownBoard()], ["", `535${PUZZLE.slice(3)}`]);
  }
  assert.ok(await page.evaluate(() => !document.fullscreenElement));
});

test("a board of your own that was typed over comes back after a reload", async () => {
  await page.click("#clear");
  await page.keyboard.type("123");
  await cell("r1c1").click();
  await page.keyboard.type("456");
  await page.reload();
  assert.equal(await shownBoard(), "456".padEnd(81, "."));
  await travel(-1);
  assert.equal(await shownBoard(), "123".padEnd(81, "."));
});

test("Enter loads a board from the form, and before that starts a new row", async () => {
  const rows = ROWS.toReversed();
  for (const lines of [rows, [ROWS.join("")]]) {
    await page.click("#open-paste");
    for (const line of lines) {
      assert.ok(await page.isVisible("#paste"));
      await page.keyboard.type(line);
      await press("Enter");
    }
    assert.equal(await shownBoard(), lines.join(""));
  }
});
