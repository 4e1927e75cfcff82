"""Reads an answer to a Hashi: a picture, JSON, a saved game, or the puzzle with no bridge yet."""

import re
from functools import partial

from hashi_hidato.formats.answer_text import (
    NoGrid,
    SecondGrid,
    first_filled,
    json_number,
    json_rows,
    read_output,
    the_one,
    without_borders,
)
from hashi_hidato.formats.choice import outcome
from hashi_hidato.formats.collection import read_one
from hashi_hidato.formats.hashi import pzprv3, tatham
from hashi_hidato.formats.hashi.any_form import HashiReader
from hashi_hidato.formats.hashi.finding import pictures, without_chatter
from hashi_hidato.formats.hashi.tracing import is_drawn, trace
from hashi_hidato.formats.text import Line, joined
from puzzle_model.base import Fault, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.picture import CLUE_SYMBOLS
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.words import place

# Far above any rule's limit, which is the checker's to enforce.
_COUNT_BOUND = 100
_QUOTED_CELL = r"""(?:"(?:\\"|[^"]{0,2})"|'[^']{0,2}')"""
_QUOTED_ROW = rf"\[\s*{_QUOTED_CELL}(?:[\s,]+{_QUOTED_CELL})*[\s,]*\]"
_SYMBOLS = {str(clue): symbol for clue, symbol in enumerate(CLUE_SYMBOLS) if clue} | {
    "": " ",
    '\\"': '"',
}


def read_answer(puzzle: Hashi, data: str | bytes) -> Written | None:
    """A count of bridges for each link; None for "No solution."."""
    return read_output(puzzle, data, partial(_read, puzzle))


def _read(puzzle: Hashi, lines: list[Line]) -> Written:
    first = first_filled(lines)
    if first and (tatham.starts_save(first.text) or pzprv3.starts_file(first.text)):
        saved = read_one(joined(lines), HashiReader({}))
        if (saved.cols, saved.grid) != (puzzle.cols, puzzle.grid):
            raise first.error("this is a saved game of another puzzle")
        return saved.written_so_far()
    try:
        drawn = without_borders(puzzle, _unquoted(lines), _as_picture)
        found = json_rows(drawn, "bridges")
        if lists := [each for each in found if _are_bridges(puzzle, each[1])]:
            readings = [(line, _from_json(puzzle, line, rows)) for line, rows in lists]
            return the_one(readings, puzzle.blank_answer().values)
        if found and first and first.text.lstrip().startswith(("{", "[")):
            return _from_json(puzzle, *found[0])  # which tells what is wrong with it
        written = _from_pictures(puzzle, drawn)
    except (PuzzleError, NoGrid):
        if same := _as_the_puzzle(puzzle, lines):
            return same
        raise
    if written[1] and not _has_dashes_among_dots(drawn):
        return _as_the_puzzle(puzzle, lines) or written
    return written


def _unquoted(lines: list[Line]) -> list[Line]:
    """With the row of a picture for each list of quoted cells, such as `["3", "-", "1"]`."""
    plain = []
    for line in lines:
        rows = [re.findall(_QUOTED_CELL, row) for row in re.findall(_QUOTED_ROW, line.text)]
        texts = (_as_picture([cell[1:-1] for cell in row]) for row in rows)
        plain += [Line(line.number, text) for text in texts] or [line]
    return plain


def _as_picture(cells: list[str]) -> str:
    """One character for each cell."""
    return "".join(_SYMBOLS.get(cell, cell) for cell in cells)


def _are_bridges(puzzle: Hashi, rows: list[list[object]]) -> bool:
    """A grid of five columns may be the puzzle again."""
    return {*map(len, rows)} <= {5} and [item for row in rows for item in row] != [*puzzle.grid]


def _from_pictures(puzzle: Hashi, lines: list[Line]) -> Written:
    blank = puzzle.blank_answer().values
    found = pictures(puzzle, lines)
    if not found:
        rest = without_chatter(lines)
        if first_filled(lines) and not any(_has_bridges(line) or _has_digit(line) for line in rest):
            if puzzle.board.island_count:
                raise NoGrid
            return blank, []
        return trace(puzzle, rest)
    readings = [(picture[0], _from_picture(puzzle, picture)) for picture in found]
    written = the_one(readings, blank)
    # After the bare puzzle or a draft may come a picture whose islands are not the puzzle's.
    rest = without_chatter([line for line in lines if line.number > found[-1][-1].number])
    rows = [line for line in rest if is_drawn(line.text) and _has_digit(line)]
    if any(map(_has_bridges, rows)):
        if written == (blank, []):
            return trace(puzzle, rest)
        if rows[1:] and 2 * len(re.findall("[1-9]", joined(rows))) > puzzle.board.island_count:
            raise SecondGrid(rows[0].number)
    return written


def _from_picture(puzzle: Hashi, lines: list[Line]) -> Written:
    written = trace(puzzle, lines)
    is_suspect = written[1] and not _has_dashes_among_dots(lines)
    return (_as_the_puzzle(puzzle, lines) if is_suspect else None) or written


def _has_bridges(line: Line) -> bool:
    return is_drawn(line.text) and bool(line.text.strip(" .0123456789abcdefg?"))


def _has_digit(line: Line) -> bool:
    return any(digit in line.text for digit in "123456789")


def _as_the_puzzle(puzzle: Hashi, lines: list[Line]) -> Written | None:
    for form in None, "cells", "sized":
        other = outcome(partial(read_one, joined(lines), HashiReader({"from_": form})))
        if isinstance(other, Hashi) and (other.cols, other.grid) == (puzzle.cols, puzzle.grid):
            return other.written_so_far()
    return None


def _has_dashes_among_dots(lines: list[Line]) -> bool:
    """A dash is water in a puzzle file, but beside other water it can only be a bridge."""
    text = joined([line for line in without_chatter(lines) if " " not in line.text.strip()])
    return "-" in text and ("." in text or "0" in text)


def _from_json(puzzle: Hashi, line: Line, bridges: list[list[object]]) -> Written:
    link_between = puzzle.links_by_ends()
    counts = [0] * len(link_between)
    faults = []
    ranges = [*[(puzzle.rows, "a row"), (puzzle.cols, "a column")] * 2, (_COUNT_BOUND, "a count")]
    for bridge in bridges:
        if len(bridge) != len(ranges):
            raise line.error("a bridge is five numbers: row, column, row, column and count")
        *ends, count = (json_number(line, item, *ranges[at]) for at, item in enumerate(bridge))
        first, second = sorted([(ends[0], ends[1]), (ends[2], ends[3])])
        link = link_between.get((first, second))
        if link is not None and not counts[link]:
            counts[link] = count
            continue
        span = f"from {place(first)} to {place(second)}"
        if link is not None:
            raise line.error(f"the bridge {span} is listed twice")
        text = f"The bridge {span} does not join two islands that see each other."
        faults.append(Fault(text, [first, second]))
    return counts, faults
