"""What a booklet needs to know of a puzzle: a solution, whether it is the only one, and a grade.

One huge puzzle must not hold up a whole book, so each stage has a budget. A time limit takes the
place of the budgets, which lets a user ask for more effort as well as for less.
"""

from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.score import score
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE, graded_steps
from puzzle_model.base import Answer, P, Puzzle
from puzzle_model.errors import GaveUp, OutOfWork, PuzzleError

SOLVING_WORK = 1_000_000_000
UNIQUENESS_WORK = 200_000_000
# Deduction counts no work, but it polls at each step and each supposition. Those look at the
# whole board, so a large one gets fewer.
MOST_POLLS = 15_000
MOST_SLOTS_POLLED = 20_000_000
OUT_OF_REACH = (GaveUp, MemoryError, PuzzleError)  # the last, for a board past a limit


class Appraisal(NamedTuple):
    """Whatever was not settled is None."""

    status: str | None = None  # as in an `Explanation`
    solution: Answer[Puzzle] | None = None
    grade: str | None = None
    score: int | None = None


def appraise(
    puzzle_type: PuzzleType[P], puzzle: P, budget: Budget, solution: Answer[P] | None = None
) -> Appraisal:
    search = Portfolio(puzzle_type, puzzle, budget)
    try:
        solution = solution or search.find(_allowed(SOLVING_WORK, budget))
    except OutOfWork:
        return Appraisal()
    if solution is None:
        return Appraisal(UNSOLVABLE)
    try:
        search.exclude(solution.facts())
        search.start_from(solution)
        other = search.find(_allowed(UNIQUENESS_WORK, budget))
    except OUT_OF_REACH:
        return Appraisal(None, solution)
    return Appraisal(MULTIPLE, solution) if other else graded(puzzle_type, solution, budget)


def graded(puzzle_type: PuzzleType[P], solution: Answer[P], budget: Budget) -> Appraisal:
    """The grade and the score that `explain` gives the puzzle whose only solution this is."""
    most_polls = _allowed(min(MOST_POLLS, MOST_SLOTS_POLLED // (len(solution.values) + 1)), budget)
    polls = count()

    def poll() -> None:
        budget.poll()
        if next(polls) > most_polls:
            raise OutOfWork

    with suppress(*OUT_OF_REACH):
        grade, steps = graded_steps(puzzle_type, solution, poll)
        return Appraisal(UNIQUE, solution, grade, score(steps))
    return Appraisal(UNIQUE, solution)


def _allowed(most: int, budget: Budget) -> float:
    return most if budget.timeout is None else inf
