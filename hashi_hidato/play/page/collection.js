// The list of the puzzles that the page was written with.

import { byId, html } from "./dom.js";
import { newGame, originOf } from "./game.js";
import { report, say } from "./messages.js";
import { open, session } from "./session.js";
import { storedGames } from "./storage.js";

let rows = [];

export function listGames(games, title) {
  byId("collection").hidden = false;
  byId("collection-title").textContent = title ?? "Puzzles";
  rows = games.map(row);
  byId("listed").replaceChildren(...rows.map(({ item }) => item));
  const update = () => {
    const stored = storedGames();
    for (const { show } of rows) show(stored);
  };
  for (const event of ["open", "annotate"]) session.addEventListener(event, update);
  update();
}

/** A function that opens the next unsolved puzzle, if the open one is listed and there is one. */
export function nextUnsolved() {
  const place = rows.findIndex(({ isOwn }) => isOwn(session.game));
  if (place < 0) return undefined;
  const stored = storedGames();
  const others = [...rows.slice(place + 1), ...rows.slice(0, place)];
  return others.find(({ isSolved }) => !isSolved(stored))?.choose;
}

function row(game) {
  const origin = originOf(game);
  // It may have been edited since, or have come from a link with moves.
  const isOwn = (other) => other?.origin === origin || other?.puzzle === game.puzzle;
  const earlier = (stored) => [session.game, ...stored].filter(isOwn);
  const note = html("span", { className: "note" });
  const isSolved = (stored) => earlier(stored).some(({ solved }) => solved);
  const choose = () => {
    say("advice", { heading: `Opening ${game.title}…` }); // it may have to wait for Python
    open(earlier(storedGames())[0] ?? newGame(game)).catch(report);
  };
  const button = html("button", { onclick: choose }, html("span", {}, game.title), note);
  const show = (stored) => {
    const solved = isSolved(stored) && "✓ solved";
    note.textContent = [game.size.join("×"), game.grade, solved].filter(Boolean).join(", ");
    button.setAttribute("aria-current", isOwn(session.game));
  };
  return { item: html("li", {}, button), isOwn, isSolved, choose, show };
}
