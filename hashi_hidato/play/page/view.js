// Brings the page up to date after any change: at once from what is known, then from the server.

import { cursor, point, speak } from "./cursor.js";
import { byId, press, svg } from "./dom.js";
import * as editor from "./editor.js";
import { conclude } from "./ending.js";
import { nameOf, titleOf } from "./game.js";
import * as hashi from "./hashi.js";
import * as hidato from "./hidato.js";
import { report, say } from "./messages.js";
import * as offer from "./offer.js";
import { drawBoard, drawNotes, drawWriting, rubOutJudgement, sketchWriting } from "./picture.js";
import { searches } from "./searches.js";
import { Newest, server } from "./server.js";
import { positionFields, session } from "./session.js";
import { withdraw } from "./stages.js";
import { judgePuzzle } from "./verdict.js";
import * as viewport from "./viewport.js";

const NEXT_DIGIT = 450; // milliseconds to wait for it, so that the 1 of 17 is not called a mistake
const PAGE_TITLE = document.title; // a setter may have chosen it

const drawings = new Newest();
let timer;
let drawnBoard = null;

/** The module that takes taps and keys now. */
export const controls = () =>
  session.game.mode === "edit" ? editor : { hashi, hidato }[session.game.kind];

export function listen() {
  session.addEventListener("open", () => {
    Object.assign(cursor, { here: null, held: null, offer: null });
    viewport.fit();
  });
  session.addEventListener("change", ({ detail }) => update(detail));
  session.addEventListener("annotate", showControls);
  server.addEventListener("gone", forgetJudgement);
  server.addEventListener("rejudge", () => {
    if (session.game?.mode === "play") judgePosition().catch(report);
  });
}

/** What the server last said no longer holds, and it cannot say more. */
function forgetJudgement() {
  say("status");
  document.querySelector("main").classList.remove("solved", "complete");
  rubOutJudgement();
}

function update({ unfinished }) {
  const { game, board } = session;
  clearTimeout(timer);
  drawings.cancel();
  searches.cancel();
  say("advice");
  if (game.mode === "edit" || game.mode !== document.body.dataset.mode) say("status");
  if (board !== drawnBoard) drawBoard((drawnBoard = board));
  withdraw();
  showControls();
  showOwnPart();
  if (game.mode === "edit") judgePuzzle().catch(report);
  else if (unfinished) timer = setTimeout(() => judgePosition().catch(report), NEXT_DIGIT);
  else judgePosition().catch(report);
}

async function judgePosition() {
  const fields = { ...positionFields(), quiet: !byId("marks-faults").checked };
  const reply = await drawings.ask("position", fields);
  const { layers, faults, solved = Boolean(session.game.solved) } = reply; // a rough one may not say
  drawWriting(layers, fields.moves);
  conclude(solved);
  if (solved) return;
  say("status", faults.length && { tone: "bad", heading: "A rule is broken", lines: faults });
}

function showControls() {
  const { game, board } = session;
  const { mode } = game;
  const title = [titleOf(game), board.size.join("×")].filter(Boolean).join(", ");
  document.title = `${nameOf(game.kind)}: ${title} – ${PAGE_TITLE}`;
  document.body.dataset.mode = mode;
  document.querySelector("main").dataset.kind = byId("menu").dataset.kind = game.kind;
  document.querySelector("main").classList.toggle("begun", Object.keys(game.moves).length > 0);
  byId("kind").textContent = nameOf(game.kind);
  byId("title").textContent = title;
  for (const name of ["undo", "redo"]) byId(name).setAttribute("aria-disabled", !game[name].length);
  press("checkpoint", Boolean(game.checkpoint));
  for (const id of ["rules-in-words", "help-rules"]) byId(id).textContent = board.rulesInWords;
}

/** What the page draws by itself: the newest moves, the pencil marks and the cursor. */
function showOwnPart() {
  const { game, board } = session;
  const { sketch, note, missing, stops, describe } = controls();
  if (session.game.mode === "edit") {
    drawWriting({}, {});
    // A hole at the edge is not drawn, but a setter must be able to find it.
    const holes = Object.values(board.cells).filter(({ content }) => content === "*");
    drawNotes(holes.map(({ corners }) => ["pencil", svg("polygon", { points: corners })]));
  } else {
    sketchWriting(game.moves, board.slots, sketch);
    const notes = Object.entries(game.notes).filter(([slot]) => board.slots.has(slot));
    drawNotes(notes.map(([slot, mark]) => note(slot, mark)));
    const numbers = missing?.();
    byId("missing").textContent = numbers ? `Still to place: ${numbers}` : "";
  }
  if (!stops().includes(cursor.here)) point({ here: stops()[0] ?? null, held: null, offer: null });
  offer.follow(); // which draws the cursor and the lesson
  if (cursor.here) speak(describe(cursor.here));
}
