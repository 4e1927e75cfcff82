// Save.

import { attempt, copy, manage, questions } from "./dialogs.js";
import { byId, html, readFields } from "./dom.js";
import { titled } from "./game.js";
import { annotate, inTurn, positionFields, puzzleFields, session } from "./session.js";

const ENDINGS = { svg: "svg", puzzlink: "url" };

const form = byId("save").querySelector("form");

let fileText; // it may say more than what is shown and copied

export function listen() {
  manage(form, { prepare, submit: save });
  form.oninput = ({ target }) => {
    if (target.name === "title") annotate(titled(target.value));
    attempt(form, preview);
  };
  form.elements.title.onkeydown = (event) => event.key !== "Enter"; // it would download
}

function prepare() {
  form.elements.title.value = session.game?.title ?? "";
  return preview();
}

function offerFormats({ what, format }) {
  const formats = what.value === "progress" ? ["text", "svg"] : session.board.formats;
  for (const option of format.options)
    option.hidden = option.disabled = !formats.includes(option.value);
  if (format.selectedOptions[0].hidden) format.value = "text";
}

async function preview() {
  const [text, picture] = [byId("saved-text"), byId("saved-picture")];
  const buttons = form.querySelectorAll("button[value]");
  for (const button of buttons) button.disabled = true;
  text.value = "";
  await inTurn();
  if (!session.game) throw new Error("No game is open.");
  offerFormats(form.elements);
  const { what, format, title } = readFields(form);
  [text.hidden, picture.hidden] = [format === "svg", format !== "svg"];
  const { notes } = session.game;
  const fields = what === "progress" ? { ...positionFields(), notes } : puzzleFields();
  const reply = await questions.ask("save", { ...fields, format, title });
  text.value = `${reply.text}\n`;
  fileText = `${reply.file ?? reply.text}\n`;
  URL.revokeObjectURL(picture.src);
  if (format === "svg")
    picture.src = URL.createObjectURL(new Blob([text.value], { type: "image/svg+xml" }));
  for (const button of buttons) button.disabled = false;
}

async function save(how) {
  const { what, format } = readFields(form);
  if (how === "copy") return copy(form, byId("saved-text"));
  const { kind, title } = session.game;
  const words = [kind, ...(title?.slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? []), what];
  html("a", {
    href: `data:application/octet-stream,${encodeURIComponent(fileText)}`,
    download: `${words.join("-")}.${ENDINGS[format] ?? "txt"}`,
  }).click();
}
