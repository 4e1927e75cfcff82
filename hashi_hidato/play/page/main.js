// Wires the page together, and opens the game that was asked for or left.

import { check, hint } from "./advice.js";
import { cursor } from "./cursor.js";
import * as dialogs from "./dialogs.js";
import { byId, isPressed, press, readFields, writeFields } from "./dom.js";
import { edit, inTurn } from "./editor.js";
import { newGame, originOf } from "./game.js";
import * as input from "./input.js";
import { report, say } from "./messages.js";
import { ask, server } from "./server.js";
import { announce, open, redo, restart, session, setMode, undo } from "./session.js";
import { recall, remember, storedGame, storedGames } from "./storage.js";
import { revise } from "./verdict.js";
import { update } from "./view.js";
import * as viewport from "./viewport.js";

const FIRST_PUZZLE = { rows: 7, cols: 7, difficulty: "easy" };
const ZOOM_STEP = 1.4;

const zoomOnCursor = (factor) => {
  viewport.zoom(factor);
  if (cursor.here && byId("board").matches(".by-keys"))
    viewport.reveal(session.board.at(cursor.here));
};
const BUTTONS = {
  check,
  hint,
  undo: () => inTurn(undo),
  redo: () => inTurn(redo),
  restart,
  play: () => setMode("play"),
  edit: () => setMode("edit"),
  "make-unique": () => revise("make-unique"),
  minimise: () => revise("minimise"),
  pencil: () => press("pencil"),
  down: () => press("down"),
  fit: viewport.fit,
  "zoom-in": () => zoomOnCursor(ZOOM_STEP),
  "zoom-out": () => zoomOnCursor(1 / ZOOM_STEP),
};

const rulesLineOf = (puzzle) => puzzle.match(/^#.*/)?.[0];

let command; // what the command line asked for, as text

function listen() {
  dialogs.listen();
  input.listen();
  for (const [id, action] of Object.entries(BUTTONS)) {
    byId(id).onclick = async () => {
      cursor.typed = null;
      if (id === "play" || id === "edit") cursor.held = null;
      if (session.board) await Promise.resolve(action()).catch(report);
    };
  }
  byId("rules").onchange = async () => {
    await edit(readFields(byId("rules"), session.game.kind));
    if (session.board.puzzle === session.game.puzzle)
      writeFields(byId("rules"), session.board.rules); // refused
  };
  session.addEventListener("open", () => {
    Object.assign(cursor, { here: null, held: null, aimed: null });
    viewport.fit();
    rememberPlace();
  });
  session.addEventListener("change", ({ detail }) => update(detail));
  server.addEventListener("back", () => start().catch(report));
  addEventListener("storage", followOtherTab);
}

/** A reload comes back to the tab's own game, unless the command has asked for another. */
function rememberPlace() {
  const place = { command, id: session.game.id };
  if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
}

function followOtherTab() {
  const stored = session.game && storedGame(session.game.id);
  if (!(stored?.time > session.game?.time)) return;
  Object.assign(session.game, stored, { mode: session.game.mode });
  update({});
}

async function start() {
  const asked = await ask("start", { kind: "hashi" });
  if (session.game) return announce();
  const { kind, game, rules, empty } = asked;
  command = JSON.stringify(asked);
  const own = history.state?.command === command && storedGame(history.state.id);
  if (own) return open(own);
  const isWanted = (each) =>
    game
      ? each.origin === originOf(game)
      : each.kind === kind && (!empty || rulesLineOf(each.puzzle) === rulesLineOf(empty));
  const earlier = storedGames().find(isWanted);
  if (!earlier) {
    const fields = { ...readFields(byId("rules"), kind), ...rules, ...FIRST_PUZZLE, kind };
    return dialogs.begin(game ?? (await ask("new", fields)));
  }
  open(earlier);
  if (game && earlier.puzzle !== game.puzzle) {
    const actions = [["Open it as it is in the file", () => open(newGame(game))]];
    say("advice", { heading: "Opened as you last edited it", actions });
  }
}

function chooseTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const show = (isDark) => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    press("theme", isDark);
  };
  system.onchange = () => show(recall("dark") ?? system.matches);
  system.onchange();
  byId("theme").onclick = () => {
    show(!isPressed("theme"));
    remember("dark", isPressed("theme") === system.matches ? null : isPressed("theme"));
  };
}

chooseTheme();
listen();
start().catch(report);
