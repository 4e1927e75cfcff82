// The open game. Every change to it passes here, and is stored before anything else happens.

import * as history from "./game.js";
import { storeGame } from "./storage.js";

/** Dispatches "open" for another game, and then "change", as it does for a move or a mode. */
export const session = Object.assign(new EventTarget(), {
  game: null,
  board: null, // as last described, so it may be an edit behind the game
  mode: "play",
});

export function open(game, mode = "play") {
  Object.assign(session, { game, mode, board: null });
  storeGame(game);
  session.dispatchEvent(new Event("open"));
  announce();
}

export function setMode(mode) {
  session.mode = mode;
  announce();
}

/** Whether anything changed. `unfinished` is for a number that may get another digit. */
export function change(patch, { merge = false, unfinished = false } = {}) {
  return keep(history.change(session.game, patch, merge), unfinished);
}

export const undo = () => keep(history.undo(session.game));
export const redo = () => keep(history.redo(session.game));

export function restart() {
  const { moves, notes } = session.game;
  change({ moves: history.cleared(moves), notes: history.cleared(notes) });
}

/** The fields of a question about the puzzle alone, and about the moves too. */
export const puzzleFields = () => ({ kind: session.game.kind, puzzle: session.game.puzzle });
export const positionFields = () => ({ ...puzzleFields(), moves: { ...session.game.moves } });

export function announce(unfinished = false) {
  session.dispatchEvent(new CustomEvent("change", { detail: { unfinished } }));
}

function keep(hasChanged, unfinished) {
  if (!hasChanged) return false;
  storeGame(session.game);
  announce(unfinished);
  return true;
}
