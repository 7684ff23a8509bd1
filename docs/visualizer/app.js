// The page's state and controls.
/* global EXAMPLES, Lane, LeftBoards, Trail, Undo, VARIANTS, boardText, cellName, chooseLanguage, isSameBoard, languageToShow, listenForKeys, parseBoard, pointToGuide, required */
"use strict";

/** @type {(id: string) => HTMLButtonElement} */
const button = (id) => required(document, `#${id}`, HTMLButtonElement);
const examples = required(document, "#example", HTMLSelectElement);
const scrub = required(document, "#scrub", HTMLInputElement);
const speed = required(document, "#speed", HTMLSelectElement);
const pasteForm = required(document, "#paste-form", HTMLFormElement);
const message = required(document, "#message", HTMLElement);

/** What a link leaves out. */
const DEFAULTS = { step: "0", speed: "steady", language: "python" };
/** @type {Record<string, number>} Milliseconds for each step. */
const DELAYS = { slow: 1200, steady: 400, fast: 70 };

let board = parseBoard(EXAMPLES.Valid);
/** @type {Language} */
let language = "python";
let step = 0;
let timer = 0;
const trail = new Trail(followLink);
const undo = new Undo();
const left = new LeftBoards();
const lanes = [0, 1].map(() => new Lane({ type, pick: () => load(step), translate }));
const [first, second] = lanes;

/** @returns {Lane[]} */
function shownLanes() {
  return lanes.filter((lane) => !lane.root.hidden);
}

/** @returns {number} */
function lastStep() {
  return Math.max(...shownLanes().map((lane) => lane.steps.length - 1));
}

/** @param {number} to the step to show, once the board has been run again */
function load(to) {
  shownLanes().forEach((lane) => lane.load(board, language));
  examples.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === boardText(board)) ?? "";
  button("own-board").hidden = !left.latest(board);
  button("compare").ariaPressed = String(!second.root.hidden);
  document.body.classList.toggle("comparing", !second.root.hidden);
  pointToGuide(VARIANTS[first.picker.value].chapter, language);
  scrub.max = String(lastStep());
  jump(to);
}

/** @param {number} to */
function show(to) {
  step = Math.max(0, Math.min(to, lastStep()));
  scrub.value = String(step);
  shownLanes().forEach((lane) => lane.show(step, timer === 0));
  message.textContent = "";
  remember();
}

/** @param {number} to */
function jump(to) {
  clearTimeout(timer);
  timer = 0;
  button("play").textContent = "Play";
  show(to);
}

function playOrPause() {
  if (timer !== 0) return jump(step);
  button("play").textContent = "Pause";
  /** @param {number} to */
  const advance = (to) => {
    if (to >= lastStep()) return jump(to);
    timer = setTimeout(() => advance(to + 1), DELAYS[speed.value]);
    show(to);
  };
  advance(step === lastStep() ? 0 : step + 1);
}

/** @param {string} [chosen] without one, it follows what was chosen on another page */
function translate(chosen) {
  if (chosen) chooseLanguage(chosen);
  language = languageToShow(language);
  load(step);
}

/**
 * Every change that the user makes to the board goes through here, so none is lost.
 * @param {Board} next
 * @param {Change} how
 */
function change(next, how) {
  if (!isSameBoard(next, board)) {
    undo.record(board, next);
    trail.branch(how);
    if (how === "replace") left.leave(board, next);
  }
  board = next;
  load(0);
}

/** @param {Board | undefined} other what undo or redo gives, if there is anything */
function revert(other) {
  if (!other) return;
  const changed = other.findIndex((digit, cell) => digit !== board[cell]);
  change(other, "edit");
  focusedGrid()?.focus(changed);
}

/** @returns {Grid | undefined} */
function focusedGrid() {
  return lanes.find(({ grid }) => grid.focused() >= 0)?.grid;
}

/**
 * @param {number} cell
 * @param {string} text what was typed into it
 * @returns {boolean} whether it was a digit or a blank
 */
function type(cell, text) {
  const typed = text.normalize("NFKC").trim();
  if (!/^[0-9.]?$/.test(typed)) {
    load(step);
    message.textContent = `${cellName(cell)} takes a digit from 1 to 9, or a blank.`;
    return false;
  }
  change(
    board.map((digit, other) => (other === cell ? Number(typed) || 0 : digit)),
    "edit",
  );
  return true;
}

/**
 * @param {string} text
 * @returns {Board | string} the board, or what to tell the user
 */
function read(text) {
  try {
    return parseBoard(text);
  } catch (error) {
    return `${error instanceof Error ? error.message : error} The board stays as it was.`;
  }
}

/**
 * @param {string} text
 * @returns {boolean} whether it was a board
 */
function paste(text) {
  const pasted = read(text);
  if (typeof pasted !== "string") change(pasted, "replace");
  else {
    jump(step);
    message.textContent = pasted;
  }
  return typeof pasted !== "string";
}

function remember() {
  const state = new URLSearchParams({ board: boardText(board), variant: first.picker.value });
  if (!second.root.hidden) state.set("versus", second.picker.value);
  const now = { step: String(step), speed: speed.value, language };
  for (const name of /** @type {const} */ (["step", "speed", "language"]))
    if (now[name] !== DEFAULTS[name]) state.set(name, now[name]);
  trail.save(state);
}

/** @param {URLSearchParams} state */
function followLink(state) {
  const names = [state.get("variant") ?? "bitmask", state.get("versus") ?? "naive"];
  lanes.forEach((lane, n) => (lane.picker.value = Object.hasOwn(VARIANTS, names[n]) ? names[n] : "bitmask"));
  second.root.hidden = !state.has("versus");
  speed.value = Object.keys(DELAYS).find((name) => name === state.get("speed")) ?? DEFAULTS.speed;
  // Older links say `code`.
  language = languageToShow(state.get("language"), state.get("code"));
  const linked = read(state.get("board") ?? boardText(board));
  if (typeof linked !== "string") {
    const opening = first.steps.length === 0;
    if (!opening) undo.travel(board, linked);
    left.leave(board, linked);
    board = linked;
  }
  load(Math.floor(Number(state.get("step"))) || 0);
  if (typeof linked === "string") message.textContent = linked;
  else if (!names.every((name) => Object.hasOwn(VARIANTS, name)))
    message.textContent = "The link names an algorithm that this page doesn't have.";
}

function startEmpty() {
  paste(EXAMPLES.Empty);
  first.grid.focus(0);
}

function toggleComparing() {
  second.root.hidden = !second.root.hidden;
  if (second.picker.value === first.picker.value)
    second.picker.value = first.picker.value === "naive" ? "bitmask" : "naive";
  load(step);
}

/** @param {boolean} open */
function showPasteForm(open) {
  pasteForm.hidden = !open;
  button("open-paste").ariaExpanded = String(open);
  (open ? required(pasteForm, "textarea", HTMLTextAreaElement) : button("play")).focus();
}

function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  const request = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  request.catch(() => (message.textContent = "The browser did not allow full screen."));
}

/** What the buttons do, by their ids. */
const BUTTONS = {
  restart: () => jump(0),
  back: () => jump(step - 1),
  play: playOrPause,
  forward: () => jump(step + 1),
  finish: () => jump(lastStep()),
  "full-screen": toggleFullScreen,
  "own-board": () => change(left.latest(board) ?? board, "replace"),
  clear: startEmpty,
  "open-paste": () => showPasteForm(Boolean(pasteForm.hidden)),
  compare: toggleComparing,
};

for (const [id, run] of Object.entries(BUTTONS)) button(id).addEventListener("click", run);
listenForKeys(
  { ...BUTTONS, undo: () => revert(undo.back()), redo: () => revert(undo.forward()) },
  focusedGrid,
);
document.addEventListener("paste", (event) => {
  if (event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  const [text, grid] = [event.clipboardData?.getData("text") ?? "", focusedGrid()];
  if (grid && text.trim().length === 1) grid.enter(text.trim());
  else paste(text);
});
document.addEventListener("fullscreenchange", () => {
  button("full-screen").ariaPressed = String(document.fullscreenElement !== null);
});
// A board that only came with a link is not the user's own.
addEventListener("pagehide", () => undo.boards.length > 0 && left.leave(board, []));
addEventListener("pageshow", (event) => event.persisted && translate());
pasteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  if (paste(required(pasteForm, "textarea", HTMLTextAreaElement).value)) showPasteForm(false);
});
scrub.addEventListener("input", () => jump(Number(scrub.value)));
examples.addEventListener("change", () => paste(EXAMPLES[examples.value]));
speed.addEventListener("change", remember);

examples.append(Object.assign(new Option("Your board", ""), { disabled: true }));
examples.append(...Object.keys(EXAMPLES).map((name) => new Option(`${name} (example)`, name)));
button("full-screen").hidden = !document.fullscreenEnabled;
required(document, "#lanes", HTMLElement).append(first.root, second.root);
trail.follow();
