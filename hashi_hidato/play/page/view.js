// Brings the page up to date after any change: at once from what is known, then from the server.

import { forgetAdvice } from "./advice.js";
import { Board } from "./board.js";
import { cursor, drawCursor, point, speak } from "./cursor.js";
import { byId, press, svg, writeFields } from "./dom.js";
import * as editor from "./editor.js";
import * as hashi from "./hashi.js";
import * as hidato from "./hidato.js";
import { report, say } from "./messages.js";
import { drawBoard, drawWriting, rubOutJudgement, sketchWriting } from "./picture.js";
import { searches } from "./searches.js";
import { Newest, server } from "./server.js";
import { positionFields, puzzleFields, session } from "./session.js";
import { judgePuzzle } from "./verdict.js";

const NEXT_DIGIT = 450; // milliseconds to wait for it, so that the 1 of 17 is not called a mistake

const drawings = new Newest();
let timer;

export const nameOf = (kind) => ({ hashi: "Hashi", hidato: "Hidato" })[kind];

/** The module that takes taps and keys now. */
export const controls = () =>
  session.game.mode === "edit" ? editor : { hashi, hidato }[session.game.kind];

/** What the server last said no longer holds, and it cannot say more. */
server.addEventListener("gone", () => {
  say("status");
  document.querySelector("main").classList.remove("solved");
  rubOutJudgement();
});

export function update({ unfinished }) {
  clearTimeout(timer);
  drawings.cancel();
  searches.cancel();
  forgetAdvice();
  if (session.game.mode === "edit" || session.game.mode !== document.body.dataset.mode)
    say("status");
  showControls();
  if (session.board) showOwnPart();
  askServer(unfinished).catch(report);
}

async function askServer(unfinished) {
  const { puzzle } = session.game;
  if (session.board?.puzzle !== puzzle) {
    session.board = new Board(puzzle, await drawings.ask("board", puzzleFields()));
    drawBoard(session.board);
    showControls();
    showOwnPart();
  }
  if (session.game.mode === "edit") await judgePuzzle();
  else if (unfinished) timer = setTimeout(() => judgePosition().catch(report), NEXT_DIGIT);
  else await judgePosition();
}

async function judgePosition() {
  const fields = positionFields();
  const { layers, faults, solved } = await drawings.ask("position", fields);
  drawWriting(layers, fields.moves);
  document.querySelector("main").classList.toggle("solved", solved);
  if (solved)
    say("status", { tone: "good", heading: "Solved!", lines: ["Every rule is met. Well done."] });
  else say("status", faults.length && { tone: "bad", heading: "A rule is broken", lines: faults });
}

function showControls() {
  const { game, board } = session;
  const { mode } = game;
  const title = [game.title, board?.size.join("×")].filter(Boolean).join(", ");
  document.title = `${nameOf(game.kind)}: ${title}`;
  document.body.dataset.mode = mode;
  document.querySelector("main").dataset.kind = game.kind;
  byId("kind").textContent = nameOf(game.kind);
  byId("title").textContent = title;
  for (const name of ["play", "edit"]) press(name, name === mode);
  for (const name of ["undo", "redo"]) byId(name).setAttribute("aria-disabled", !game[name].length);
  if (board?.puzzle !== game.puzzle) return; // or a rule that was just ticked would flick back
  byId("rules-in-words").textContent = board.rulesInWords;
  writeFields(byId("rules"), board.rules);
}

/** What the page draws by itself: the newest moves, the pencil marks and the cursor. */
function showOwnPart() {
  const { game, board } = session;
  const { sketch, note, missing, stops, describe } = controls();
  if (session.game.mode === "edit") {
    drawWriting({}, {});
    // A hole at the edge is not drawn, but a setter must be able to find it.
    const holes = Object.values(board.cells).filter(({ content }) => content === "*");
    byId("notes").replaceChildren(
      ...holes.map(({ corners }) => svg("polygon", { points: corners })),
    );
  } else {
    sketchWriting(game.moves, board.slots, sketch);
    const notes = Object.entries(game.notes).filter(([slot]) => board.slots.has(slot));
    byId("notes").replaceChildren(...notes.map(([slot, mark]) => note(slot, mark)));
    const numbers = missing?.();
    byId("missing").textContent = numbers ? `Still to place: ${numbers}` : "";
  }
  if (stops().includes(cursor.here)) drawCursor();
  else point({ here: stops()[0] ?? null, held: null, aimed: null });
  if (cursor.here) speak(describe(cursor.here));
}
