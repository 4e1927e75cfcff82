"""Reads puzz.link's own files: the name, the sizes, the clues, and perhaps a player's progress."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from hashi_hidato.formats.grid_lines import without_titles
from hashi_hidato.formats.text import Line, quoted
from hashi_hidato.formats.tokens import cell_values, check_width, is_number, split_rows
from puzzle_model.base import Cell, Fault, Notes, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC, LARGEST_CLUE, UNNUMBERED, WATER
from puzzle_model.limits import HASHI_LIMITS, bounded_int
from puzzle_model.words import counted, place

NAMES = ("hashi", "hashikake", "bridges")
_CLUES = {".": WATER, "-": UNNUMBERED} | {str(n): n for n in range(1, LARGEST_CLUE + 1)}
_STEPS = {"0": 0, "1": 1, "2": 2, "-1": 0}  # -1 marks "no bridge"


def starts_file(text: str) -> bool:
    return text.startswith("pzprv3") and bool(re.fullmatch(r"pzprv3(\.[0-9])?\s*", text))


def read_file(lines: Sequence[Line]) -> Hashi:
    data = takewhile(lambda line: not line.text.startswith(("info:", "history:")), lines[1:])
    filled = without_titles(list(data))
    sizes = [line.text.strip() for line in filled[1:3]]
    if len(sizes) < 2 or not all(map(is_number, sizes)):
        raise lines[0].error("a pzprv3 file goes on with the puzzle's name, its rows and columns")
    if (name := filled[0].text.strip()) not in NAMES:
        raise filled[0].error(f"this file is for {quoted(name)}, not for Hashi")
    rows, cols = map(bounded_int, sizes)
    HASHI_LIMITS.check(rows, cols, filled[1].number)
    body = filled[3:]
    puzzle = Hashi(rows, cols, bytes(_table(filled[-1], body, rows, cols, _CLUES)), CLASSIC)
    if steps := body[rows:]:
        across_rows = rows if cols > 1 else 0
        across = _table(filled[-1], steps, across_rows, cols - 1, _STEPS)
        down = _table(filled[-1], steps[across_rows:], rows - 1, cols, _STEPS)
        for extra in steps[across_rows + rows - 1 :][:1]:
            raise extra.error("the file should have ended before this line")
        return puzzle.with_notes(Notes(progress=_progress(puzzle, across, down)))
    return puzzle


def _table(
    last: Line, lines: list[Line], rows: int, cols: int, values: dict[str, int]
) -> list[int]:
    def value_of(token: str) -> int:
        if token not in values:
            raise PuzzleError(f"{quoted(token)} has no meaning in this part of a pzprv3 file")
        return values[token]

    if len(lines) < rows:
        raise last.error(f"the file ends {counted(rows - len(lines), 'line')} too soon")
    table = split_rows(lines[:rows], HASHI_LIMITS, at_tabs=False)
    check_width(table, cols, "the sizes ask for")
    return cell_values(table, value_of)


def _progress(puzzle: Hashi, across: list[int], down: list[int]) -> Written:
    """A step joins two cells that touch. A bridge is all the steps of a link."""
    drawn: dict[tuple[Cell, Cell], int] = {}
    for steps, width, (dr, dc) in (across, puzzle.cols - 1, (0, 1)), (down, puzzle.cols, (1, 0)):
        for index, count in enumerate(steps):
            if count:
                row, column = divmod(index, width)
                drawn[(row, column), (row + dr, column + dc)] = count
    counts, faults = [], []
    for ends, link in puzzle.links_by_ends().items():
        (top, left), (bottom, right) = ends
        cells = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
        seen = {drawn.pop(step, 0) for step in pairwise(cells)}
        counts.append(min(seen) if len(seen) == 1 else 0)
        if len(seen) > 1:
            trouble = "stops in open water" if 0 in seen else "changes its count on the way"
            faults.append(Fault(f"The bridge {puzzle.board.link_words(link)} {trouble}.", ends))
    for step in list(drawn)[:1]:
        faults.append(Fault(f"The bridge at {place(step[0])} stops in open water.", step))
    return counts, faults
