// New.

import { leave, manage, questions, tell } from "./dialogs.js";
import { byId, readFields, writeFields } from "./dom.js";
import { begin, chooseKind } from "./opening.js";
import { session } from "./session.js";

const making = byId("new").querySelector("form");

/** Those of a published puzzle. */
export const usualRules = (kind) => readFields(byId("rule-fields").content, kind);

export function listen() {
  manage(making, { prepare: prepareNew, submit: make });
  making.onchange = () => chooseKind(making, making.elements.kind.value);
  byId("same-rules").onclick = () => {
    chooseKind(making, session.game.kind);
    writeFields(making, session.board.rules);
  };
}

/** The size and the grade stay as they were last chosen, but no rule does. */
function prepareNew() {
  chooseKind(making);
  writeFields(making, { ...usualRules("hashi"), ...usualRules("hidato") });
  byId("same-rules").hidden = !session.game;
}

async function make(question) {
  const { kind } = making.dataset;
  tell(making, "Making it…");
  const reply = await questions.ask(question, { kind, ...readFields(making, kind) });
  await begin(reply, question === "empty" ? "edit" : "play");
  leave(making);
}
