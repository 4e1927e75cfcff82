"""Where the holes of a new Hidato go.

A motif gives each place a height, and the highest cells become holes. So the holes are all that
lies outside some curve, whatever the tiles are and however many holes there are.
"""

from collections.abc import Callable

from hashi_hidato.generators.hidato.outlines import reshaped
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE
from puzzle_model.symmetry import MIRROR, ROTATE

# x runs from left to right and y from top to bottom, both from -EDGE to EDGE.
EDGE = 1_000
Motif = Callable[[int, int], int]
BOTH_WAYS: dict[str, Motif] = {
    "diamond": lambda x, y: abs(x) + abs(y),
    "disc": lambda x, y: x * x + y * y,
    "cross": lambda x, y: min(abs(x), abs(y)),
    "frame": lambda x, y: -max(abs(x), abs(y)),
    "eye": lambda x, y: -abs(x) - abs(y),
    "ring": lambda x, y: max(abs(x) + abs(y) - EDGE, EDGE - 2 * abs(x) - 2 * abs(y)),
    "hourglass": lambda x, y: abs(x) - abs(y),
    "butterfly": lambda x, y: abs(y) - abs(x),
    "saltire": lambda x, y: abs(abs(x) - abs(y)),
}
ONE_WAY: dict[str, dict[str, Motif]] = {
    ROTATE: {"leaf": lambda x, y: abs(x + y), "other leaf": lambda x, y: abs(x - y)},
    MIRROR: {
        "house": lambda x, y: abs(x) - y,
        "heart": lambda x, y: max(abs(x) + y, -2 * abs(x) - y + EDGE // 3),
        "arch": lambda x, y: -max(2 * abs(x), EDGE - y),
    },
}
MOTIFS_COMPARED = 3

Height = tuple[int, ...]


def heights(outline: Hidato, count: int, symmetry: str | None, rng: Rng) -> dict[int, Height]:
    """For each cell. Of a few motifs, it takes the one that so many holes draw most exactly."""
    groups = [BOTH_WAYS, *(ONE_WAY[name] for name in ONE_WAY if symmetry in (None, name))]
    motifs = rng.shuffled([motif for group in groups for motif in group.values()])
    places = _places(outline)

    def height(motif: Motif, x: int, y: int) -> Height:
        """Within a level, cells that answer to each other come together."""
        return motif(x, y), abs(x), abs(y), x * y

    def is_lopsided(motif: Motif) -> bool:
        holes = set(sorted(places.values(), key=lambda p: height(motif, *p), reverse=True)[:count])
        return holes not in ({(-x, y) for x, y in holes}, {(-x, -y) for x, y in holes})

    def misfit(motif: Motif) -> int:
        """How many holes more or fewer would leave no level half cut."""
        levels = sorted((motif(*place) for place in places.values()), reverse=True)
        above = levels.index(levels[count])
        return min(count - above, above + levels.count(levels[count]) - count)

    motif = min(sorted(motifs, key=is_lopsided)[:MOTIFS_COMPARED], key=misfit)
    return {cell: height(motif, *place) for cell, place in places.items()}


def _places(outline: Hidato) -> dict[int, tuple[int, int]]:
    cells = [cell for cell, clue in enumerate(outline.cells) if clue != HOLE]
    across, down = zip(*map(outline.board.place_on_page, cells), strict=True)
    return dict(zip(cells, zip(_centred(across), _centred(down), strict=True), strict=True))


def _centred(values: tuple[int, ...]) -> list[int]:
    low, high = min(values), max(values)
    return [round(EDGE * (2 * value - low - high) / max(1, high - low)) for value in values]


def carved(outline: Hidato, count: int, height: dict[int, Height], image: dict[int, int]) -> Hidato:
    """With so many more holes, or one more where they come in pairs.

    A path has only two ends, and on a chessboard it changes colour at every step. So further dead
    ends, and the cells of a colour that there is too much of, go before the highest.
    """
    board, cells = outline.board, list(outline.cells)
    left = sorted((c for c in height if cells[c] != HOLE), key=height.__getitem__, reverse=True)
    degree = {cell: len(board.neighbours(cell)) for cell in left}
    wanted = len(left) - count
    while len(left) > wanted:
        dead_ends = [cell for cell in left if degree[cell] < 2]
        surplus = 2 * sum(map(board.colour, left)) - len(left) if board.two_coloured else 0
        choices = dead_ends if len(dead_ends) > 2 else left
        if abs(surplus) > 1 or (surplus and len(left) - wanted == 1):
            choices = sorted(choices, key=lambda cell: board.colour(cell) != (surplus > 0))
        for cell in {choices[0], image[choices[0]]}:
            cells[cell] = HOLE
            left.remove(cell)
            for other in board.neighbours(cell):
                degree[other] -= 1
    return reshaped(outline, cells)
