// The places for words: "status" follows the board, "advice" answers the user, and "waiting" is
// for a search that takes a while.

import { byId, html } from "./dom.js";
import { NoReply } from "./server.js";

const MOST_SHOWN = 5; // buttons, and details; more are folded away

const farewells = {}; // the `onGone` of the message in each place

/**
 * Without a message, the place is cleared. `tone` is good, bad or open, as a class; `markup` and `marks` come
 * from the server, which has escaped them; `actions` are pairs of a label and a function, and
 * `details` follow them. `onGone` is called when the message is cleared or replaced.
 */
export function say(place, message) {
  farewells[place]?.();
  farewells[place] = message?.onGone;
  if (!message) return byId(place).replaceChildren();
  const {
    tone = "",
    heading,
    lines = [],
    details = [],
    markup = "",
    marks,
    actions = [],
  } = message;
  const card = html(
    "div",
    { className: `card ${tone}` },
    html("h2", {}, heading),
    ...lines.map((line) => html("p", {}, line)),
  );
  card.insertAdjacentHTML("beforeend", markup);
  const buttons = actions.map(([label, action]) =>
    html("button", { onclick: focusingBoard(action) }, label),
  );
  if (buttons.length) card.append(html("div", { className: "actions" }, ...folded(buttons)));
  card.append(...folded(details.map((line) => html("p", {}, line))));
  card.insertAdjacentHTML("beforeend", marks?.key ?? "");
  if (place === "advice") card.append(dismissButton());
  // A screen reader would read the same words out again.
  if (byId(place).firstChild?.isEqualNode(card) && !actions.length && !marks) return;
  byId(place).replaceChildren(card);
  if (place !== "waiting") byId("messages").scrollTop = 0;
  return card;
}

export function report(error) {
  if (error instanceof NoReply) return;
  const gaveUp = error.message.startsWith("Gave up");
  say("advice", {
    tone: "open",
    heading: gaveUp ? "Not settled" : "That did not work",
    lines: [error.message],
  });
}

function dismissButton() {
  const onclick = focusingBoard(() => say("advice"));
  const button = html("button", { className: "dismiss", title: "Dismiss (Esc)", onclick }, "×");
  button.setAttribute("aria-label", "Dismiss");
  return button;
}

function folded(elements) {
  const rest = elements.slice(MOST_SHOWN);
  if (rest.length < 2) return elements;
  return [
    ...elements.slice(0, MOST_SHOWN),
    html("details", {}, html("summary", {}, `${rest.length} more`), ...rest),
  ];
}

/** The button is about to go, and the keyboard's focus must not go with it. */
function focusingBoard(action) {
  return () => {
    byId("board").focus();
    action();
  };
}
