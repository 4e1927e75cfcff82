"""The quick way to read a Hashi, for the two commonest forms when they are exactly clean.

It accepts only what `any_form.py`, which is slow to import, reads in the same way.
"""

from __future__ import annotations

from hashi_hidato.formats.belief import ruled_edge
from hashi_hidato.formats.hashi.codes import form_of
from hashi_hidato.formats.text import Part, Text, ascii_bytes
from hashi_hidato.options.hashi import HashiReading, HashiRules, named_rules
from puzzle_model.base import UNNAMED_RULES
from puzzle_model.hashi.picture import CLUE_SYMBOLS
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED, WATER
from puzzle_model.limits import HASHI_LIMITS

_DIGITS = b"0123456789"
_CLEAN_CELLS = f".0{CLUE_SYMBOLS}".encode()
_CELL_VALUES = bytes.maketrans(
    _CLEAN_CELLS, bytes([WATER, WATER, UNNUMBERED, *range(1, len(CLUE_SYMBOLS))])
)
_DIGITS_AS_ZERO = bytes.maketrans(_DIGITS, b"0" * len(_DIGITS))


def is_inline(argument: str) -> bool:
    """Is this FILE argument really a URL, or a Tatham game ID or seed?"""
    return form_of(argument.strip()) is not None


def clean(text: Text, options: HashiReading) -> Hashi | None:
    if isinstance(text, Part) or "from_" in options:
        return None
    data = ascii_bytes(text).replace(b"\r\n", b"\n").removesuffix(b"\n")
    puzzle = _clean_dots(data) or _clean_has(data)
    return puzzle and under(options, puzzle)


def under(options: HashiRules, puzzle: Hashi) -> Hashi:
    rules = named_rules(options, puzzle.rules)
    return puzzle.with_rules(rules) if rules else puzzle


def _clean_dots(data: bytes) -> Hashi | None:
    size = _rectangle(data, _CLEAN_CELLS)
    if not size:
        return None
    puzzle = Hashi(*size, data.translate(_CELL_VALUES, b"\n"), ASSIGNMENT, UNNAMED_RULES)
    return puzzle if is_as_assigned(puzzle, b"0" in data) else None


def is_as_assigned(puzzle: Hashi, has_zero: bool) -> bool:
    """For a grid with one character for each cell. One line of digits could be anything."""
    return not ((has_zero and puzzle.rows == 1) or ruled_edge(puzzle.grid, puzzle.cols, has_zero))


def _clean_has(data: bytes) -> Hashi | None:
    header, _, body = data.partition(b"\n")
    size = _rectangle(body.translate(None, b" "), _DIGITS)
    # In a grid of three columns the header could be a row.
    if not size or size[1] <= 3 or b"00" in body.translate(_DIGITS_AS_ZERO):
        return None
    rows, cols = size
    grid = body.translate(_CELL_VALUES, b" \n")
    islands = len(grid) - grid.count(WATER)
    headers = (b"%d %d %d" % (rows, cols, islands), b"%d %d %d" % (cols, rows, islands))
    return Hashi(rows, cols, grid, CLASSIC) if header in headers and WATER in grid else None


def _rectangle(data: bytes, symbols: bytes) -> tuple[int, int] | None:
    """The size, if the lines are equally long and hold only these symbols."""
    breaks = data.translate(None, symbols)
    rows = len(breaks) + 1
    cols = len(data) // rows
    is_rectangle = len(data) == rows * (cols + 1) - 1 and data[cols :: cols + 1] == breaks
    if is_rectangle and not breaks.strip(b"\n") and HASHI_LIMITS.allow(rows, cols):
        return rows, cols
    return None
