// Downloads Pyodide, checks it, and shows how far that is. Workers get its files from the page, so
// that one which is ended starts again with no network, and a site's own copy needs no CORS headers.

import { byId } from "./dom.js";

const BYTES = 13.5e6; // unpacked; a response tells only its size on the wire
const STALLED = 60_000; // milliseconds in which nothing arrives

/**
 * The bytes of each file, by its name. `cache` is as for `fetch`. Whatever fails is asked for once
 * more, past the browser's cache, which may hold a bad copy.
 */
export async function download({ folder, version, files }, cache) {
  const progress = Object.assign(byId("downloaded"), { max: BYTES, value: 0 });
  const downloads = new AbortController();
  let timer;
  const advance = (bytes) => {
    progress.value += bytes;
    clearTimeout(timer);
    timer = setTimeout(() => downloads.abort(), STALLED);
  };
  const checked = async (name, cache) => {
    const blob = await blobAt(folder + name, { cache, signal: downloads.signal }, advance);
    const cause = `Its file ${name} is damaged, or is not that of Pyodide ${version}.`;
    return bytesOf(blob, files[name]).catch(() => Promise.reject(new Error("", { cause })));
  };
  const named = async (name) => [
    name,
    await checked(name, cache).catch(() => checked(name, "reload")),
  ];
  try {
    advance(0);
    return Object.fromEntries(await Promise.all(Object.keys(files).map(named)));
  } catch (error) {
    const isOnDisk = location.protocol === "file:" && !/^https?:/i.test(folder);
    const advice = isOnDisk
      ? "A page on disk may not read other files, so put both on a web server."
      : (error.cause ?? "See that you are online.");
    throw new Error(`Python could not be downloaded from ${folder}. ${advice}`);
  } finally {
    clearTimeout(timer);
    downloads.abort(); // after a failure, the rest would go on beside the next try
    progress.removeAttribute("value"); // it cannot be told how long the start takes
  }
}

async function blobAt(address, options, advance) {
  const response = await fetch(address, { ...options, referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error("", { cause: `It answered with error ${response.status}.` });
  const [reader, chunks] = [response.body.getReader(), []];
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    advance(chunk.length);
  }
  return new Blob(chunks);
}

/**
 * It fails unless a hash fits. A site on plain http has no `crypto.subtle`, and with `integrity`
 * on the download itself, the browser would tell nothing of its progress.
 */
async function bytesOf(blob, integrity) {
  const address = URL.createObjectURL(blob);
  try {
    return await (await fetch(address, { integrity })).arrayBuffer();
  } finally {
    URL.revokeObjectURL(address);
  }
}
