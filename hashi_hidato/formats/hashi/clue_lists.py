"""Reads a list of islands, one a line: two coordinates counted from 0, and the clue."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile

from hashi_hidato.formats.choice import PLAIN, Candidate, outcome
from hashi_hidato.formats.grid_lines import is_title, sizes_in, split_tokens, without_titles
from hashi_hidato.formats.hashi.grids import cell_value
from hashi_hidato.formats.text import Line, quoted
from hashi_hidato.formats.tokens import SEPARATORS, Row, is_number
from hashi_hidato.options import common
from puzzle_model.base import UNNAMED_RULES, Cell
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT
from puzzle_model.limits import HASHI_LIMITS, bounded_int

# Which fields hold the row, the column and the clue.
ORDERS = {"xy": (1, 0, 2), "rowcol": (0, 1, 2)}
_ROW_NAMES, _COLUMN_NAMES = ("y", "row", "r"), ("x", "col", "column", "c")
_HEADING = re.compile(r'(?i)(?=.*\b(?:y|r|row)\b)[#" ]*[a-z][\w\s,;"]*')
_SIZES = r"#\s*([0-9]+)\s*:\s*([0-9]+)\s*\((xy|plain)\)"


def sizes_line(text: str) -> tuple[str, int, int] | None:
    """The form, rows and columns in `# WIDTH:HEIGHT (xy)` or `(plain)`."""
    match = "(" in text and re.fullmatch(_SIZES, text[:80].strip(SEPARATORS).lower())
    return (match[3], bounded_int(match[2]), bounded_int(match[1])) if match else None


def column_order(text: str) -> tuple[int, int, int] | None:
    """The order that a heading such as `x,y,n` or `row,col,value` gives."""
    if len(text) > 80 or not _HEADING.fullmatch(text):
        return None
    names = [name for name in split_tokens(text.lstrip("# ").lower()) if name]
    rows = [at for at, name in enumerate(names) if name in _ROW_NAMES]
    cols = [at for at, name in enumerate(names) if name in _COLUMN_NAMES]
    if len(names) != 3 or len(rows) != 1 or len(cols) != 1:
        return None
    return rows[0], cols[0], 3 - rows[0] - cols[0]


def read_list(lines: Sequence[Line], form: str = "xy") -> Hashi:
    order, size, entries = ORDERS[form], None, []
    for line in lines:
        if sizes := sizes_line(line.text):
            size = sizes[1:]
            HASHI_LIMITS.check(*size, line.number)
        elif named := column_order(line.text):
            order = named
        elif line.text.strip(SEPARATORS):
            entries.append(line)
    clues: dict[Cell, int] = {}
    entries = list(dropwhile(lambda line: is_title(line.text), without_titles(entries)))
    for line in entries:
        cell, clue = _entry(line, order)
        if cell in clues:
            raise line.error("an earlier line has an island at this place too")
        if size and (cell[0] >= size[0] or cell[1] >= size[1]):
            raise line.error(
                f"this place lies outside the board, which is {size[1]:,} wide and {size[0]:,} "
                "high; places count from 0"
            )
        clues[cell] = clue
    if not (size or clues):
        raise PuzzleError("the list has no islands")
    rows, cols = size or (max(r for r, _ in clues) + 1, max(c for _, c in clues) + 1)
    HASHI_LIMITS.check(rows, cols)
    grid = bytearray(rows * cols)
    for (row, column), clue in clues.items():
        grid[row * cols + column] = clue
    return Hashi(rows, cols, bytes(grid), ASSIGNMENT, UNNAMED_RULES)


def _entry(line: Line, order: tuple[int, int, int]) -> tuple[Cell, int]:
    fields = Row(line, split_tokens(line.text.strip(SEPARATORS + "()[]")))
    if len(fields.cells) != 3:
        raise line.error("a line of a list of islands has two coordinates and a clue")
    row, column, clue = (fields.cells[at] for at in order)
    for at in order[:2]:
        if not is_number(fields.cells[at]):
            raise fields.error(f"{quoted(fields.cells[at])} is not a row or a column", at)
    try:
        return (bounded_int(row), bounded_int(column)), cell_value(clue)
    except PuzzleError as error:
        raise fields.error(error.cause, order[2]) from None


def candidates(lines: Sequence[Line]) -> Iterator[Candidate]:
    """Three columns of numbers may be a list, if each line has a clue."""
    count = sum(len(sizes_in(line.text[:80].replace("\t", " "))) == 3 for line in lines)
    for form in ORDERS if count > 1 else ():
        puzzle = outcome(partial(read_list, lines, form))
        if isinstance(puzzle, Hashi) and puzzle.board.island_count == count:
            yield Candidate([puzzle], common.form(form), PLAIN)
