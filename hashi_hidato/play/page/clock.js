// The time spent on a game. It runs while the game is in view, in play, and neither paused
// nor over. It has an entry of its own in the storage, so that a tick does not rewrite the game.

import { byId } from "./dom.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

let seconds = 0;

export const secondsOf = (game) => recall(`clock ${game.id}`) ?? 0;

export function listen() {
  session.addEventListener("open", () => show(secondsOf(session.game)));
  // Another tab may have solved it, and then no tick catches up.
  for (const event of ["change", "annotate"])
    session.addEventListener(event, () => show(Math.max(seconds, secondsOf(session.game))));
  setInterval(tick, 1000);
}

/** Such as 4:07, or 1:04:07. */
export function timeWords(total) {
  const parts = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const digits = parts.map((part) => String(part).padStart(2, "0")).join(":");
  return digits.replace(/^(00:)?0?/, "");
}

export function pause() {
  byId("time-so-far").textContent = byId("clock").hidden ? "" : timeWords(seconds);
  byId("paused").showModal();
}

function tick() {
  const { game } = session;
  const isOver = game?.solved || document.querySelector("main.complete");
  if (document.hidden || byId("paused").open || game?.mode !== "play" || isOver) return;
  show(Math.max(seconds + 1, secondsOf(game))); // another tab may have gone on
  remember(`clock ${game.id}`, seconds);
}

function show(total) {
  seconds = total;
  byId("clock").textContent = timeWords(seconds);
}
