"""The geometry of a Hashi board, computed once and numbered with integers.

An island is numbered in reading order. A link is a pair of islands that see each other along a
row or a column: the place where bridges may stand. A crossing is a pair of links that overlap.
"""

from puzzle_model.base import Cell
from puzzle_model.hashi.rules import UNNUMBERED
from puzzle_model.words import place
from sat.support.flat import Flat


class Board(Flat):
    """
    cell[island]                     row * cols + column
    clue[island]                     its number, or 0 if it has none
    links[4 * island + k]            its links, for k < degree[island]: up, left, right, down
    ends[2 * link], [2 * link + 1]   the islands of a link, the upper or left one first
    crossings[2 * k], [2 * k + 1]    the horizontal and the vertical link of a crossing
    crossed[k]                       what crosses a link, for first[link] <= k < first[link + 1]
    """

    def __init__(self, rows: int, cols: int, grid: bytes) -> None:
        self.rows, self.cols = rows, cols
        self.island_count = len(grid) - grid.count(0)
        self.link_count = self.crossing_count = 0
        self.cell, self.clue = self.ints(self.island_count, 0), self.ints(self.island_count, 0)
        self.degree = self.ints(self.island_count, 0)
        self.links = self.ints(4 * self.island_count, -1)
        self.ends = self.ints(4 * self.island_count, 0)
        self.crossings = self.ints(2 * (len(grid) - self.island_count), 0)
        self._find_links(grid, UNNUMBERED)
        self._list_crossed_links()

    def _find_links(self, grid: bytes, unnumbered: int) -> None:
        cols = self.cols
        above = self.ints(cols, -1)
        link_over = self.ints(len(grid), -1)
        island = 0
        for row in range(self.rows):
            left = -1
            for column in range(cols):
                cell = row * cols + column
                if not grid[cell]:
                    continue
                self.cell[island] = cell
                self.clue[island] = 0 if grid[cell] == unnumbered else grid[cell]
                if above[column] >= 0:
                    link = self._add_link(above[column], island)
                    water = self.cell[above[column]] + cols
                    while water < cell:
                        if link_over[water] >= 0:
                            self.crossings[2 * self.crossing_count] = link_over[water]
                            self.crossings[2 * self.crossing_count + 1] = link
                            self.crossing_count += 1
                        water += cols
                if left >= 0:
                    link = self._add_link(left, island)
                    for water in range(self.cell[left] + 1, cell):
                        link_over[water] = link
                above[column] = left = island
                island += 1

    def _list_crossed_links(self) -> None:
        """A counting sort."""
        first = self.first = self.ints(self.link_count + 1, 0)
        self.crossed = self.ints(2 * self.crossing_count, 0)
        for k in range(2 * self.crossing_count):
            first[self.crossings[k]] += 1
        for link in range(self.link_count):
            first[link + 1] += first[link]
        for k in range(2 * self.crossing_count):
            first[self.crossings[k]] -= 1
            self.crossed[first[self.crossings[k]]] = self.crossings[k ^ 1]

    def _add_link(self, first: int, second: int) -> int:
        link = self.link_count
        self.link_count += 1
        self.ends[2 * link] = first
        self.ends[2 * link + 1] = second
        self.links[4 * first + self.degree[first]] = link
        self.links[4 * second + self.degree[second]] = link
        self.degree[first] += 1
        self.degree[second] += 1
        return link

    def across(self, link: int, island: int) -> int:
        """The island at the other end of a link."""
        return self.ends[2 * link] + self.ends[2 * link + 1] - island

    def capacity(self, link: int, max_bridges: int) -> int:
        """The most bridges that the limit and the link's two clues allow."""
        most = max_bridges
        for end in range(2 * link, 2 * link + 2):
            if self.clue[self.ends[end]]:
                most = min(most, self.clue[self.ends[end]])
        return most

    def sealing_count(self, link: int) -> int:
        """How many bridges here would cut the two islands off from the rest, or 0 if none would."""
        clue = self.clue[self.ends[2 * link]]
        return clue if clue == self.clue[self.ends[2 * link + 1]] and self.island_count > 2 else 0

    # The methods below are how uncompiled code sees the buffers.

    def island_cell(self, island: int) -> Cell:
        return self.cell[island] // self.cols, self.cell[island] % self.cols

    def island_clue(self, island: int) -> int:
        return self.clue[island]

    def island_links(self, island: int) -> list[int]:
        return [self.links[4 * island + k] for k in range(self.degree[island])]

    def link_islands(self, link: int) -> tuple[int, int]:
        return self.ends[2 * link], self.ends[2 * link + 1]

    def link_cells(self, link: int) -> tuple[Cell, Cell]:
        return self.island_cell(self.ends[2 * link]), self.island_cell(self.ends[2 * link + 1])

    def crossed_links(self, link: int) -> list[int]:
        return [self.crossed[k] for k in range(self.first[link], self.first[link + 1])]

    def island_words(self, island: int) -> str:
        return f"the {self.clue[island] or 'island'} at {place(self.island_cell(island))}"

    def link_words(self, link: int) -> str:
        first, second = self.link_islands(link)
        return f"between {self.island_words(first)} and {self.island_words(second)}"
