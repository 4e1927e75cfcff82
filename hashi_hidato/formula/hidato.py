"""The formula of a Hidato, in its words."""

from operator import index

from encoders.hidato.encoding import HidatoEncoding
from hashi_hidato.formula.base import PuzzleFormula, cell_of
from hashi_hidato.options.common import Encodings
from puzzle_model.base import Cell
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import HOLE


class HidatoFormula(PuzzleFormula[Hidato, Numbering]):
    def __init__(self, puzzle: Hidato, options: Encodings) -> None:
        super().__init__(HidatoEncoding(puzzle, puzzle.domains()), options)
        slots = (slot for slot, clue in enumerate(puzzle.cells) if clue != HOLE)
        self._slots = {puzzle.board.spot(slot): slot for slot in slots}

    @property
    def cells(self) -> list[Cell]:
        """All but the holes, in reading order. The numbers run from 1 to how many there are."""
        return list(self._slots)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one, on this kind of board."""
        board = self.puzzle.board
        return sorted(map(board.spot, board.neighbours(self._slot(cell))))

    def at(self, cell: Cell, n: int) -> int:
        """The literal for the number n in a cell, which is a (row, column) from 0."""
        slot, n = self._slot(cell), index(n)
        if not 1 <= n <= len(self._slots):
            raise PuzzleError(f"the numbers run from 1 to {len(self._slots)}, so there is no {n}")
        (elsewhere,) = self._rules.excluding([(slot, n, n)])
        return self._literal(-elsewhere)

    def _slot(self, place: Cell) -> int:
        if (cell := cell_of(place)) not in self._slots:
            raise PuzzleError(
                f"{place} is a hole, or is not on the board; rows and columns count from 0"
            )
        return self._slots[cell]

    def _answer(self, values: list[int]) -> Numbering:
        return self.puzzle.answer(values)
