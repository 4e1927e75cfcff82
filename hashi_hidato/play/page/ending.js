// The two ways in which a game ends: the player solves it, or asks for the solution.

import { VERDICTS } from "./advice.js";
import { secondsOf, timeWords } from "./clock.js";
import { nextUnsolved } from "./collection.js";
import { byId, html } from "./dom.js";
import { beganWith, patchTo } from "./game.js";
import { makeAnother } from "./making.js";
import { report, say } from "./messages.js";
import { search } from "./searches.js";
import { annotate, change, inTurn, positionFields, session } from "./session.js";
import * as viewport from "./viewport.js";

const CONFETTI = 36;

/** Takes note of whether the moves meet every rule. If they do, it says so. */
export function conclude(isComplete) {
  const { game } = session;
  const isGiven = game.notes.solution || beganWith(game, game.moves);
  const solved = isComplete && Boolean(game.solved || !isGiven);
  const isNews = solved !== Boolean(game.solved);
  document.querySelector("main").classList.toggle("solved", solved);
  document.querySelector("main").classList.toggle("complete", isComplete);
  byId("reveal").disabled = isComplete;
  if (isNews) annotate({ solved });
  if (isNews && solved) celebrate();
  if (solved) congratulate();
  else if (isComplete) presentSolution();
}

export function askToReveal() {
  const lines = ["It will not count as solved. Undo takes it back."];
  const actions = [
    ["Keep playing", () => say("advice")],
    ["Show it", () => reveal().catch(report)],
  ];
  say("advice", { heading: "Show the solution?", lines, actions }).querySelector("button").focus();
}

/** The mark is kept among the notes, so that Undo, Restart, checkpoints and Save carry it along. */
async function reveal() {
  await inTurn();
  say("advice");
  const { status, moves } = await search("solution", positionFields());
  if (!moves) return say("advice", VERDICTS[status]);
  change(patchTo(session.game, { moves, notes: { solution: "1" } }));
  viewport.fit();
}

function congratulate() {
  const seconds = byId("shows-clock").checked && secondsOf(session.game);
  const lines = [seconds ? `Your time: ${timeWords(seconds)}` : "Well done."];
  say("status", { tone: "good ending", heading: "Solved!", lines, actions: waysOn() });
}

function presentSolution() {
  const [heading, lines] = beganWith(session.game, session.game.moves)
    ? ["This game came finished", ["Restart clears the board."]]
    : ["The solution was shown", ["Undo takes it back."]];
  say("status", { tone: "ending", heading, lines, actions: waysOn() });
}

/** Past the end of a list, or without one, the next puzzle is a new one. */
function waysOn() {
  const listed = nextUnsolved();
  const opening = (id) => () => document.querySelector(`[data-opens=${id}]`).click();
  if (listed) return [["Next puzzle", listed], ["All puzzles", opening("puzzles")]];
  const label = byId("collection").hidden ? "Next puzzle" : "Make another";
  return [[label, () => makeAnother().catch(report)], ["New…", opening("new")]];
}

function celebrate() {
  viewport.fit();
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = html("i");
    piece.style.setProperty("--turn", `${index / CONFETTI}turn`);
    piece.style.setProperty("--reach", 0.35 + 0.65 * Math.random());
    return piece;
  });
  byId("confetti").replaceChildren(...pieces);
}
