// Editing either puzzle. hashi.js and hidato.js offer the same functions, for gestures and keys.

import { cursor, largestAsLongAs, point, typeDigit } from "./cursor.js";
import { byId } from "./dom.js";
import { report, say } from "./messages.js";
import { ask } from "./server.js";
import { changeInTurn, changePuzzle, inTurn, puzzleFields, refusing, session } from "./session.js";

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
  if (name === "l" && isHidato) return link();
  if (cursor.held) point({ held: null });
  if (/^\d$/.test(name)) {
    const { largest, keys } = session.board;
    const group = typeDigit(name, isHidato ? largestAsLongAs(keys.length) : largest);
    return tryEdit({ cell, content: group.number ? String(group.number) : "" }, group);
  }
  point({});
  if (name === "Delete") tryEdit({ cell, content: "" });
  if (name === (isHidato ? "*" : "?")) tryEdit({ cell, content: name });
}

export const edit = (fields, group = null) =>
  changeInTurn(async () => {
    const { puzzle, losses = [] } = await ask("edit", { ...puzzleFields(), ...fields });
    const lost = [...losses, ...(await replacePuzzle(puzzle, group))];
    if (!lost.length) return;
    const lines = [`${lost.join(" ")} Undo reverses that.`];
    say("advice", { tone: "open", heading: "More has changed", lines });
  }).catch(refusing("The edit was not made."));

/** To be called in turn. The result is a line about the moves that it displaces, or none. */
export async function replacePuzzle(puzzle, group = null) {
  const before = session.board.slots;
  await changePuzzle(puzzle, group);
  const isLost = (slot) => before.has(slot) && !session.board.slots.has(slot);
  const count = Object.keys(session.game.moves).filter(isLost).length;
  return count ? [`There is no place now for ${count} of your moves.`] : [];
}

/** The label and the function of a button, for an edit that the server offers. */
export function offered({ text, ...fields }) {
  const { puzzle } = session.game;
  return [text, () => inTurn().then(() => session.game.puzzle === puzzle && tryEdit(fields))];
}

const tryEdit = (fields, group) => edit(fields, group).catch(report);

function link() {
  const { held, here } = cursor;
  point({ held: held ? null : here });
  byId("messages").scrollTop = 0;
  if (held && held !== here) tryEdit({ cell: held, other: here });
}
