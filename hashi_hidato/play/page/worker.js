// Runs in a worker. The first message has Pyodide's files and our source; the rest are questions.
// It uses no Blob, since in WebKit a worker that is made from a data URL cannot read one.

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

async function start({ files, zip, timeLimit, maxTouchPoints }) {
  // Pyodide tells an iPad from a Mac by this, to spare it a crash. A worker's navigator lacks it.
  navigator.maxTouchPoints = maxTouchPoints;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).split("/").at(-1)], { headers });
  // If this fails, as for lack of memory, Pyodide only logs it and waits.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(fail);
  const { loadPyodide } = await moduleOf(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await moduleOf(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: "https://runtime.invalid/", createPyodideModule });
  pyodide.FS.writeFile("/source.zip", new Uint8Array(zip));
  pyodide.runPython("import sys; sys.path.insert(0, '/source.zip')");
  const answer = pyodide.pyimport("hashi_hidato.play.answering").respond_in_worker;
  return ({ question, body }) => answer(question, body, timeLimit);
}

const moduleOf = (bytes) =>
  import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);
