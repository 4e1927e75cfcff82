// Opens the game that was asked for, or the one that was left.

import { listGames } from "./collection.js";
import { newGame, originOf } from "./game.js";
import { usualRules } from "./making.js";
import { report, say } from "./messages.js";
import { begin } from "./opening.js";
import { ask, server } from "./server.js";
import { announce, follow, open, session } from "./session.js";
import { followLink } from "./sharing.js";
import { storedGame, storedGames, watch } from "./storage.js";

const FIRST_PUZZLE = { rows: 7, cols: 7, difficulty: "easy" };

const rulesLineOf = (puzzle) => puzzle.match(/^#.*/)?.[0];

let command; // what the command line asked for, as text

export function listen() {
  session.addEventListener("open", rememberPlace);
  server.addEventListener("back", () => start().catch(report));
  addEventListener("hashchange", () => start().catch(report));
  watch(followOtherTab);
}

/** A reload comes back to the tab's own game, unless the command has asked for another. */
function rememberPlace() {
  const place = { command, id: session.game.id };
  if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
}

function followOtherTab() {
  const stored = session.game && storedGame(session.game.id);
  if (stored?.time > session.game?.time) follow(stored).catch(report);
}

export async function start() {
  const asked = await ask("start", { kind: "hashi" });
  const { games, title, ...wanted } = asked;
  if (games && !command) listGames(games, title);
  command ??= JSON.stringify(wanted);
  const resume = () => (session.game ? announce() : openWanted(wanted));
  return location.hash ? followLink(resume) : resume();
}

/** `first` is a game for a visitor who has none. */
async function openWanted({ kind, game, first, empty, rules: flags }) {
  const own = history.state?.command === command && storedGame(history.state.id);
  if (own) return open(own);
  const isWanted = (each) =>
    game
      ? each.origin === originOf(game)
      : each.kind === kind && (!empty || rulesLineOf(each.puzzle) === rulesLineOf(empty));
  const earlier = storedGames().find(isWanted);
  if (!earlier) {
    const fields = { ...usualRules(kind), ...flags, ...FIRST_PUZZLE, kind };
    return begin(game ?? first ?? (await ask("new", fields)));
  }
  await open(earlier);
  if (game && earlier.puzzle !== game.puzzle) {
    const actions = [["Open it as it is in the file", () => open(newGame(game)).catch(report)]];
    say("advice", { heading: "Opened as you last edited it", actions });
  }
}
