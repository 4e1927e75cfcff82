// The time spent on a game. It runs while the game is in view, in play, and neither paused
// nor over. It has an entry of its own in the storage, so that a tick does not rewrite the game.

import { byId } from "./dom.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

let seconds = 0;
let shownEntry;

const entryOf = ({ id, attempt }) => (attempt ? `clock ${id} ${attempt}` : `clock ${id}`);

export const secondsOf = (game) => recall(entryOf(game)) ?? 0;

export function listen() {
  for (const event of ["change", "annotate"]) session.addEventListener(event, () => advance(0));
  // A phone reloads a tab in the background unasked.
  session.addEventListener("open", () => recall("paused") === session.game.id && pause());
  byId("paused").addEventListener("close", () => remember("paused", null));
  setInterval(tick, 1000);
}

/** Such as 4:07, or 1:04:07. */
export function timeWords(total) {
  const parts = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const digits = parts.map((part) => String(part).padStart(2, "0")).join(":");
  return digits.replace(/^(00:)?0?/, "");
}

export function pause() {
  advance(0);
  remember("paused", session.game.id);
  byId("time-so-far").textContent = byId("clock").hidden ? "" : timeWords(seconds);
  byId("paused").showModal();
}

function tick() {
  const { game } = session;
  const isOver = game?.solved || document.querySelector("main.complete");
  if (document.hidden || byId("paused").open || game?.mode !== "play" || isOver) return;
  advance(1);
  remember(shownEntry, seconds);
}

function advance(step) {
  const entry = entryOf(session.game);
  const own = entry === shownEntry ? seconds + step : 0;
  seconds = Math.max(own, secondsOf(session.game)); // another tab may have gone on
  shownEntry = entry;
  byId("clock").textContent = timeWords(seconds);
}
