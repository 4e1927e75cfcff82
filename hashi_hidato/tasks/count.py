"""Counting solutions: by elimination where the rules are local, and else one model at a time."""

from collections.abc import Iterator
from typing import Generic

from hashi_hidato.portfolio.schedule import FIRST_TURN
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.search import Decider, Search
from hashi_hidato.tasks.elimination import count_by_elimination
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp, OutOfWork
from sat.methods import AUTO

FEW = 100  # solutions, which are found sooner than tables are made
NO_LIMIT = 1 << 62
TOO_WIDE = "gave up: an exact count would not fit in memory"


class Count(Generic[P]):
    """`total` is a lower bound at all times, so it still stands after GaveUp."""

    def __init__(self, solving: Solving[P]) -> None:
        self.solving, self.search = solving, solving.search()
        self.total, self.is_exact = 0, False
        self.first: list[Answer[P]] = []  # up to two

    def listing(self, limit: int = NO_LIMIT) -> Iterator[Answer[P]]:
        """Count up to the limit, and give each solution on the way."""
        for solution in self.search.solutions():
            self.total += 1
            self.first = [*self.first, solution][:2]
            yield solution
            if self.total >= limit:
                return
        if not self.total:
            self.search.puzzle.raise_doubt()
        self.is_exact = True

    def run(self, limit: int = NO_LIMIT) -> None:
        """Count at least up to the limit."""
        found = list(self.listing(min(limit, FEW)))
        if self.is_exact or self.total >= limit:
            return
        if limit > 100 * FEW and self._by_elimination(found[-1]):
            return
        for total in self.search.count_on(found[-1], self.total, limit):
            self.total = max(self.total, total)
            if total >= limit:
                return
        self.is_exact = True

    def _by_elimination(self, solution: Answer[P]) -> bool:
        """False if that method does not apply."""
        puzzle_type, puzzle, budget = self.solving.puzzle_type, solution.puzzle, self.solving.budget
        rules = puzzle_type.local_rules(puzzle) if self.solving.method.name == AUTO else None
        if not rules:
            return False
        options = _options(Portfolio(puzzle_type, puzzle, budget), solution, rules.values)
        total, self.is_exact = count_by_elimination(
            rules.constraints, options, solution.values, budget.poll
        )
        self.total = max(self.total, total)
        self.search.deciders.append(Decider.ELIMINATION)
        if not self.is_exact:
            raise GaveUp(TOO_WIDE)
        return True


def _options(search: Search[P], solution: Answer[P], values: range) -> list[list[int]]:
    """For each slot, the values that the engine cannot soon rule out."""
    search.start_from(solution)
    options = [{value} for value in solution.values]
    for slot, seen in enumerate(options):
        for value in values:
            try:
                found = value not in seen and search.find_with((slot, value, value), FIRST_TURN)
            except OutOfWork:
                seen.add(value)
                continue
            if found:  # one solution shows a value for every slot
                for others, other in zip(options, found.values, strict=True):
                    others.add(other)
    return [sorted(values) for values in options]
