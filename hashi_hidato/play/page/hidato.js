// Playing Hidato. hashi.js and editor.js offer the same functions, for gestures and keys.

import { placeWords } from "./board.js";
import { cursor, largestAsLongAs, point, typeDigit } from "./cursor.js";
import { isPressed, svg } from "./dom.js";
import { cleared } from "./game.js";
import { change, session } from "./session.js";

const MOST_NOTES = 4;
const DRAG_REACH = 0.85; // of a cell's radius, so that a diagonal drag misses the cells beside it

const isSlot = (key) => session.board.slots.has(key);
const numberAt = (key) =>
  (isSlot(key) ? session.game.moves[key] : Number(session.board.cells[key].content)) || 0;
const notesAt = (key) => session.game.notes[key]?.split(" ").map(Number) ?? [];
const placedNumbers = () => new Set(session.board.keys.map(numberAt));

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
  const placed = placedNumbers();
  const runs = [];
  for (let number = 1; number <= session.board.largest; number++) {
    if (placed.has(number)) continue;
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)[1] = number;
    else runs.push([number]);
  }
  return runs.map((run) => run.join("–")).join(", ");
}

export function tap(at) {
  const here = session.board.cellAt(at);
  if (here) point({ here });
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
      step = numberAt(key) ? Math.sign(numberAt(key) - first) : stepFrom(first);
    const next = first + step * path.length;
    if (numberAt(key) ? numberAt(key) === next : isFree(next)) path.push(key);
  };
  const trail = () =>
    Object.fromEntries(
      path.flatMap((key, index) => (numberAt(key) ? [] : [[key, first + step * index]])),
    );
  return {
    cell: start,
    move(to) {
      const key = board.cellAt(to, DRAG_REACH);
      if (key) enter(key);
      point({ here: path.at(-1), trail: trail() });
    },
    end() {
      const moves = trail();
      change(inPencil ? { notes: noted(moves) } : { moves, notes: cleared(moves) });
    },
  };
}

export const arrow = () => false;

export function key(name) {
  const { here } = cursor;
  if (!isSlot(here)) return;
  if (name === "Delete") change({ moves: { [here]: 0 }, notes: { [here]: 0 } });
  if (!/^\d$/.test(name)) return point({});
  const { board, game } = session;
  const group = typeDigit(name, largestAsLongAs(board.largest));
  const { number } = group;
  if (!number) return;
  if (!isPressed("pencil")) {
    const unfinished = 10 * number <= board.largest;
    change({ moves: { [here]: number }, notes: { [here]: 0 } }, { group, unfinished });
  } else if (!game.moves[here]) {
    group.notesBefore ??= notesAt(here);
    change({ notes: { [here]: toggled(group.notesBefore, number).join(" ") } }, { group });
  }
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

function isFree(number) {
  return number >= 1 && number <= session.board.largest && !placedNumbers().has(number);
}

function stepFrom(number) {
  const wanted = isPressed("down") ? -1 : 1;
  return isFree(number + wanted) ? wanted : -wanted;
}
