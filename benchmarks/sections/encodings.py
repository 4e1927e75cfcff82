"""The encodings of sums and of at-most-one, on our engine and on CaDiCaL."""

from collections.abc import Iterator
from statistics import geometric_mean, mean
from time import process_time
from typing import NamedTuple

import pysat.solvers

import hashi
import hidato
from benchmarks import boards, report
from benchmarks.cases import Failure
from benchmarks.report import duration
from benchmarks.settings import Settings
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.formula.choice import chosen
from hashi_hidato.pipeline import Pipeline
from puzzle_model.errors import GaveUp
from sat import at_most_one, cardinality

BOARDS = 12
LIMIT = 2  # seconds, for our engine
MOST_CONFLICTS = 20_000  # for CaDiCaL, which PySAT cannot interrupt
SUMS = {name: {"cardinality": name} for name in cardinality.ENCODINGS}
GROUPS = {"native": {}} | {name: {"at_most_one": name} for name in at_most_one.ENCODINGS}
HEADER = ("boards", "encoding", "variables", "clauses", "our conflicts", "our time")


class Run(NamedTuple):
    conflicts: int
    seconds: float
    solutions: int | None  # up to two; None if it was stopped


def run(settings: Settings) -> None:
    report.heading("Encodings")
    seeds = settings.seeds(BOARDS)
    report.paragraph(
        f"Each solver finds a solution, and then a second or a proof that there is none, on "
        f"{len(seeds)} seeded boards of each kind. Sizes are means. Conflicts and CPU time are "
        "geometric means, and leave out the writing of the formula. Our engine is stopped at "
        f"{LIMIT} s and CaDiCaL 1.9.5 at {MOST_CONFLICTS:,} conflicts a search, and counted so."
    )
    report.table((*HEADER, "CaDiCaL's conflicts", "CaDiCaL's time"), _rows(seeds))


def _rows(seeds: range) -> Iterator[list[object]]:
    scattered = [hashi.read(boards.scattered_hashi(50, seed)) for seed in seeds]
    yield from _family("Hashi 50×50, like bridgen", hashi, HASHI, scattered, SUMS)
    lattices = [hashi.read(boards.lattice_hashi(31, seed)) for seed in seeds]
    yield from _family("Hashi 31×31, lattice", hashi, HASHI, lattices, SUMS)
    minimal = [boards.minimal_hidato(9, seed) for seed in seeds]
    yield from _family("Hidato 9×9, no spare clue", hidato, HIDATO, minimal, GROUPS)
    sparse = [hidato.read(boards.path_hidato(9, 0.12, seed)) for seed in seeds]
    yield from _family("Hidato 9×9, 12% clues", hidato, HIDATO, sparse, GROUPS)


def _family(title, module, kind, puzzles, encodings) -> Iterator[list[object]]:
    verdicts: list[set[int | None]] = [{None} for _ in puzzles]
    for name, options in encodings.items():
        ours = [_ours(kind, puzzle, options) for puzzle in puzzles]
        sizes, theirs = ["–", "–"], []
        if options:  # only our engine has at-most-one as a constraint of its own
            formulas = [module.encode(puzzle, **options) for puzzle in puzzles]
            variables = mean(formula.variable_count for formula in formulas)
            clauses = mean(len(formula.clauses) for formula in formulas)
            sizes = [f"{variables:,.0f}", f"{clauses:,.0f}"]
            theirs = [_cadical(kind, formula) for formula in formulas]
        for runs in ours, theirs:
            for seen, each in zip(verdicts, runs, strict=False):
                seen.add(each.solutions)
                if 0 in seen or len(seen) > 2:
                    raise Failure(f"a wrong verdict on {title}, at or before the encoding {name}")
        yield [title, name, *sizes, *_cells(ours), *_cells(theirs)]
        title = ""


def _ours(kind, puzzle, options) -> Run:
    pipeline = Pipeline(chosen(kind.instance(puzzle).encode(), options), Budget(LIMIT))
    start, found = process_time(), 0
    try:
        while found < 2 and (solution := pipeline.find()):
            pipeline.exclude(solution.facts())
            found += 1
    except GaveUp:
        found = None
    return Run(pipeline.counters()["conflicts"], process_time() - start, found)


def _cadical(kind, formula) -> Run:
    encoding = kind.instance(formula.puzzle).encode()
    with pysat.solvers.Solver(name="cadical195", bootstrap_with=formula) as solver:
        seconds, found, status = 0.0, 0, True
        while found < 2 and status:
            solver.conf_budget(MOST_CONFLICTS)
            start = process_time()
            status = solver.solve_limited()
            seconds += process_time() - start
            if status:
                formula.decode(model := solver.get_model())
                solver.add_clause([-literal for literal in model[: encoding.size]])
                found += 1
        return Run(solver.accum_stats()["conflicts"], seconds, None if status is None else found)


def _cells(runs: list[Run]) -> list[str]:
    if not runs:
        return ["–", "–"]
    conflicts = geometric_mean(max(1, each.conflicts) for each in runs)
    time = duration(geometric_mean(each.seconds for each in runs))
    if stopped := sum(each.solutions is None for each in runs):
        time += f" ({stopped} stopped)"
    return [f"{conflicts:,.0f}", time]
