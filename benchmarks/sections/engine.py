"""The engine alone, beside MiniSat and CaDiCaL."""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time
from typing import NamedTuple

from benchmarks import processes, report
from benchmarks.cases import Failure
from benchmarks.formulas import Formula, formulas, is_model, random_3sat
from benchmarks.report import duration, factor, figure
from benchmarks.settings import Settings
from sat.engine import Engine
from sat.scanner import Scanner
from sat.streams import chunks

SHORTEST = 0.1  # seconds of MiniSat's; below this, start-up is most of what is measured
LIMIT = 15
SATISFIABLE, UNSATISFIABLE = 10, 20
HEADER = (
    *("formulas", "kept", "our median", "MiniSat median", "over MiniSat", "worst"),
    *("CaDiCaL median", "over CaDiCaL", "worst"),
)


class Times(NamedTuple):
    ours: float
    minisat: float
    cadical: float


def run(settings: Settings) -> None:
    report.heading("The engine beside MiniSat and CaDiCaL")
    report.paragraph(
        f"CPU time of the whole process, on the formulas that take MiniSat over {SHORTEST} s. "
        "Each ratio is the geometric mean of our time over theirs, so below 1 we are faster."
    )
    kept: dict[str, list[Times]] = defaultdict(list)
    stopped: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "formula.cnf")
        for formula in formulas(settings):
            if times := _race(formula, path, stopped):
                kept[formula.family].append(times)
        if kept:
            kept["all"] = [times for family in kept.values() for times in family]
        report.table(HEADER, (_row(family, times) for family, times in kept.items()))
        if stopped:
            report.paragraph(f"Stopped at {LIMIT} s, and counted so: {'; '.join(stopped)}.")
        _reading(settings, path)


def _race(formula: Formula, path: Path, stopped: list[str]) -> Times | None:
    path.write_text(formula.text, encoding="utf-8")
    model_file = path.with_suffix(".model")
    verdicts = set() if formula.satisfiable is None else {formula.satisfiable}

    def timed(solver: str, *command: str | Path) -> float:
        done = processes.run(command, codes=(SATISFIABLE, UNSATISFIABLE), limit=LIMIT)
        if done.code is None:
            stopped.append(f"{solver} on {formula.name}")
            return done.cpu
        verdicts.add(done.code == SATISFIABLE)
        if len(verdicts) > 1:
            raise Failure(f"{solver} contradicts an earlier verdict on {formula.name}")
        if done.code == SATISFIABLE:
            if model_file in command:
                words = model_file.read_bytes().split()[1:]
            else:
                lines = done.output.splitlines()
                words = [word for line in lines if line[:1] == b"v" for word in line[1:].split()]
            if not is_model(formula.text, map(int, words)):
                raise Failure(f"wrong model from {solver} on {formula.name}")
        return done.cpu

    minisat = timed("MiniSat", "minisat", "-verb=0", path, model_file)
    if minisat <= SHORTEST:
        return None
    cadical = timed("CaDiCaL", "cadical", "-q", path)
    return Times(timed("our engine", sys.executable, "-m", "sat", path), minisat, cadical)


def _row(family: str, kept: list[Times]) -> list[object]:
    ours, *peers = zip(*kept, strict=True)
    row: list[object] = [family, len(kept), duration(median(ours))]
    for theirs in peers:
        ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
        row += [duration(median(theirs)), factor(geometric_mean(ratios)), factor(max(ratios))]
    return row


def _reading(settings: Settings, path: Path) -> None:
    clauses = 50_000 if settings.quick else 500_000
    path.write_text(random_3sat(clauses // 10, clauses, settings.first_seed))
    seconds = []
    for _ in range(3):
        start = process_time()
        scanner = Scanner(Engine())
        with open(path, "rb") as file:
            for chunk in chunks(file):
                scanner.feed(chunk)
        scanner.finish()
        seconds.append(process_time() - start)
    megabytes = path.stat().st_size / processes.MEGABYTE
    report.paragraph(
        f"The engine loads DIMACS at {figure(megabytes / median(seconds))} MB/s "
        f"({clauses:,} random clauses in {figure(megabytes)} MB; median of three loads)."
    )
