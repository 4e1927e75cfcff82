"""Solves as a player does: always with the lowest level of technique that gives a step."""

from collections.abc import Callable, Iterator
from itertools import islice

from hashi_hidato.deduction.base import Position, Step
from hashi_hidato.deduction.what_if import WhatIf
from hashi_hidato.generators.base import Attempt
from puzzle_model.base import Answer, Move
from puzzle_model.grades import EASY, EXPERT, HARD, MEDIUM

WHAT_IFS_COMPARED = 8  # to tell the shortest


class Reasoner:
    """Reasons from a player's progress, which `solution` completes."""

    def __init__(
        self, position: Position, progress: Answer, solution: Answer, poll: Callable[[], None]
    ) -> None:
        self.position, self.solution = position, solution
        self.poll = poll
        for slot, value, _ in progress.moves():
            self.position.write(slot, value)

    def steps(self) -> Iterator[tuple[int, Step]]:
        """Each level and step, to the end of a puzzle that has one solution."""
        while True:
            deduced = self.deduce()
            if deduced is None:
                remaining = self.position.remaining(self.solution.values)
                if not remaining:
                    return
                deduced = EXPERT, self.by_search(remaining)
            yield deduced
            for slot, value, _ in deduced[1].moves:
                self.position.write(slot, value)

    def attempt(self, top_level: int) -> Attempt:
        """How far the levels up to this one get, as `steps` would but with no words or search."""
        position = self.position
        hardest, effort, deepest = EASY, 0, 0
        crux: list[int] = []
        while True:
            self.poll()
            level = EASY
            found = position.findings(EASY)
            if not found and top_level > EASY:
                level = MEDIUM
                found = position.findings(MEDIUM)
                effort += bool(found)
            entries = [entry for finding in found for entry in finding[3]]
            if not entries and top_level > MEDIUM:
                what_if = WhatIf(position, self.poll)
                if split := next(what_if.settled(self.solution.values), None):
                    level, entries = HARD, [split[0]]
                    effort += 10 * 4**what_if.rounds
                    if what_if.rounds > deepest:
                        deepest, crux = what_if.rounds, self._unsolved()
            if not entries:
                return Attempt(hardest, effort, self._unsolved(), crux)
            hardest = max(hardest, level)
            for entry in entries:
                position.write(*entry)

    def _unsolved(self) -> list[int]:
        return [slot for slot, _, _ in self.position.remaining(self.solution.values)]

    def deduce(self) -> tuple[int, Step] | None:
        self.poll()
        for level in (EASY, MEDIUM):
            if found := self.position.findings(level):
                return level, self._checked(self.position.tell(min(found)))
        what_if = WhatIf(self.position, self.poll)
        told = map(what_if.tell, islice(what_if.settled(self.solution.values), WHAT_IFS_COMPARED))
        step = min(told, key=lambda step: len(step.text), default=None)
        return (HARD, self._checked(step)) if step else None

    def _checked(self, step: Step) -> Step:
        """The step, checked against the solution."""
        if not step.moves or not all(map(self.solution.satisfies, step.moves)):
            raise RuntimeError(f"a step contradicts a solution: {step.text}")
        return step

    def by_search(self, forced: list[Move]) -> Step:
        """Of these moves, one with few alternatives: it is likely to unlock the most."""
        puzzle = self.solution.puzzle
        splits = self.position.case_splits(self.solution.values)
        splits.sort(key=lambda split: len(split[1]), reverse=True)
        options = {slot: len(alternatives) for (slot, _), alternatives in splits}
        move = min(forced, key=lambda move: options.get(move[0], len(self.solution.values)))
        text = (
            "No short argument helps here. A search of all the possibilities shows that "
            f"every solution has {puzzle.move_words(move)}."
        )
        return self._checked(Step(text, "search", puzzle.slot_cells(move[0]), [move]))
