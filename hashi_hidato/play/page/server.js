// Questions to our Python, which knows the rules. The page knows none. "The server" is whatever
// answers them: http.js asks the command's server, and in the page as a file, pyodide.js stands in.

import { send, server } from "./http.js";

const MAX_BODY = 2 ** 20; // past this, the server hangs up before the browser listens

/**
 * Dispatches "gone" for each question that finds no server, and "back" when it returns. The page as
 * a file gives only rough replies to "position" while it has no Python. It dispatches "rejudge"
 * to be asked again, as when Python comes.
 */
export { server };

/** The reply is no longer wanted, or the page already says why there is none. */
export class NoReply extends Error {}

/** The reply. A refusal is thrown, with a message for the user. */
export async function ask(question, fields, signal) {
  const body = JSON.stringify(fields);
  checkSize(body.length);
  const reply = await send(question, body, signal).catch((error) => {
    if (!signal?.aborted) server.dispatchEvent(new Event("gone"));
    throw new NoReply(signal?.aborted ? "" : error.message);
  });
  if (signal?.aborted) throw new NoReply();
  if (reply.error) throw new Error(`${reply.error[0].toUpperCase()}${reply.error.slice(1)}.`);
  return reply;
}

export function checkSize(bytes) {
  if (bytes > MAX_BODY) throw new Error("That is larger than the page's limit of 1 MiB.");
}

/** Questions of which only the newest matters. Giving one up stops its search. */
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
