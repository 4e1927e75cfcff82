"""`generate --technique` beside `generate --difficulty`, for the grade of each technique."""

import sys
from collections.abc import Callable, Sequence
from statistics import median
from time import process_time
from types import ModuleType
from typing import NamedTuple

import hashi
import hidato
from benchmarks import processes, report
from benchmarks.cases import Failure
from benchmarks.report import duration
from benchmarks.settings import Settings
from hashi_hidato.deduction.hashi.techniques import levels
from hashi_hidato.deduction.hidato.techniques import LEVELS
from hashi_hidato.deduction.techniques import Technique
from puzzle_model.grades import GRADES
from puzzle_model.hashi.rules import CLASSIC

SIDE, CALLS, COMMANDS = 8, 61, 11


class Request(NamedTuple):
    module: ModuleType
    no_loops: bool
    grade: str
    technique: Technique | None

    def for_grade(self) -> "Request":
        return self._replace(technique=None)


def run(settings: Settings) -> None:
    report.heading("Puzzles on one technique")
    report.paragraph(
        f"Median CPU time at {SIDE}×{SIDE}, and its ratio to that of the technique's grade. "
        "Hashi has the classic rules, and for `loop` no loops."
    )
    requests = [
        Request(module, technique is Technique.LOOP, GRADES[level], technique)
        for module, ladder in ((hashi, levels(CLASSIC)), (hidato, LEVELS))
        for technique, level in ladder.items()
    ]
    every = list(dict.fromkeys([*requests, *map(Request.for_grade, requests)]))
    measures = (
        _medians(_command, every, settings.seeds(COMMANDS)),
        _medians(_call, every, settings.seeds(CALLS)),
    )
    rows = []
    for each in requests:
        row = [f"{each.module.__name__.capitalize()}: {each.technique}"]
        for times in measures:
            row += [duration(times[each]), f"{times[each] / times[each.for_grade()]:.1f}"]
        rows.append(row)
    report.table(("technique", "the command", "ratio", "the Python call", "ratio"), rows)


def _medians(
    measure: Callable[[Request, int], float], requests: list[Request], seeds: Sequence[int]
) -> dict[Request, float]:
    """The requests take turns, so that a slow spell of the machine hits them all."""
    rounds = [[measure(request, seed) for request in requests] for seed in seeds]
    return dict(zip(requests, map(median, zip(*rounds, strict=True)), strict=True))


def _command(request: Request, seed: int) -> float:
    module, no_loops, grade, technique = request
    words = ["generate", str(SIDE), "--difficulty", grade, "--seed", str(seed)]
    if module is hashi:
        words += ["--rules", "classic", *(["--no-loops"] if no_loops else [])]
    if technique:
        words += ["--technique", technique]
    return processes.run([sys.executable, f"{module.__name__}.py", *words]).cpu


def _call(request: Request, seed: int) -> float:
    module, no_loops, grade, technique = request
    rules = {"rules": "classic", "no_loops": no_loops} if module is hashi else {}
    start = process_time()
    puzzle = module.generate(SIDE, difficulty=grade, technique=technique, seed=seed, **rules)
    seconds = process_time() - start
    if technique and technique not in module.explain(puzzle).techniques:
        raise Failure(f"seed {seed} makes a puzzle that does without {technique}")
    return seconds
