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

const version = source.slice(-16); // it ends with its checksum

let workers = launch("default");

byId("retry").onclick = async () => {
  workers = launch("no-cache"); // the cache may hold files of two versions, each of them sound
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
    remember("board", { body, reply, version });
  return reply;
}

/** The first board, and the one that was open last, show without waiting for Python. */
function drawnBefore(body) {
  if (body === JSON.stringify(board[0])) return board[1];
  const kept = recall("board");
  return kept?.body === body && kept.version === version && kept.reply;
}

const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal?.addEventListener("abort", reject);
  });

function launch(cache) {
  show({ isLoading: true });
  const launching = download(runtime, cache).then(startWorkers);
  launching.catch((failure) => show({ failure }));
  return launching;
}

function startWorkers(files) {
  const onChange = () => {
    const failure = quick.failure ?? searching.failure;
    if (failure) for (const worker of [quick, searching]) worker.end(failure);
    show({ failure, isLoading: !(quick.isReady && searching.isReady) });
  };
  const setup = { files, source, timeLimit, maxTouchPoints: navigator.maxTouchPoints };
  const quick = new Python(setup, onChange);
  const searching = new Python(setup, onChange, { mayBeEnded: true });
  return { quick, searching };
}

function show({ failure, isLoading }) {
  byId("loading").hidden = Boolean(failure) || !isLoading;
  byId("not-loaded").hidden = !failure;
  if (!failure) return;
  byId("not-loaded-why").textContent = failure.message;
  byId("messages").scrollTop = 0;
}
