// The places for words: "status" follows the board, "advice" answers the user, and "waiting" is
// for a search that takes a while.

import { byId, html } from "./dom.js";
import { drawMarks } from "./picture.js";
import { NoReply } from "./server.js";
import { session } from "./session.js";
import { reveal } from "./viewport.js";

/**
 * Without a message, the place is cleared. `tone` is good, bad or open; `markup` and `marks` come
 * from the server, which has escaped them; `actions` are pairs of a label and a function.
 */
export function say(place, message) {
  if (!message) return byId(place).replaceChildren();
  const { tone = "", heading, lines = [], details = [], markup = "", marks, actions = [] } = message;
  const card = html(
    "div",
    { className: `card ${tone}` },
    html("h2", {}, heading),
    ...lines.map((line) => html("p", {}, line)),
  );
  const folded = details.map((line) => html("p", {}, line));
  if (folded.length) card.append(html("details", { open: folded.length < 4 }, html("summary", {}, "Details"), ...folded));
  card.insertAdjacentHTML("beforeend", markup);
  card.append(...actions.map(([label, action]) => html("button", { onclick: focusingBoard(action) }, label)));
  card.insertAdjacentHTML("beforeend", marks?.key ?? "");
  if (byId(place).firstChild?.isEqualNode(card) && !actions.length && !marks) return; // or it is read out again
  byId(place).replaceChildren(card);
  if (marks) drawMarks(marks);
  if (place !== "status") {
    card.scrollIntoView({ block: "nearest" });
    marks?.focus.forEach((cell) => reveal(session.board.at(cell)));
  }
  return card;
}

export function report(error) {
  if (error instanceof NoReply) return;
  const gaveUp = error.message.startsWith("Gave up");
  say("advice", { tone: "open", heading: gaveUp ? "Not settled" : "That did not work", lines: [error.message] });
}

/** The button is about to go, and the keyboard's focus must not go with it. */
function focusingBoard(action) {
  return () => {
    byId("board").focus();
    action();
  };
}
