// Check and Hint.

import { byId } from "./dom.js";
import { say } from "./messages.js";
import { drawMarks } from "./picture.js";
import { search } from "./searches.js";
import { cleared } from "./game.js";
import { change, positionFields, setMode } from "./session.js";

let next = null; // what the Hint button does while a hint is under way

export function forgetAdvice() {
  offer("Hint", null);
  byId("panel").classList.remove("reading");
  say("advice");
  drawMarks();
}

export async function check() {
  forgetAdvice();
  tell(await search("check", positionFields()));
}

export async function hint() {
  if (next) return next();
  forgetAdvice();
  const reply = await search("hint", positionFields());
  if (reply.status === "step") showStage(reply, 0);
  else tell(reply);
}

function showStage(step, index) {
  const { heading, html: markup, marks } = step.stages[index];
  advise({ heading, markup, marks });
  if (index + 1 < step.stages.length)
    return offer(index ? "Next" : "Why?", () => showStage(step, index + 1));
  offer("Do it", () => {
    change({ moves: step.moves, notes: cleared(step.moves) });
    drawMarks(step.marks);
  });
}

function offer(label, action) {
  byId("hint").textContent = label;
  next = action;
}

function tell({ status, faults, wrong, moves, marks }) {
  const messages = {
    right: () => ({ tone: "good", heading: "Nothing is left to do" }),
    unfinished: () => ({
      tone: "good",
      heading: "So far, so good",
      lines: ["This can still be finished."],
    }),
    multiple: () => ({
      tone: "open",
      heading: "Nothing is forced",
      lines: ["There is more than one way to finish from here."],
    }),
    unsolvable: () => ({
      tone: "bad",
      heading: "The puzzle itself has no solution",
      lines: ["A clue may have been copied wrongly. Your moves are kept while you mend it."],
      actions: [["Find the wrong clue", () => setMode("edit")]],
    }),
    wrong: () => ({
      tone: "bad",
      heading: "This cannot be finished",
      details: faults,
      marks,
      actions: [[`Take back ${wrong}`, () => change({ moves })]],
    }),
  };
  advise(messages[status]());
}

/** On a small screen, the words take the room of the other buttons until the board is touched. */
function advise(message) {
  byId("panel").classList.toggle("reading", Boolean(message.marks));
  say("advice", message);
}
