"""On a square board, indentation of whole cells may stand for holes at the start of a row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hashi_hidato.formats.text import Line
from puzzle_model.limits import HIDATO_LIMITS

FORM = "indented"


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


def is_deep(rows: Sequence[Line]) -> bool:
    """Is one row indented by a cell more than another, whether or not they stand in columns?"""
    indents = [len(row.text) - len(row.text.lstrip(" ")) for row in rows]
    words = rows[0].text.split(None, 100)[:100]
    pitch = max(map(len, words)) + 1
    return len(words) > 1 and max(indents) - min(indents) > pitch


def may_be_incidental(holes: list[int]) -> bool:
    """As in a program's string, whose first row follows the quotes; or as for hexagons."""
    is_string = len(holes) > 2 and not holes[0] and len(set(holes[1:])) == 1
    return is_string or (len(holes) > 2 and len(set(holes[::2])) == len(set(holes[1::2])) == 1)
