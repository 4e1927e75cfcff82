"""The boards of Hidato, as data. Only this table and `Board` know one shape from another."""

from typing import NamedTuple

HOLE = -1
BLANK = 0

Link = tuple[int, int]  # two cells that touch and hold consecutive numbers, the lower cell first


class Tiling(NamedTuple):
    """Distances across are in half columns, so that a row can sit between those beside it."""

    steps: list[int]  # down, right, down, right …: from a light cell, then from a dark one
    touching: str = "share a side"
    shape: str = "square"
    shifts: tuple[int, int] = (0, 0)  # of the even and the odd rows
    is_centred: bool = False  # each row has a length of its own, which decides its shift
    reach: int = 1  # a step covers so many columns at most: 1 or 2
    slant: int = 0  # and so many half columns fewer if it goes to another row
    two_coloured: bool = False  # every step changes colour on a chessboard


def _steps(above: tuple[int, ...], beside: tuple[int, ...], below: tuple[int, ...]) -> list[int]:
    """In reading order, which decides how `--emit-cnf` numbers its variables.

    A dark cell is a light one upside down. That matters only to a triangle.
    """
    return [
        offset
        for rows in ((above, beside, below), (below, beside, above))
        for down, rights in enumerate(rows, -1)
        for right in rights
        for offset in (down, right)
    ]


_SIDE_OR_CORNER = "touch at a side or a corner"
_HEXAGONS = Tiling(_steps((-1, 1), (-2, 2), (-1, 1)), shape="hexagon", slant=1)

TILINGS = {
    "king": Tiling(_steps((-2, 0, 2), (-2, 2), (-2, 0, 2)), _SIDE_OR_CORNER),
    "orthogonal": Tiling(_steps((0,), (-2, 2), (0,)), slant=2, two_coloured=True),
    "hex": _HEXAGONS._replace(shifts=(0, 1)),
    "hex-even": _HEXAGONS._replace(shifts=(1, 0)),
    "hex-centred": _HEXAGONS._replace(is_centred=True),
    "triangle": Tiling(_steps((), (-2, 2), (0,)), shape="triangle", slant=2, two_coloured=True),
    "triangle-corners": Tiling(
        _steps((-2, 0, 2), (-4, -2, 2, 4), (-4, -2, 0, 2, 4)), _SIDE_OR_CORNER, "triangle", reach=2
    ),
}
DEFAULT_MOVES = "king"
