// The transport of the page as a file, which has no server: our Python runs in two workers.
// One only draws and edits, so that no search holds up the marks of a move.

import { byId } from "./dom.js";
import { download } from "./runtime.js";
import { recall, remember } from "./storage.js";
import { Python } from "./workers.js";

const QUICK = new Set(["board", "position", "edit", "empty", "save", "share"]);
const LARGEST_KEPT = 100_000; // characters of a board

const { start, board, runtime, source, timeLimit } = JSON.parse(byId("embedded").textContent);

export const server = new EventTarget();

let workers = launch();

byId("retry").onclick = async () => {
  workers = launch();
  if (await workers.catch(() => null)) server.dispatchEvent(new Event("back"));
};

/** The reply. If none comes, the error says why. */
export async function send(question, body, signal) {
  if (question === "start") return start;
  const drawn = question === "board" && drawnBefore(body);
  if (drawn) return drawn;
  const { quick, searching } = await unlessAborted(workers, signal);
  const text = await (QUICK.has(question) ? quick : searching).ask(question, body, signal);
  const reply = JSON.parse(text);
  if (question === "board" && text.length < LARGEST_KEPT && !reply.error)
    remember("board", { body, reply, version: source.length });
  return reply;
}

/** The first board, and the one that was open last, show without waiting for Python. */
function drawnBefore(body) {
  if (body === JSON.stringify(board[0])) return board[1];
  const kept = recall("board");
  return kept?.body === body && kept.version === source.length && kept.reply;
}

const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal?.addEventListener("abort", reject);
  });

function launch() {
  byId("not-loaded").hidden = true;
  byId("loading").hidden = false;
  const launching = (async () => {
    const setup = { files: await download(runtime), source, timeLimit };
    const [quick, searching] = [new Python(setup), new Python(setup, { mayBeEnded: true })];
    await quick.ready;
    return { quick, searching };
  })();
  launching.catch(fail).finally(() => (byId("loading").hidden = true));
  return launching;
}

function fail(error) {
  byId("not-loaded-why").textContent = error.message;
  byId("not-loaded").hidden = false;
  byId("messages").scrollTop = 0;
}
