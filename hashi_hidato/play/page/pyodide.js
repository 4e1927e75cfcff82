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

/** The reply. If none comes, the error says why. */
export async function send(question, body, signal) {
  if (question === "start") return start;
  if (question === "position" && !isJudging) return roughPosition(JSON.parse(body));
  const drawn = question === "board" && ((await preparedBoard(JSON.parse(body))) ?? keptBoard(body));
  if (drawn) return drawn;
  const { quick, searching } = await unlessAborted(workers, signal);
  const text = await (QUICK.has(question) ? quick : searching).ask(question, body, signal);
  const reply = JSON.parse(text);
  if (question === "board" && text.length < LARGEST_KEPT && !reply.error)
    remember("board", { body, reply, version });
  return reply;
}

/** The board that Python drew last shows again without waiting for it. */
function keptBoard(body) {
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

async function startWorkers(files) {
  const onChange = () => {
    const failure = quick.failure ?? searching.failure;
    if (failure) for (const worker of [quick, searching]) worker.end(failure);
    show({ failure, isLoading: !(quick.isReady && searching.isReady) });
    const wasJudging = isJudging;
    isJudging = quick.isReady && !failure;
    if (isJudging && !wasJudging) server.dispatchEvent(new Event("ready"));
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
  byId("messages").scrollTop = 0;
}
