// Check and Hint.

import { cleared } from "./game.js";
import { say } from "./messages.js";
import { drawMarks } from "./picture.js";
import { search } from "./searches.js";
import { change, inTurn, positionFields, session, setMode } from "./session.js";
import { asMessage, present, steps } from "./stages.js";

export const VERDICTS = {
  right: { tone: "good", heading: "Nothing is left to do" },
  unfinished: { tone: "good", heading: "So far, so good", lines: ["This can still be finished."] },
  multiple: {
    tone: "open",
    heading: "Nothing is forced",
    lines: ["There is more than one way to finish from here."],
  },
  unsolvable: {
    tone: "bad",
    heading: "The puzzle itself has no solution",
    lines: ["A clue may have been copied wrongly, or left out. Your moves are kept while you mend it."],
    actions: [["Find the wrong clue", () => setMode("edit")]],
  },
};

export const check = () => consult("check");

export function hint() {
  if (steps.forward) return steps.forward();
  if (session.game.mode === "play") return consult("hint");
}

async function consult(question) {
  await inTurn();
  say("advice");
  const reply = await search(question, positionFields());
  if (reply.status === "step") showStep(reply);
  else if (reply.status === "wrong") showMistake(reply);
  else say("advice", VERDICTS[reply.status]);
}

function showStep({ stages, moves, marks }) {
  const makeMoves = () => {
    change({ moves, notes: cleared(moves) });
    drawMarks(marks);
  };
  const messages = stages.map(asMessage);
  messages.at(-1).moves = moves;
  present("advice", messages, { finish: ["Do it", makeMoves] });
}

function showMistake({ faults, wrong, moves, marks, stages }) {
  const actions = [[`Take back ${wrong}`, () => change({ moves })]];
  const lines = stages.length ? ["Press Why? to see where it leads."] : [];
  present("advice", [
    { tone: "bad", heading: "This cannot be finished", lines, details: faults, marks, actions },
    ...stages.map((stage) => ({ ...asMessage(stage), actions })),
  ]);
}
