"""Local search, the pre-checks, and the ways from one solution to another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from math import ceil
from typing import Generic

from hashi_hidato.budget import WORK_PER_SLOT, Budget
from hashi_hidato.catalog.base import Instance
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.portfolio.schedule import FIRST_TURN
from puzzle_model.base import Answer, Fault, Move, P
from sat.constants import SLICE

PRE_CHECK_WORK = 10_000  # from one of a pre-check's polls to the next
SWEEPS = 12  # of small moves, in one walk
SWEEP_WORK = 50  # for each slot
WINDOW = 6  # cells across


def sweeps(walk: Iterator[list[int]], budget: Budget) -> Iterator[list[int]]:
    """As much of a walk by small moves as is worth its work, which is charged."""
    for values in islice(walk, SWEEPS):
        budget.spend(SWEEP_WORK * len(values))
        yield values


class Accelerators(Generic[P]):
    """What local search finds is only a guess, until `accepts` takes it for a solution."""

    def __init__(self, budget: Budget, seed: int) -> None:
        self.budget = budget
        self._seeds, self._walks, self._windows = count(1 + seed), count(1 + seed), count(1)
        self._detours = count(1 + seed)
        self._guesses: Iterator[Answer[P] | None] = iter(())
        self._open_values = -1  # in the domains from which those guesses started

    def start(
        self, instance: Instance[P], accepts: Callable[[Answer[P]], bool], work: float, stop: float
    ) -> Answer[P] | Fault | None:
        """If these domains are new: a short local search from them, and then the pre-checks."""
        if instance.domains.variable_count == self._open_values:
            return None
        self._guesses = self._local_searches(instance)
        one_pass = WORK_PER_SLOT * len(instance.puzzle.blank_answer().values)
        if solution := self.go_on(accepts, min(work, max(FIRST_TURN, one_pass))):
            return solution

        def spend(work: int = PRE_CHECK_WORK) -> None:
            self.budget.spend(work)
            self.budget.check(stop)

        spend(one_pass)
        fault = instance.refute(None, spend)
        self._open_values = instance.domains.variable_count
        return fault

    def go_on(self, accepts: Callable[[Answer[P]], bool], work: float) -> Answer[P] | None:
        guess = self._next(self._guesses, work)
        return guess if guess and accepts(guess) else None

    def fresh_guess(self, instance: Instance[P], work: float) -> Answer[P] | None:
        return self._next(self._local_searches(instance), work)

    def _next(self, guesses: Iterator[Answer[P] | None], work: float) -> Answer[P] | None:
        return next(filter(None, islice(guesses, ceil(work / SLICE))), None)

    def _local_searches(self, instance: Instance[P]) -> Iterator[Answer[P] | None]:
        """One after another. Each slice of work gives None, or values that are worth checking."""
        for seed in self._seeds:
            search = instance.local_search(str(seed))
            while not search.run(SLICE):
                self.budget.poll()
                yield None
            yield instance.puzzle.answer(search.values())

    def walk(self, instance: Instance[P], solution: Answer[P], stop: float) -> Iterator[Answer[P]]:
        """Where small moves lead from a solution."""
        for values in sweeps(instance.walk(solution, str(next(self._walks))), self.budget):
            yield instance.puzzle.answer(values)
            self.budget.check(stop)

    def detours(
        self, moves: list[Move], assuming: Callable[[Move], Instance[P]], tries: int, work: float
    ) -> Iterator[Answer[P]]:
        """Local search with one of these moves made: so many tries, of so much work each."""
        instances = map(assuming, Rng(str(next(self._detours))).shuffled(moves))
        for instance in islice(filter(self._may_have_solutions, instances), tries):
            if guess := self.fresh_guess(instance, work):
                yield guess

    def _may_have_solutions(self, instance: Instance[P]) -> bool:
        self.budget.poll()
        return not (instance.domains.clash or instance.fix_forced())

    def outside_windows(self, known: Answer[P], targets: Sequence[Move]) -> Iterator[list[Move]]:
        """What stays of a solution, if it may change only around one target after another."""
        puzzle = known.puzzle
        if max(puzzle.rows, puzzle.cols) <= WINDOW or not targets:
            return
        spots = {fact: puzzle.slot_cells(fact[0])[0] for fact in known.facts()}
        for number in self._windows:
            slot, _, _ = targets[number * 7919 % len(targets)]  # a prime stride spreads them
            row, column = puzzle.slot_cells(slot)[0]
            yield [
                fact
                for fact, (r, c) in spots.items()
                if abs(r - row) > WINDOW // 2 or abs(c - column) > WINDOW // 2
            ]
