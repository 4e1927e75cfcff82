"""A shape for `generate` may be a puzzle, or a mask with one mark a cell, such as `x..x`."""

import re
from collections.abc import Callable

from hashi_hidato.formats.text import decode
from puzzle_model.base import Puzzle

_NOT_IN_A_MASK = re.compile(r"[\d?*_,#-]")
_COMMENT = re.compile(r"\s*#.*[a-wyz]{2}")


def read_shape(
    read: Callable[..., Puzzle], cell: str, marked: str, text: str | bytes, **flags: object
) -> Puzzle:
    """`cell` and `marked` are what this puzzle's text has for a mask's `.` and `x`."""
    symbols = str.maketrans({".": cell, "x": marked, "X": marked})
    lines = decode(text).splitlines()
    rows = [line for line in lines if not _COMMENT.match(line)]
    if not any(map(_NOT_IN_A_MASK.search, rows)):
        text = "\n".join(
            line if _COMMENT.match(line) else line.translate(symbols) for line in lines
        )
    return read(text, **flags)
