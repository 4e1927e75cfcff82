// Turns the pointers into taps, drags, pans and zooms. Only a tap or a drag can make a move, and
// only as it ends, so a second finger is always in time to call it off.

import { distance, halfway } from "./board.js";
import { point } from "./cursor.js";
import { byId, isPressed } from "./dom.js";
import { session } from "./session.js";
import { controls } from "./view.js";
import * as viewport from "./viewport.js";

// In pixels: how far a tap may slide, and how far a drag must go. Between the two is a nudge.
const MOUSE = { tap: 5, drag: 5 };
const FINGER = { tap: 9, drag: 16 };
const DRAG_STRIDE = 6; // units between the points of a drag, so that a quick one skips no cell

const board = byId("board");
const pointers = new Map(); // where each is on the screen
let gesture = {}; // with neither `isTap` nor `drag`, it pans

export function listen() {
  board.addEventListener("pointerdown", pointerDown);
  board.addEventListener("pointermove", pointerMove);
  board.addEventListener("pointerup", pointerUp);
  board.addEventListener("pointercancel", forget);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("focus", () =>
    board.classList.toggle("by-keys", !pointers.size && board.matches(":focus-visible")),
  );
  board.addEventListener("wheel", wheel, { passive: false });
  session.addEventListener("change", callOff);
}

function pointerDown(event) {
  if (!session.board) return;
  const start = [event.clientX, event.clientY];
  pointers.set(event.pointerId, start);
  board.setPointerCapture(event.pointerId);
  board.classList.remove("by-keys");
  callOff();
  if (pointers.size > 1 || event.button === 1 || !viewport.shows(start)) return;
  const slack = event.pointerType === "mouse" ? MOUSE : FINGER;
  const inPencil = isPressed("pencil") !== (event.button === 2);
  const at = viewport.pointAt(start);
  // On a zoomed board nothing tells a finger's drag from its pan, not even a rest before it.
  const mayDraw = slack === MOUSE || !viewport.isZoomed() || byId("draws-zoomed").checked;
  const drag = mayDraw ? controls().drag(at, inPencil) : null;
  gesture = { start, at, slack, inPencil, drag, isTap: true };
}

function pointerMove(event) {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const now = [event.clientX, event.clientY];
  if (gesture.isTap) {
    if (distance(gesture.start, now) <= gesture.slack.tap) return;
    gesture.isTap = false;
  }
  if (gesture.drag) {
    gesture.isUnderWay ||= distance(gesture.start, now) >= gesture.slack.drag;
    if (!gesture.isUnderWay) return;
  }
  pointers.set(event.pointerId, now);
  const other = [...pointers.values()].find((place) => place !== now);
  if (other) {
    viewport.pan([(now[0] - before[0]) / 2, (now[1] - before[1]) / 2]);
    viewport.zoom(distance(now, other) / distance(before, other) || 1, halfway(now, other));
  } else if (gesture.drag) {
    dragAlong(before, now);
  } else {
    viewport.pan([now[0] - before[0], now[1] - before[1]]);
  }
}

/** Nothing is drawn where it cannot be seen. */
function dragAlong(from, to) {
  const strides = Math.ceil(distance(...[from, to].map(viewport.pointAt)) / DRAG_STRIDE);
  const places = Array.from({ length: strides }, (_, n) =>
    from.map((start, axis) => start + ((to[axis] - start) * (n + 1)) / strides),
  );
  places.filter(viewport.shows).map(viewport.pointAt).forEach(gesture.drag.move);
}

function pointerUp(event) {
  if (!pointers.has(event.pointerId)) return;
  pointerMove(event); // a browser may keep the first few pixels of a movement to itself
  const { isTap, at, inPencil, drag } = gesture;
  if (isTap) controls().tap(at, inPencil);
  else drag?.end();
  forget(event);
}

function forget(event) {
  pointers.delete(event.pointerId);
  callOff();
}

function callOff() {
  if (gesture.drag) point({ aimed: null, trail: {} });
  gesture = {};
}

function wheel(event) {
  event.preventDefault();
  callOff();
  const pixels = Math.max(-60, Math.min(60, event.deltaY * (event.deltaMode ? 20 : 1)));
  viewport.zoom(2 ** (-pixels / 200), [event.clientX, event.clientY]);
}
