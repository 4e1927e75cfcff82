"""Reads a Hidato in any form, and settles its moves.

The assignment's form, when exactly clean, takes a quick path. It accepts only what `any_form.py`
reads in the same way. That is slow to import, so it comes as an argument.
"""

from collections.abc import Callable

from hashi_hidato.formats.options import check_choice
from hashi_hidato.formats.text import ascii_bytes, decode
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

FORMS = ("sized", "grid")

_QUICK_CELLS = 1024
_QUICK_BYTES = 16 * _QUICK_CELLS
_QUICK_VALUES = {b"--": BLANK, b"**": HOLE} | {b"%d" % n: n for n in range(1, _QUICK_CELLS + 1)}


def read(
    read_any_form: Callable[[str, str | None, str | None, str | None], Hidato],
    text: str | bytes,
    *,
    moves: str | None = None,
    from_: str | None = None,
    blank: str | None = None,
    hole: str | None = None,
) -> Hidato:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    check_choice("--moves", moves, TILINGS)
    check_choice("--from", from_, FORMS)
    is_plain = from_ is None and blank is None and hole is None and len(text) <= _QUICK_BYTES
    puzzle = _clean(ascii_bytes(text)) if is_plain else None
    puzzle = puzzle or read_any_form(decode(text), from_, blank, hole)
    return Hidato(puzzle.rows, puzzle.cols, puzzle.cells, moves) if moves else puzzle


def _clean(data: bytes) -> Hidato | None:
    header, _, body = data.partition(b"\n")
    try:
        rows, cols = map(_QUICK_VALUES.__getitem__, header.rstrip(b" \r").split(b" "))
        cells = list(map(_QUICK_VALUES.__getitem__, body.split()))
    except (KeyError, ValueError):
        return None
    fits = rows > 0 and rows * cols == len(cells) > 0
    return Hidato(rows, cols, cells) if fits and BLANK in cells else None
