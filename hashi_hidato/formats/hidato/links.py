"""Rikudo's links: a line `link 1,2 2,2` names two cells, by row and column as typed, from 1."""

import re
from collections.abc import Sequence

from hashi_hidato.formats.text import Line
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE, Link
from puzzle_model.limits import bounded_int
from puzzle_model.words import place

# Loose, so that a link with a typo is reported and not skipped. A title has words after "Link".
_START = re.compile(r'(?i)[\s,;"]{0,200}links?\W{0,20}(?:\w{0,9}\d\W{1,20}\w{0,9}\d|\w{1,3} ?,)')
_CELL = r"\(?([0-9]+) ?[,; ] ?([0-9]+)\)?"
_LINK = re.compile(rf"(?i)[ ,;]*links?[ ,;:]*{_CELL}[ ,;-]+{_CELL}[ ,;]*(?:(?:#|%|//).*)?")
_LONGEST = 1_000


def is_link(text: str) -> bool:
    return _START.match(text) is not None


def with_links(puzzle: Hidato, lines: Sequence[Line]) -> Hidato:
    return puzzle.with_links(_link(puzzle, line) for line in lines).with_notes(puzzle.notes)


def _link(puzzle: Hidato, line: Line) -> Link:
    match = _LINK.fullmatch(" ".join(line.text[:_LONGEST].replace('"', " ").split()))
    if not match:
        raise line.error("a link is the row and column of two cells, such as: link 1,2 2,2")
    numbers = [bounded_int(digits) - 1 for digits in match.groups()]
    one, other = _cell(puzzle, line, *numbers[:2]), _cell(puzzle, line, *numbers[2:])
    board = puzzle.board
    if one == other:
        raise line.error(f"this links the cell at {board.cell_words(one)} to itself")
    if not board.touches(one, other):
        raise line.error(
            f"the cells at {board.cell_words(one)} and at {board.cell_words(other)} cannot be "
            f"linked: they do not touch when the moves are {puzzle.moves}"
        )
    return one, other


def _cell(puzzle: Hidato, line: Line, row: int, column: int) -> int:
    where = place((row, column))
    is_row = 0 <= row < puzzle.rows
    if not (is_row and 0 <= column < (puzzle.lengths[row] if puzzle.lengths else puzzle.cols)):
        advice = "; rows and columns count from 1" if min(row, column) < 0 else ""
        raise line.error(f"this links {where}, which is not on the board{advice}")
    if puzzle.cells[row * puzzle.cols + column] == HOLE:
        raise line.error(f"this links {where}, which is a hole")
    return row * puzzle.cols + column
