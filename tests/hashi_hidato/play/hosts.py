"""The page as a file, and a plain web site for it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from support import ROOT, missing, run, saved

PYODIDE = ROOT / "tests" / "node" / "node_modules" / "pyodide"
# Notes the questions that workers get, and lets a test hold back the message that starts one.
WATCH_WORKERS = """{
    const post = Worker.prototype.postMessage;
    window.questions = [];
    Worker.prototype.postMessage = async function (data) {
        if (data.question) questions.push(data.question);
        else await window.starts;
        post.call(this, data);
    };
}"""


def write_page(path, kind, texts, *flags):
    files = [saved(path.parent, f"{path.stem}_{n}.txt", text) for n, text in enumerate(texts, 1)]
    done = run(kind, "play", *files, "-o", path, *flags)
    assert done.returncode == 0, done.stderr
    return path


def publish(site, name, kind, *texts):
    write_page(site.folder / name, kind, texts, "--runtime", "pyodide/")
    return site.address + name


@contextmanager
def running(server):
    with server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


class Site(ThreadingHTTPServer):
    """Serves a folder, with Pyodide under /pyodide/. Only /anyone/ offers it to other origins.

    Browsers may keep its files. `wrong` has files to send in their place, once, by their names.
    """

    def __init__(self, folder):
        if not PYODIDE.is_dir():
            missing("the npm package pyodide")
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.wrong, self.pyodide = [], {}, PYODIDE

    def cut_short(self, name):
        self.wrong[name] = self.folder / name
        self.wrong[name].write_bytes((PYODIDE / name).read_bytes()[:10_000])

    def handle_error(self, *_):
        """A page that closes hangs up."""


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        folder, _, name = path.rpartition("/")
        if folder in ("/pyodide", "/anyone"):
            return str(self.server.wrong.pop(name, self.server.pyodide / name))
        return super().translate_path(path)

    def end_headers(self):
        if self.path.startswith(("/pyodide/", "/anyone/")):
            self.send_header("Cache-Control", "max-age=31536000")
        if self.path.startswith("/anyone/"):
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass
