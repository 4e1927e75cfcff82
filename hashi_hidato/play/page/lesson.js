// The first game of each kind shows its rule and its gesture, until the player has used them.

import { distance, least } from "./board.js";
import { cursor } from "./cursor.js";
import { byId, svg } from "./dom.js";
import { onlyPlaceOf } from "./numbering.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

const MOVES_TO_LEARN = 4;
const CLEARANCE = 21; // from the centre of an island to the arrow
const DRAGGING_AGAIN = {
  1: "Drag again to remove a bridge.",
  2: "Drag again to double a bridge, and once more to remove it.",
};
const TOUCHING = {
  king: ", even at a corner",
  orthogonal: " along a side",
  triangle: " along a side",
  "triangle-corners": ", even at a corner",
};

const movesMade = () => recall(`lesson ${session.game.kind}`) ?? 0;

export const isFirstMove = () => !movesMade();

/** Counts a move that the player made by hand. */
export function practise() {
  if (movesMade() >= MOVES_TO_LEARN) return;
  remember(`lesson ${session.game.kind}`, movesMade() + 1);
  show();
}

export function show() {
  const { kind, mode } = session.game;
  const made = movesMade();
  const isOn = mode === "play" && made < MOVES_TO_LEARN;
  byId("lesson").hidden = !isOn;
  byId("gesture").replaceChildren(...(isOn && kind === "hashi" && !made ? firstDrag() : []));
  if (!isOn) return;
  const [rule, gesture] = { hashi: hashiLines, hidato: hidatoLines }[kind](session.board);
  write(byId("lesson-rule"), rule);
  write(byId("lesson-gesture"), gesture);
}

/** A screen reader would read the same words out again. */
function write(line, words) {
  if (line.textContent !== words) line.textContent = words;
}

function hashiLines({ rules }) {
  if (isFirstMove())
    return ["Give each island as many bridges as its number.", "Drag from one island to another."];
  const demands = [
    "Bridges never cross",
    ...(rules.no_loops ? [" or make a loop"] : []),
    ...(rules.connected ? [", and must connect all the islands"] : []),
  ];
  const most = rules.max_bridges;
  return [`${demands.join("")}.`, DRAGGING_AGAIN[most] ?? `Drag again for up to ${most}, then none.`];
}

function hidatoLines({ largest, rules, links }) {
  const touching = TOUCHING[rules.moves] ?? "";
  const diamonds = links.length ? " A diamond joins two such numbers." : "";
  const rule = `Place 1 to ${largest} so that each number touches the next${touching}.${diamonds}`;
  if (!cursor.offer) return [rule, "Tap a cell, and type its number."];
  const { number, openings } = cursor.offer;
  if (isFirstMove() && openings.includes(onlyPlaceOf(number)))
    return [rule, `Tap the dot next to ${number - 1} and ${number + 1}.`];
  if (openings.length) return [rule, `Tap a dot to write ${number}, or a clue to start there.`];
  return [rule, `Tap a cell twice to write ${number}.`];
}

/** A finger that moves along a link. So as not to mislead, it starts at the most crowded island. */
function firstDrag() {
  const { board, game } = session;
  const spare = (key) =>
    board.rules.max_bridges * (board.neighboursOf(key).length - 1) - board.cells[key].content;
  const islands = board.keys.filter((key) => board.neighboursOf(key).length);
  const island = least(islands, spare);
  if (!island || Object.keys(game.moves).length) return [];
  const from = board.at(island);
  const to = board.at(least(board.neighboursOf(island), (key) => -distance(from, board.at(key))));
  const length = distance(from, to);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const shaft = svg("line", { x1: CLEARANCE, x2: length - CLEARANCE });
  const head = svg("path", { d: `M${length - CLEARANCE} 0m-5-5 5 5-5 5` });
  const finger = svg("circle", { r: 11 });
  finger.style.setProperty("--length", `${length}px`);
  return [svg("g", { transform: `translate(${from}) rotate(${degrees})` }, shaft, head, finger)];
}
