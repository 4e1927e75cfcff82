"""The geometry of a Hidato board, computed once. A cell is row * cols + column."""

from native.flat import Flat
from puzzles.base import Cell
from puzzles.hidato.rules import STEPS


class Board(Flat):
    """
    area, size            how many cells there are, with and without the holes
    is_hole[cell]
    near[8 * cell + k]    the neighbours of a cell, for k < degree[cell]
    two_coloured          every step changes colour on a chessboard
    """

    def __init__(self, rows: int, cols: int, cells: list[int], moves: str) -> None:
        self.rows = rows
        self.cols = cols
        self.area = self.size = rows * cols
        self.two_coloured = moves == "orthogonal"
        self.is_hole = self.tiny_ints(self.area)
        self.degree = self.ints(self.area, 0)
        self.near = self.ints(8 * self.area, 0)
        for cell in range(self.area):
            if cells[cell] < 0:
                self.is_hole[cell] = 1
                self.size -= 1
        for parity in range(2):
            for down, right in STEPS[moves][parity]:
                self._connect(parity, down, right)

    def _connect(self, parity: int, down: int, right: int) -> None:
        for row in range(parity, self.rows, 2):
            if 0 <= row + down < self.rows:
                for column in range(max(0, -right), self.cols - max(0, right)):
                    cell = row * self.cols + column
                    other = cell + down * self.cols + right
                    if not self.is_hole[cell] and not self.is_hole[other]:
                        self.near[8 * cell + self.degree[cell]] = other
                        self.degree[cell] += 1

    def touches(self, cell: int, other: int) -> bool:
        for k in range(8 * cell, 8 * cell + self.degree[cell]):  # noqa: SIM110 - compiled
            if self.near[k] == other:
                return True
        return False

    def colour(self, cell: int) -> int:
        return (cell // self.cols + cell % self.cols) & 1

    def neighbours(self, cell: int) -> list[int]:
        return [self.near[8 * cell + k] for k in range(self.degree[cell])]

    def spot(self, cell: int) -> Cell:
        return cell // self.cols, cell % self.cols

    def cell_words(self, cell: int) -> str:
        return f"row {cell // self.cols + 1}, column {cell % self.cols + 1}"
