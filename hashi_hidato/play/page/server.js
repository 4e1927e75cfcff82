// Questions to the server, which knows the rules. The page knows none.

import { byId } from "./dom.js";

const MAX_BODY = 2 ** 20; // past this, the server hangs up before the browser listens
const RETRY_AFTER = 1500; // milliseconds

/** Dispatches "gone" for each question that finds no server, and "back" when it returns. */
export const server = new EventTarget();

/** The reply is no longer wanted, or the page already says why there is none. */
export class NoReply extends Error {}

/** The reply. A refusal is thrown, with a message for the user. */
export async function ask(question, fields, signal) {
  const body = JSON.stringify(fields);
  checkSize(body.length);
  let response, reply;
  try {
    response = await fetch(question, { method: "POST", body, signal });
    reply = await response.json();
  } catch {
    if (!signal?.aborted) awaitReturn();
    throw new NoReply("The server has stopped. Run the command again.");
  }
  if (signal?.aborted) throw new NoReply();
  if (!response.ok) throw new Error(`${reply.error[0].toUpperCase()}${reply.error.slice(1)}.`);
  return reply;
}

export function checkSize(bytes) {
  if (bytes > MAX_BODY) throw new Error("That is larger than the page's limit of 1 MiB.");
}

/** Questions of which only the newest matters. Hanging up on one stops its search. */
export class Newest {
  #asking = null;

  ask(question, fields) {
    this.cancel();
    this.#asking = new AbortController();
    return ask(question, fields, this.#asking.signal);
  }

  cancel() {
    this.#asking?.abort();
  }
}

async function awaitReturn() {
  server.dispatchEvent(new Event("gone"));
  const notice = byId("gone");
  if (!notice.hidden) return;
  notice.hidden = false;
  byId("messages").scrollTop = 0;
  do await new Promise((wake) => setTimeout(wake, RETRY_AFTER));
  while (!(await fetch("icon.svg").catch(() => null))?.ok);
  notice.hidden = true;
  server.dispatchEvent(new Event("back"));
}
