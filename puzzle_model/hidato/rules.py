"""The boards of Hidato, as data. Only this table and `Board` know squares from hexagons."""

from typing import NamedTuple

HOLE = -1
BLANK = 0

Steps = tuple[tuple[int, int], ...]


class Tiling(NamedTuple):
    steps: tuple[Steps, Steps]  # (down, right), from a cell of an even row and of an odd row
    touching: str = "share a side"
    shape: str = "square"
    odd_row_shift: int = 0  # in half cells
    slant: int = 0  # a step to another row covers 2 − slant half cells across, at most
    two_coloured: bool = False  # every step changes colour on a chessboard


_KING = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_ORTHOGONAL = ((-1, 0), (0, -1), (0, 1), (1, 0))
_HEX_EVEN = ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0))
_HEX_ODD = ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1))

# The order of the steps decides how `--emit-cnf` numbers its variables, so it must stay.
TILINGS = {
    "king": Tiling((_KING, _KING), "touch at a side or a corner"),
    "orthogonal": Tiling((_ORTHOGONAL, _ORTHOGONAL), slant=2, two_coloured=True),
    "hex": Tiling((_HEX_EVEN, _HEX_ODD), shape="hexagon", odd_row_shift=1, slant=1),
}
DEFAULT_MOVES = "king"
