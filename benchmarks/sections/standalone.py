"""The page as a file: how soon it takes a move, and how quick Python is in a browser."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import ours, processes, report
from benchmarks.cases import Failure
from benchmarks.report import duration
from benchmarks.sections.page import QUIET, timed
from benchmarks.settings import Settings

PYODIDE = processes.ROOT / "tests" / "node" / "node_modules" / "pyodide"
LARGEST, EVERY = 15, 3
# It presses a key as soon as there is a board. Times count from the start of the navigation.
OPENING = """
const until = (isDone) => new Promise((resolve) => {
  const end = () => resolve(performance.now() / 1000);
  const look = () => (isDone() ? setTimeout(end) : requestAnimationFrame(look));
  look();
});
window.opening = (async () => {
  await until(() => document.querySelector("#picture .clues"));
  const { session } = await import("page/session.js"), { point } = await import("page/cursor.js");
  point({ here: [...session.board.slots][0] });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
  const moved = await until(() => document.querySelector("[data-slot]"));
  return [moved, await until(() => document.getElementById("loading").hidden)];
})();
"""


class Runtime(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def run(settings: Settings) -> None:
    report.heading("The page as a file")
    if not ((chromium := processes.program("chromium")) and PYODIDE.is_dir()):
        raise Failure("the section standalone needs chromium, and Pyodide from: npm ci")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Runtime, directory=PYODIDE))
    Thread(target=server.serve_forever, daemon=True).start()
    with server, tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file, runtime = Path(folder, "game.html"), f"http://127.0.0.1:{server.server_port}/"
        processes.run([sys.executable, "hidato.py", "play", "-o", file, "--runtime", runtime])
        report.paragraph(
            f"The file has {file.stat().st_size / 1000:.0f} kB. These are wall times in headless "
            "Chromium, with the file on disk and Pyodide on a local server. Each opening has a "
            f"fresh profile. Moves and hints are timed as for the served page, on puzzles up to "
            f"{LARGEST}×{LARGEST}."
        )
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        report.table(("in the file", "count", "median", "worst"), _rows(browser, file, settings))


def _rows(browser: Browser, file: Path, settings: Settings) -> Iterator[list[object]]:
    openings = []
    for _ in settings.seeds(5):
        for context in browser.contexts:
            context.close()
        page = browser.new_page()
        page.add_init_script(OPENING)
        page.goto(file.as_uri())
        openings.append(page.evaluate("opening"))
    moved, ready = zip(*openings, strict=True)
    yield _row("from opening until a move shows", list(moved))
    yield _row("from opening until Python is up", list(ready))
    for name, puzzles in _families(settings):
        yield from _played(page, name, puzzles)


def _families(settings: Settings) -> Iterator[tuple[str, list[Any]]]:
    for kind, rules in ("hashi", {"rules": "classic"}), ("hidato", {}):
        if settings.corpus:
            puzzles = map(ours.read, settings.sample(settings.corpus.cases(f"{kind}/janko/*")))
            small = [each for each in puzzles if max(each.rows, each.cols) <= LARGEST]
            yield f"janko {kind.title()}", small[::EVERY]
        else:
            generate = partial(ours.MODULES[kind].generate, 10, 10, **rules)
            yield f"generated {kind.title()}", [generate(seed=s) for s in settings.seeds(10)]


def _played(page: Page, name: str, puzzles: list[Any]) -> Iterator[list[object]]:
    times = defaultdict(list)
    for puzzle in puzzles:
        measured = timed(page, "page/", puzzle, [])
        times["a move's marks"] += measured["rules"]
        first, hardest = measured["hint"]
        times["the first hint"].append(first)
        times["the hint with the longest reason"].append(hardest)
    return (_row(f"{name}: {what}", seconds) for what, seconds in times.items())


def _row(name: str, seconds: list[float]) -> list[object]:
    return [name, len(seconds), duration(median(seconds)), duration(max(seconds))]
