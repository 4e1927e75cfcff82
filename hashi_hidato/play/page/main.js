// Wires the page together, and opens the game that was asked for or left.

import { check, hint } from "./advice.js";
import { cursor } from "./cursor.js";
import * as dialogs from "./dialogs.js";
import { byId, isPressed, press, readFields, writeFields } from "./dom.js";
import { edit } from "./editor.js";
import { originOf } from "./game.js";
import * as input from "./input.js";
import { report } from "./messages.js";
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
  undo,
  redo,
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

let command; // what the command line asked for, as text

function listen() {
  dialogs.listen();
  input.listen();
  for (const [id, action] of Object.entries(BUTTONS)) {
    byId(id).onclick = async () => {
      cursor.typed = "";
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
  });
  session.addEventListener("change", ({ detail }) => {
    rememberPlace();
    update(detail);
  });
  server.addEventListener("back", () => start().catch(report));
  addEventListener("storage", followOtherTab);
}

/** A reload comes back to the tab's own game, and a new tab to the last one. */
function rememberPlace() {
  const place = { command, id: session.game.id, mode: session.mode };
  if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
  remember("place", place);
}

function followOtherTab() {
  const stored = session.game && storedGame(session.game.id);
  if (!(stored?.time > session.game?.time)) return;
  Object.assign(session.game, stored);
  update({});
}

async function start() {
  const asked = await ask("start", { kind: "hashi" });
  if (session.game) return announce();
  const { kind, game, rules } = asked;
  command = JSON.stringify(asked);
  const place = [history.state, recall("place")].find(
    (each) => each?.command === command && storedGame(each.id),
  );
  if (place) return open(storedGame(place.id), place.mode);
  const isWanted = (each) => (game ? each.origin === originOf(game) : each.kind === kind && !rules);
  const earlier = storedGames().find(isWanted);
  if (earlier) return open(earlier);
  const fields = { ...readFields(byId("rules"), kind), ...rules, ...FIRST_PUZZLE, kind };
  dialogs.begin(game ?? (await ask("new", fields)));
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
