"""From DPLL to the full engine, one technique at a time."""

from collections.abc import Callable, Iterator
from statistics import geometric_mean
from time import process_time

import hashi
import hidato
from benchmarks import boards, report
from benchmarks.cases import Failure
from benchmarks.formulas import THRESHOLD, Formula, random_3sat
from benchmarks.report import duration, figure
from benchmarks.settings import Settings
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Puzzle
from sat import Solver
from sat.methods import TECHNIQUES, Method

LIMIT = 2  # seconds
Run = Callable[[Method], tuple[bool | None, int]]  # gives the verdict, if any, and the conflicts


def run(settings: Settings) -> None:
    report.heading("What each technique is worth")
    seeds = settings.seeds(20)
    report.paragraph(
        f"Conflicts and CPU time, as geometric means over {len(seeds)} seeds. The Hashi is solved, "
        "and the Hidato, which has no spare clue, is solved and proved unique. A search is stopped "
        f"at {LIMIT} s and counted so; the brackets say how many were."
    )
    families = {
        "Hashi 40×40": [_puzzle(HASHI, hashi.read(boards.scattered_hashi(40, s))) for s in seeds],
        "Hidato 10×10": [_puzzle(HIDATO, boards.minimal_hidato(10, s), True) for s in seeds],
        "3-SAT, 175 variables": [_formula(175, seed) for seed in seeds],
    }
    header = ["method", *(cell for family in families for cell in (family, "time"))]
    verdicts: dict[Run, bool] = {}
    rows = (
        [name, *(cell for runs in families.values() for cell in _cells(method, runs, verdicts))]
        for name, method in _methods()
    )
    report.table(header, rows)


def _methods() -> Iterator[tuple[str, Method]]:
    yield "DPLL", Method("dpll")
    for count, name in enumerate(["learning", *TECHNIQUES]):
        yield f"+ {name}", Method("sat", TECHNIQUES[count:])
    for name in TECHNIQUES[:-1]:
        yield f"all but {name}", Method("sat", [name])


def _cells(method: Method, runs: list[Run], verdicts: dict[Run, bool]) -> tuple[str, str]:
    conflicts, seconds, stopped = [], [], 0
    for each in runs:
        start = process_time()
        verdict, count = each(method)
        seconds.append(process_time() - start)
        conflicts.append(max(count, 1))
        stopped += verdict is None
        if verdict is not None and verdicts.setdefault(each, verdict) != verdict:
            raise Failure(f"{method} disagrees with a method before it")
    time = duration(geometric_mean(seconds)) + f" ({stopped})" * bool(stopped)
    return figure(geometric_mean(conflicts)), time


def _puzzle(kind: PuzzleType, puzzle: Puzzle, proves_unique: bool = False) -> Run:
    def solve(method: Method) -> tuple[bool | None, int]:
        search = Solving(kind, puzzle, Budget(LIMIT), method).search()
        try:
            solution = search.find()
            if solution and proves_unique:
                search.exclude(solution.facts())
                solution = search.find()
        except hidato.GaveUp:
            return None, search.counters()["conflicts"]
        return solution is not None, search.counters()["conflicts"]

    return solve


def _formula(variables: int, seed: int) -> Run:
    text = random_3sat(variables, round(THRESHOLD * variables), seed)
    clauses = Formula("", "", text, None).clauses()

    def solve(method: Method) -> tuple[bool | None, int]:
        solver = Solver(clauses, method=method.name, without=method.without)
        return solver.solve_limited(timeout=LIMIT), solver.accum_stats()["conflicts"]

    return solve
