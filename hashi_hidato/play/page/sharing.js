// Share, and following such a link. The game is after the #, which no server sees.

import { attempt, copy, manage, questions } from "./dialogs.js";
import { byId } from "./dom.js";
import { say } from "./messages.js";
import { begin } from "./opening.js";
import { ask, checkSize, NoReply } from "./server.js";
import { inTurn, positionFields, puzzleFields, session } from "./session.js";

const form = byId("share").querySelector("form");
const field = byId("shared-link");

export function listen() {
  manage(form, { prepare: makeLink, submit: () => copy(form, field) });
  form.onchange = () => attempt(form, makeLink);
  const isLoopback = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("only-here").hidden = !isLoopback;
}

async function makeLink() {
  const button = form.querySelector(".main");
  button.disabled = true;
  field.value = "";
  await inTurn();
  if (!session.game) throw new Error("No game is open.");
  const notes = { solution: session.game.notes.solution }; // pencil marks stay here
  const fields = form.elements.progress.checked ? { ...positionFields(), notes } : puzzleFields();
  const { fragment } = await questions.ask("share", { ...fields, title: session.game.title });
  field.value = `${location.href.split("#")[0]}#${fragment}`;
  button.disabled = false;
}

/** If the link cannot be opened, `instead` opens another game before the page says why. */
export async function followLink(instead) {
  const fragment = location.hash.slice(1);
  const forget = () => history.replaceState(history.state, "", location.href.split("#")[0]);
  say("advice", { heading: "Opening the link…" });
  try {
    checkSize(fragment.length);
    await begin(await ask("follow", { kind: "hashi", fragment }));
    forget(); // or a reload would open it afresh
  } catch (error) {
    const waits = error instanceof NoReply; // it is tried again when the server is back
    if (!waits) forget();
    await instead();
    const message = waits
      ? { heading: "The link waits for Python", lines: ["This board is not the link's."] }
      : { tone: "bad", heading: "The link was not opened", lines: [error.message] };
    say("advice", message);
  }
}
