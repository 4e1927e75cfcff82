// Opens the game that was asked for, or the one that was left.

import { listGames } from "./collection.js";
import { isUntouched, newGame, originOf } from "./game.js";
import { usualRules } from "./making.js";
import { report, say } from "./messages.js";
import { begin } from "./opening.js";
import { ask, server } from "./server.js";
import { announce, catchUp, latest, open, session } from "./session.js";
import { followLink } from "./sharing.js";
import * as storage from "./storage.js";

const FIRST_PUZZLE = { rows: 7, cols: 7, difficulty: "easy" };

const rulesLineOf = (puzzle) => puzzle.match(/^#.*/)?.[0];

let command; // what the command line asked for, as text

export function listen() {
  session.addEventListener("open", rememberPlace);
  server.addEventListener("back", () => start().catch(report));
  addEventListener("hashchange", () => start().catch(report));
  storage.listen();
  storage.watch(followOtherTab);
}

/** A reload comes back to the tab's own game, unless the command has asked for another. */
function rememberPlace() {
  const place = { command, id: session.game.id };
  if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
}

function followOtherTab() {
  if (!session.game) return;
  if (storage.storedGame(session.game.id)) return catchUp();
  if (isUntouched(session.game)) return;
  say("advice", {
    tone: "open",
    heading: "This game was deleted in another tab",
    lines: ["If you play on, it is stored again."],
    actions: [["Keep it", () => catchUp() && announce()]],
  });
}

export async function start() {
  const asked = await ask("start", { kind: "hashi" });
  const { games, title, ...wanted } = asked;
  if (games && !command) listGames(games, title);
  command ??= JSON.stringify(wanted);
  const resume = () => (session.game ? goOn() : openWanted(wanted));
  return location.hash ? followLink(resume) : resume();
}

function goOn() {
  announce();
  followOtherTab(); // an edit there may have waited for its board
}

/** `first` is a game for a visitor who has none. */
async function openWanted({ kind, game, first, empty, rules: flags }) {
  const own = history.state?.command === command && storage.storedGame(history.state.id);
  if (own) return open(latest(own));
  const isWanted = (each) =>
    game
      ? each.origin === originOf(game)
      : each.kind === kind && (!empty || rulesLineOf(each.puzzle) === rulesLineOf(empty));
  const earlier = storage.storedGames().find(isWanted);
  if (!earlier) {
    const fields = { ...usualRules(kind), ...flags, ...FIRST_PUZZLE, kind };
    return begin(game ?? first ?? (await ask("new", fields)));
  }
  await open(latest(earlier));
  if (game && session.game.puzzle !== game.puzzle) {
    const openAfresh = () => open(() => newGame(game)).catch(report);
    const actions = [["Open it as it is in the file", openAfresh]];
    say("advice", { heading: "Opened as you last edited it", actions });
  }
}
