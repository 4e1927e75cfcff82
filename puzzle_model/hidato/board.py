"""A Hidato board as a graph. Its cells are numbered in reading order, holes included."""

from puzzle_model.base import Cell
from puzzle_model.hidato.rules import Link, Tiling
from puzzle_model.words import place
from sat.support.flat import Flat


class Board(Flat):
    """
    area, size          how many cells there are, with and without the holes
    is_hole[cell]       a row that is shorter than `cols` is filled up with holes
    neighbour[k]        a cell's neighbours, for first[cell] <= k < first[cell + 1]
    is_link[k]          whether a link joins the cell to that neighbour
    x[cell], y[cell]    its place on the page, in half columns across and rows down
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        cells: list[int],
        tiling: Tiling,
        links: tuple[Link, ...],
        lengths: tuple[int, ...],
    ) -> None:
        self.tiling, self.links = tiling, links
        self.rows, self.cols = rows, cols
        self.area = self.size = rows * cols
        self.two_coloured, self.reach, self.slant = tiling.two_coloured, tiling.reach, tiling.slant
        self.is_hole = self.tiny_ints(self.area)
        self.x, self.y = self.ints(self.area, 0), self.ints(self.area, 0)
        shifts = [cols - length for length in lengths] if lengths else list(tiling.shifts)
        self._place_cells(self.ints_from(cells), self.ints_from(shifts), len(shifts))
        self._connect(self.ints_from(tiling.steps), len(tiling.steps) // 4)
        self.is_link = self.tiny_ints(self.first[self.area] + 1)
        for cell, other in links:
            if not (0 <= cell < other < self.area and self.touches(cell, other)):
                raise ValueError("a link joins two cells that touch")
            self.is_link[self.edge(cell, other)] = self.is_link[self.edge(other, cell)] = 1

    def _place_cells(self, cells: list[int], shifts: list[int], period: int) -> None:
        for row in range(self.rows):
            shift = shifts[row % period]
            for column in range(self.cols):
                cell = row * self.cols + column
                self.x[cell], self.y[cell] = 2 * column + shift, row
                self.is_hole[cell] = cells[cell] < 0
                self.size -= self.is_hole[cell]

    def _connect(self, steps: list[int], step_count: int) -> None:
        self.first = self.ints(self.area + 1, 0)
        self.neighbour = self.ints(step_count * self.size, 0)
        count = 0
        for cell in range(self.area):
            start = self.colour(cell) * step_count
            for step in range(start, start if self.is_hole[cell] else start + step_count):
                row = self.y[cell] + steps[2 * step]
                if 0 <= row < self.rows:
                    column = (self.x[cell] + steps[2 * step + 1] - self.x[row * self.cols]) >> 1
                    other = row * self.cols + column
                    if 0 <= column < self.cols and not self.is_hole[other]:
                        self.neighbour[count] = other
                        count += 1
            self.first[cell + 1] = count

    def degree(self, cell: int) -> int:
        return self.first[cell + 1] - self.first[cell]

    def edge(self, cell: int, other: int) -> int:
        """Where `other` is among the cell's neighbours, or -1."""
        for k in range(self.first[cell], self.first[cell + 1]):
            if self.neighbour[k] == other:
                return k
        return -1

    def touches(self, cell: int, other: int) -> bool:
        return self.edge(cell, other) >= 0

    def are_linked(self, cell: int, other: int) -> bool:
        k = self.edge(cell, other)
        return k >= 0 and self.is_link[k] == 1

    def fewest_steps(self, cell: int, other: int) -> int:
        """The distance if there were no holes; on triangles it may be less, but never 0."""
        down, across = abs(self.y[cell] - self.y[other]), abs(self.x[cell] - self.x[other])
        return max(down, ((across + self.slant * down - 1) >> self.reach) + 1)

    def colour(self, cell: int) -> int:
        """0 for light and 1 for dark, as on a chessboard. A light triangle points up."""
        return ((self.x[cell] >> 1) + self.y[cell]) & 1

    def partners(self, cell: int) -> list[int]:
        """The cells that are linked to this one."""
        edges = range(self.first[cell], self.first[cell + 1])
        return [self.neighbour[k] for k in edges if self.is_link[k]]

    def neighbours(self, cell: int) -> list[int]:
        return [self.neighbour[k] for k in range(self.first[cell], self.first[cell + 1])]

    def place_on_page(self, cell: int) -> tuple[int, int]:
        return self.x[cell], self.y[cell]

    def spot(self, cell: int) -> Cell:
        return cell // self.cols, cell % self.cols

    def cell_words(self, cell: int) -> str:
        return place(self.spot(cell))
