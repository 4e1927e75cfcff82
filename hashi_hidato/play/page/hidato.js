// Playing Hidato. hashi.js and editor.js offer the same functions, for gestures and keys.

import { placeWords } from "./board.js";
import { cursor, largestAsLongAs, point, startNumber, typeDigit } from "./cursor.js";
import { isPressed, svg } from "./dom.js";
import { cleared } from "./game.js";
import { practise } from "./lesson.js";
import { isEmpty, missingNumbers, numberAt } from "./numbering.js";
import * as offer from "./offer.js";
import { change, session } from "./session.js";
import { steps } from "./stages.js";

const MOST_NOTES = 4;
const DRAG_REACH = 0.85; // of a cell's radius, so that a diagonal drag misses the cells beside it

const isSlot = (key) => session.board.slots.has(key);
const notesAt = (key) => session.game.notes[key]?.split(" ").map(Number) ?? [];

export const stops = () =>
  session.board.keys.filter((key) => session.board.cells[key].content !== "*");

export function describe(key) {
  const notes = session.game.notes[key];
  const links = session.board.links
    .map((link) => link.split(" "))
    .filter((link) => link.includes(key));
  if (session.board.cells[key].content === "*") return "hole";
  return [
    isSlot(key) ? numberAt(key) || "empty" : `clue ${numberAt(key)}`,
    ...(notes ? [`notes ${notes}`] : []),
    ...links.map((link) => `linked to ${placeWords(link.find((end) => end !== key))}`),
  ].join(", ");
}

export function sketch(key, number) {
  const [x, y] = session.board.at(key);
  const size = Math.min(20, 54 / String(Math.max(number, session.board.largest)).length);
  return [["numbers", svg("text", { x, y: y + 0.355 * size, "font-size": size }, number)]];
}

export function note(key, notes) {
  const [x, y] = session.board.at(key);
  const numbers = notes.split(" ");
  const lines = [numbers.slice(0, 2), numbers.slice(2)].map((line) => line.join(" "));
  const size = Math.min(12, 64 / Math.max(...lines.map((line) => line.length)));
  const texts = lines.map((line, n) => svg("text", { x, y: y - 3 + 13 * n }, line));
  return ["pencil", svg("g", { "font-size": size }, ...texts)];
}

/** The numbers that are not on the board, such as "2–5, 8". */
export function missing() {
  const runs = [];
  for (const number of missingNumbers()) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)[1] = number;
    else runs.push([number]);
  }
  return runs.map((run) => run.join("–")).join(", ");
}

/** One tap writes a note, or a number in an opening or where a hint says. Elsewhere it takes two. */
export function tap(at, inPencil) {
  const here = session.board.cellAt(at);
  if (!here) return;
  const isAgain = here === cursor.held;
  point({ here, held: here });
  if (numberAt(here)) (isAgain ? offer.turnAt : offer.goOnFrom)(numberAt(here));
  else if (steps.moves[here] && !inPencil) writeByTap(steps.moves[here]);
  else if (isAgain || inPencil || cursor.offer?.openings.includes(here)) writeOffered(inPencil);
}

/** The result is whether the cursor's cell could take it. */
export function writeOffered(inPencil = isPressed("pencil")) {
  const canWrite = Boolean(cursor.offer) && isEmpty(cursor.here);
  if (canWrite) writeByTap(cursor.offer.number, inPencil);
  return canWrite;
}

function writeByTap(number, inPencil = false) {
  point({ held: null });
  writeHere(number, startNumber(), inPencil);
}

/** Each digit of a number has the same `group`, and writes over what the one before it wrote. */
function writeHere(number, group, inPencil, unfinished = false) {
  const { here } = cursor;
  if (!inPencil) return write({ [here]: number }, { group, unfinished });
  if (session.game.moves[here]) return;
  group.notesBefore ??= notesAt(here);
  change({ notes: { [here]: toggled(group.notesBefore, number).join(" ") } }, { group });
}

/** From a number, a drag writes the next ones as it ends. Going back before then drops them. */
export function drag(from, inPencil) {
  const { board } = session;
  const start = board.cellAt(from);
  if (!start || !numberAt(start)) return null;
  const first = numberAt(start);
  const path = [start];
  let step = 0;
  const enter = (key) => {
    if (key === path.at(-2)) return path.pop();
    if (path.includes(key) || !board.neighboursOf(path.at(-1)).includes(key)) return;
    if (path.length === 1)
      step = numberAt(key) ? Math.sign(numberAt(key) - first) : offer.stepFrom(first);
    const next = first + step * path.length;
    if (numberAt(key) ? numberAt(key) === next : offer.isMissing(next)) path.push(key);
  };
  const trail = () =>
    Object.fromEntries(
      path.flatMap((key, index) => (numberAt(key) ? [] : [[key, first + step * index]])),
    );
  return {
    move(to) {
      const key = board.cellAt(to, DRAG_REACH);
      if (key) enter(key);
      point({ here: path.at(-1), held: null, trail: trail() });
    },
    end() {
      if (inPencil) return change({ notes: noted(trail()) });
      if (step) offer.setStep(step);
      write(trail());
    },
  };
}

export function arrow() {
  point({ held: null });
  return false;
}

export function key(name) {
  const { here, typed } = cursor;
  if (name === "Delete" && isSlot(here)) change({ moves: { [here]: 0 }, notes: { [here]: 0 } });
  if (name === "Enter" && !typed)
    return numberAt(here) ? offer.goOnFrom(numberAt(here)) : writeOffered();
  if (!/^\d$/.test(name)) return point({ held: null });
  if (!isSlot(here)) return;
  const { largest } = session.board;
  const group = typeDigit(name, largestAsLongAs(largest));
  const { number } = group;
  if (number) writeHere(number, group, isPressed("pencil"), 10 * number <= largest);
}

function write(moves, how) {
  if (change({ moves, notes: cleared(moves) }, how)) practise();
}

/** The notes of these cells, each with its number added. */
function noted(numbers) {
  const added = Object.entries(numbers).filter(([key, number]) => !notesAt(key).includes(number));
  return Object.fromEntries(
    added.map(([key, number]) => [key, toggled(notesAt(key), number).join(" ")]),
  );
}

function toggled(numbers, number) {
  const others = numbers.filter((each) => each !== number);
  return (others.length < numbers.length ? others : [...others, number].slice(-MOST_NOTES)).sort(
    (a, b) => a - b,
  );
}
