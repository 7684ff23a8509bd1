// The page's controls and playback. `Editor` holds the board, and this draws it.
/* global BrowserTab, EXAMPLES, Editor, Lane, VARIANTS, boardText, chooseLanguage, hasABoardsLength, languageToShow, listenForKeys, parseBoard, pointToGuide, required */
"use strict";

/** @type {(id: string) => HTMLButtonElement} */
const button = (id) => required(document, `#${id}`, HTMLButtonElement);
const examples = required(document, "#example", HTMLSelectElement);
const scrub = required(document, "#scrub", HTMLInputElement);
const speed = required(document, "#speed", HTMLSelectElement);
const pasteForm = required(document, "#paste-form", HTMLFormElement);
const pasteBox = required(pasteForm, "textarea", HTMLTextAreaElement);
const message = required(document, "#message", HTMLElement);

/** What a link leaves out. */
const DEFAULTS = { step: "0", speed: "steady", language: "python" };
/** @type {Record<string, number>} Milliseconds for each step. */
const DELAYS = { slow: 1200, steady: 400, fast: 70 };

/** @type {Language} */
let language = "python";
let step = 0;
let timer = 0;
const tab = new BrowserTab(followLink);
const editor = new Editor(parseBoard(EXAMPLES.Valid), tab);
const lanes = [0, 1].map(() => new Lane({ edit, pick: () => load(step), translate }));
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
  const { board } = editor;
  shownLanes().forEach((lane) => lane.load(board, language));
  lanes.forEach((lane) => lane.grid.draw(editor));
  examples.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === boardText(board)) ?? "";
  button("own-board").hidden = !editor.ownBoard;
  button("compare").ariaPressed = String(!second.root.hidden);
  document.body.classList.toggle("comparing", !second.root.hidden);
  pointToGuide(VARIANTS[first.picker.value], language);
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
 * All that the user does to the board or the cursor goes through here.
 * @param {(editor: Editor) => void} action
 */
function edit(action) {
  const { board } = editor;
  action(editor);
  if (editor.board !== board) load(0);
  else lanes.forEach((lane) => lane.grid.draw(editor));
  // The next step would wipe it out.
  if (editor.message) jump(step);
  message.textContent = editor.message;
}

/** @param {string} text */
function paste(text) {
  edit((editor) => editor.paste(text));
}

/** @returns {boolean} */
function isInGrid() {
  return lanes.some(({ grid }) => grid.hasFocus());
}

function remember() {
  const state = new URLSearchParams({ board: boardText(editor.board), variant: first.picker.value });
  if (!second.root.hidden) state.set("versus", second.picker.value);
  const now = { step: String(step), speed: speed.value, language };
  for (const name of /** @type {const} */ (["step", "speed", "language"]))
    if (now[name] !== DEFAULTS[name]) state.set(name, now[name]);
  tab.save(state);
}

/** @param {URLSearchParams} state */
function followLink(state) {
  const names = [state.get("variant") ?? "bitmask", state.get("versus") ?? "naive"];
  lanes.forEach((lane, n) => (lane.picker.value = Object.hasOwn(VARIANTS, names[n]) ? names[n] : "bitmask"));
  second.root.hidden = !state.has("versus");
  speed.value = Object.keys(DELAYS).find((name) => name === state.get("speed")) ?? DEFAULTS.speed;
  // Older links say `code`.
  language = languageToShow(state.get("language"), state.get("code"));
  editor.arrive(state.get("board") ?? boardText(editor.board), first.steps.length === 0);
  load(Math.floor(Number(state.get("step"))) || 0);
  if (editor.message) message.textContent = editor.message;
  else if (!names.every((name) => Object.hasOwn(VARIANTS, name)))
    message.textContent = "The link names an algorithm that this page doesn't have.";
}

function startEmpty() {
  paste(EXAMPLES.Empty);
  edit((editor) => editor.choose(0));
  first.grid.focus();
}

function toggleComparing() {
  second.root.hidden = !second.root.hidden;
  if (second.picker.value === first.picker.value)
    second.picker.value = first.picker.value === "naive" ? "bitmask" : "naive";
  load(step);
  // On a phone, its button is far below the boards.
  scrollTo(0, 0);
}

/** @param {boolean} open */
function showPasteForm(open) {
  pasteForm.hidden = !open;
  button("open-paste").ariaExpanded = String(open);
  pasteBox.value = "";
  (open ? pasteBox : button("play")).focus();
}

function backOut() {
  message.textContent = "";
  if (isInGrid()) required(document, ":focus", HTMLElement).blur();
  else if (!pasteForm.hidden) showPasteForm(false);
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
  "own-board": () => edit((editor) => editor.bringBack()),
  clear: startEmpty,
  "open-paste": () => showPasteForm(Boolean(pasteForm.hidden)),
  compare: toggleComparing,
};

for (const [id, run] of Object.entries(BUTTONS)) button(id).addEventListener("click", run);
listenForKeys(
  {
    ...BUTTONS,
    escape: backOut,
    undo: () => edit((editor) => editor.undo()),
    redo: () => edit((editor) => editor.redo()),
  },
  edit,
);
document.addEventListener("paste", (event) => {
  if (event.target === pasteBox) return;
  event.preventDefault();
  const text = event.clipboardData?.getData("text") ?? "";
  if (isInGrid() && text.trim().length === 1) edit((editor) => editor.type(text));
  else paste(text);
});
document.addEventListener("fullscreenchange", () => {
  button("full-screen").ariaPressed = String(document.fullscreenElement !== null);
});
addEventListener("pagehide", () => editor.depart());
addEventListener("pageshow", (event) => event.persisted && translate());
pasteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  paste(pasteBox.value);
  // Text that was refused stays to be mended, and the next paste replaces it.
  if (editor.message) pasteBox.select();
  else showPasteForm(false);
});
pasteBox.addEventListener("keydown", (event) => {
  // After a row that is being typed, Enter starts the next one.
  if (event.key !== "Enter" || event.shiftKey || !hasABoardsLength(pasteBox.value)) return;
  event.preventDefault();
  pasteForm.requestSubmit();
});
message.addEventListener("click", () => (message.textContent = ""));
scrub.addEventListener("input", () => jump(Number(scrub.value)));
examples.addEventListener("change", () => paste(EXAMPLES[examples.value]));
speed.addEventListener("change", remember);

examples.append(Object.assign(new Option("Your board", ""), { disabled: true }));
examples.append(...Object.keys(EXAMPLES).map((name) => new Option(`${name} (example)`, name)));
button("full-screen").hidden = !document.fullscreenEnabled;
required(document, "#lanes", HTMLElement).append(first.root, second.root);
tab.follow();
