// Editing either puzzle. hashi.js and hidato.js offer the same functions, which input.js calls.

import { cursor, point, typeDigit } from "./cursor.js";
import { report, say } from "./messages.js";
import { ask } from "./server.js";
import { change, puzzleFields, session } from "./session.js";

let queue = Promise.resolve();
let hasWritten = false; // the number being typed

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
    const { number, continues } = typeDigit(name, session.board.largest);
    return edit({ cell, content: number ? String(number) : "" }, continues);
  }
  point({});
  if (name === "Delete") edit({ cell, content: "" });
  if (name === "?" && !isHidato) edit({ cell, content: "?" });
  if (name === "*" && isHidato)
    edit({ cell, content: session.board.cells[cell].content === "*" ? "" : "*" });
  if (isHidato && (name === "l" || (name === "Enter" && cursor.held))) link();
}

/** Edits wait their turn and are never cancelled, as each builds on the one before. */
export function edit(fields, continues = false) {
  const { game } = session;
  const send = async () => {
    const asked = puzzleFields();
    const { puzzle } = await ask("edit", { ...asked, ...fields });
    if (session.game !== game || game.puzzle !== asked.puzzle) return; // undone or closed since
    const merge = continues && hasWritten;
    hasWritten = change({ puzzle }, { merge }) || merge;
  };
  return (queue = queue.then(send).catch(report));
}

function link() {
  const { held, here } = cursor;
  point({ held: held ? null : here });
  if (!held)
    return say("advice", {
      heading: "Link",
      lines: ["Now tap the other cell, or move to it and press L."],
    });
  say("advice");
  if (held !== here) edit({ cell: held, other: here });
}
