// The browser's storage, which all tabs share. Each game has an entry of its own.
//
// A tab only ever holds a copy of a game. Each write raises the game's revision, and a copy with a
// lower one is never written. So to change a game, `reconcile` the copy first, and then store it.

import { byId } from "./dom.js";
import { holdsMore, isUntouched, randomId } from "./game.js";

// The page as a file keeps its games apart from those of other files on the site.
const path = byId("embedded") ? `${location.pathname.replace(/index\.html?$/, "")} ` : "";
const PREFIX = `hashi-hidato ${path}`;
const GAME_PREFIX = `${PREFIX}game `;
const MOST_GAMES = 50; // past this, untouched games make room
const THIS_TAB = randomId();

/** Where the browser refuses all storage, as in some frames, games last only as long as the page. */
const entries = lastingEntries() ?? {};

/** By id, the games that found no room: their `text`, and whether they fit `withoutHistory`. */
const waiting = new Map();

let hasAskedToPersist = false;

function lastingEntries() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

function parsed(text) {
  try {
    return JSON.parse(text ?? null);
  } catch {
    return null; // the entry is damaged
  }
}

export const recall = (name) => parsed(entries[PREFIX + name]);

export function remember(name, value) {
  try {
    entries[PREFIX + name] = JSON.stringify(value);
    return true;
  } catch {
    return false;
  }
}

/** The listener is called when another tab may have changed a game. */
export function watch(listener) {
  addEventListener("storage", ({ key }) => (!key || key.startsWith(GAME_PREFIX)) && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener()); // it heard nothing
}

export function listen() {
  // A tab of an earlier release writes without looking, and two tabs may write at one instant.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (!key?.startsWith(GAME_PREFIX)) return;
    if (!newValue) return storeWaiting();
    const id = key.slice(GAME_PREFIX.length);
    const replaced = parsed(waiting.get(id)?.text ?? oldValue);
    waiting.delete(id);
    if (replaced?.puzzle && storedGame(id)) reconcile(replaced);
    showWhatWaits();
  });
  addEventListener("beforeunload", (event) => byId("unsaved").hidden || event.preventDefault());
}

export function storedGame(id) {
  const [stored, own] = [recall(`game ${id}`), parsed(waiting.get(id)?.text)];
  const game = own && revisionOf(own) >= revisionOf(stored) ? own : stored;
  return game?.puzzle ? game : null;
}

/** The one that was open last comes first. */
export const storedGames = () => storedIds().map(storedGame).filter(Boolean);

export const putFirst = (id) => remember("games", [...new Set([id, ...storedIds()])]);

/**
 * The newest state of a game, which is stored by then. If that is this copy, it replaces what is
 * there; and if that holds work which the copy lacks, it becomes a game of its own.
 */
export function reconcile(copy) {
  const stored = storedGame(copy.id);
  if (stored && supersedes(stored, copy)) return stored;
  if (stored && holdsMore(stored, copy))
    reconcile({ ...stored, id: `${stored.id}-${stored.time}`, source: "tab" });
  storeGame(copy);
  return copy;
}

export function storeGame(game) {
  const stored = storedGame(game.id);
  if (revisionOf(stored) > revisionOf(game)) throw new Error("Another tab has changed this game.");
  write(Object.assign(game, { revision: revisionOf(game) + 1, tab: THIS_TAB, time: Date.now() }));
  if (!stored && storedIds().length > MOST_GAMES) dropUntouched(game);
  if (!hasAskedToPersist && !isUntouched(game)) askToPersist();
}

/** Changes fields that need no board, such as the title. */
export function amendGame(copy, fields) {
  const game = reconcile(copy);
  const amended = { ...game, ...fields };
  if (JSON.stringify(amended) !== JSON.stringify(game)) storeGame(amended);
}

/** The result is a function that brings the game back. */
export function deleteGame(id) {
  const game = storedGame(id);
  const clocks = clocksOf(id).map((name) => [name, recall(name)]);
  erase(id);
  storeWaiting();
  return () => {
    if (game) reconcile(game);
    for (const [name, seconds] of clocks) if (seconds > recall(name)) remember(name, seconds);
  };
}

const revisionOf = (game) => game?.revision ?? 0;

/** A tab of an earlier release changes neither `revision` nor `tab` when it plays on. */
function supersedes(stored, copy) {
  if (revisionOf(stored) !== revisionOf(copy)) return revisionOf(stored) > revisionOf(copy);
  return stored.tab === copy.tab || !holdsMore(copy, stored);
}

/** The entry "games" gives only the order, so a write to it that is lost loses no game. */
function storedIds() {
  const ids = new Set([...waiting.keys(), ...endingsAfter(GAME_PREFIX)]);
  return [...new Set([...(recall("games") ?? []).filter((id) => ids.has(id)), ...ids])];
}

const clocksOf = (id) => [
  `clock ${id}`,
  ...endingsAfter(`${PREFIX}clock ${id} `).map((attempt) => `clock ${id} ${attempt}`),
];

const endingsAfter = (start) =>
  Object.keys(entries).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));

/** If the storage is full, what the player has not made goes first, and then this game's history. */
function write(game) {
  const name = `game ${game.id}`;
  let isWhole = remember(name, game);
  while (!isWhole && (dropBoard() || dropUntouched(game))) isWhole = remember(name, game);
  if (isWhole) waiting.delete(game.id);
  else {
    const withoutHistory = remember(name, { ...game, undo: [], redo: [] });
    waiting.set(game.id, { text: JSON.stringify(game), withoutHistory });
  }
  showWhatWaits();
}

function storeWaiting() {
  for (const game of [...waiting.keys()].map(storedGame)) write(game);
  showWhatWaits();
}

function showWhatWaits() {
  const areMovesStored = [...waiting.values()].every(({ withoutHistory }) => withoutHistory);
  byId("unsaved").hidden = areMovesStored;
  byId("history-unsaved").hidden = !areMovesStored || !waiting.size;
  byId("no-storage").hidden = entries instanceof Storage;
}

/** The page as a file keeps the last board that Python drew, which it can draw again. */
const dropBoard = () => `${PREFIX}board` in entries && delete entries[`${PREFIX}board`];

/** The oldest, if there is one. */
function dropUntouched(kept) {
  const game = storedGames().findLast((each) => each.id !== kept.id && isUntouched(each));
  if (game) erase(game.id);
  return Boolean(game);
}

function erase(id) {
  for (const name of [`game ${id}`, ...clocksOf(id)]) delete entries[PREFIX + name];
  waiting.delete(id);
}

/** Not before there is something to lose, since Firefox passes the question on to the player. */
function askToPersist() {
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {}); // a frame may be refused
}
