// The list of the puzzles that the page was written with.

import { byId, html } from "./dom.js";
import { newGame, originOf } from "./game.js";
import { report } from "./messages.js";
import { open, session } from "./session.js";
import { storedGames } from "./storage.js";

export function listGames(games, title) {
  byId("collection").hidden = false;
  byId("collection-title").textContent = title ?? "Puzzles";
  const rows = games.map(row);
  byId("listed").replaceChildren(...rows.map(({ item }) => item));
  const update = () => {
    const stored = storedGames();
    for (const { show } of rows) show(stored);
  };
  for (const event of ["open", "annotate"]) session.addEventListener(event, update);
  update();
}

function row(game) {
  const origin = originOf(game);
  const earlier = (stored) => [session.game, ...stored].find((each) => each?.origin === origin);
  const note = html("span", { className: "note" });
  const onclick = () => open(earlier(storedGames()) ?? newGame(game)).catch(report);
  const button = html("button", { onclick }, html("span", {}, game.title), note);
  const show = (stored) => {
    const solved = earlier(stored)?.solved && "✓ solved";
    note.textContent = [game.size.join("×"), game.grade, solved].filter(Boolean).join(", ");
    button.setAttribute("aria-current", session.game?.origin === origin);
  };
  return { item: html("li", {}, button), show };
}
