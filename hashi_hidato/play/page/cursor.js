// The cell that keys act on, the one that is held for a bridge or a link, and what is being typed.

import { placeWords } from "./board.js";
import { byId, svg } from "./dom.js";
import { session } from "./session.js";

export const cursor = { here: null, held: null, aimed: null, typed: "" };

/** Takes any of `here`, `held` and `aimed`, which is a link. It ends the number being typed. */
export function point(changes) {
  Object.assign(cursor, { typed: "" }, changes);
  drawCursor();
}

export function drawCursor() {
  const { cells } = session.board;
  const outlines = ["held", "here"].filter((name) => cells[cursor[name]]);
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
  byId("cursor").replaceChildren(...shapes);
}

/** A digit continues the number being typed, unless that would pass the largest. */
export function typeDigit(digit, largest) {
  const continues = Boolean(cursor.typed) && Number(cursor.typed + digit) <= largest;
  cursor.typed = continues ? cursor.typed + digit : digit.replace("0", "");
  const number = Number(cursor.typed);
  return { number, continues, unfinished: number * 10 <= largest };
}

/** For a screen reader. */
export function speak(words) {
  byId("spoken").textContent = `${placeWords(cursor.here)}: ${words}`;
}
