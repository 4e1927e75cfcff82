"""Reads a list of clues: the size, perhaps a count, then a line `row column number` for each."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from hashi_hidato.formats.choice import REMOTE, Candidate, outcome
from hashi_hidato.formats.grid_lines import is_title, sizes_in, without_titles
from hashi_hidato.formats.text import Line
from hashi_hidato.options import common
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK
from puzzle_model.limits import HIDATO_LIMITS, TOO_LARGE
from puzzle_model.words import counted

FORM = "rowcol"


def candidates(lines: Sequence[Line]) -> list[Candidate]:
    """For lines that can also be read as a grid."""
    found = outcome(partial(read, lines))
    is_list = isinstance(found, Hidato) and len(found.clues()) > 1
    return [Candidate([found], common.form(FORM), REMOTE)] if is_list else []


def read(lines: Sequence[Line]) -> Hidato:
    """Places count from 0, or from 1 if one of them equals the size."""
    lines = [line for line in without_titles(lines) if not is_title(line.text)]
    fields = [sizes_in(line.text[:80].strip(" ()[]")) for line in lines]
    above = list(takewhile(lambda numbers: len(numbers) in (1, 2), fields[:2]))
    if not above:
        raise PuzzleError("a list of clues starts with the board's size")
    rows, cols, entries = above[0][0], above[0][-1], fields[len(above) :]
    if len(above[-1]) > 1 and above[1:]:
        raise lines[1].error(f"this should count the lines below, which are {len(entries):,}")
    if above == [(rows, len(entries))] and rows != cols and "x" not in lines[0].text:
        raise lines[0].error(
            f"write {rows}x{cols}; or, if {cols} is the count, put it on the next line"
        )
    HIDATO_LIMITS.check(rows, cols, lines[0].number)
    first = int(any(each[:1] == (rows,) or each[1:2] == (cols,) for each in entries))
    cells = [BLANK] * (rows * cols)
    for line, entry in zip(lines[len(above) :], entries, strict=True):
        if len(entry) != 3 or not 0 < entry[2] < TOO_LARGE:
            raise line.error("a line of a list of clues has a row, a column and a number from 1")
        row, column = entry[0] - first, entry[1] - first
        if not (0 <= row < rows and 0 <= column < cols):
            raise line.error(f"counting from {first}, this is outside the {rows}x{cols} board")
        if cells[row * cols + column]:
            raise line.error("an earlier line has a clue at this place too")
        cells[row * cols + column] = entry[2]
    puzzle = Hidato(rows, cols, cells)
    if above[1:] and above[1][0] != len(entries):
        claimed = f"line {lines[1].number} counts {counted(above[1][0], 'clue')}"
        return puzzle.with_warning(f"{claimed}, but the list has {len(entries):,}")
    return puzzle
