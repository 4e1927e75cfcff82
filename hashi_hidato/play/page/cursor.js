// What is about to happen: the cell that keys act on, a drag under way, and what is being typed.

import { placeWords } from "./board.js";
import { byId, press, svg } from "./dom.js";
import { session } from "./session.js";

const PAUSE = 1500; // milliseconds

export const cursor = {
  here: null, // the cell that keys act on
  held: null, // the first cell of a bridge or a link
  grip: null, // the cell on which a finger has rested long enough to drag
  aimed: null, // the link that a drag will build on
  trail: {}, // the numbers that a drag will write, by cell
  typed: null,
};

/** Changes the cursor, and ends the number being typed. */
export function point(changes) {
  Object.assign(cursor, { typed: null }, changes);
  drawCursor();
}

export function drawCursor() {
  const { cells } = session.board;
  const outlines = ["grip", "held", "here"].filter((name) => cells[cursor[name]]);
  const shapes = outlines.map((name) =>
    svg("polygon", { class: name, points: cells[cursor[name]].corners }),
  );
  if (cursor.aimed) {
    shapes.push(
      svg("polyline", {
        class: "aimed",
        points: cursor.aimed.split(" ").map((end) => cells[end].at),
      }),
    );
  }
  for (const [key, number] of Object.entries(cursor.trail)) {
    const [x, y] = cells[key].at;
    shapes.push(svg("text", { x, y: y + 6 }, number));
  }
  byId("cursor").replaceChildren(...shapes);
  const isLinking = session.game.mode === "edit" && Boolean(cursor.held);
  byId("linking").hidden = !isLinking;
  press("link", isLinking);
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

/** A number that is too large must still go in, for the rules to say so. */
export const largestAsLongAs = (number) => 10 ** String(number).length - 1;

/** For a screen reader. */
export function speak(words) {
  byId("spoken").textContent = `${placeWords(cursor.here)}: ${words}`;
}
