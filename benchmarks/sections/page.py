"""The play page in a browser: how soon it shows a move, a hint and an edit's verdict."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks import ours, processes, report
from benchmarks.cases import Failure
from benchmarks.report import duration
from benchmarks.settings import Settings
from hashi_hidato.play.drawing import key

LARGEST = 25
TARGET = 0.2  # seconds
SCRIPT = Path(__file__).with_suffix(".js")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
MEASURES = {
    "move": "a move shows",
    "rules": "its broken rules show",
    "hint": "a hint",
    "verdict": "an edit's verdict",
    "details": "its grade, repairs or undecided places",
}


def run(settings: Settings) -> None:
    report.heading("The page")
    if not (chromium := processes.program("chromium")):
        raise Failure("the section page needs chromium")
    report.paragraph(
        "Wall time in headless Chromium, from a key's press to the frame that shows the result. "
        "Hints are asked on the blank board and before the step with the longest reason. The edits "
        "take a seeded clue away, and mistype it."
    )
    command = [sys.executable, "hashi.py", "play", "--no-browser", "--port", "0"]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=processes.ROOT, text=True, **pipes) as server:
        try:
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
                page.goto(server.stdout.readline().strip())
                page.wait_for_selector(".clues text")
                report.table(
                    ("puzzles: what", "count", "median", "worst", f"over {TARGET} s"),
                    (row for family in _families(settings) for row in _rows(page, *family)),
                )
        finally:
            server.terminate()


def _families(settings: Settings) -> Iterator[tuple[str, list[Any]]]:
    for kind in ours.MODULES if settings.corpus else ():
        puzzles = map(ours.read, settings.sample(settings.corpus.cases(f"{kind}/janko/*")))
        yield f"janko {kind.title()}", [p for p in puzzles if max(p.rows, p.cols) <= LARGEST]
    for kind, rules in ("hashi", {"rules": "classic"}), ("hidato", {}):
        generate = ours.MODULES[kind].generate
        puzzles = [generate(LARGEST, LARGEST, seed=seed, **rules) for seed in settings.seeds(10)]
        yield f"generated {kind.title()} {LARGEST}×{LARGEST}", puzzles


def _rows(page: Page, name: str, puzzles: Sequence[Any]) -> Iterator[list[object]]:
    times = defaultdict(list)
    for puzzle in puzzles:
        for measure, seconds in timed(page, "./", puzzle, _edits(puzzle)).items():
            times[measure] += seconds
    for measure, what in MEASURES.items():
        seconds = times[measure]
        figures = duration(median(seconds)), duration(max(seconds))
        yield [f"{name}: {what}", len(seconds), *figures, sum(each > TARGET for each in seconds)]


def timed(page: Page, folder: str, puzzle: Any, edits: list[Any]) -> dict[str, list[float]]:
    """The seconds for each of MEASURES. The page's modules are in `folder`."""
    game = {"folder": folder, "kind": puzzle.title.lower(), "puzzle": str(puzzle), "edits": edits}
    game["positions"] = [{}, _hardest_position(puzzle)]
    return page.evaluate(SCRIPT.read_text(encoding="utf-8"), game)


def _hardest_position(puzzle: Any) -> dict[str, int]:
    steps = ours.MODULES[puzzle.title.lower()].explain(puzzle).steps
    hardest = max(range(len(steps)), key=lambda index: len(steps[index].text))
    moves = (move for step in steps[:hardest] for move in step.moves)
    return {key(puzzle.slot_cells(slot)): low for slot, low, _ in moves}


def _edits(puzzle: Any) -> list[tuple[str, str]]:
    """Each is a cell, and what it then holds."""
    random = Random(str(puzzle))
    cell, clue = random.choice(sorted(puzzle.clues().items()))
    largest = 8 if puzzle.title == "Hashi" else puzzle.board.size
    wrong = random.choice([n for n in range(1, largest + 1) if n != clue])
    away = "?" if puzzle.title == "Hashi" else ""
    return [(key([cell]), away), (key([cell]), str(wrong))]
