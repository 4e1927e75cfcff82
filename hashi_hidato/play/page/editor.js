// Editing either puzzle. hashi.js and hidato.js offer the same functions, which input.js calls.

import { cursor, largestAsLongAs, point, typeDigit } from "./cursor.js";
import { report, say } from "./messages.js";
import { ask, NoReply } from "./server.js";
import { change, session } from "./session.js";

let queue = Promise.resolve();

export const stops = () => session.board.keys;

export function describe(key) {
  const { content } = session.board.cells[key];
  return { "": "empty", "*": "hole", "?": "island without a number" }[content] ?? `clue ${content}`;
}

export function tap(at) {
  const here = session.board.cellAt(at);
  if (here) point({ here });
  if (here && cursor.held) link();
}

export const drag = () => null;
export const arrow = () => false;

export function key(name) {
  const cell = cursor.here;
  const isHidato = session.game.kind === "hidato";
  if (/^\d$/.test(name)) {
    const { largest, keys } = session.board;
    const group = typeDigit(name, isHidato ? largestAsLongAs(keys.length) : largest);
    return edit({ cell, content: group.number ? String(group.number) : "" }, group);
  }
  if (name === "l" && isHidato) return link();
  if (cursor.held) say("advice");
  point({ held: null });
  if (name === "Delete") edit({ cell, content: "" });
  if (name === (isHidato ? "*" : "?")) edit({ cell, content: name });
}

/** Each edit builds on the one before, so none is cancelled. Undo waits its turn with them. */
export const inTurn = (action) => (queue = queue.then(action).catch(report));

export function edit(fields, group = null) {
  const { game } = session;
  return inTurn(async () => {
    const asked = { kind: game.kind, puzzle: game.puzzle };
    const { puzzle } = await ask("edit", { ...asked, ...fields }).catch((error) => {
      throw error instanceof NoReply
        ? new Error("An edit needs the server, so it was not made.")
        : error;
    });
    if (session.game === game && game.puzzle === asked.puzzle) change({ puzzle }, { group });
  });
}

/** The label and the function of a button, for an edit that the server offers. */
export const offered = ({ text, ...fields }) => [text, () => edit(fields)];

function link() {
  const { held, here } = cursor;
  const lines = ["Now tap the other cell, or move to it and press L."];
  point({ held: held ? null : here });
  say("advice", !held && { heading: "Link", lines });
  if (held && held !== here) edit({ cell: held, other: here });
}
