"""The engine alone, beside MiniSat, Kissat and CaDiCaL."""

import multiprocessing
import tempfile
from collections import defaultdict
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time

import pysat.solvers

import sat
from benchmarks import processes, report
from benchmarks.cases import Failure
from benchmarks.formulas import MAIN_FAMILIES, Formula, formulas, random_3sat
from benchmarks.report import duration, factor, figure
from benchmarks.settings import Settings
from sat.engine import Engine
from sat.scanner import Scanner
from sat.streams import chunks

SHORTEST = 0.002  # seconds of MiniSat's; a formula below this says little about search
LIMIT = 3
PEERS = {"MiniSat 2.2": "minisat22", "Kissat 4": "kissat404", "CaDiCaL 3": "cadical300"}


def run(settings: Settings) -> None:
    report.heading("The engine beside other SAT solvers")
    report.paragraph(
        f"CPU time of solving alone, on the formulas that take MiniSat over {duration(SHORTEST)}. "
        "The peers run through PySAT. Each ratio is the geometric mean of our time over theirs, so "
        f"below 1 we are faster. A solver is stopped at {LIMIT} s, and counted so."
    )
    kept: dict[str, list[list[float]]] = defaultdict(list)
    for formula in formulas(settings):
        if times := _race(formula):
            kept[formula.family].append(times)
    together = [times for family in MAIN_FAMILIES for times in kept[family]]
    rows = {**{name: kept.pop(name) for name in MAIN_FAMILIES}, "those four": together, **kept}
    header = ("formulas", "kept", "our median", "we stopped", *(f"over {peer}" for peer in PEERS))
    report.table(header, (_row(family, times) for family, times in rows.items() if times))
    with tempfile.TemporaryDirectory() as folder:
        _reading(settings, Path(folder, "formula.cnf"))


def _race(formula: Formula) -> list[float] | None:
    """Our time, then each peer's."""
    clauses = formula.clauses()
    verdicts = set() if formula.satisfiable is None else {formula.satisfiable}
    times: list[float] = []
    for name in [*PEERS.values(), "ours"]:
        seconds, model = in_a_process(name, clauses)
        if not times and seconds <= SHORTEST:
            return None
        times.append(seconds)
        if seconds < LIMIT:
            verdicts.add(model is not None)
        if len(verdicts) > 1 or (model and any(map(model.isdisjoint, clauses))):
            raise Failure(f"wrong answer from {name}, or a solver before it, on {formula.name}")
    return [times.pop(), *times]


def in_a_process(
    name: str, clauses: list[list[int]], *, second: bool = False
) -> tuple[float, set[int] | None]:
    """The time for a model, or for a `second` after that. Not every peer can be interrupted."""
    context = multiprocessing.get_context("fork")
    near, far = context.Pipe()
    child = context.Process(target=_solve, args=(name, clauses, second, far))
    child.start()
    far.close()
    near.recv()
    result = near.recv() if near.poll(LIMIT) else (LIMIT, None)
    child.kill()
    child.join()
    return result


def _solve(name: str, clauses: list[list[int]], second: bool, pipe: Connection) -> None:
    solver = (sat if name == "ours" else pysat.solvers).Solver(name=name, bootstrap_with=clauses)
    pipe.send("loaded")
    start = process_time()
    is_satisfiable = solver.solve()
    if second and is_satisfiable:
        solver.add_clause([-literal for literal in solver.get_model() if literal > 0])
        is_satisfiable = solver.solve()
    pipe.send((process_time() - start, set(solver.get_model()) if is_satisfiable else None))


def _row(family: str, kept: list[list[float]]) -> list[object]:
    ours, *peers = zip(*kept, strict=True)
    ratios = (geometric_mean(a / b for a, b in zip(ours, each, strict=True)) for each in peers)
    return [family, len(kept), duration(median(ours)), ours.count(LIMIT), *map(factor, ratios)]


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
