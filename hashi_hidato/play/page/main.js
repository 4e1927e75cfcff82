// Wires the page together, and opens the game that was asked for or left.

import { check, hint } from "./advice.js";
import * as clock from "./clock.js";
import { listGames } from "./collection.js";
import { cursor, point } from "./cursor.js";
import * as dialogs from "./dialogs.js";
import { byId, press } from "./dom.js";
import { newGame, originOf } from "./game.js";
import * as gestures from "./gestures.js";
import * as keys from "./keys.js";
import { report, say } from "./messages.js";
import * as opening from "./opening.js";
import * as options from "./options.js";
import { checkpoint, restart } from "./returning.js";
import * as rules from "./rules.js";
import * as saving from "./saving.js";
import { ask, server } from "./server.js";
import { announce, follow, open, redo, session, setMode, undo } from "./session.js";
import * as sharing from "./sharing.js";
import * as shield from "./shield.js";
import { steps } from "./stages.js";
import { storedGame, storedGames, watch } from "./storage.js";
import { revise } from "./verdict.js";
import * as view from "./view.js";
import * as viewport from "./viewport.js";

const FIRST_PUZZLE = { rows: 7, cols: 7, difficulty: "easy" };
const ZOOM_STEP = 1.4;

const zoomOnCursor = (factor) => {
  viewport.zoom(factor);
  if (cursor.here && byId("board").matches(".by-keys"))
    viewport.reveal(session.board.at(cursor.here));
};
const VIEW_BUTTONS = {
  pencil: () => press("pencil"),
  down: () => press("down"),
  fit: viewport.fit,
  "zoom-in": () => zoomOnCursor(ZOOM_STEP),
  "zoom-out": () => zoomOnCursor(1 / ZOOM_STEP),
};
// These let go of a cell that is held for a bridge or a link.
const GAME_BUTTONS = {
  check,
  hint,
  back: () => steps.back?.(),
  undo,
  redo,
  restart,
  checkpoint,
  play: () => setMode("play"),
  edit: () => setMode("edit"),
  "make-unique": () => revise("make-unique"),
  minimise: () => revise("minimise"),
};

const rulesLineOf = (puzzle) => puzzle.match(/^#.*/)?.[0];

let command; // what the command line asked for, as text

function listen() {
  const forms = [dialogs, opening, saving, sharing, rules, options];
  for (const part of [...forms, clock, view, gestures, keys, shield]) part.listen();
  for (const [id, action] of Object.entries({ ...VIEW_BUTTONS, ...GAME_BUTTONS })) {
    byId(id).onclick = async () => {
      if (!session.game) return;
      point(id in GAME_BUTTONS ? { held: null } : {});
      await Promise.resolve(action()).catch(report);
    };
  }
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

async function start() {
  const asked = await ask("start", { kind: "hashi" });
  const { games, title, ...wanted } = asked;
  if (games && !command) listGames(games, title);
  command ??= JSON.stringify(wanted);
  const resume = () => (session.game ? announce() : openWanted(wanted));
  return location.hash ? sharing.followLink(resume) : resume();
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
    const fields = { ...opening.usualRules(kind), ...flags, ...FIRST_PUZZLE, kind };
    return opening.begin(game ?? first ?? (await ask("new", fields)));
  }
  await open(earlier);
  if (game && earlier.puzzle !== game.puzzle) {
    const actions = [["Open it as it is in the file", () => open(newGame(game)).catch(report)]];
    say("advice", { heading: "Opened as you last edited it", actions });
  }
}

listen();
start().catch(report);
