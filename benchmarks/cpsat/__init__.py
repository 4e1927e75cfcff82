"""Both puzzles on OR-Tools CP-SAT with one worker: the peer that we are measured against."""

from time import process_time

from benchmarks.cases import Case, Outcome
from benchmarks.cpsat import hashi_model, hidato_model
from benchmarks.cpsat.budget import Budget, OutOfTime


def solve(case: Case, limit: float, thorough: bool = False) -> Outcome:
    """`thorough` adds presolve and linear programming, which refute a mistyped Hashi."""
    start = process_time()
    budget = Budget(limit)
    try:
        if case.kind == "hashi":
            solution = hashi_model.solve(case.text, case.classic, budget, thorough)
        else:
            solution = hidato_model.solve(case.text, budget)
    except OutOfTime:
        return Outcome(process_time() - start, decided=False)
    return Outcome(process_time() - start, solution)
