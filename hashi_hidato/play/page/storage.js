// The browser's storage. Each game has an entry of its own, so two tabs do not overwrite each other.

import { byId } from "./dom.js";

const PREFIX = "hashi-hidato ";
const MOST_GAMES = 50;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null; // storage is switched off, or the entry is damaged
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const storedGame = (id) => recall(`game ${id}`);

/** The latest first. */
export function storedGames() {
  const ids = recall("games") ?? [];
  return ids.map(storedGame).filter((game) => game?.puzzle);
}

export function storeGame(game) {
  game.time = Date.now();
  const name = `game ${game.id}`;
  const ids = [...new Set([game.id, ...(recall("games") ?? [])])];
  const dropped = ids.length > MOST_GAMES ? ids.splice(leastMissed(ids), 1) : [];
  // If the storage is full, the history is given up before the game.
  const isStored = remember(name, game) || remember(name, { ...game, undo: [], redo: [] });
  const isListed = isStored && remember("games", ids);
  if (isListed) dropped.forEach((id) => localStorage.removeItem(`${PREFIX}game ${id}`));
  byId("unsaved").hidden = isListed;
}

/** The oldest game that was never touched; or else the oldest. The first is the open one. */
function leastMissed(ids) {
  const untouched = ids.findLastIndex((id) => !storedGame(id)?.undo?.length);
  return untouched > 0 ? untouched : ids.length - 1;
}
