// Wires the page together.

import { check, hint } from "./advice.js";
import * as clock from "./clock.js";
import { chosenCell, cursor, point } from "./cursor.js";
import * as dialogs from "./dialogs.js";
import { byId, press } from "./dom.js";
import { askToReveal } from "./ending.js";
import * as gestures from "./gestures.js";
import { writeOffered } from "./hidato.js";
import * as keys from "./keys.js";
import * as making from "./making.js";
import { report, say } from "./messages.js";
import * as offer from "./offer.js";
import * as opening from "./opening.js";
import * as options from "./options.js";
import { checkpoint, restart } from "./returning.js";
import * as rules from "./rules.js";
import * as saving from "./saving.js";
import { redo, session, setMode, undo } from "./session.js";
import * as sharing from "./sharing.js";
import * as shield from "./shield.js";
import { steps } from "./stages.js";
import * as starting from "./starting.js";
import { revise } from "./verdict.js";
import * as view from "./view.js";
import * as viewport from "./viewport.js";

const ZOOM_STEP = 1.4;

const zoomOnCursor = (factor) => {
  viewport.zoom(factor);
  if (cursor.here && byId("board").matches(".by-keys"))
    viewport.reveal(session.board.at(cursor.here));
};
const writeInChosenCell = () => {
  if (cursor.offer && !(chosenCell() && writeOffered()))
    say("advice", { heading: `Tap the cell where ${cursor.offer.number} belongs` });
};
const VIEW_BUTTONS = {
  pencil: () => press("pencil"),
  down: offer.toggleCountDown,
  digits: offer.toggleKeypad,
  lower: () => offer.skip(-1),
  higher: () => offer.skip(1),
  write: writeInChosenCell,
  pause: clock.pause,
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
  reveal: askToReveal,
  play: () => setMode("play"),
  edit: () => setMode("edit"),
  "make-unique": () => revise("make-unique"),
  minimise: () => revise("minimise"),
};

function listen() {
  const forms = [dialogs, making, opening, saving, sharing, rules, options];
  const screen = [clock, offer, view, gestures, keys, shield];
  for (const part of [...forms, ...screen, starting]) part.listen();
  for (const [id, action] of Object.entries({ ...VIEW_BUTTONS, ...GAME_BUTTONS })) {
    byId(id).onclick = async () => {
      if (!session.game) return;
      point(id in GAME_BUTTONS ? { held: null } : {});
      await Promise.resolve(action()).catch(report);
    };
  }
}

listen();
starting.start().catch(report);
