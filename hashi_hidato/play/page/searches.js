// The one search that may be running. A newer question, or any change, cancels it.

import { say } from "./messages.js";
import { Newest } from "./server.js";

const PATIENCE = 300; // milliseconds before the page says that it is waiting

export const searches = new Newest();

export async function search(question, fields, waiting = "Thinking…") {
  const actions = [["Stop", () => searches.cancel()]];
  let card = null;
  const timer = setTimeout(() => (card = say("waiting", { heading: waiting, actions })), PATIENCE);
  try {
    return await searches.ask(question, fields);
  } finally {
    clearTimeout(timer);
    card?.remove();
  }
}
