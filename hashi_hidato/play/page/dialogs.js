// What all dialogs share: opening and closing, and a form that may be refused.

import { byId } from "./dom.js";
import { Newest } from "./server.js";

/** Those of the open dialog. Closing it cancels them. */
export const questions = new Newest();

export function listen() {
  for (const place of document.querySelectorAll("[data-template]"))
    place.append(byId(place.dataset.template).content.cloneNode(true));
  for (const dialog of document.querySelectorAll("dialog")) {
    // First of all, so that the button's own action can move the focus or open another dialog.
    dialog.addEventListener("click", (event) => closes(event) && dialog.close(), { capture: true });
    // The event comes late, and another dialog may be open by then.
    dialog.onclose = () => document.querySelector("dialog[open]") || questions.cancel();
  }
  for (const button of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(button.dataset.opens);
    button.onclick = () => dialog.dispatchEvent(new Event("prepare")) && dialog.showModal();
  }
}

/** A dialog that holds no input is `data-light`, and a click beside it closes it too. */
function closes({ target, detail: clicks, clientX: x, clientY: y }) {
  if (!target.matches("[data-light]")) return target.closest("button")?.closest("[data-closes]");
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return clicks === 1 && (x < left || x > right || y < top || y > bottom);
}

/** `prepare` is called before the dialog shows, and `submit` with the value of the button. */
export function manage(form, { prepare, submit }) {
  form.closest("dialog").addEventListener("prepare", () => attempt(form, prepare));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form, () => submit(event.submitter.value));
  };
}

export async function attempt(form, action) {
  tell(form, "");
  try {
    await action();
  } catch (error) {
    tell(form, error.message);
  }
}

/** A folded part of the form opens if the words name it. */
export function tell(form, words) {
  const outcome = form.querySelector(".outcome");
  outcome.textContent = words;
  for (const summary of form.querySelectorAll("summary"))
    summary.parentNode.open ||= words.includes(summary.textContent);
  if (words) outcome.scrollIntoView({ block: "nearest" });
}

export function leave(form) {
  form.closest("dialog").close();
  byId("board").focus();
}

/** A frame, or a site without HTTPS, may have no right to the clipboard. */
export async function copy(form, field) {
  try {
    await navigator.clipboard.writeText(field.value);
    tell(form, "Copied.");
  } catch {
    field.hidden = false;
    field.select();
    tell(form, "The browser does not let this page copy. The text is selected, so copy it by hand.");
  }
}
