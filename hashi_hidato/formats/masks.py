"""A shape for `generate` may be a puzzle, or a mask with one mark a cell, such as `x..x`."""

import re
from collections.abc import Callable

from hashi_hidato.formats.text import decode
from puzzle_model.base import Puzzle

_ROW = re.compile(r"^[ \t]*[xX.][xX. \t]*(?=\r?$)", re.MULTILINE)


def read_shape(
    read: Callable[..., Puzzle], cell: str, marked: str, text: str | bytes, **flags: object
) -> Puzzle:
    """`cell` and `marked` are what this puzzle's text has for a mask's `.` and `x`."""
    symbols = str.maketrans({".": cell, "x": marked, "X": marked})
    lines = decode(text).splitlines()
    is_mask = all(_ROW.match(line) for line in lines if line.strip()[:1] not in ("", "#"))
    if is_mask:
        text = "\n".join(_ROW.sub(lambda row: row[0].translate(symbols), line) for line in lines)
    return read(text, **flags)
