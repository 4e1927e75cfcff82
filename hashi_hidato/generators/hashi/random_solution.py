"""A random solved Hashi on fixed islands, which can be redrawn a little at a time."""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Cell
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import Rules
from puzzle_model.union_find import UnionFind

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
LENGTHS = [2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]
GROWTH_TRIES = 12  # for each cell


def grow_islands(rows: int, cols: int, rng: Rng) -> dict[Cell, Cell]:
    """Each island, with the older one that it is bridged to. The first is its own parent."""
    islands = [(rng.below(rows), rng.below(cols))]
    parent = {islands[0]: islands[0]}
    taken = set(islands)
    for _ in range(GROWTH_TRIES * rows * cols):
        row, column = origin = rng.pick(islands)
        down, right = rng.pick(DIRECTIONS)
        way = [(row + down * k, column + right * k) for k in range(1, rng.pick(LENGTHS) + 1)]
        row, column = way[-1]
        if not (0 <= row < rows and 0 <= column < cols and taken.isdisjoint(way)):
            continue
        if parent.keys().isdisjoint((row + r, column + c) for r, c in DIRECTIONS):
            islands.append((row, column))
            parent[row, column] = origin
            taken.update(way)
    return parent


class RandomSolution:
    def __init__(
        self, rows: int, cols: int, parent: dict[Cell, Cell], rules: Rules, rng: Rng
    ) -> None:
        self.parent, self.rules = parent, rules
        self.rng = rng
        grid = bytes(divmod(cell, cols) in parent for cell in range(rows * cols))
        self.board = board = Board(rows, cols, grid)
        self.cells = [cell for cell, is_island in enumerate(grid) if is_island]
        self.ends = [board.link_islands(link) for link in range(board.link_count)]
        self.crossed = [board.crossed_links(link) for link in range(board.link_count)]

    def first_counts(self) -> list[int] | None:
        """The tree along which the islands grew, and some more bridges."""
        links = list(range(len(self.ends)))
        counts = [
            self._some_bridges() if self.parent[a] == b or self.parent[b] == a else 0
            for a, b in map(self.board.link_cells, links)
        ]
        return self._completed(counts, self.rng.shuffled(links))

    def _some_bridges(self) -> int:
        return 1 + self.rng.below(self.rules.max_bridges)

    def redrawn(self, counts: list[int], link: int) -> list[int] | None:
        """Other bridges at and around a link; None if the islands can then not be connected."""
        island = self.ends[link][self.rng.below(2)]
        around = [link] if self.rng.below(2) else self.board.island_links(island)
        counts = counts.copy()
        for cleared in around:
            counts[cleared] = 0
        nearby = {
            other
            for cleared in around
            for end in self.ends[cleared]
            for other in self.board.island_links(end)
        }
        nearby.update(other for cleared in around for other in self.crossed[cleared])
        return self._completed(counts, self.rng.shuffled(sorted(nearby)))

    def _completed(self, counts: list[int], links: list[int]) -> list[int] | None:
        groups = UnionFind(self.board.island_count)
        for (one, other), count in zip(self.ends, counts, strict=True):
            if count:
                groups.join(one, other)
        for link in links:
            if counts[link] or any(counts[other] for other in self.crossed[link]):
                continue
            if groups.join(*self.ends[link]) or not (self.rules.no_loops or self.rng.below(3)):
                counts[link] = self._some_bridges()
        return counts if groups.count == 1 else None

    def solution(self, counts: list[int]) -> Bridges:
        rows, cols = self.board.rows, self.board.cols
        grid = bytearray(rows * cols)
        for (one, other), count in zip(self.ends, counts, strict=True):
            grid[self.cells[one]] += count
            grid[self.cells[other]] += count
        return Bridges(Hashi(rows, cols, bytes(grid), self.rules), counts)
