// Turns the keyboard and the keypad into moves and commands.

import { cursor, point, speak } from "./cursor.js";
import { byId } from "./dom.js";
import { say } from "./messages.js";
import { session } from "./session.js";
import { controls } from "./view.js";
import * as viewport from "./viewport.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SAME_KEYS = { Backspace: "Delete", " ": "Enter", x: "*", "#": "*", "=": "+" };
const SIGNS = { Minus: "-", Equal: "+" };
const BUTTONS = {
  h: "hint",
  b: "back",
  c: "check",
  k: "checkpoint",
  p: "pencil",
  d: "down",
  u: "undo",
  r: "redo",
  t: "pause",
  f: "fit",
  "+": "zoom-in",
  "-": "zoom-out",
};
const CONTROL_BUTTONS = { z: "undo", y: "redo" };

const board = byId("board");

export function listen() {
  document.addEventListener("keydown", keyDown);
  byId("paused").onkeydown = (event) => {
    if (BUTTONS[latinKey(event)] === "pause" && !event.repeat) byId("paused").close();
  };
  for (const button of document.querySelectorAll("[data-key]")) {
    button.onclick = (event) => {
      if (event.detail) board.focus(); // after a click, Enter must not press the button again
      if (!cursor.here) return;
      controls().key(button.dataset.key);
      viewport.reveal(session.board.at(cursor.here)); // or the digit goes where nobody sees it
    };
  }
}

function keyDown(event) {
  if (!session.board || event.target.closest("dialog, input, select, textarea")) return;
  const typed = latinKey(event);
  const name = SAME_KEYS[typed] ?? typed;
  const scrolls = name in ARROWS && event.target.closest("#messages");
  if (event.ctrlKey || event.metaKey) {
    if (name in CONTROL_BUTTONS) click(event, event.shiftKey ? "redo" : CONTROL_BUTTONS[name]);
  } else if (
    event.altKey ||
    scrolls ||
    (name === "Enter" && event.target.closest("button, summary"))
  ) {
    // These are the browser's.
  } else if (name === "Escape" && byId("advice").firstChild) {
    say("advice");
  } else if (name in BUTTONS || name === "e") {
    click(event, BUTTONS[name] ?? (session.game.mode === "edit" ? "play" : "edit"));
  } else if (cursor.here && (name in ARROWS || /^(\d|[?*l]|Enter|Delete|Escape)$/.test(name))) {
    event.preventDefault();
    board.focus();
    boardKey(name, event.shiftKey);
  }
}

/**
 * A letter of another script counts as the one in its place on a US keyboard. So does any key of the
 * top row without Shift, where a French keyboard has no digits.
 */
function latinKey({ key, code, shiftKey }) {
  const top = /^Digit(.)$/.exec(code)?.[1] ?? SIGNS[code];
  if (top && !shiftKey) return top;
  const place = top ?? /^Key(.)$/.exec(code)?.[1];
  if (place && /[^ -~]/.test(key)) return place.toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The button may be in the closed menu, but it must belong to this mode and puzzle. */
function click(event, id) {
  event.preventDefault();
  if (getComputedStyle(byId(id)).display !== "none") byId(id).click();
}

function boardKey(name, withShift) {
  const { arrow, key, stops, describe } = controls();
  board.classList.add("by-keys");
  if (!(name in ARROWS)) key(name);
  else if (!arrow(ARROWS[name], withShift))
    point({ here: session.board.stopFrom(cursor.here, ARROWS[name], stops()) });
  viewport.reveal(session.board.at(cursor.here));
  speak(describe(cursor.here));
}
