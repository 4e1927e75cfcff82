// Turns the pointers and the keys into taps, drags, zooms and commands.

import { distance, halfway } from "./board.js";
import { cursor, point, speak } from "./cursor.js";
import { byId, isPressed } from "./dom.js";
import { session } from "./session.js";
import { controls } from "./view.js";
import * as viewport from "./viewport.js";

const TAP_SLACK = { mouse: 6, pen: 10, touch: 14 }; // pixels
const DRAG_STRIDE = 6; // units between the points of a drag, so that a quick one skips no cell
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SAME_KEYS = { Backspace: "Delete", " ": "Enter", x: "*", "#": "*", "=": "+" };
const BUTTONS = {
  h: "hint",
  c: "check",
  p: "pencil",
  d: "down",
  u: "undo",
  r: "redo",
  f: "fit",
  "+": "zoom-in",
  "-": "zoom-out",
};
const CONTROL_BUTTONS = { z: "undo", y: "redo" };

const board = byId("board");
const pointers = new Map(); // where each is on the screen
let gesture = null;

export function listen() {
  board.addEventListener("pointerdown", pointerDown);
  board.addEventListener("pointermove", pointerMove);
  board.addEventListener("pointerup", pointerUp);
  board.addEventListener("pointercancel", pointerUp);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("focus", () => board.classList.toggle("by-keys", !pointers.size));
  board.addEventListener("wheel", wheel, { passive: false });
  document.addEventListener("keydown", keyDown);
  for (const button of document.querySelectorAll("[data-key]")) {
    button.onclick = (event) => {
      if (event.detail) board.focus(); // after a click, Enter must not press the button again
      if (session.board && cursor.here) controls().key(button.dataset.key);
    };
  }
}

function pointerDown(event) {
  if (!session.board) return;
  const start = [event.clientX, event.clientY];
  pointers.set(event.pointerId, start);
  board.setPointerCapture(event.pointerId);
  board.classList.remove("by-keys");
  byId("panel").classList.remove("reading");
  const inPencil = isPressed("pencil") !== (event.button === 2);
  const onlyPans = pointers.size > 1 || event.button === 1;
  const drag = onlyPans ? null : controls().drag(viewport.pointAt(start), inPencil);
  gesture = { start, inPencil, drag, isTap: !onlyPans };
  if (onlyPans) point({ aimed: null });
}

function pointerMove(event) {
  const before = pointers.get(event.pointerId);
  if (!before || !session.board) return;
  const now = [event.clientX, event.clientY];
  if (gesture.isTap && distance(gesture.start, now) < TAP_SLACK[event.pointerType]) return;
  gesture.isTap = false;
  pointers.set(event.pointerId, now);
  const other = [...pointers.values()].find((place) => place !== now);
  if (other) {
    viewport.pan([(now[0] - before[0]) / 2, (now[1] - before[1]) / 2]);
    viewport.zoom(distance(now, other) / distance(before, other) || 1, halfway(now, other));
  } else if (gesture.drag) {
    const [from, to] = [before, now].map(viewport.pointAt);
    const strides = Math.ceil(distance(from, to) / DRAG_STRIDE);
    for (let n = 1; n <= strides; n++)
      gesture.drag.move(from.map((v, axis) => v + ((to[axis] - v) * n) / strides));
  } else {
    viewport.pan([now[0] - before[0], now[1] - before[1]]);
  }
}

function pointerUp(event) {
  if (!pointers.delete(event.pointerId) || !session.board) return;
  if (event.type === "pointerup") {
    if (gesture.isTap) controls().tap(viewport.pointAt(gesture.start), gesture.inPencil);
    else gesture.drag?.end();
  }
  point({ aimed: null });
}

function wheel(event) {
  event.preventDefault();
  const pixels = Math.max(-60, Math.min(60, event.deltaY * (event.deltaMode ? 20 : 1)));
  viewport.zoom(2 ** (-pixels / 200), [event.clientX, event.clientY]);
}

function keyDown(event) {
  if (!session.board || event.target.closest("dialog, input, select, textarea")) return;
  const typed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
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
  } else if (name in BUTTONS || name === "e") {
    click(event, BUTTONS[name] ?? (session.game.mode === "edit" ? "play" : "edit"));
  } else if (cursor.here && (name in ARROWS || /^(\d|[?*l]|Enter|Delete|Escape)$/.test(name))) {
    event.preventDefault();
    board.focus();
    boardKey(name, event.shiftKey);
  }
}

function click(event, id) {
  event.preventDefault();
  if (byId(id).checkVisibility()) byId(id).click();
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
