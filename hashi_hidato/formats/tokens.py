"""From lines to rows of cells, and from cells to values. Columns are worked out only for errors."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from hashi_hidato.formats.text import Line
from puzzle_model.advice import Words
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import Limits
from puzzle_model.words import counted, listed

SEPARATORS = " \t,;"
_BRACKETED_CELL = r"\[([^\[\]]*)\]|([^\s,;\[\]]+|[\[\]])"
_DECIMALS = r'(?<![^\s,;"])(-?[0-9]{1,9})\.0+(?![^\s,;"])'
_EXPONENTS = r'(?<![^\s,;"])-?[0-9](?:\.[0-9]{1,20})?[eE]\+0[0-8](?![^\s,;"])'
_DECIMAL_COMMAS = r'(?<![^\s;"])(-?[0-9]{1,9}),0+(?![^\s;"])'
_EMPTY_EDGE = 2  # so many empty rows or columns at an edge may be the board's own
_EDGES = (
    ("row", "at the top"),
    ("column", "on the left"),
    ("row", "at the bottom"),
    ("column", "on the right"),
)


class Row(NamedTuple):
    """The cells of a line: its tokens or its characters. An empty token is an empty cell."""

    line: Line
    cells: Sequence[str]

    def error(self, cause: Words, index: int) -> PuzzleError:
        """An error at a cell, or just past the last one."""
        start = end = 0
        for cell in self.cells[: index + 1]:
            start = max(end, self.line.text.find(cell, end))
            end = start + len(cell)
        return self.line.error(cause, start if index < len(self.cells) else end)


def is_number(token: str) -> bool:
    return token.isdigit() and token.isascii()


def split_cells(text: str, most: int, *, at_tabs: bool = True) -> list[str]:
    """The tokens of one line. Splitting stops soon after `most`, to spare the memory."""
    if "[" in text:
        matches = zip(range(most + 1), re.finditer(_BRACKETED_CELL, text), strict=False)
        return [(match[2] or match[1]).strip() for _, match in matches]
    # A program may write 3 as 3.0 or 3.0e+00, or between semicolons as 3,0.
    if "+0" in text:
        text = re.sub(_EXPONENTS, lambda match: str(float(match[0])), text, count=most + 1)
    if ".0" in text:
        text = re.sub(_DECIMALS, r"\1", text, count=most + 1)
    if ",0" in text and ";" in text:
        text = re.sub(_DECIMAL_COMMAS, r"\1", text, count=most + 1)
    delimiter = next((mark for mark in (",;\t" if at_tabs else ",;") if mark in text), None)
    if delimiter is None:
        return text.split(None, most)
    fields = list(map(str.strip, text.replace('"', " ").split(delimiter, most)))
    if " " not in "".join(fields):
        return fields
    cells: list[str] = []
    for field in fields:
        cells += field.split(None, max(0, most - len(cells))) or [""]
    return cells


def split_rows(lines: Sequence[Line], limits: Limits, *, at_tabs: bool = True) -> list[Row]:
    """The tokens of each line that has any."""
    at_tabs = at_tabs and tabs_separate(lines)
    # A header, and a delimiter at each end of each row, give tokens that are not cells.
    room = limits.cells + 2 * len(lines) + 3
    rows = []
    for line in lines:
        row = Row(line, split_cells(line.text, room, at_tabs=at_tabs))
        room -= len(row.cells)
        if room < 0:
            raise limits.refusal(line.number)
        if row.cells:
            rows.append(row)
    return rows


def tabs_separate(lines: Sequence[Line]) -> bool:
    """Do tabs stand between cells, or only before and after rows?"""
    if any("\t" in line.text.strip() for line in lines):
        return True
    # A spreadsheet with at most one number in each row.
    texts = [line.text for line in lines if line.text]
    return all("\t" in text and len(text.strip()) <= 2 for text in texts)


def without_margins(rows: list[Row], is_filler: Callable[[str], bool]) -> list[Row]:
    """Drop the empty cells around a grid that has a symbol of its own for an empty cell."""
    if not any("" in row.cells for row in rows):
        return rows
    filled = [row for row in rows if any(row.cells)]
    if not any(map(is_filler, set(tokens_of(filled)) - {""})):
        return rows
    spans = [filled_span(row.cells) for row in filled]
    starts, ends = zip(*spans, strict=True)
    inner = [Row(row.line, row.cells[starts[0] : ends[0]]) for row in filled]
    if len(set(spans)) > 1 or any("" in row.cells for row in inner):
        return rows
    return inner


def within_margins(
    rows: Sequence[Row], fits: Callable[[int, int], bool]
) -> Iterator[tuple[list[Row], str]]:
    """Each way to cut empty edges off a spreadsheet so that its size fits, and what is cut off.

    The board may have empty edges of its own. Equal margins above and on the left come first.
    """
    filled = [any(row.cells) for row in rows]
    if not (any(filled) and is_rectangle(rows) and any("" in row.cells for row in rows)):
        return
    columns = [any(column) for column in zip(*(row.cells for row in rows), strict=True)]
    empty = [edge.index(True) for edge in (filled, columns, filled[::-1], columns[::-1])]
    widths = [sorted({0, *range(max(0, most - _EMPTY_EDGE), most + 1)}) for most in empty]
    for cut in sorted(product(*widths), key=lambda cut: cut[0] != cut[1]):
        top, left, bottom, right = cut
        height, width = len(filled) - top - bottom, len(columns) - left - right
        if any(cut) and fits(height, width):
            inner = [Row(line, cells[left:][:width]) for line, cells in rows[top:][:height]]
            edges = zip(cut, _EDGES, strict=True)
            yield inner, listed([f"{counted(n, noun)} {side}" for n, (noun, side) in edges if n])


def filled_span(cells: Sequence[str]) -> tuple[int, int]:
    filled = list(map(bool, cells))
    return filled.index(True), len(filled) - filled[::-1].index(True)


def tokens_of(rows: Sequence[Row]) -> list[str]:
    return list(chain.from_iterable(row.cells for row in rows))


def cell_values(rows: Sequence[Row], value_of: Callable[[str], int]) -> list[int]:
    """Every cell's value. `value_of` sees each distinct token once; its errors gain a place."""
    tokens = tokens_of(rows)
    values = dict.fromkeys(tokens, 0)
    for token in values:
        try:
            values[token] = value_of(token)
        except PuzzleError as error:
            row = next(row for row in rows if token in row.cells)
            raise row.error(error.cause, row.cells.index(token)) from None
    return list(map(values.__getitem__, tokens))


def is_rectangle(rows: Sequence[Row]) -> bool:
    return len({len(row.cells) for row in rows}) == 1


def common_width(rows: Sequence[Row]) -> int:
    """The length of every row. If they differ, the error blames one that is in the minority."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    model = next(row for row in rows if len(row.cells) == width)
    check_width(rows, width, f"line {model.line.number} has")
    return width


def check_width(rows: Sequence[Row], width: int, source: str) -> None:
    for row in rows:
        if len(row.cells) != width:
            found, wanted = counted(len(row.cells), "cell"), counted(width, "cell")
            cause = f"this row has {found}, but {source} {wanted}"
            raise row.error(cause, min(width, len(row.cells)))
