// The browser's storage. Each game has an entry of its own, so two tabs do not overwrite each other.

import { byId } from "./dom.js";
import { isUntouched } from "./game.js";

// The page as a file keeps its games apart from those of other files on the site.
const path = byId("embedded") ? `${location.pathname.replace(/index\.html?$/, "")} ` : "";
const PREFIX = `hashi-hidato ${path}`;
const MOST_GAMES = 50; // past this, untouched games make room

/** Where the browser refuses all storage, as in some frames, games last only as long as the page. */
const entries = lastingEntries() ?? {};

function lastingEntries() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export function recall(name) {
  try {
    return JSON.parse(entries[PREFIX + name] ?? null);
  } catch {
    return null; // the entry is damaged
  }
}

export function remember(name, value) {
  try {
    entries[PREFIX + name] = JSON.stringify(value);
    return true;
  } catch {
    return false;
  }
}

/** The listener is called when another tab has stored something. */
export const watch = (listener) => addEventListener("storage", listener);

export const storedGame = (id) => recall(`game ${id}`);

/** The latest first. */
export function storedGames() {
  return storedIds()
    .map(storedGame)
    .filter((game) => game?.puzzle);
}

/** If the storage is full, untouched games are given up first, and then this game's history. */
export function storeGame(game) {
  game.time = Date.now();
  const isNew = !storedIds().includes(game.id);
  const store = (stored) =>
    remember(`game ${game.id}`, stored) &&
    remember("games", [...new Set([game.id, ...storedIds()])]);
  let isWhole = store(game);
  while (!isWhole && dropUntouched(game)) isWhole = store(game);
  const isStored = isWhole || store({ ...game, undo: [], redo: [] });
  if (isNew && storedIds().length > MOST_GAMES) dropUntouched(game);
  byId("unsaved").hidden = isStored;
  byId("no-storage").hidden = entries instanceof Storage;
  byId("history-unsaved").hidden = isWhole || !isStored;
}

/** For a game that is not the open one. It keeps its place in the list. */
export function amendGame(id, fields) {
  const game = storedGame(id);
  return Boolean(game) && remember(`game ${id}`, { ...game, ...fields });
}

/** The result is a function that brings the game back, and says whether there was room. */
export function deleteGame(id) {
  const deleted = [`game ${id}`, `clock ${id}`].map((name) => [name, recall(name)]);
  for (const [name] of deleted) delete entries[PREFIX + name];
  const others = () => storedIds().filter((each) => each !== id);
  const place = storedIds().indexOf(id);
  remember("games", others());
  return () =>
    deleted.every((entry) => remember(...entry)) &&
    remember("games", [...others().slice(0, place), id, ...others().slice(place)]);
}

const storedIds = () => recall("games") ?? [];

/** The oldest, if there is one. */
function dropUntouched(open) {
  const game = storedGames().findLast((each) => each.id !== open.id && isUntouched(each));
  if (game) deleteGame(game.id);
  return Boolean(game);
}
