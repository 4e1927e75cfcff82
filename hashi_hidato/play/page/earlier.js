// The list of earlier games, in the Open dialog.

import { secondsOf, timeWords } from "./clock.js";
import { attempt, leave } from "./dialogs.js";
import { byId, html } from "./dom.js";
import { nameOf, progressWords, titled, titleOf } from "./game.js";
import { annotate, latest, open, session } from "./session.js";
import { deleteGame, storedGames } from "./storage.js";

const button = (onclick, ...children) => html("button", { type: "button", onclick }, ...children);

export function listEarlierGames(form) {
  byId("earlier").replaceChildren(...storedGames().map((game) => row(game, form)));
}

/** A deleted game keeps its row until the dialog closes, so no button moves. */
function row(game, form) {
  const isOpen = game.id === session.game?.id;
  const name = html("span", {}, fullName(game));
  const opener = button(reopen, name, html("span", { className: "note" }, details(game)));
  const field = html("input", { hidden: true, maxLength: 200, onblur: rename, onkeydown });
  field.setAttribute("aria-label", "Name");
  const renamer = button(askName, "Rename");
  const deleter = button(deleteOrRestore, isOpen ? "In use" : "Delete");
  deleter.disabled = isOpen;
  let restore = null;

  function reopen() {
    attempt(form, async () => {
      await open(latest(game));
      leave(form);
    });
  }

  function askName() {
    game = latest(game)();
    Object.assign(field, { hidden: false, value: game.title ?? "" }).select();
    field.focus();
    field.scrollIntoView({ block: "nearest" });
  }

  function onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or the form is sent
    renamer.focus();
  }

  function rename() {
    field.hidden = true;
    const fields = titled(field.value);
    if (fields.title === (game.title ?? null)) return;
    annotate(fields, latest(game)());
    name.textContent = fullName({ ...game, ...fields });
  }

  function deleteOrRestore({ detail: clicks }) {
    if (clicks > 1) return;
    restore?.();
    restore = restore ? null : deleteGame(game.id);
    deleter.textContent = restore ? "Restore" : "Delete";
    opener.disabled = renamer.disabled = Boolean(restore);
  }

  return html("li", {}, opener, field, renamer, deleter);
}

const fullName = (game) => [nameOf(game.kind), titleOf(game)].filter(Boolean).join(": ");

function details(game) {
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const showsClock = byId("shows-clock").checked;
  const first = showsClock && game.attempt && secondsOf({ ...game, attempt: 0 });
  const seconds = showsClock && secondsOf(game);
  const times = [
    first && `first in ${timeWords(first)}`,
    seconds && `${first ? "again" : "played"} for ${timeWords(seconds)}`,
  ];
  return [game.size.join("×"), ...progressWords(game), ...times, when].filter(Boolean).join(", ");
}
