"""On a square board, indentation of whole cells may stand for holes at the start of a row."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, proposed
from hashi_hidato.formats.grid_lines import sizes_in
from hashi_hidato.formats.hidato import grids
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.text import Line
from hashi_hidato.formats.tokens import is_rectangle, split_rows
from hashi_hidato.options import common
from puzzle_model.advice import Message, Use
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import HIDATO_LIMITS

_INDENTED = common.form("indented")


def candidates(lines: Sequence[Line], form: str | None, fillers: Fillers) -> list[Candidate]:
    """With the rows set flush, and with holes for their indentation."""
    rows = [line for line in lines if line.text.strip()]
    if form in ("sized", "grid") or not rows or grids.is_stream(lines):
        return grids.candidates(lines, form, fillers)
    sizes = sizes_in(rows[0].text)[-2:]
    if holes := sizes and leading_holes(rows[1:]):
        body = split_rows(rows[1:], HIDATO_LIMITS)
        width = max(start + len(row.cells) for start, row in zip(holes, body, strict=True))
        if sorted(sizes) == sorted((len(body), width)):
            return proposed(_INDENTED, PLAIN, partial(grids.from_rows, body, fillers, holes))
    flush = [] if form else grids.candidates(lines, None, fillers)
    if holes := leading_holes(rows):
        table = split_rows(rows, HIDATO_LIMITS)
        is_ragged = not (is_rectangle(table) or grids.has_brackets(table))
        standing = GUESS if is_ragged else REMOTE if _may_be_incidental(holes) else PLAIN
        holed = partial(grids.from_rows, table, fillers, holes)
        return flush + proposed(
            _INDENTED, PLAIN if form else standing, holed, "it was filled with holes"
        )
    if form:
        raise PuzzleError(
            Message(Use(_INDENTED), " needs cells that stand in columns, some rows indented")
        )
    if not sizes and _is_deep(rows):
        return proposed({}, GUESS, lambda: flush, "its indentation was not taken for holes")
    return flush


def leading_holes(rows: Sequence[Line]) -> list[int] | None:
    """How many cells each row is indented by; None unless some are, and all stand in columns."""
    indents = {len(row.text) - len(row.text.lstrip(" ")) for row in rows}
    if not rows or max(indents) - min(indents) < 2:
        return None
    if sum(len(row.text) for row in rows) > 12 * HIDATO_LIMITS.cells:
        return None
    if any(mark in row.text for row in rows for mark in ",;\t"):
        return None
    spans = [[cell.span() for cell in re.finditer(r"\[.{0,9}?\]|\S+", row.text)] for row in rows]
    for edge in 1, 0:  # cells may be set flush right or flush left
        places = [[span[edge] for span in row] for row in spans]
        pitches = {right - left for row in places for left, right in pairwise(row)}
        margin = min(row[0] for row in places)
        if len(pitches) == 1:
            (pitch,) = pitches
            if not any((row[0] - margin) % pitch for row in places):
                holes = [(row[0] - margin) // pitch for row in places]
                return holes if any(holes) else None
    return None


def _is_deep(rows: Sequence[Line]) -> bool:
    """Is one row indented by a cell more than another, whether or not they stand in columns?"""
    indents = [len(row.text) - len(row.text.lstrip(" ")) for row in rows]
    words = rows[0].text.split(None, 100)[:100]
    return len(words) > 1 and max(indents) - min(indents) > max(map(len, words)) + 1


def _may_be_incidental(holes: list[int]) -> bool:
    """As in a program's string, whose first row follows the quotes; or as for hexagons."""
    is_string = not holes[0] and len(set(holes[1:])) == 1
    return len(holes) > 2 and (is_string or len(set(holes[::2])) == len(set(holes[1::2])) == 1)
