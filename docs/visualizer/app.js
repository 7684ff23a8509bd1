// The page's state and controls. The URL's fragment holds the state, so a link shows the same.
/* global EXAMPLES, Lane, VARIANTS, boardText, cellName, required, parseBoard */
"use strict";

/** @type {(id: string) => HTMLButtonElement} */
const button = (id) => required(document, `#${id}`, HTMLButtonElement);
const examples = required(document, "#example", HTMLSelectElement);
const scrub = required(document, "#scrub", HTMLInputElement);
const speed = required(document, "#speed", HTMLSelectElement);
const pasteForm = required(document, "#paste-form", HTMLFormElement);
const message = required(document, "#message", HTMLElement);

let board = parseBoard(EXAMPLES.Valid);
let step = 0;
let timer = 0;
const lanes = [0, 1].map(() => new Lane({ type, paste, pick: () => load(step) }));
const [first, second] = lanes;

/** @returns {number} */
function lastStep() {
  return Math.max(...lanes.filter((lane) => !lane.root.hidden).map((lane) => lane.steps.length - 1));
}

/** @param {number} to the step to show, once the board has been run again */
function load(to) {
  lanes.forEach((lane) => lane.load(board));
  examples.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === boardText(board)) ?? "";
  button("compare").ariaPressed = String(!second.root.hidden);
  document.body.classList.toggle("comparing", !second.root.hidden);
  scrub.max = String(lastStep());
  jump(to);
  remember();
}

/** @param {number} to */
function show(to) {
  step = Math.max(0, Math.min(to, lastStep()));
  scrub.value = String(step);
  lanes.forEach((lane) => lane.show(step, timer === 0));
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
    timer = setTimeout(() => advance(to + 1), Number(speed.value));
    show(to);
  };
  advance(step === lastStep() ? 0 : step + 1);
}

/**
 * @param {number} cell
 * @param {string} text what was typed into it
 */
function type(cell, text) {
  const typed = text.normalize("NFKC").trim();
  const fits = /^[0-9.]?$/.test(typed);
  message.textContent = fits ? "" : `${cellName(cell)} takes a digit from 1 to 9, or a blank.`;
  if (fits) board[cell] = Number(typed) || 0;
  load(fits ? 0 : step);
}

/**
 * @param {string} text
 * @returns {boolean} whether it was a board
 */
function paste(text) {
  try {
    board = parseBoard(text);
  } catch (error) {
    message.textContent = `${error instanceof Error ? error.message : error} The board stays as it was.`;
    return false;
  }
  message.textContent = "";
  load(0);
  return true;
}

function remember() {
  const state = new URLSearchParams({ board: boardText(board), variant: first.picker.value });
  if (!second.root.hidden) state.set("versus", second.picker.value);
  history.replaceState(null, "", `#${state}`);
}

function followLink() {
  const state = new URLSearchParams(location.hash.slice(1));
  const names = [state.get("variant") ?? "bitmask", state.get("versus") ?? "naive"];
  lanes.forEach((lane, n) => (lane.picker.value = VARIANTS.has(names[n]) ? names[n] : "bitmask"));
  second.root.hidden = !state.has("versus");
  if (paste(state.get("board") ?? boardText(board)) && !names.every((name) => VARIANTS.has(name))) {
    message.textContent = "The link names an algorithm that this page doesn't have.";
  }
  load(Math.floor(Number(state.get("step"))) || 0);
}

/** @param {boolean} open */
function showPasteForm(open) {
  pasteForm.hidden = !open;
  button("open-paste").ariaExpanded = String(open);
  (open ? required(pasteForm, "textarea", HTMLTextAreaElement) : button("play")).focus();
}

function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => (message.textContent = "The browser did not allow full screen."));
}

/** @type {Record<string, { key?: string, run: () => void }>} */
const ACTIONS = {
  restart: { key: "Home", run: () => jump(0) },
  back: { key: "ArrowLeft", run: () => jump(step - 1) },
  play: { key: " ", run: playOrPause },
  forward: { key: "ArrowRight", run: () => jump(step + 1) },
  finish: { key: "End", run: () => jump(lastStep()) },
  "full-screen": { key: "f", run: toggleFullScreen },
  "open-paste": { run: () => showPasteForm(Boolean(pasteForm.hidden)) },
  compare: {
    run: () => {
      second.root.hidden = !second.root.hidden;
      load(step);
    },
  },
};

for (const [id, { run }] of Object.entries(ACTIONS)) button(id).addEventListener("click", run);
document.addEventListener("keydown", (event) => {
  // A control that has its own use for a key keeps it.
  const owners = event.key === " " ? "button, select, textarea, .grid input" : "select, textarea, input";
  const owned = event.target instanceof Element && event.target.matches(owners);
  const action = Object.values(ACTIONS).find(({ key }) => key?.toLowerCase() === event.key.toLowerCase());
  if (!action || owned || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action.run();
});
document.addEventListener("paste", (event) => {
  if (!(event.target instanceof HTMLTextAreaElement) && !event.defaultPrevented)
    paste(event.clipboardData?.getData("text") ?? "");
});
document.addEventListener("fullscreenchange", () => {
  button("full-screen").ariaPressed = String(document.fullscreenElement !== null);
});
pasteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  if (paste(required(pasteForm, "textarea", HTMLTextAreaElement).value)) showPasteForm(false);
});
scrub.addEventListener("input", () => jump(Number(scrub.value)));
examples.addEventListener("change", () => paste(EXAMPLES[examples.value]));
window.addEventListener("hashchange", followLink);

examples.append(Object.assign(new Option("Your board", ""), { disabled: true }));
examples.append(...Object.keys(EXAMPLES).map((name) => new Option(`Example: ${name.toLowerCase()}`, name)));
button("full-screen").hidden = !document.fullscreenEnabled;
required(document, "#lanes", HTMLElement).append(first.root, second.root);
followLink();
