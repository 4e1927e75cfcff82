"""Reads a player's answer to a Hashi: a picture, JSON, or the puzzle itself with no bridge yet."""

from contextlib import suppress

from hashi_hidato.formats.answer_text import answer_lines, json_number, json_rows
from hashi_hidato.formats.hashi.any_form import read_any_form
from hashi_hidato.formats.hashi.tracing import picture_lines, trace
from hashi_hidato.formats.text import Line
from puzzle_model.base import Fault
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.words import place

# Far above any rule's limit, which is the checker's to enforce.
_COUNT_BOUND = 100


def read_answer(puzzle: Hashi, data: str | bytes) -> tuple[list[int], list[Fault]]:
    """A count of bridges for each link, and the faults that counts cannot express."""
    lines = answer_lines(data)
    if found := json_rows(lines, "bridges"):
        return _from_json(puzzle, *found)
    untouched: tuple[list[int], list[Fault]] = [0] * puzzle.board.link_count, []
    try:
        counts, faults = trace(puzzle, lines)
    except PuzzleError:
        if _is_the_puzzle(puzzle, lines):
            return untouched
        raise
    if faults and not _has_dashes_among_dots(lines) and _is_the_puzzle(puzzle, lines):
        return untouched
    return counts, faults


def _is_the_puzzle(puzzle: Hashi, lines: list[Line]) -> bool:
    text = "\n".join(line.text for line in lines)
    for form in None, "cells", "sized":
        with suppress(PuzzleError):
            other = read_any_form(text, form)
            if (other.cols, other.grid) == (puzzle.cols, puzzle.grid):
                return True
    return False


def _has_dashes_among_dots(lines: list[Line]) -> bool:
    """A dash is water in a puzzle file, but beside other water it can only be a bridge."""
    text = "\n".join(line.text for line in picture_lines(lines) if " " not in line.text.strip())
    return "-" in text and ("." in text or "0" in text)


def _from_json(
    puzzle: Hashi, line: Line, bridges: list[list[object]]
) -> tuple[list[int], list[Fault]]:
    board = puzzle.board
    link_between = {board.link_cells(link): link for link in range(board.link_count)}
    counts = [0] * board.link_count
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
