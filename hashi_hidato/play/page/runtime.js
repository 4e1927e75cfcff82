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

/** A blob for each file's name. */
export async function download(folder) {
  const progress = Object.assign(byId("downloaded"), { max: BYTES, value: 0 });
  const named = async (name) => [name, await blobAt(folder + name, progress)];
  try {
    return Object.fromEntries(await Promise.all(FILES.map(named)));
  } catch (error) {
    const isOnDisk = location.protocol === "file:" && !/^https?:/i.test(folder);
    const advice = isOnDisk
      ? "A page on disk may not read other files, so put both on a web server."
      : (error.cause ?? "See that you are online.");
    throw new Error(`Python could not be downloaded from ${folder}. ${advice}`);
  } finally {
    progress.removeAttribute("value"); // it cannot be told how long the start takes
  }
}

async function blobAt(address, progress) {
  const response = await fetch(address, { referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error("", { cause: `It answered with error ${response.status}.` });
  const [reader, chunks] = [response.body.getReader(), []];
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    progress.value += chunk.length;
  }
  return new Blob(chunks);
}
