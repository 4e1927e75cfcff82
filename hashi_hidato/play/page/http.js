// The transport to the command's server. Hanging up on a question stops its search.

import { byId } from "./dom.js";

const RETRY_AFTER = 1500; // milliseconds

export const server = new EventTarget();

/** The reply. If none comes, the error says why. */
export async function send(question, body, signal) {
  try {
    return await (await fetch(question, { method: "POST", body, signal })).json();
  } catch {
    if (!signal?.aborted) awaitReturn();
    throw new Error("The server has stopped. Run the command again.");
  }
}

async function awaitReturn() {
  const notice = byId("gone");
  if (!notice.hidden) return;
  notice.hidden = false;
  byId("messages").scrollTop = 0;
  do await new Promise((wake) => setTimeout(wake, RETRY_AFTER));
  while (!(await fetch("icon.svg").catch(() => null))?.ok);
  notice.hidden = true;
  server.dispatchEvent(new Event("back"));
}
