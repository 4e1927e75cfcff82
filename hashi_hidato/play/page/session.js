// The open game. Every change to it passes here, and is stored before anything else happens.

import * as history from "./game.js";
import { storeGame } from "./storage.js";

/** Dispatches "open" for another game, and then "change", as it does for a move or a mode. */
export const session = Object.assign(new EventTarget(), {
  game: null,
  board: null, // as last described, so it may be an edit behind the game
});

let lastGroup = null;

export function open(game) {
  Object.assign(session, { game, board: null });
  session.dispatchEvent(new Event("open"));
  keep(true);
}

export function setMode(mode) {
  session.game.mode = mode;
  keep(true);
}

/**
 * Changes in a row with the same `group`, such as those of one drag, are undone together.
 * `unfinished` is for a number that may get another digit.
 */
export function change(patch, { group = null, unfinished = false } = {}) {
  keep(history.change(session.game, patch, group && group === lastGroup), group, unfinished);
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

function keep(hasChanged, group = null, unfinished = false) {
  if (!hasChanged) return;
  lastGroup = group;
  storeGame(session.game);
  announce(unfinished);
}
