// The open game, and its board. Every change passes here, and is stored before anything else
// happens. A change of puzzle first waits for the new board, so the two always agree.

import { Board } from "./board.js";
import * as history from "./game.js";
import { ask, NoReply } from "./server.js";
import { storeGame } from "./storage.js";

/** Dispatches "open" for another game, and then "change", as it does for a move or a mode. */
export const session = Object.assign(new EventTarget(), { game: null, board: null });

let lastGroup = null;
let queue = Promise.resolve();

/** Each edit builds on the one before, so none is cancelled. What depends on them waits its turn. */
export function inTurn(action = () => {}) {
  const outcome = queue.then(action);
  queue = outcome.catch(() => {});
  return outcome;
}

/** The same for a change to the open game. It is dropped if another game opens before its turn. */
export function changeInTurn(action) {
  const { id } = session.game;
  return inTurn(() => session.game.id === id && action());
}

/** For `catch`: says what was not done, if that is for lack of a reply. */
export const refusing = (words) => (error) => {
  throw error instanceof NoReply ? new Error(`${words} ${error.message}`) : error;
};

export const open = (game) =>
  inTurn(async () => {
    const board = await boardOf(game).catch(refusing("The game was not opened."));
    Object.assign(session, { game, board });
    session.dispatchEvent(new Event("open"));
    keep();
  });

/** Takes over what another tab has stored of this game. */
export const follow = (stored) =>
  inTurn(async () => {
    const board = await boardOf(stored);
    const { game } = session;
    if (stored.id !== game.id || stored.time <= game.time) return;
    Object.assign(session, { board, game: { ...stored, mode: game.mode } });
    announce();
  });

export function setMode(mode) {
  session.game.mode = mode;
  keep();
}

/** Stores fields that Undo leaves alone, such as the title. */
export function annotate(fields) {
  storeGame(Object.assign(session.game, fields));
  session.dispatchEvent(new Event("annotate"));
}

/**
 * Changes in a row with the same `group`, such as the digits of a number, are undone together.
 * `unfinished` is for a number that may get another digit. The result is whether anything changed.
 */
export function change(patch, { group = null, unfinished = false } = {}) {
  const hasChanged = history.change(session.game, patch, group && group === lastGroup);
  if (hasChanged) keep(group, unfinished);
  return hasChanged;
}

/** To be called in turn. */
export async function changePuzzle(puzzle, group = null) {
  session.board = await boardOf({ ...session.game, puzzle });
  change({ puzzle }, { group });
}

export const undo = () => travel("undo", "redo").catch(refusing("The edit was not undone."));
export const redo = () => travel("redo", "undo").catch(refusing("The edit was not redone."));

/** The fields of a question about the puzzle alone, and about the moves too. */
export const puzzleFields = () => ({ kind: session.game.kind, puzzle: session.game.puzzle });
export const positionFields = () => ({ ...puzzleFields(), moves: { ...session.game.moves } });

export function announce(unfinished = false) {
  session.dispatchEvent(new CustomEvent("change", { detail: { unfinished } }));
}

const travel = (from, to) =>
  changeInTurn(async () => {
    const { game } = session;
    const patch = history.nextPatch(game, game[from]);
    if (!patch) return;
    const board = await boardOf({ ...game, ...patch });
    if (patch !== game[from].at(-1)) return; // a move was made meanwhile
    session.board = board;
    history.travel(game, game[from], game[to]);
    keep();
  });

async function boardOf({ kind, puzzle }) {
  if (session.board?.puzzle === puzzle && session.game.kind === kind) return session.board;
  return new Board(puzzle, await ask("board", { kind, puzzle }));
}

function keep(group = null, unfinished = false) {
  lastGroup = group;
  storeGame(session.game);
  announce(unfinished);
}
