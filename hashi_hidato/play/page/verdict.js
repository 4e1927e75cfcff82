// The editor's searches. After each change it says how many solutions there are, and then why.

import { offered, replacePuzzle } from "./editor.js";
import { say } from "./messages.js";
import { ceiling } from "./rules.js";
import { search } from "./searches.js";
import { NoReply } from "./server.js";
import { announce, inTurn, puzzleFields, refusing, session } from "./session.js";
import { asMessage, present } from "./stages.js";

const VERDICTS = {
  unique: { tone: "good", heading: "One solution" },
  multiple: { tone: "open", heading: "Several solutions" },
  unsolvable: { tone: "bad", heading: "No solution" },
};

export async function judgePuzzle() {
  const { cells } = session.board;
  if (Object.values(cells).every(({ content }) => !content)) {
    return say("status", {
      heading: "An empty board",
      lines: ["Choose a cell, and type its clue. See that the rules below are your puzzle's."],
    });
  }
  const verdict = VERDICTS[(await search("verdict", puzzleFields())).status];
  say("status", verdict);
  const reply = await search("explain", puzzleFields(), "Working out the details…").catch(untold);
  const { lines, cause, marks, repairs = [], stages = [] } = reply;
  const why = stages.length ? "Press Why? to see the cause." : cause;
  const actions = repairs.map(offered);
  const summary = { ...verdict, lines: why ? [why, ...lines] : lines, marks, actions };
  present("status", [summary, ...stages.map(asMessage)], { staysPut: true });
}

/** Asks "make-unique" or "minimise". */
export async function revise(question) {
  await inTurn();
  const fields = { ...puzzleFields(), difficulty: ceiling };
  const { puzzle, changes, remarks } = await search(question, fields).catch((error) => {
    if (!(error instanceof NoReply)) announce(); // for the verdict, which this may have cancelled
    throw error;
  });
  if (!changes.length) {
    announce();
    return say("advice", { heading: "Nothing needs to change" });
  }
  await inTurn(async () => {
    if (session.game.puzzle !== fields.puzzle) return; // an edit came first
    const lines = [...remarks, ...(await replacePuzzle(puzzle))];
    const heading = changes.length > 1 ? `${changes.length} clues changed` : "One clue changed";
    say("advice", { heading, lines, details: changes });
  }).catch(refusing("No clue was changed."));
}

/** The verdict stands, even if the search for its details gave up. */
function untold(error) {
  if (error instanceof NoReply) throw error;
  return { lines: [`There are no details. ${error.message}`] };
}
