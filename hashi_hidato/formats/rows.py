"""A puzzle or an answer that a program hands over as a list of rows."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from numbers import Real

from hashi_hidato.formats.matrices import GIVEN
from hashi_hidato.formats.text import Line, Part, Text, quoted
from puzzle_model.errors import PuzzleError


def puzzle_text(rows: object, fillers: Mapping[object, str]) -> Text:
    """`fillers` has the symbols that some values stand for. An error's line is the row's number."""
    table = _table(rows)
    if isinstance(table, str):
        return table
    texts = [" ".join(fillers.get(cell) or str(cell) for cell in row) for row in table]
    if "" in texts:
        raise PuzzleError("this row has no cells", texts.index("") + 1)
    return Part([Line(number, text) for number, text in enumerate(texts, 1)], GIVEN)


def answer_text(rows: object) -> str:
    table = _table(rows)
    return table if isinstance(table, str) else json.dumps(table)


def _table(rows: object) -> str | list[list[int | str | None]]:
    """Rows that are all strings are the lines of a text."""
    listed = _items(rows)
    lines = [row.rstrip("\r\n") for row in listed if isinstance(row, str)]
    if lines and len(lines) == len(listed):
        return "\n".join(lines)
    return [[_cell(cell, n) for cell in _items(row)] for n, row in enumerate(listed, 1)]


def _items(value: object) -> list[object]:
    if not isinstance(value, Iterable) or isinstance(value, Mapping):
        raise TypeError(f"expected text or a list of rows, but found {type(value).__name__}")
    return list(value)


def _cell(cell: object, row: int) -> int | str | None:
    if cell is None or cell == "":
        return 0 if cell == "" else None
    if isinstance(cell, str) and not any(mark in cell for mark in " \t\n,;["):
        return cell
    if isinstance(cell, Real) and not isinstance(cell, bool):
        with suppress(OverflowError):
            if float(cell).is_integer():
                return int(float(cell))
    shown = quoted(cell) if isinstance(cell, str) else f"this {type(cell).__name__}"
    raise PuzzleError(f"{shown} is not a cell", row)
