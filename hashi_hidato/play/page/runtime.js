// Downloads Pyodide, and shows how far that is. Workers get its files from the page, so that one
// which is ended starts again with no network, and a site's own copy needs no CORS headers.

import { byId } from "./dom.js";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const BYTES = 13.5e6; // unpacked; a response tells only its size on the wire
const STALLED = 60_000; // milliseconds in which nothing arrives

/** A blob for each file's name. */
export async function download(folder) {
  const progress = Object.assign(byId("downloaded"), { max: BYTES, value: 0 });
  const downloads = new AbortController();
  let timer;
  const advance = (bytes) => {
    progress.value += bytes;
    clearTimeout(timer);
    timer = setTimeout(() => downloads.abort(), STALLED);
  };
  const named = async (name) => [name, await blobAt(folder + name, downloads.signal, advance)];
  try {
    advance(0);
    return Object.fromEntries(await Promise.all(FILES.map(named)));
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

async function blobAt(address, signal, advance) {
  const response = await fetch(address, { signal, referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error("", { cause: `It answered with error ${response.status}.` });
  const [reader, chunks] = [response.body.getReader(), []];
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    advance(chunk.length);
  }
  return new Blob(chunks);
}
