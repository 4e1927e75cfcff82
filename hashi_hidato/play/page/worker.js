// Runs in a worker. The first message has Pyodide's files and our source; the rest are questions.

let respond;

onmessage = async ({ data }) => {
  try {
    if (respond) return postMessage({ reply: respond(data) });
    respond = await start(data);
    postMessage({});
  } catch (error) {
    fail(error);
  }
};

const fail = (error) => postMessage({ failure: String(error.message ?? error).slice(-200) });

async function start({ files, source, timeLimit }) {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).split("/").at(-1)], { headers });
  // If this fails, for a damaged file or for lack of memory, Pyodide only logs it and waits.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(fail);
  const { loadPyodide } = await moduleOf(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await moduleOf(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: "https://runtime.invalid/", createPyodideModule });
  const packed = new Blob([Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0))]);
  const zip = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
  pyodide.FS.writeFile("/source.zip", new Uint8Array(await zip.arrayBuffer()));
  pyodide.runPython("import sys; sys.path.insert(0, '/source.zip')");
  const answer = pyodide.pyimport("hashi_hidato.play.answering").respond_in_worker;
  return ({ question, body }) => answer(question, body, timeLimit);
}

const moduleOf = (blob) =>
  import(new FileReaderSync().readAsDataURL(blob.slice(0, blob.size, "text/javascript")));
