// The editor's dialog for the rules.

import { leave, manage } from "./dialogs.js";
import { byId, readFields, writeFields } from "./dom.js";
import { edit } from "./editor.js";
import { inTurn, session } from "./session.js";

const form = byId("rules").querySelector("form");

/** For Make unique and Minimise: the hardest grade that they may leave, if there is a limit. */
export let ceiling = null;

export function listen() {
  manage(form, { prepare, submit });
}

async function prepare() {
  await inTurn();
  form.dataset.kind = session.game.kind;
  writeFields(form, { ...session.board.rules, difficulty: ceiling ?? "" });
}

async function submit() {
  const { difficulty, ...rules } = readFields(form, session.game.kind);
  await edit(rules);
  ceiling = difficulty;
  leave(form);
}
