"""The islands on which a new Hashi is made, none with a number yet."""

from collections.abc import Collection
from itertools import product

from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Cell
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import UNNUMBERED, WATER, Rules
from puzzle_model.symmetry import IN_WORDS, images
from puzzle_model.union_find import UnionFind
from puzzle_model.words import place

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LENGTHS, LONG_LENGTHS = [2, 2, 3], [4, 5]  # the long ones only fill the gaps that are left
DENSITY = 0.335  # islands a cell, as in Nikoli's and Conceptis's puzzles
WAYS_COMPARED = 2

Way = list[Cell]  # the cells under a bridge, and then the island at its end


def grown(
    rows: int,
    cols: int,
    rules: Rules,
    symmetry: str | None,
    rng: Rng,
    *,
    is_dense: bool,
    compared: int,
) -> Hashi | None:
    """Of so many sets of islands that reach all four sides, the one most like a published set.

    A small board has few dense sets, and they may all be too easy. Then any set will do.
    """
    image = images(list(product(range(rows), range(cols))), symmetry)
    misfits: dict[frozenset[Cell], float] = {}
    for _ in range(compared):
        islands = frozenset(Growth(image, rng, is_dense).run())
        down, across = {row for row, _ in islands}, {column for _, column in islands}
        if {0, rows - 1} <= down and {0, cols - 1} <= across:
            empty_lines = rows - len(down) + cols - len(across)
            misfits[islands] = abs(len(islands) - DENSITY * rows * cols) + 2 * empty_lines
    best = min(misfits, key=misfits.__getitem__, default=None)
    return _outline(rows, cols, best, rules) if best else None


def like(model: Hashi, symmetry: str | None) -> Hashi:
    """The islands of another puzzle."""
    board = model.board
    islands = dict.fromkeys(map(board.island_cell, range(board.island_count)))
    if not islands:
        raise PuzzleError("the shape has no islands; a mask has x for an island and . for water")
    groups = UnionFind(board.island_count)
    for link in range(board.link_count):
        groups.join(*board.link_islands(link))
    for island, (cell, image) in enumerate(images(islands, symmetry).items()):
        if symmetry and image not in islands:
            raise PuzzleError(
                f"the shape does not look the same {IN_WORDS[symmetry]}: "
                f"there is an island at {place(cell)}, but none at {place(image)}"
            )
        if not board.island_links(island):
            raise PuzzleError(f"the island at {place(cell)} has no neighbour")
        if model.rules.connected and groups.root(island) != groups.root(0):
            first = place(board.island_cell(0))
            raise PuzzleError(f"no bridges can connect the islands at {first} and {place(cell)}")
    return _outline(model.rows, model.cols, islands, model.rules)


def _outline(rows: int, cols: int, islands: Collection[Cell], rules: Rules) -> Hashi:
    grid = bytes(
        UNNUMBERED if cell in islands else WATER for cell in product(range(rows), range(cols))
    )
    return Hashi(rows, cols, grid, rules)


class Growth:
    """Each new island, and its image, ends a bridge from an older one. No two share a side."""

    def __init__(self, image: dict[Cell, Cell], rng: Rng, is_dense: bool) -> None:
        self.image, self.rng = image, rng
        self.is_dense = is_dense
        self.islands: set[Cell] = set()
        self.taken: set[Cell] = set()  # the islands, and the cells under bridges
        self.free = {a for a, b in image.items() if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1}
        self.ways: list[Way] = []
        self.long_ways: list[Way] = [] if is_dense else self.ways

    def run(self) -> set[Cell]:
        rivals = [[self.rng.pick(sorted(self.free))]] if self.free else []
        while rivals:
            # Islands that touch at their corners pack tightly, as a setter's do.
            *others, way = sorted(rivals, key=self._corners_touched)
            self.ways += others
            self._build(way)
            rivals = self._drawn(self.ways, WAYS_COMPARED) or self._drawn(self.long_ways, 1)
        return self.islands

    def _corners_touched(self, way: Way) -> int:
        row, column = way[-1]
        return sum((row + down, column + right) in self.islands for down, right in CORNERS)

    def _drawn(self, ways: list[Way], count: int) -> list[Way]:
        """Takes out so many that are still open, at random."""
        drawn: list[Way] = []
        while ways and len(drawn) < count:
            k = self.rng.below(len(ways))
            ways[k], ways[-1] = ways[-1], ways[k]
            way = ways.pop()
            if way[-1] in self.free and self.taken.isdisjoint(way[:-1]):
                drawn.append(way)
        return drawn

    def _build(self, way: Way) -> None:
        self.taken.update(way, map(self.image.__getitem__, way))
        if not self.is_dense:  # where it is, a later island may split this bridge
            self.free -= self.taken
        for row, column in way[-1], self.image[way[-1]]:
            self.islands.add((row, column))
            for down, right in SIDES:
                ray = [(row + down * k, column + right * k) for k in range(LONG_LENGTHS[-1] + 1)]
                self.free.difference_update(ray[:2])
                self.ways += [ray[1 : n + 1] for n in LENGTHS if ray[n] in self.free]
                self.long_ways += [ray[1 : n + 1] for n in LONG_LENGTHS if ray[n] in self.free]
