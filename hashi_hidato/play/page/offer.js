// The number that a tap writes in a Hidato. It follows the player along the chain: after 7 comes
// the next number that is missing, or the one before if the chain can only grow that way.

import { cursor, drawCursor } from "./cursor.js";
import { byId, isPressed, press } from "./dom.js";
import * as lesson from "./lesson.js";
import { cellsByNumber, emptyBeside, missingNumbers, numberAt, onlyPlaceOf } from "./numbering.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";
import * as viewport from "./viewport.js";

let step = 1; // or -1, while the player counts down
let offered; // undefined if no number is missing
let missing = null; // as of the last change

const usualStep = () => (isPressed("down") ? -1 : 1);

export const isMissing = (number) => missing.has(number);

/** The wanted one, unless the chain can only grow the other way. */
export const stepFrom = (number, wanted = usualStep()) =>
  !isMissing(number + wanted) && isMissing(number - wanted) ? -wanted : wanted;

export function listen() {
  press("digits", Boolean(recall("keypad")));
  session.addEventListener("open", () => (missing = null));
}

/** With the keypad, numbers are typed, and a tap only chooses a cell. */
export function toggleKeypad() {
  press("digits");
  remember("keypad", isPressed("digits"));
  offer(offered);
}

export function toggleCountDown() {
  press("down");
  if (cursor.offer?.anchor) goOnFrom(numberAt(cursor.offer.anchor));
  else step = usualStep();
}

/** After any change. A number that has just been taken back is offered again. */
export function follow() {
  const { kind, mode } = session.game;
  const before = missing;
  missing = kind === "hidato" && mode === "play" ? new Set(missingNumbers()) : null;
  if (!missing) return offer();
  if (!before) return begin();
  const written = inOrder(before).filter((number) => !missing.has(number));
  const freed = inOrder(missing).filter((number) => !before.has(number));
  if (written.length) goOnFrom(written.at(-1), step);
  else offer(freed[0] ?? offered);
}

export function goOnFrom(number, wanted = usualStep()) {
  step = stepFrom(number, wanted);
  offer(nextMissing(number, step));
}

export const turnAt = (number) => goOnFrom(number, -step);

export function setStep(newStep) {
  step = newStep;
}

/** To the next missing number above or below. */
export function skip(direction) {
  offer(nextMissing(offered, direction));
  if (cursor.offer?.anchor) viewport.reveal(session.board.at(cursor.offer.anchor));
}

/** From the lowest number on the board; but a newcomer is asked for one whose place is plain. */
function begin() {
  const placed = cellsByNumber();
  const plain = lesson.isFirstMove() && [...missing].find((number) => onlyPlaceOf(number, placed));
  if (plain) goOnFrom(plain - usualStep());
  else goOnFrom(placed.size ? Math.min(...placed.keys()) : 0);
}

const inOrder = (numbers, direction = step) => [...numbers].sort((a, b) => direction * (a - b));

/** Past the end, it starts again from the other. */
function nextMissing(from, direction) {
  const numbers = inOrder(missing, direction);
  return numbers.find((number) => direction * (number - from) > 0) ?? numbers[0];
}

/** One tap is enough in the `openings`: the blank cells beside the `anchor`, which it follows. */
function offer(number) {
  offered = number;
  byId("offered").textContent = number ?? "–";
  cursor.offer = null;
  if (number && !isPressed("digits")) {
    const placed = cellsByNumber();
    const anchor = placed.get(number - step) ?? placed.get(number + step);
    const openings = emptyBeside(anchor).filter((key) => !session.game.notes[key]);
    cursor.offer = { number, anchor, openings };
  }
  drawCursor();
  lesson.show();
}
