// The transport of the page as a file, which has no server: our Python runs in two workers.
// One only draws and edits, so that no search holds up the marks of a move.

import { byId } from "./dom.js";
import { embedded, preparedBoard, roughPosition, unpacked } from "./embedded.js";
import { download } from "./runtime.js";
import { recall, remember } from "./storage.js";
import { Python } from "./workers.js";

const QUICK = new Set(["board", "position", "edit", "empty", "save", "share"]);
const LARGEST_KEPT = 100_000; // characters of a board

const { start, runtime, source, timeLimit } = embedded;

export const server = new EventTarget();

const version = source.slice(-16); // it ends with its checksum

let isJudging = false; // whether Python is there to judge a move
let workers = launch("default");

byId("retry").onclick = () => {
  workers = launch("reload"); // the cache may hold files of two versions, each of them sound
  server.dispatchEvent(new Event("back")); // now, since it gives up any question that is waiting
};

// Why Python is missing is folded away by a tap on the board, and comes back for whatever needs Python.
byId("board").addEventListener("pointerdown", () => (byId("not-loaded-more").open = false));
server.addEventListener("gone", () => {
  byId("not-loaded-more").open = true;
  byId("messages").scrollTop = byId("not-loaded").offsetTop;
  server.dispatchEvent(new Event("rejudge")); // a solved puzzle is still known to be solved
});

/** The reply. If none comes, the error says why. */
export async function send(question, body, signal) {
  if (question === "start") return start;
  if (question === "position" && !isJudging) return roughPosition(JSON.parse(body));
  const drawn = question === "board" && (await drawnBefore(body));
  if (drawn) return drawn;
  const { quick, searching } = await unlessAborted(workers, signal);
  const text = await (QUICK.has(question) ? quick : searching).ask(question, body, signal);
  const reply = JSON.parse(text);
  if (question === "board" && text.length < LARGEST_KEPT && !reply.error)
    remember("board", { body, reply, version });
  return reply;
}

/** The file's own boards, and the one that Python drew last, show without waiting for it. */
async function drawnBefore(body) {
  const kept = recall("board");
  if (kept?.body === body && kept.version === version) return kept.reply;
  return preparedBoard(JSON.parse(body));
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

async function startWorkers(files) {
  const onChange = () => {
    const failure = quick.failure ?? searching.failure;
    if (failure) for (const worker of [quick, searching]) worker.end(failure);
    show({ failure, isLoading: !(quick.isReady && searching.isReady) });
    const wasJudging = isJudging;
    isJudging = quick.isReady && !failure;
    if (isJudging && !wasJudging) server.dispatchEvent(new Event("rejudge"));
  };
  const zip = await unpacked(source).arrayBuffer();
  const setup = { files, zip, timeLimit, maxTouchPoints: navigator.maxTouchPoints };
  const quick = new Python(setup, onChange);
  const searching = new Python(setup, onChange, { mayBeEnded: true });
  return { quick, searching };
}

function show({ failure, isLoading }) {
  byId("loading").hidden = Boolean(failure) || !isLoading;
  byId("not-loaded").hidden = !failure;
  if (!failure) return;
  byId("not-loaded-why").textContent = failure.message;
  byId("not-loaded-more").open = true;
}
