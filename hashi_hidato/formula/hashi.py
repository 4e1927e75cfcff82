"""The formula of a Hashi, in its words."""

from operator import index

from encoders.hashi.encoding import HashiEncoding
from hashi_hidato.formula.base import PuzzleFormula, cell_of
from hashi_hidato.options.common import Encodings
from puzzle_model.base import Cell
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Bridges, Hashi
from sat.constants import TRUE


class HashiFormula(PuzzleFormula[Hashi, Bridges]):
    def __init__(self, puzzle: Hashi, options: Encodings) -> None:
        encoding = HashiEncoding(puzzle, puzzle.domains())
        super().__init__(encoding, options)
        self._variables, self._links = encoding.variables, puzzle.links_by_ends()

    @property
    def links(self) -> list[tuple[Cell, Cell]]:
        """Each pair of islands that see each other, with the upper or left one first."""
        return sorted(self._links)

    def at_least(self, island: Cell, other: Cell, k: int) -> int:
        """The literal for k or more bridges between two islands, each a (row, column) from 0."""
        first, second = sorted([self._island(island), self._island(other)])
        if (first, second) not in self._links:
            raise PuzzleError(f"the islands {island} and {other} do not see each other")
        if index(k) <= 0:
            return self._literal(TRUE)
        counts = self._variables.in_unary(self._links[first, second])
        return self._literal(counts[k - 1] if k <= len(counts) else -TRUE)

    def _island(self, place: Cell) -> Cell:
        (row, column), puzzle = cell_of(place), self.puzzle
        is_inside = 0 <= row < puzzle.rows and 0 <= column < puzzle.cols
        if not (is_inside and puzzle.grid[row * puzzle.cols + column]):
            raise PuzzleError(f"there is no island at {place}; rows and columns count from 0")
        return row, column

    def _answer(self, values: list[int]) -> Bridges:
        return self.puzzle.answer(values)
