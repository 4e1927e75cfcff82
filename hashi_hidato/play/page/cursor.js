// What is about to happen: the cell that keys act on, a drag under way, and what is being typed.

import { placeWords } from "./board.js";
import { byId, press, svg } from "./dom.js";
import { isEmpty } from "./numbering.js";
import { session } from "./session.js";

const PAUSE = 1500; // milliseconds
const AROUND_ISLAND = 20; // a radius, in the picture's units

export const cursor = {
  here: null, // the cell that keys act on
  held: null, // the first cell of a bridge or a link; in a Hidato, the cell that was just tapped
  aimed: null, // the link that a drag will build on
  trail: {}, // the numbers that a drag will write, by cell
  offer: null, // the number that a tap will write, and where; see offer.js
  typed: null,
};

/** Changes the cursor, and ends the number being typed. */
export function point(changes) {
  Object.assign(cursor, { typed: null }, changes);
  drawCursor();
}

/** The cell that the player has picked out, by a tap or by keys, if any. */
export const chosenCell = () => (byId("board").matches(".by-keys") ? cursor.here : cursor.held);

export function drawCursor() {
  const { cells } = session.board;
  const shapes = ["held", "here"].flatMap((name) => outline(name, cursor[name]));
  if (cursor.offer && !Object.keys(cursor.trail).length) shapes.push(...offerShapes(cursor.offer));
  if (cursor.aimed) {
    shapes.push(
      svg("polyline", {
        class: "aimed",
        points: cursor.aimed.split(" ").map((end) => cells[end].at),
      }),
    );
  }
  for (const [key, number] of Object.entries(cursor.trail)) shapes.push(numeral("trail", key, number));
  byId("cursor").replaceChildren(...shapes);
  const isLinking = session.game.mode === "edit" && Boolean(cursor.held);
  byId("linking").hidden = !isLinking;
  press("link", isLinking);
}

function outline(name, key) {
  const { board, game } = session;
  if (!board.cells[key]) return [];
  if (game.kind === "hashi" && game.mode === "play") return [disc(name, key, AROUND_ISLAND)];
  return [svg("polygon", { class: name, points: board.cells[key].corners })];
}

function offerShapes({ number, anchor, openings }) {
  const chosen = chosenCell();
  const dots = openings.filter((key) => key !== chosen).map((key) => disc("opening", key, 3.5));
  const isBlank = isEmpty(chosen) && !session.game.notes[chosen];
  const preview = isBlank ? [numeral("preview", chosen, number)] : [];
  return [...outline("anchor", anchor), ...dots, ...preview];
}

function disc(name, key, r) {
  const [cx, cy] = session.board.at(key);
  return svg("circle", { class: name, cx, cy, r });
}

function numeral(name, key, number) {
  const [x, y] = session.board.at(key);
  return svg("text", { class: name, x, y: y + 6 }, number);
}

/**
 * The number being typed, with this digit. It ends at a pause, or before it would pass the limit.
 * The result is the same object for each digit of one number.
 */
export function typeDigit(digit, limit) {
  const { typed } = cursor;
  const longer = 10 * typed?.number + Number(digit);
  const continues = longer <= limit && performance.now() - typed.time < PAUSE;
  cursor.typed = continues ? typed : {};
  return Object.assign(cursor.typed, {
    number: continues ? longer : Number(digit),
    time: performance.now(),
  });
}

/** For a number that a tap writes. One that is typed at once replaces it, and is undone with it. */
export const startNumber = () => (cursor.typed = { number: 0, time: performance.now() });

/** A number that is too large must still go in, for the rules to say so. */
export const largestAsLongAs = (number) => 10 ** String(number).length - 1;

/** For a screen reader. */
export function speak(words) {
  byId("spoken").textContent = `${placeWords(cursor.here)}: ${words}`;
}
