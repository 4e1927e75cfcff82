"""Climbs the ladder of techniques: always the lowest rung that gives a step."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from encoders.kind import Kind
from puzzles.base import Answer, Move, Step
from puzzles.position import EASY, EXPERT, HARD, MEDIUM
from puzzles.setter import Attempt
from workbench.clock import Clock
from workbench.search import Search
from workbench.whatif import WhatIf

WHAT_IFS_COMPARED = 8  # to tell the shortest


def common_moves(search: Search, moves: list[Move]) -> list[Move]:
    """Those of these moves that hold in every solution. Each counterexample rules some out."""
    while moves:
        search.exclude(moves)
        other = search.find()
        if other is None:
            break
        moves = list(filter(other.satisfies, moves))
    return moves


class Reasoner:
    """Reasons from a player's progress, which `solution` completes."""

    def __init__(self, progress: Answer, solution: Answer, clock: Clock) -> None:
        self.progress = progress
        self.solution = solution
        self.clock = clock
        self.position = progress.puzzle.position()
        for slot, value, _ in progress.moves():
            self.position.write(slot, value)

    def hint(self, kind: Kind) -> Step | None:
        if deduced := self._deduce():
            return deduced[1]
        search = Search(kind, self.progress.puzzle, self.clock, self.progress.moves())
        search.latest = self.solution
        forced = common_moves(search, self.position.remaining(self.solution.values))
        return self._by_search(forced) if forced else None

    def steps(self) -> Iterator[tuple[int, Step]]:
        """Each rung and step, to the end of a puzzle that has one solution."""
        while True:
            deduced = self._deduce()
            if deduced is None:
                remaining = self.position.remaining(self.solution.values)
                if not remaining:
                    return
                deduced = EXPERT, self._by_search(remaining)
            yield deduced
            for slot, value, _ in deduced[1].moves:
                self.position.write(slot, value)

    def attempt(self, top_rung: int) -> Attempt:
        """How far the rungs up to this one get, as `steps` would but with no words or search."""
        position = self.position
        hardest, effort, deepest = EASY, 0, 0
        crux: list[int] = []
        while True:
            self.clock.pulse()
            rung = EASY
            found = position.findings(EASY)
            if not found and top_rung > EASY:
                rung = MEDIUM
                found = position.findings(MEDIUM)
                effort += bool(found)
            entries = [entry for finding in found for entry in finding[3]]
            if not entries and top_rung > MEDIUM:
                what_if = WhatIf(position, self.clock)
                if doubt := next(what_if.settled(self.solution.values), None):
                    rung, entries = HARD, [doubt[0]]
                    effort += 10 * 4**what_if.rounds
                    if what_if.rounds > deepest:
                        deepest, crux = what_if.rounds, self._unsolved()
            if not entries:
                return Attempt(hardest, effort, self._unsolved(), crux)
            hardest = max(hardest, rung)
            for entry in entries:
                position.write(*entry)

    def _unsolved(self) -> list[int]:
        return [slot for slot, _, _ in self.position.remaining(self.solution.values)]

    def _deduce(self) -> tuple[int, Step] | None:
        self.clock.pulse()
        for rung in (EASY, MEDIUM):
            if found := self.position.findings(rung):
                return rung, self._finished(self.position.tell(min(found)))
        what_if = WhatIf(self.position, self.clock)
        told = map(what_if.tell, islice(what_if.settled(self.solution.values), WHAT_IFS_COMPARED))
        step = min(told, key=lambda step: len(step.text), default=None)
        return (HARD, self._finished(step)) if step else None

    def _finished(self, step: Step) -> Step:
        """The step, checked against the solution and with its first move spelt out."""
        if not step.moves or not all(map(self.solution.satisfies, step.moves)):
            raise RuntimeError(f"a step contradicts a solution: {step.text}")
        keys: dict[str, Any] = self.progress.puzzle.move_json(step.moves[0])
        return step._replace(**keys)

    def _by_search(self, forced: list[Move]) -> Step:
        """Of these moves, one with few alternatives: it is likely to unlock the most."""
        puzzle = self.progress.puzzle
        doubts = self.position.doubts(self.solution.values)
        doubts.sort(key=lambda doubt: len(doubt[1]), reverse=True)
        options = {slot: len(alternatives) for (slot, _), alternatives in doubts}
        move = min(forced, key=lambda move: options.get(move[0], len(self.solution.values)))
        text = (
            "No short argument helps here. A search of all the possibilities shows that "
            f"every solution has {puzzle.move_words(move)}."
        )
        return self._finished(Step(text, "search", puzzle.slot_cells(move[0]), [move]))
