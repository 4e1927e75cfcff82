"""`generate --technique` beside `generate --difficulty`, for the grade of each technique."""

import json
import sys
from collections.abc import Iterator
from functools import cache
from statistics import median
from time import process_time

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

SIDE, SEEDS = 8, 41


def run(settings: Settings) -> None:
    report.heading("Puzzles on one technique")
    report.paragraph(
        f"Median CPU time at {SIDE}×{SIDE}, and its ratio to that of the technique's grade. "
        "Hashi has the classic rules, and for `loop` no loops."
    )
    header = ("technique", "grade", "the command", "ratio", "the call alone", "ratio", "slowest")
    report.table(header, _rows(tuple(settings.seeds(SEEDS))))


def _rows(seeds: tuple[int, ...]) -> Iterator[list[object]]:
    for kind, ladder in ("hashi", levels(CLASSIC)), ("hidato", LEVELS):
        for technique, level in ladder.items():
            grade, no_loops = GRADES[level], technique is Technique.LOOP
            own = _times(kind, no_loops, grade, technique, seeds)
            usual = _times(kind, no_loops, grade, None, seeds)
            row: list[object] = [f"{kind.capitalize()}: {technique}", grade]
            for times, others in zip(own, usual, strict=True):
                row += [duration(median(times)), f"{median(times) / median(others):.1f}"]
            yield [*row, duration(max(own[1]))]


@cache
def _times(
    kind: str, no_loops: bool, grade: str, technique: Technique | None, seeds: tuple[int, ...]
) -> tuple[list[float], list[float]]:
    """Of the whole process, and of the call in Python."""
    words = [sys.executable, f"{kind}.py", "generate", str(SIDE), "--difficulty", grade]
    if kind == "hashi":
        words += ["--rules", "classic", *(["--no-loops"] if no_loops else [])]
    if technique:
        words += ["--technique", technique]
    whole, calls = [], []
    for seed in seeds:
        done = processes.run([*words, "--format", "json", "--seed", str(seed)])
        if technique and technique not in json.loads(done.output)["techniques"]:
            raise Failure(f"seed {seed} makes a {kind} that does without {technique}")
        start = process_time()
        if kind == "hashi":
            hashi.generate(
                SIDE,
                rules="classic",
                no_loops=no_loops,
                difficulty=grade,
                technique=technique,
                seed=seed,
            )
        else:
            hidato.generate(SIDE, difficulty=grade, technique=technique, seed=seed)
        calls.append(process_time() - start)
        whole.append(done.cpu)
    return whole, calls
