"""A Hidato board as a graph. Its cells are numbered in reading order, holes included."""

from cython_backend.flat import Flat
from puzzle_model.base import Cell
from puzzle_model.hidato.rules import Tiling
from puzzle_model.words import place


class Board(Flat):
    """
    area, size          how many cells there are, with and without the holes
    is_hole[cell]
    neighbour[k]        a cell's neighbours, for first[cell] <= k < first[cell + 1]
    x[cell], y[cell]    its place on the page, in half cells across and rows down
    """

    def __init__(self, rows: int, cols: int, cells: list[int], tiling: Tiling) -> None:
        self.tiling = tiling
        self.rows, self.cols = rows, cols
        self.area = self.size = rows * cols
        self.two_coloured, self.slant = tiling.two_coloured, tiling.slant
        self.is_hole = self.tiny_ints(self.area)
        self.x, self.y = self.ints(self.area, 0), self.ints(self.area, 0)
        self._place_cells(self.ints_from(cells), tiling.odd_row_shift)
        steps = [offset for steps in tiling.steps for step in steps for offset in step]
        self._connect(self.ints_from(steps), len(tiling.steps[0]))

    def _place_cells(self, cells: list[int], odd_row_shift: int) -> None:
        for cell in range(self.area):
            self.y[cell] = cell // self.cols
            self.x[cell] = 2 * (cell % self.cols) + self.y[cell] % 2 * odd_row_shift
            self.is_hole[cell] = cells[cell] < 0
            self.size -= self.is_hole[cell]

    def _connect(self, steps: list[int], step_count: int) -> None:
        self.first = self.ints(self.area + 1, 0)
        self.neighbour = self.ints(step_count * self.size, 0)
        count = 0
        for cell in range(self.area):
            start = self.y[cell] % 2 * step_count
            for step in range(start, start if self.is_hole[cell] else start + step_count):
                row, column = (
                    self.y[cell] + steps[2 * step],
                    self.x[cell] // 2 + steps[2 * step + 1],
                )
                other = row * self.cols + column
                if 0 <= row < self.rows and 0 <= column < self.cols and not self.is_hole[other]:
                    self.neighbour[count] = other
                    count += 1
            self.first[cell + 1] = count

    def degree(self, cell: int) -> int:
        return self.first[cell + 1] - self.first[cell]

    def touches(self, cell: int, other: int) -> bool:
        for k in range(self.first[cell], self.first[cell + 1]):
            if self.neighbour[k] == other:
                return True
        return False

    def fewest_steps(self, cell: int, other: int) -> int:
        """The distance if there were no holes."""
        down, across = abs(self.y[cell] - self.y[other]), abs(self.x[cell] - self.x[other])
        return max(down, (across + self.slant * down) >> 1)

    def colour(self, cell: int) -> int:
        return (self.x[cell] // 2 + self.y[cell]) & 1

    def neighbours(self, cell: int) -> list[int]:
        return [self.neighbour[k] for k in range(self.first[cell], self.first[cell + 1])]

    def place_on_page(self, cell: int) -> tuple[int, int]:
        return self.x[cell], self.y[cell]

    def spot(self, cell: int) -> Cell:
        return cell // self.cols, cell % self.cols

    def cell_words(self, cell: int) -> str:
        return place(self.spot(cell))
