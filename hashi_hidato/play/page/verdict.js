// The editor's searches. After each change it says how many solutions there are, and then why.

import { byId } from "./dom.js";
import { inTurn, offered } from "./editor.js";
import { say } from "./messages.js";
import { search } from "./searches.js";
import { NoReply } from "./server.js";
import { announce, change, puzzleFields, session } from "./session.js";

const SHORT = 160; // letters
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
  const { lines, cause, marks, repairs = [] } = reply;
  // A long cause would push the repairs out of sight.
  const isShort = cause?.length < SHORT;
  say("status", {
    ...verdict,
    lines: isShort ? [cause, ...lines] : lines,
    marks,
    actions: repairs.map(offered),
    details: cause && !isShort ? [cause] : [],
  });
}

/** Asks "make-unique" or "minimise". */
export async function revise(question) {
  await inTurn(() => {});
  const fields = { ...puzzleFields(), difficulty: byId("ceiling").value || null };
  const { puzzle, changes } = await search(question, fields).catch((error) => {
    if (!(error instanceof NoReply)) announce(); // for the verdict, which this may have cancelled
    throw error;
  });
  if (changes.length) change({ puzzle });
  else announce();
  const heading = { 0: "Nothing needs to change", 1: "One clue changed" }[changes.length];
  say("advice", { heading: heading ?? `${changes.length} clues changed`, details: changes });
}

/** The verdict stands, even if the search for its details gave up. */
function untold(error) {
  if (error instanceof NoReply) throw error;
  return { lines: [`There are no details. ${error.message}`] };
}
