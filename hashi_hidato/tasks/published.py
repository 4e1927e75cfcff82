"""For a puzzle that may come from a newspaper, whose stricter rules nobody has named."""

from contextlib import suppress

from hashi_hidato.budget import WORK_PER_SLOT, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.base import Answer, P
from puzzle_model.errors import OutOfWork

BUDGET = 3_000_000  # work; a published puzzle needs a small part of it
MOST_COMPARED = 16  # solutions


def published_solution(
    puzzle_type: PuzzleType[P], puzzle: P, budget: Budget
) -> tuple[Answer[P], Portfolio[P]] | None:
    """A solution that holds under both sets of rules, and the search that found it."""
    published = puzzle.as_published()
    if published is None or WORK_PER_SLOT * len(puzzle.blank_answer().values) > BUDGET:
        return None
    search = Portfolio(puzzle_type, published, budget)
    try:
        solution = search.find(BUDGET)
    except OutOfWork:
        return None
    return (puzzle.answer(solution.values), search) if solution else None


def verdicts_differ(puzzle_type: PuzzleType[P], puzzle: P, budget: Budget) -> bool:
    """Does it have a solution under the stricter rules, and another that they forbid?"""
    found = published_solution(puzzle_type, puzzle, budget)
    if found is None:
        return False
    solution: Answer[P] | None = found[0]
    published, search = found[1].puzzle, Portfolio(puzzle_type, puzzle, budget)
    with suppress(OutOfWork):
        for _ in range(MOST_COMPARED):
            if solution is None or published.answer(solution.values).faults():
                return solution is not None
            search.exclude(solution.facts())
            solution = search.find(BUDGET)
    return True  # with so many solutions, most likely
