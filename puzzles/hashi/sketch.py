"""A random solved Hashi on fixed islands, which can be redrawn a little at a time."""

from puzzles.dice import Dice
from puzzles.groups import Groups
from puzzles.hashi.layout import Layout
from puzzles.hashi.puzzle import Bridges, Hashi
from puzzles.hashi.rules import Rules

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
LENGTHS = [2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]
GROWTH_TRIES = 12  # for each cell


def grow_islands(rows: int, cols: int, dice: Dice) -> set[tuple[int, int]]:
    """Each new island is bridged to an old one over free water, so they can all be connected."""
    islands = [(dice.below(rows), dice.below(cols))]
    land = set(islands)
    taken = set(islands)
    for _ in range(GROWTH_TRIES * rows * cols):
        (row, column), (down, right) = dice.pick(islands), dice.pick(DIRECTIONS)
        way = [(row + down * k, column + right * k) for k in range(1, dice.pick(LENGTHS) + 1)]
        row, column = way[-1]
        if not (0 <= row < rows and 0 <= column < cols and taken.isdisjoint(way)):
            continue
        if land.isdisjoint((row + r, column + c) for r, c in DIRECTIONS):
            islands.append((row, column))
            land.add((row, column))
            taken.update(way)
    return land


class Sketch:
    def __init__(
        self, rows: int, cols: int, islands: set[tuple[int, int]], rules: Rules, dice: Dice
    ) -> None:
        self.rules = rules
        self.dice = dice
        grid = bytes(divmod(cell, cols) in islands for cell in range(rows * cols))
        self.layout = layout = Layout(rows, cols, grid)
        self.cells = [cell for cell, is_island in enumerate(grid) if is_island]
        self.ends = [layout.link_islands(link) for link in range(layout.link_count)]
        self.crossed: list[list[int]] = [[] for _ in self.ends]
        for across, down in layout.crossing_links():
            self.crossed[across].append(down)
            self.crossed[down].append(across)

    def first_counts(self) -> list[int] | None:
        """Short links go first, as they block the fewest others."""
        links = self.dice.shuffled(list(range(len(self.ends))))
        links.sort(key=lambda link: len(self.crossed[link]))
        return self._completed([0] * len(links), links)

    def redrawn(self, counts: list[int], link: int) -> list[int] | None:
        """Other bridges at and around a link; None if the islands can then not be connected."""
        island = self.ends[link][self.dice.below(2)]
        around = [link] if self.dice.below(2) else self.layout.island_links(island)
        counts = counts.copy()
        for cleared in around:
            counts[cleared] = 0
        nearby = {
            other
            for cleared in around
            for end in self.ends[cleared]
            for other in self.layout.island_links(end)
        }
        nearby.update(other for cleared in around for other in self.crossed[cleared])
        return self._completed(counts, self.dice.shuffled(sorted(nearby)))

    def _completed(self, counts: list[int], links: list[int]) -> list[int] | None:
        groups = Groups(self.layout.island_count)
        for (one, other), count in zip(self.ends, counts, strict=True):
            if count:
                groups.join(one, other)
        for link in links:
            if counts[link] or any(counts[other] for other in self.crossed[link]):
                continue
            if groups.join(*self.ends[link]) or not (self.rules.no_loops or self.dice.below(3)):
                counts[link] = 1 + self.dice.below(self.rules.max_bridges)
        return counts if groups.count == 1 else None

    def solution(self, counts: list[int]) -> Bridges:
        rows, cols = self.layout.rows, self.layout.cols
        grid = bytearray(rows * cols)
        for (one, other), count in zip(self.ends, counts, strict=True):
            grid[self.cells[one]] += count
            grid[self.cells[other]] += count
        return Bridges(Hashi(rows, cols, bytes(grid), self.rules), counts)
