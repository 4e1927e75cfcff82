// A reason in stages, each a message with its marks. Back and the Hint button step through them.

import { byId } from "./dom.js";
import { say } from "./messages.js";
import { drawMarks } from "./picture.js";
import { session } from "./session.js";
import * as viewport from "./viewport.js";

/** What the two buttons do now, if anything, and the `moves` that the stage on show has named. */
export const steps = { back: null, forward: null, moves: {} };

/** A stage from the server, as a message. */
export const asMessage = ({ heading, html: markup, marks }) => ({ heading, markup, marks });

/**
 * `finish` is the label and the function of a press after the last stage. With `staysPut`, the
 * first stage does not move the board, as nobody asked for it.
 */
export function present(place, stages, { finish, staysPut = false } = {}) {
  const show = (index) => {
    const { marks, moves = {} } = stages[index];
    if (index) say("advice"); // which would stand above the stage
    say(place, { ...stages[index], onGone: withdraw });
    drawMarks(marks);
    steps.moves = moves;
    if (marks && (index || !staysPut)) viewport.keepInView(marks.focus.map(placeOnBoard));
    const next = [index ? "Next" : "Why?", () => show(index + 1)];
    offer(index ? () => show(index - 1) : null, index + 1 < stages.length ? next : finish);
  };
  show(0);
}

export function withdraw() {
  offer(null);
  steps.moves = {};
  drawMarks();
  viewport.keepInView([]);
}

const placeOnBoard = (cell) => session.board.at(cell);

function offer(back, [label, forward = null] = []) {
  const isEditing = session.game.mode === "edit";
  Object.assign(steps, { back, forward });
  byId("hint").textContent = label ?? (isEditing ? "Why?" : "Hint");
  byId("hint").classList.toggle("main", Boolean(forward));
  byId("hint").setAttribute("aria-disabled", isEditing && !forward);
  byId("back").setAttribute("aria-disabled", !back);
}
