// The list of the puzzles that the page was written with. A puzzle's button opens the player's own
// game of it. Its other games, such as one from a link with moves, have buttons below that.

import { byId, html } from "./dom.js";
import { isUntouched, newGame, originOf, progressWords, titleOf, wasSolved } from "./game.js";
import { report, say } from "./messages.js";
import { latest, open, session } from "./session.js";
import { storedGames, watch } from "./storage.js";

let puzzles = [];

export function listGames(games, title) {
  byId("collection").hidden = false;
  byId("collection-title").textContent = title ?? "Puzzles";
  puzzles = games;
  for (const event of ["open", "annotate"]) session.addEventListener(event, showList);
  watch(showList);
  showList();
}

/** A function that opens the next unsolved puzzle, if the open one is listed and there is one. */
export function nextUnsolved() {
  const place = puzzles.findIndex((listed) => session.game && isOf(listed, session.game));
  if (place < 0) return undefined;
  const solved = storedGames().filter(wasSolved);
  const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, place)];
  const next = others.find((listed) => !solved.some((game) => isOf(listed, game)));
  return next && (() => choose(next.title, ownOrNew(next)));
}

/** The player's own game began as the listed one, though it may have been edited since. */
const isOwn = (listed, game) => game.origin === originOf(listed) && !game.source;
const isOf = (listed, game) => game.puzzle === listed.puzzle || isOwn(listed, game);

const ownOrNew = (listed) => () =>
  storedGames().find((game) => isOwn(listed, game)) ?? newGame(listed);

function choose(title, find) {
  say("advice", { heading: `Opening ${title}…` }); // it may have to wait for Python
  open(find).catch(report);
}

/** Buttons that stay are not replaced, so that they keep the focus. */
function showList() {
  const stored = storedGames();
  const rows = puzzles.flatMap((listed) => rowsOf(listed, stored));
  const list = byId("listed");
  while (list.children.length > rows.length) list.lastChild.remove();
  for (const [place, { title, notes, game, find }] of rows.entries()) {
    const item = list.children[place] ?? list.appendChild(html("li", {}, blankButton()));
    const button = item.firstChild;
    button.firstChild.textContent = title;
    button.lastChild.textContent = notes.filter(Boolean).join(", ");
    button.setAttribute("aria-current", Boolean(game) && game.id === session.game?.id);
    button.onclick = () => choose(title, find);
  }
}

const blankButton = () => html("button", {}, html("span"), html("span", { className: "note" }));

function rowsOf(listed, stored) {
  const games = stored.filter((game) => isOf(listed, game));
  const own = games.find((game) => isOwn(listed, game));
  const others = games.filter((game) => game !== own && !isUntouched(game));
  others.sort((one, other) => one.id.localeCompare(other.id)); // an order that playing leaves alone
  const ownNotes = own ? [others.length && "your own game", wasSolved(own) && "✓ solved"] : [];
  const notes = [listed.size.join("×"), listed.grade, ...ownNotes];
  return [
    { title: listed.title, notes, game: own, find: ownOrNew(listed) },
    ...others.map((game) => ({
      title: titleOf(game),
      notes: progressWords(game),
      game,
      find: latest(game),
    })),
  ];
}
