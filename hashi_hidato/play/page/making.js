// New, and the next puzzle after one that is over.

import { leave, manage, questions, tell } from "./dialogs.js";
import { byId, readFields, writeFields } from "./dom.js";
import { begin, chooseKind } from "./opening.js";
import { search } from "./searches.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

const SMALLEST_SIDE = 5;

const making = byId("new").querySelector("form");
const fold = making.querySelector("details");

/** Those of a published puzzle. */
export const usualRules = (kind) => readFields(byId("rule-fields").content, kind);

export function listen() {
  making.elements.difficulty.value = recall("grade");
  manage(making, { prepare: prepareNew, submit: make });
  making.oninput = ({ target }) => {
    const { kind, side, rows, cols } = making.elements;
    chooseKind(making, kind.value);
    if (target.name === "side") rows.value = cols.value = side.value;
    for (const size of side) size.checked = [rows, cols].every(({ value }) => value === size.value);
  };
  // The browser cannot point at a field that is folded away.
  making.addEventListener("invalid", () => (fold.open = true), { capture: true });
  byId("same-rules").onclick = () => {
    chooseKind(making, session.game.kind);
    writeFields(making, session.board.rules);
  };
}

/** The size and the grade stay as they were last chosen, but no rule does. Nothing unusual is hidden. */
function prepareNew() {
  chooseKind(making);
  writeFields(making, { ...usualRules("hashi"), ...usualRules("hidato") });
  const { side, symmetry, holes, links } = making.elements;
  fold.open = !side.value || Boolean(symmetry.value || holes.value || links.checked);
  byId("same-rules").hidden = !session.game;
}

async function make(question) {
  tell(making, "Making it…");
  const fields = fieldsFor(making.dataset.kind);
  const reply = await questions.ask(question, fields);
  remember("grade", fields.difficulty);
  await begin(reply, question === "empty" ? "edit" : "play");
  leave(making);
}

/** Of the open game's size and rules, and otherwise as New was last set. */
export async function makeAnother() {
  const { game, board } = session;
  const [rows, cols] = board.size.map((side) => Math.max(side, SMALLEST_SIDE));
  const fields = { ...fieldsFor(game.kind), ...board.rules, rows, cols };
  await begin(await search("new", fields, "Making it…"));
}

function fieldsFor(kind) {
  return { ...readFields(making, kind), kind, difficulty: making.elements.difficulty.value };
}
