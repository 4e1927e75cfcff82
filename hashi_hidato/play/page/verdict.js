// The editor's searches. After each change it says how many solutions there are, and then why.

import { byId } from "./dom.js";
import { edit } from "./editor.js";
import { say } from "./messages.js";
import { search } from "./searches.js";
import { NoReply } from "./server.js";
import { change, puzzleFields, session } from "./session.js";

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
      lines: ["Choose a cell, and type its clue."],
    });
  }
  const verdict = VERDICTS[(await search("verdict", puzzleFields())).status];
  say("status", verdict);
  const reply = await search("explain", puzzleFields(), "Working out the details…").catch(untold);
  const { lines, cause: details, marks, repairs = [] } = reply;
  const actions = repairs.map(({ text, ...fields }) => [`Change ${text}`, () => edit(fields)]);
  say("status", { ...verdict, lines, marks, actions, details });
}

/** Asks "make-unique" or "minimise". */
export async function revise(question) {
  const { puzzle, changes } = await search(question, {
    ...puzzleFields(),
    difficulty: byId("ceiling").value || null,
  });
  if (changes.length) change({ puzzle });
  const heading = { 0: "Nothing needs to change", 1: "One clue changed" }[changes.length];
  say("advice", { heading: heading ?? `${changes.length} clues changed`, details: changes });
}

/** The verdict stands, even if the search for its details gave up. */
function untold(error) {
  if (error instanceof NoReply) throw error;
  return { lines: [`There are no details. ${error.message}`] };
}
