"""The changes of one clue that make an impossible puzzle solvable."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_hidato.catalog.base import AnyPuzzleType
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.portfolio import Portfolio
from puzzle_model.base import Cell, Puzzle
from puzzle_model.errors import OutOfWork
from puzzle_model.words import place

GROUP_WORK = 300_000
CHANGE_WORK = 20_000_000
LARGEST_GROUP = 8
OUTCOMES = {True: "one solution", False: "several solutions", None: "at least one solution"}


class Repair(NamedTuple):
    """`unique` says whether the repaired puzzle has one solution; None if that is not settled."""

    cell: Cell
    value: int
    unique: bool | None

    def words(self, puzzle: Puzzle) -> str:
        clue = puzzle.clues()[self.cell]
        return f"the {clue} at {place(self.cell)} to {self.value} ({OUTCOMES[self.unique]})"


class Slip(NamedTuple):
    """A change that makes the puzzle solvable: in words, as the mended puzzle, and where it is."""

    text: str
    puzzle: str
    unique: bool | None
    cells: Sequence[Cell]

    def words(self) -> str:
        return f"{self.text} ({OUTCOMES[self.unique]})"


class Repairer:
    def __init__(self, puzzle_type: AnyPuzzleType, puzzle: Puzzle, clock: Clock) -> None:
        self.puzzle_type, self.puzzle = puzzle_type, puzzle
        self.clock = clock
        self.unsettled = 0  # changes on which the search gave up

    def repairs(self) -> Iterator[Repair]:
        clues = self.puzzle.clues()
        cells = list(clues)
        for start in range(0, len(cells), LARGEST_GROUP):
            for cell in self._suspects(cells[start : start + LARGEST_GROUP]):
                for value in self.puzzle.clue_options(cell):
                    if value != clues[cell] and (repair := self._tried(cell, value)):
                        yield repair

    def _suspects(self, cells: list[Cell]) -> Iterator[Cell]:
        """If the puzzle is impossible even without some clues, changing one of them cannot help."""
        without = self.puzzle.with_clues(dict.fromkeys(cells))
        try:
            if Portfolio(self.puzzle_type, without, self.clock).find(GROUP_WORK) is None:
                return
        except OutOfWork:
            pass
        if len(cells) == 1:
            yield cells[0]
        else:
            yield from self._suspects(cells[: len(cells) // 2])
            yield from self._suspects(cells[len(cells) // 2 :])

    def _tried(self, cell: Cell, value: int) -> Repair | None:
        search = Portfolio(self.puzzle_type, self.puzzle.with_clues({cell: value}), self.clock)
        solution = None
        try:
            if solution := search.find(CHANGE_WORK):
                search.exclude(solution.facts())
                return Repair(cell, value, search.find(CHANGE_WORK) is None)
        except OutOfWork:
            if solution:
                return Repair(cell, value, None)
            self.unsettled += 1
        return None
