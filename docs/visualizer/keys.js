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

/** @type {Record<string, (editor: Editor) => void>} In a cell, these come first. */
const GRID_KEYS = {
  arrowleft: (editor) => editor.move(-1),
  arrowright: (editor) => editor.move(1),
  arrowup: (editor) => editor.move(-9),
  arrowdown: (editor) => editor.move(9),
  delete: (editor) => editor.erase(),
  backspace: (editor) => editor.backspace(),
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
 * @param {GridEvents["edit"]} edit
 */
function listenForKeys(commands, edit) {
  // A click or a choice leaves the focus on a control that the user is done with. Tab does not.
  let tabbed = false;
  for (const type of ["pointerdown", "change"]) document.addEventListener(type, () => (tabbed = false));
  // On the way up, since a Tab from the address bar goes down outside the page.
  document.addEventListener("keyup", ({ key }) => (tabbed ||= key === "Tab"));

  document.addEventListener("keydown", (event) => {
    const [key, { target }] = [keyName(event), event];
    if (!(target instanceof Element)) return;
    if (key === "escape") return commands.escape();
    // In a cell, whatever writes a character is typing.
    const isInGrid = target.matches(".cell input");
    if (target.matches("textarea") || (isInGrid && key.length === 1)) return;
    if (tabbed && key in KEPT_BY && target.matches(KEPT_BY[key])) return;
    const run = isInGrid && key in GRID_KEYS ? () => edit(GRID_KEYS[key]) : commands[SHORTCUTS[key]];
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
