// New, Open and Save.

import { byId, html, readFields, writeFields } from "./dom.js";
import { offered } from "./editor.js";
import { newGame } from "./game.js";
import { say } from "./messages.js";
import { checkSize, Newest } from "./server.js";
import { open, positionFields, puzzleFields, session } from "./session.js";
import { storedGame, storedGames } from "./storage.js";
import { nameOf } from "./view.js";

const ENDINGS = { svg: "svg", puzzlink: "url" };

const questions = new Newest();
const formOf = (id) => byId(id).querySelector("form");
const outcomeOf = (form) => form.querySelector(".outcome");

export function listen() {
  for (const place of document.querySelectorAll("[data-template]")) {
    place.append(byId(place.dataset.template).content.cloneNode(true));
  }
  const boards = byId("rule-fields").content.querySelector("[name=moves]").cloneNode(true);
  for (const option of boards.options) option.text += `: ${option.value}`; // as messages name them
  formOf("open").elements.moves.append(...boards.options);
  formOf("open").reset();
  for (const button of document.querySelectorAll("[data-opens]"))
    button.onclick = () => show(button.dataset.opens);
  for (const button of document.querySelectorAll("[data-closes]"))
    button.onclick = () => button.closest("dialog").close();
  for (const [id, action] of Object.entries({ new: make, open: read, save })) {
    const form = formOf(id);
    byId(id).onclose = () => questions.cancel();
    form.onsubmit = (event) => {
      event.preventDefault();
      attempt(form, () => action(form, event.submitter.value));
    };
  }
  for (const form of [formOf("new"), formOf("open")])
    form.onchange = () => (form.dataset.kind = form.elements.kind.value);
  formOf("open").oninput = forgetOtherInput;
  formOf("save").onchange = () => attempt(formOf("save"), preview);
}

/** Opens a game from the server. One that is already under way goes on where it was. */
export function begin(reply, mode = "play") {
  const isBlank = !Object.keys(reply.moves).length;
  const earlier =
    mode === "play" && isBlank && storedGames().find(({ puzzle }) => puzzle === reply.puzzle);
  open(earlier ? { ...earlier, mode } : newGame(reply, mode));
  const lines = [...reply.remarks];
  if (Object.keys(earlier?.moves ?? {}).length)
    lines.push("It goes on where you left it. Restart clears the board.");
  if (lines.length) say("advice", { heading: "Opened", lines, actions: reply.offers.map(offered) });
}

function show(id) {
  const form = formOf(id);
  const kind = session.game?.kind ?? "hashi";
  if (form) outcomeOf(form).textContent = "";
  if (id === "new" || id === "open") form.dataset.kind = form.elements.kind.value = kind;
  if (id === "new" && session.board) writeFields(form, session.board.rules);
  if (id === "open") byId("earlier").replaceChildren(...storedGames().map(earlierGame));
  if (id === "save") {
    if (!session.board) return;
    attempt(form, preview);
  }
  byId(id).showModal();
}

async function attempt(form, action) {
  outcomeOf(form).textContent = "";
  try {
    await action(form);
  } catch (error) {
    outcomeOf(form).textContent = error.message;
    if (form.elements.whole && error.message.includes("--")) byId("reading").open = true;
  }
}

function leave(form) {
  form.closest("dialog").close();
  byId("board").focus();
}

async function make(form, question) {
  const { kind } = form.dataset;
  outcomeOf(form).textContent = "Making it…";
  begin(
    await questions.ask(question, { kind, ...readFields(form, kind) }),
    question === "empty" ? "edit" : "play",
  );
  leave(form);
}

async function read(form) {
  const { kind } = form.dataset;
  const { text, progressText, whole, ...fields } = readFields(form, kind);
  const [file] = form.elements.file.files;
  const data = await base64(file ?? text);
  const progress = await base64(form.elements.progressFile.files[0] ?? progressText);
  const reply = await questions.ask("open", {
    ...fields,
    kind,
    data,
    progress,
    split: whole ? false : null,
  });
  if (reply.count) return askWhich(reply.count);
  begin({ ...reply, title: reply.title ?? file?.name.replace(/\.\w+$/, "") });
  leave(form);
  form.reset();
  askWhich(0);
}

/** The bytes go to the server as they are, since its readers know the encodings. */
async function base64(source) {
  const blob = new Blob([source ?? ""]);
  checkSize(blob.size);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Of pasted text and a file, the newer counts. */
function forgetOtherInput({ target }) {
  const other = {
    text: "file",
    file: "text",
    progressText: "progressFile",
    progressFile: "progressText",
  }[target.name];
  if (other) target.form.elements[other].value = "";
  if (other === "text" || other === "file") askWhich(0);
}

function askWhich(count) {
  const [words, field] = byId("which").children;
  words.textContent = `This holds ${count} puzzles. Which one?`;
  Object.assign(field, { max: count, value: 1, disabled: !count, required: true });
  byId("which").hidden = !count;
  if (count) field.focus();
}

function earlierGame(game) {
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const written = Object.keys(game.moves).length;
  const name = [nameOf(game.kind), game.title].filter(Boolean).join(": ");
  const onclick = () => {
    open(storedGame(game.id) ?? game); // another tab may have gone on
    leave(formOf("open"));
  };
  const details = html(
    "span",
    { className: "note" },
    `${game.size.join("×")}, ${written} filled in, ${when}`,
  );
  return html("li", {}, html("button", { type: "button", onclick }, name, details));
}

function offerFormats({ elements: { what, format } }) {
  const formats = what.value === "progress" ? ["text", "svg"] : session.board.formats;
  for (const option of format.options)
    option.hidden = option.disabled = !formats.includes(option.value);
  if (format.selectedOptions[0].hidden) format.value = "text";
}

async function preview(form) {
  offerFormats(form);
  const { what, format } = readFields(form);
  const [text, picture] = [byId("saved-text"), byId("saved-picture")];
  const buttons = form.querySelectorAll("button[value]");
  for (const element of [text, picture]) element.hidden = true;
  for (const button of buttons) button.disabled = true;
  const fields = what === "progress" ? positionFields() : puzzleFields();
  text.value = `${(await questions.ask("save", { ...fields, format })).text}\n`;
  URL.revokeObjectURL(picture.src);
  if (format === "svg")
    picture.src = URL.createObjectURL(new Blob([text.value], { type: "image/svg+xml" }));
  (format === "svg" ? picture : text).hidden = false;
  for (const button of buttons) button.disabled = false;
}

async function save(form, how) {
  const { what, format } = readFields(form);
  const text = byId("saved-text").value;
  if (how === "copy") {
    await navigator.clipboard.writeText(text);
    outcomeOf(form).textContent = "Copied.";
  } else {
    const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
    html("a", {
      href,
      download: `${session.game.kind}-${what}.${ENDINGS[format] ?? "txt"}`,
    }).click();
  }
}
