// Wires the page together.

import { check, hint } from "./advice.js";
import * as clock from "./clock.js";
import { cursor, point } from "./cursor.js";
import * as dialogs from "./dialogs.js";
import { byId, press } from "./dom.js";
import * as gestures from "./gestures.js";
import * as keys from "./keys.js";
import * as making from "./making.js";
import { report } from "./messages.js";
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
const VIEW_BUTTONS = {
  pencil: () => press("pencil"),
  down: () => press("down"),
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
  play: () => setMode("play"),
  edit: () => setMode("edit"),
  "make-unique": () => revise("make-unique"),
  minimise: () => revise("minimise"),
};

function listen() {
  const forms = [dialogs, making, opening, saving, sharing, rules, options];
  for (const part of [...forms, clock, view, gestures, keys, shield, starting]) part.listen();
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
