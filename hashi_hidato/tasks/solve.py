"""Solving one puzzle by the method that the user chose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Generic

from encoders.base import Encoding
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.options.common import Encodings
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.search import Decider, Search
from hashi_hidato.tasks.published import RulesGuess
from puzzle_model.base import Answer, Fault, P
from puzzle_model.errors import GaveUp
from sat.enumeration import Enumerator
from sat.methods import AUTO, DEFAULT, Method


class Solving(Generic[P]):
    """A search by SAT alone follows `encodings`, and shows `observe` its formula and engine."""

    def __init__(
        self,
        puzzle_type: PuzzleType[P],
        puzzle: P,
        budget: Budget,
        method: Method = DEFAULT,
        observe: Callable[[Encoding[P], Enumerator], None] | None = None,
        encodings: Encodings | None = None,
    ) -> None:
        self.puzzle_type, self.puzzle, self.budget = puzzle_type, puzzle, budget
        self.method, self._observe, self._encodings = method, observe, encodings
        self.guess = RulesGuess(puzzle_type, puzzle, budget)
        self._search: Search[P] | None = None
        self._searches: list[Search[P]] = []  # that one, and any under stricter rules

    def search(self) -> Search[P]:
        """The one under the puzzle's own rules."""
        if self._search is None:
            if self.method.name == AUTO:
                self._search = Portfolio(
                    self.puzzle_type, self.puzzle, self.budget, (), self.method
                )
            else:
                encoding, engine = self._encoding(), self.method.engine()
                if self._observe:
                    self._observe(encoding, engine)
                self._search = Pipeline(encoding, self.budget, engine)
            self._searches.append(self._search)
        return self._search

    def _encoding(self) -> Encoding[P]:
        usual = self.puzzle_type.instance(self.puzzle).encode()
        if not self._encodings:
            return usual
        from hashi_hidato.formula.choice import chosen, refuse_idle

        refuse_idle(usual, self._encodings, in_full=False)
        return chosen(usual, self._encodings)

    def solution(self) -> Answer[P] | None:
        """None if it is proved that there is none. It keeps the published rules where it can."""
        if self.method.is_default() and self.guess.solution and self.guess.search:
            self._searches.append(self.guess.search)
            return self.guess.solution
        solution = self.search().find()
        if solution is None:
            self.puzzle.raise_doubt()
        return solution

    def other_than(self, solution: Answer[P], work: float = inf) -> Answer[P] | None:
        """None if it is proved that this is the only one."""
        search = self.search()
        search.exclude(solution.facts())
        return search.find(work)

    def why_not(self) -> Fault | None:
        with suppress(GaveUp):  # the verdict stands without its cause
            return self.search().why_not()
        return None

    def deciders(self) -> list[Decider]:
        return list(dict.fromkeys(each for search in self._searches for each in search.deciders))

    def counters(self) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for search in self._searches:
            totals.update(search.counters())
        return totals
