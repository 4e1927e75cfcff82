// Open.

import { leave, manage, questions } from "./dialogs.js";
import { byId, readFields } from "./dom.js";
import { listEarlierGames } from "./earlier.js";
import { offered } from "./editor.js";
import { areSameMoves, beganWith, holdsMore, isUntouched, newGame, patchTo } from "./game.js";
import { report, say } from "./messages.js";
import { checkSize } from "./server.js";
import { annotate, change, latest, open, session, setMode } from "./session.js";
import { storedGames } from "./storage.js";

const PICTURE_HEAD = 2 ** 19; // bytes; a saved picture starts with its game, and may be far larger

// Earlier releases saved progress as a bare grid, which only its name tells from a puzzle.
const PROGRESS_NAME = /^(hashi|hidato)-.*progress[^-]*\.txt$/;
const OLD_PROGRESS =
  "By its name this is saved progress, but it was read as a new puzzle. To play on, open its " +
  "puzzle, and choose this file under With saved progress.";

const reading = byId("open").querySelector("form");

export function listen() {
  const boards = byId("rule-fields").content.querySelector("[name=moves]").cloneNode(true);
  for (const option of boards.options) option.text += `: ${option.value}`; // as messages name them
  reading.elements.moves.append(...boards.options);
  manage(reading, { prepare: prepareOpen, submit: read });
  reading.onchange = () => chooseKind(reading, reading.elements.kind.value);
  reading.oninput = forgetOtherInput;
}

/** Opens a game from the server. One that stands or began just so goes on where it was. */
export async function begin(reply, mode = "play") {
  const fresh = newGame({ ...reply, title: reply.title ?? unusedTitle(reply.label) }, mode);
  const game = await open(() => (mode === "play" && gameOf(reply.puzzle, reply.moves)) || fresh);
  if (game.mode !== mode) setMode(mode);
  if (reply.title && !game.isNamed) annotate({ title: reply.title }, game);
  const { remarks = [], offers = [] } = reply;
  const [lines, actions] = [[...remarks], offers.map(offered)];
  if (!areSameMoves(game.moves, fresh.moves) || holdsMore(fresh, game)) {
    lines.push("It goes on where you left it. Restart clears the board.");
    const goBack = () => change(patchTo(game, fresh));
    if (!isUntouched(fresh)) actions.push(["Return to the moves that it came with", goBack]);
  }
  const own = !beganWith(game, {}) && gameOf(reply.puzzle, {});
  if (own) {
    lines.push("These moves came with it. Your own game of this puzzle is kept apart.");
    actions.push(["Open your own game", () => open(latest(own)).catch(report)]);
  }
  if (lines.length) say("advice", { heading: "Opened", lines, actions });
}

function gameOf(puzzle, moves) {
  const games = storedGames().filter((game) => game.puzzle === puzzle);
  const hasMoves = Object.keys(moves).length > 0;
  const same = hasMoves && games.find((game) => areSameMoves(game.moves, moves));
  return same || games.find((game) => beganWith(game, moves));
}

/** Such as "Medium 3". */
function unusedTitle(label = "Puzzle") {
  const titles = new Set(storedGames().map(({ title }) => title));
  let number = 1;
  while (titles.has(`${label} ${number}`)) number++;
  return `${label} ${number}`;
}

export function chooseKind(form, kind = session.game?.kind ?? "hashi") {
  form.dataset.kind = form.elements.kind.value = kind;
}

/** Of a dialog that was cancelled, only the text stays, since it may have been typed by hand. */
function prepareOpen() {
  const { value } = reading.elements.text;
  reading.reset();
  reading.elements.text.value = value;
  for (const part of reading.querySelectorAll("details")) part.open = false;
  chooseKind(reading);
  askWhich(0);
  listEarlierGames(reading);
}

async function read() {
  const { kind } = reading.dataset;
  const { text, progressText, gaps, ...fields } = readFields(reading, kind);
  const [file] = reading.elements.file.files;
  const isPicture = file?.type === "image/svg+xml";
  const data = await base64(isPicture ? file.slice(0, PICTURE_HEAD) : (file ?? text));
  const progress = await base64(reading.elements.progressFile.files[0] ?? progressText);
  const split = gaps && gaps === "between";
  const reply = await questions.ask("open", { ...fields, kind, data, progress, split });
  if (reply.count) return askWhich(reply.count);
  if (PROGRESS_NAME.test(file?.name) && !reply.isPacked) reply.remarks.push(OLD_PROGRESS);
  await begin({ ...reply, title: reply.title ?? file?.name.replace(/\.\w+$/, "") });
  leave(reading);
  reading.reset();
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
