"""Reads a Hidato in any form, and settles its moves.

The assignment's form, when exactly clean, takes a quick path. It accepts only what `any_form.py`
reads in the same way. That is slow to import, so it waits until it is needed.
"""

from collections.abc import Sequence

from hashi_hidato.formats.options import check_choice
from hashi_hidato.formats.text import Part, Text, ascii_bytes, decode
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

FORMS = ("sized", "grid", "rulers", "indented")

_QUICK_CELLS = 1024
_QUICK_BYTES = 16 * _QUICK_CELLS
_QUICK_VALUES = {b"--": BLANK, b"**": HOLE} | {b"%d" % n: n for n in range(1, _QUICK_CELLS + 1)}


def is_inline(argument: str) -> bool:
    """Is this FILE argument really an Ascent game ID?"""
    parameters, _, cells = argument.strip().partition(":")
    return parameters[:1].isdigit() and parameters.isalnum() and cells.replace("_", "").isalnum()


def parts(
    text: Text,
    *,
    moves: str | None = None,
    from_: str | None = None,
    blank: str | None = None,
    hole: str | None = None,
    split: bool | None = None,
) -> Sequence[Text]:
    """A text for each puzzle in `text`, to be read with the same keywords."""
    check_choice("--moves", moves, TILINGS)
    check_choice("--from", from_, FORMS)
    if isinstance(text, Part) or (_clean(text) and _is_flush(text)):
        return [text]
    from hashi_hidato.formats.hidato.any_form import split_any_form

    return split_any_form(decode(text), from_, blank, hole, split, moves)


def read(
    text: Text,
    *,
    moves: str | None = None,
    from_: str | None = None,
    blank: str | None = None,
    hole: str | None = None,
    split: bool | None = None,
) -> Hidato:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    check_choice("--moves", moves, TILINGS)
    if from_ is None and blank is None and hole is None and split is None:
        if not isinstance(text, Part) and (puzzle := _clean(text)):
            if moves is None:
                return puzzle
            if moves != "hex-centred" and (moves != "hex" or _is_flush(text)):
                puzzle.moves = moves
                return puzzle
    else:
        check_choice("--from", from_, FORMS)
        check_choice("split", split, (True, False))
    from hashi_hidato.formats.hidato.any_form import read_any_form

    general = text if isinstance(text, Part) else decode(text)
    return read_any_form(general, from_, blank, hole, split, moves)


def _is_flush(text: str | bytes) -> bool:
    """Is no row indented, but for numbers that are set flush right? Then none is shifted."""
    rows = [row.rstrip() for row in ascii_bytes(text).split(b"\n")[1:] if row.strip()]
    if not any(row[:1].isspace() for row in rows):
        return True
    ends = {(len(row) - len(row.lstrip()) + len(row.split(None, 1)[0]), len(row)) for row in rows}
    return len(ends) == 1


def _clean(text: str | bytes) -> Hidato | None:
    if len(text) > _QUICK_BYTES:
        return None
    header, _, body = ascii_bytes(text).partition(b"\n")
    try:
        rows, cols = map(_QUICK_VALUES.__getitem__, header.rstrip(b" \r").split(b" "))
        cells = list(map(_QUICK_VALUES.__getitem__, body.split()))
    except (KeyError, ValueError):
        return None
    fits = rows > 0 and rows * cols == len(cells) > 0
    return Hidato(rows, cols, cells) if fits and BLANK in cells else None
