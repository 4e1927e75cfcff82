"""The quick way to read a Hidato, for the assignment's form when it is exactly clean.

It accepts only what `any_form.py`, which is slow to import, reads in the same way.
"""

from __future__ import annotations

from hashi_hidato.formats.text import Part, Text, ascii_bytes
from hashi_hidato.options.hidato import HidatoReading, moves_to_read
from puzzle_model.base import NO_NOTES, UNNAMED_RULES
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE

_QUICK_CELLS = 1024
_QUICK_BYTES = 16 * _QUICK_CELLS
_QUICK_VALUES = {b"--": BLANK, b"**": HOLE} | {b"%d" % n: n for n in range(1, _QUICK_CELLS + 1)}


def is_inline(argument: str) -> bool:
    """Is this FILE argument really an Ascent game ID?"""
    parameters, _, cells = argument.strip().partition(":")
    return parameters[:1].isdigit() and parameters.isalnum() and cells.replace("_", "").isalnum()


def clean(text: Text, options: HidatoReading) -> Hidato | None:
    moves = moves_to_read(options)
    if isinstance(text, Part) or len(text) > _QUICK_BYTES or moves == "hex-centred":
        return None
    if "from_" in options or "blank" in options or "hole" in options:
        return None
    header, _, body = ascii_bytes(text).partition(b"\n")
    try:
        rows, cols = map(_QUICK_VALUES.__getitem__, header.rstrip(b" \r").split(b" "))
        cells = list(map(_QUICK_VALUES.__getitem__, body.split()))
    except (KeyError, ValueError):
        return None
    if not (rows > 0 and rows * cols == len(cells) and BLANK in cells):
        return None
    may_be_swapped = rows != cols and len(body.lstrip().partition(b"\n")[0].split()) == rows
    if may_be_swapped or (moves in (None, "hex") and not _is_flush(text)):
        return None
    return Hidato(
        rows, cols, cells, moves or DEFAULT_MOVES, notes=NO_NOTES if moves else UNNAMED_RULES
    )


def _is_flush(text: str | bytes) -> bool:
    """Is no row indented, but for numbers that are set flush right? Then none is shifted."""
    rows = [row.rstrip() for row in ascii_bytes(text).split(b"\n")[1:] if row.strip()]
    if not any(row[:1].isspace() for row in rows):
        return True
    ends = {(len(row) - len(row.lstrip()) + len(row.split(None, 1)[0]), len(row)) for row in rows}
    return len(ends) == 1
