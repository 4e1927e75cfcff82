"""The single changes that make an impossible puzzle solvable.

A *repair* gives one clue another number. A *slip* is any other fault of copying, and its undoing.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from math import inf
from typing import Generic, NamedTuple

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.base import Cell, P
from puzzle_model.edits import Edit
from puzzle_model.errors import GaveUp, OutOfWork

GROUP_WORK = 300_000
CLUE_WORK = 5_000_000  # more, as clearing a clue spares a search for each of its changes
CHANGE_WORK = 20_000_000
SLIPS_WORK = 300_000_000  # for all the slips of a puzzle
WORK_PER_CELL = 20  # to make a changed board and fix what is forced on it
PRE_CHECK_FROM = 15  # variables for each cell; such a formula costs more than the pre-checks
LARGEST_GROUP = 8
MOST_CENTRES = 8
OUTCOMES = {True: "one solution", False: "several solutions", None: "at least one solution"}


class Repair(NamedTuple):
    """`unique` says whether the repaired puzzle has one solution; None if that is not settled."""

    cell: Cell
    value: int
    unique: bool | None


class Slip(NamedTuple):
    """A change that makes the puzzle solvable: in words, as the mended puzzle, and where it is."""

    text: str
    puzzle: str
    unique: bool | None
    cells: Sequence[Cell]

    def words(self) -> str:
        return f"{self.text} ({OUTCOMES[self.unique]})"


class Repairer(Generic[P]):
    """Once its `work` is spent, it raises OutOfWork."""

    def __init__(
        self, puzzle_type: PuzzleType[P], puzzle: P, budget: Budget, work: float = inf
    ) -> None:
        self.puzzle_type, self.puzzle = puzzle_type, puzzle
        self.budget, self.stop = budget, budget.spent + work
        self.suspects: list[Cell] = []  # the clues without which there may be a solution
        self.unsettled = 0  # changes on which the search gave up

    def repairs(self, among: list[Cell] | None = None) -> Iterator[Repair]:
        clues = self.puzzle.clues()
        cells = list(clues) if among is None else among
        for start in range(0, len(cells), LARGEST_GROUP):
            for cell in self._suspects(cells[start : start + LARGEST_GROUP]):
                self.suspects.append(cell)
                for value in self.puzzle.clue_options(cell):
                    if value != clues[cell]:
                        is_solvable, unique = self._tried(self.puzzle.with_clues({cell: value}))
                        if is_solvable:
                            yield Repair(cell, value, unique)

    def slips(self, fault: Sequence[Cell] = ()) -> Iterator[Slip]:
        """After `repairs`. The work may run out, so the cells near the trouble go first."""
        puzzle = self.puzzle
        self.stop = min(self.stop, self.budget.spent + SLIPS_WORK)
        centres = [*fault, *self.suspects][:MOST_CENTRES]

        def distance(cell: Cell) -> int:
            return min((abs(cell[0] - r) + abs(cell[1] - c) for r, c in centres), default=0)

        cells = sorted(product(range(puzzle.rows), range(puzzle.cols)), key=distance)
        return self._working(self.puzzle_type.edits(puzzle, cells, set(self.suspects)))

    def has_other_than(self, chosen: P) -> bool:
        """Whether it finds a change that works, other than these clues on the same board."""
        mended = (self.puzzle.with_clues({cell: value}) for cell, value, _ in self.repairs())
        with suppress(GaveUp):
            return any(each.clues() != chosen.clues() for each in mended) or any(self.slips())
        return False

    def _suspects(self, cells: list[Cell]) -> Iterator[Cell]:
        """If the puzzle is impossible even without some clues, changing one of them cannot help."""
        without = self._search(self.puzzle.with_clues(dict.fromkeys(cells)))
        is_solvable = self._finds(without, GROUP_WORK if cells[1:] else CLUE_WORK)
        if is_solvable is False:
            return
        if len(cells) == 1:
            yield cells[0]
            return
        size = (len(cells) + 1) // 2 if is_solvable else 1  # or the halves would give up too
        for start in range(0, len(cells), size):
            yield from self._suspects(cells[start : start + size])

    def _working(self, edits: Iterable[Edit[P]]) -> Iterator[Slip]:
        for edit in edits:
            changed = edit.puzzle()
            if edit.text:
                is_solvable, unique = self._tried(changed)
                if is_solvable:
                    yield Slip(edit.text, str(changed), unique, edit.cells)
            else:
                is_solvable = self._finds(self._search(changed), GROUP_WORK)
            if is_solvable is not False:
                yield from self._working(edit.stricter)

    def _tried(self, puzzle: P) -> tuple[bool | None, bool | None]:
        """Whether it has a solution, and whether just one. None where that is not settled."""
        search = self._search(puzzle)
        is_solvable = self._finds(search, CHANGE_WORK)
        if is_solvable is None:
            self.unsettled += 1
        if not is_solvable:
            return is_solvable, None
        has_rival = self._finds(search, CHANGE_WORK)
        return True, None if has_rival is None else not has_rival

    def _search(self, puzzle: P) -> Portfolio[P]:
        self.budget.check(self.stop)
        search = Portfolio(self.puzzle_type, puzzle, self.budget)
        cells = puzzle.rows * puzzle.cols
        self.budget.spend(WORK_PER_CELL * cells)
        if not search.is_refuted() and search.size > PRE_CHECK_FROM * cells:
            search.why_not()
        if not search.is_refuted():
            self.budget.spend(WORK_PER_VARIABLE * search.size)
        return search

    def _finds(self, search: Portfolio[P], work: float) -> bool | None:
        """Whether there is a solution that it has not found yet."""
        try:
            if solution := search.find(work):
                search.exclude(solution.facts())
            return solution is not None
        except OutOfWork:
            return None
