// The open game, and its board. Every change passes here, and is stored before anything else
// happens. A change of puzzle first waits for the new board, so the two always agree. Another tab
// may have gone on at any wait, so each change starts by catching up with the storage.

import { Board } from "./board.js";
import * as history from "./game.js";
import { report, say } from "./messages.js";
import { ask, NoReply } from "./server.js";
import { amendGame, putFirst, reconcile, storedGame, storeGame } from "./storage.js";

const EDITED_ELSEWHERE = "Another tab has edited this puzzle, and its new board is not here yet.";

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

/** `find` gives the game. It is asked again when the board is there, which may take long. */
export const open = (find) =>
  inTurn(async () => {
    const { game, board } = await withBoard(find).catch(refusing("The game was not opened."));
    Object.assign(session, { game, board });
    putFirst(game.id);
    session.dispatchEvent(new Event("open"));
    showNewPosition();
    return game;
  });

/** For `open`: this game, as it is by then. */
export const latest = (game) => () => storedGame(game.id) ?? game;

/** Takes over what is stored of the open game. The result is false if that needs another board. */
export function catchUp() {
  const { game } = session;
  const newest = { ...reconcile(game), mode: game.mode };
  if (newest.puzzle !== game.puzzle) {
    changeInTurn(followEdit).catch(report);
    return false;
  }
  if (isSame(newest, game)) return true;
  const hasMoved = ["moves", "notes", "checkpoint"].some((part) => !isSame(newest[part], game[part]));
  Object.assign(game, newest);
  if (hasMoved) showNewPosition();
  else session.dispatchEvent(new Event("annotate"));
  return true;
}

export function setMode(mode) {
  session.game.mode = mode;
  annotate({ mode });
  showNewPosition();
}

/** Stores fields that Undo leaves alone, such as the title. */
export function annotate(fields, game = session.game) {
  amendGame(game, fields);
  if (!session.game) return; // an earlier game can be renamed before any is open
  catchUp();
  session.dispatchEvent(new Event("annotate"));
}

/**
 * Changes in a row with the same `group`, such as the digits of a number, are undone together.
 * `unfinished` is for a number that may get another digit. The result is whether anything changed.
 */
export function change(patch, { group = null, unfinished = false } = {}) {
  if (!catchUp()) {
    say("advice", { tone: "open", heading: "The move was not made", lines: [EDITED_ELSEWHERE] });
    return false;
  }
  const hasChanged = history.change(session.game, patch, group && group === lastGroup);
  if (hasChanged) keep(group, unfinished);
  return hasChanged;
}

/** To be called in turn. */
export async function changePuzzle(puzzle, group = null) {
  const board = await boardOf({ ...session.game, puzzle });
  if (!catchUp()) throw new Error(`The edit was not made. ${EDITED_ELSEWHERE}`);
  session.board = board;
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
    const next = () => catchUp() && history.nextPatch(game, game[from]);
    const patch = next();
    if (!patch) return;
    const board = await boardOf({ ...game, ...patch });
    if (!isSame(patch, next())) return; // a move was made meanwhile
    session.board = board;
    history.travel(game, game[from], game[to]);
    keep();
  });

async function followEdit() {
  const { game, board } = await withBoard(latest(session.game));
  if (board === session.board) return; // an earlier turn has done it
  Object.assign(session, { board, game: { ...game, mode: session.game.mode } });
  showNewPosition();
}

async function withBoard(find) {
  for (;;) {
    const board = await boardOf(find());
    const game = find();
    if (game.puzzle === board.puzzle) return { game: reconcile(game), board };
  }
}

async function boardOf({ kind, puzzle }) {
  if (session.board?.puzzle === puzzle && session.game.kind === kind) return session.board;
  return new Board(puzzle, await ask("board", { kind, puzzle }));
}

function keep(group = null, unfinished = false) {
  lastGroup = group;
  storeGame(session.game);
  putFirst(session.game.id);
  announce(unfinished);
}

/** No later change is undone together with an earlier one. */
function showNewPosition() {
  lastGroup = null;
  announce();
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
