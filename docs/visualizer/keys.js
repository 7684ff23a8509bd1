// Every key that the page answers, and who gets it: the text box, the grid, a control, or playback.
/* exported listenForKeys */
"use strict";

/** @type {Record<string, string>} The command for each key. */
const SHORTCUTS = {
  " ": "play",
  arrowleft: "back",
  arrowright: "forward",
  home: "restart",
  end: "finish",
  f: "full-screen",
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
};

/** @type {Record<string, (grid: Grid) => void>} In a cell, these come first. */
const GRID_KEYS = {
  arrowleft: (grid) => grid.move(0, -1),
  arrowright: (grid) => grid.move(0, 1),
  arrowup: (grid) => grid.move(-1, 0),
  arrowdown: (grid) => grid.move(1, 0),
  " ": (grid) => grid.enter(" "),
  delete: (grid) => grid.enter(""),
  backspace: (grid) => grid.backspace(),
  escape: (grid) => grid.leave(),
};

/** @type {Record<string, string>} The controls that keep a key, for a user who came to them by Tab. */
const KEPT_BY = { " ": "button, select, pre", home: "select, pre", end: "select, pre", f: "select" };

/** @type {Record<string, string>} The commands that also come from the browser's menus. */
const EDITS = { historyUndo: "undo", historyRedo: "redo" };

/**
 * @param {KeyboardEvent} event
 * @returns {string} its name in the tables above
 */
function keyName({ key, altKey, ctrlKey, metaKey, shiftKey }) {
  const held = altKey ? "alt+" : ctrlKey || metaKey ? (shiftKey ? "ctrl+shift+" : "ctrl+") : "";
  return held + key.toLowerCase();
}

/**
 * @param {Record<string, () => void>} commands
 * @param {() => Grid | undefined} focusedGrid
 */
function listenForKeys(commands, focusedGrid) {
  // A click or a choice leaves the focus on a control that the user is done with. Tab does not.
  let tabbed = false;
  for (const type of ["pointerdown", "change"]) document.addEventListener(type, () => (tabbed = false));
  // On the way up, since a Tab from the address bar goes down outside the page.
  document.addEventListener("keyup", ({ key }) => (tabbed ||= key === "Tab"));

  document.addEventListener("keydown", (event) => {
    const [key, grid, { target }] = [keyName(event), focusedGrid(), event];
    if (!(target instanceof Element) || target.matches("textarea")) return;
    if (tabbed && key in KEPT_BY && target.matches(KEPT_BY[key])) return;
    const run = grid && key in GRID_KEYS ? () => GRID_KEYS[key](grid) : commands[SHORTCUTS[key]];
    if (!run) return;
    event.preventDefault();
    run();
  });
  document.addEventListener("beforeinput", (event) => {
    if (!(event.inputType in EDITS) || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    commands[EDITS[event.inputType]]();
  });
}
