"""The ways of moving in Hidato, as data."""

HOLE = -1
BLANK = 0

_KING = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_ORTHOGONAL = ((-1, 0), (0, -1), (0, 1), (1, 0))
_HEX_EVEN = ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0))
_HEX_ODD = ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1))

# The (row, column) steps from a cell of an even row, and from a cell of an odd row.
STEPS = {
    "king": (_KING, _KING),
    "orthogonal": (_ORTHOGONAL, _ORTHOGONAL),
    "hex": (_HEX_EVEN, _HEX_ODD),
}
DEFAULT_MOVES = "king"
