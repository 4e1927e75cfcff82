"""Undoing a slip in copying: `explain` on a generated puzzle that one slip has made impossible."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import median

from benchmarks import processes, report
from benchmarks.cases import Failure
from benchmarks.miscopying import BOARDS, RULES, impossible_copies, original
from benchmarks.report import duration
from benchmarks.settings import Settings
from puzzle_model.base import Puzzle

SIDES = (7, 11, 15)
GRADES = ("easy", "medium", "hard")
SEEDS = 2
TARGET = 1.0  # seconds


def run(settings: Settings) -> None:
    report.heading("Slips")
    report.paragraph(
        f"CPU time of the whole `explain` process; the target is {TARGET:.0f} s for each puzzle. "
        "The puzzle as it was before the slip must be among the `slips`, with one solution."
    )
    header = ("slip", "puzzles", "gave up on some", "within the target", "median", "slowest")
    report.table(header, _rows(settings))


def _rows(settings: Settings) -> Iterator[list[object]]:
    results = defaultdict(list)
    for variety, side, grade, seed in product(RULES + BOARDS, SIDES, GRADES, settings.seeds(SEEDS)):
        if not settings.quick or grade == GRADES[0]:
            puzzle = original(variety, side, grade, seed)
            for kind, copy in impossible_copies(puzzle, seed):
                results[f"{puzzle.title}: {kind}"].append(_explained(copy, puzzle))
    for name, runs in results.items():
        times = [cpu for cpu, _ in runs]
        counts = len(runs), sum(not exact for _, exact in runs), sum(t <= TARGET for t in times)
        yield [name, *counts, duration(median(times)), duration(max(times))]


def _explained(copy: Puzzle, puzzle: Puzzle) -> tuple[float, bool]:
    """The time, and whether the list of changes is complete."""
    command = [sys.executable, f"{copy.title.lower()}.py", "explain", "--format", "json"]
    done = processes.run(command, codes=(1,), feed=str(copy).encode())
    record = json.loads(done.output)
    if not any(slip["puzzle"] == str(puzzle) and slip["unique"] for slip in record["slips"]):
        raise Failure(f"the true repair is not offered for\n{copy}")
    return done.cpu, record["exact"]
