"""What the answers to both puzzles share: JSON, and what a program prints besides a grid."""

import json
import re
from collections.abc import Callable

from hashi_hidato.formats.grid_lines import is_result_heading
from hashi_hidato.formats.text import (
    Line,
    characters,
    check_size,
    decode,
    joined,
    numbered_lines,
    quoted,
)
from puzzle_model.base import Puzzle, Written
from puzzle_model.errors import PuzzleError

_NO_SOLUTION = (
    r"(?i)\bno (?:valid |possible )?solutions?\b|\bun(?:solvable|sat(?:isfiable)?)\b"
    r"|\b(?:not solvable|cannot be solved)\b"
)
_CRASH = r"(?m)^(?:.{0,200}Traceback \(most recent|Exception in thread|Segmentation fault)"
_SPARE_SIZE, _SPARE_LINES = 2**20, 20_000  # beyond what the cells themselves may take
_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_PROMPT = r".{0,200}[^\W\d]{2}.{0,40}?[:?>] ?"


class NoGrid(Exception):
    """The text has nothing that is meant as a grid."""


def read_output(
    puzzle: Puzzle, data: str | bytes, read: Callable[[list[Line]], Written]
) -> Written | None:
    """What `read` finds in a player's file or a program's output; None for "No solution."."""
    check_size(data)
    text = decode(re.sub(_COLOUR, "", data if isinstance(data, str) else characters(data)))
    area = puzzle.rows * puzzle.cols
    if len(text) > _SPARE_SIZE + 100 * area or text.count("\n") > _SPARE_LINES + 10 * area:
        raise PuzzleError("this is past the limit on the size of an answer to this puzzle")
    lines = _one_result(numbered_lines(text))
    last = first_filled(lines[::-1])
    if not last:
        return read(lines)
    has_crashed = re.search(_CRASH, text)
    says_none = not has_crashed and re.search(_NO_SOLUTION, text)
    no_grid = last.error(f"no grid was found; the last line is {quoted(last.text.strip(), 120)}")
    try:
        written = read(lines)
    except NoGrid:
        if not says_none:
            raise no_grid from None
        return None
    except PuzzleError:
        if not (has_crashed or says_none):
            raise
    else:
        # A program may print the puzzle before it fails.
        if not (has_crashed or says_none) or written != (puzzle.blank_answer().values, []):
            return written
    if has_crashed:
        raise no_grid
    return None


def _one_result(lines: list[Line]) -> list[Line]:
    """Without the `==> name <==` above it."""
    headings = [line for line in lines if is_result_heading(line.text)]
    if len(headings) > 1:
        raise headings[1].error("a second result starts here; give one answer in a file")
    is_headed = headings and headings[0] is first_filled(lines)
    return lines[headings[0].number :] if is_headed else lines


def without_prompt(line: Line) -> Line:
    """Piped input is not echoed, so a program's first row follows its prompt on the same line."""
    match = re.match(_PROMPT, line.text) if re.search("[:?>]", line.text[:250]) else None
    if not match or not line.text[match.end() :].strip():
        return line
    return Line(line.number, line.text[match.end() :], match.end())


def the_one(readings: list[tuple[Line, Written]], blank: list[int]) -> Written:
    """Of the grids in one output, each with its first line, the one that is not the bare puzzle."""
    filled = [(line, written) for line, written in readings if written != (blank, [])]
    for line, written in filled[1:]:
        if written != filled[0][1]:
            raise line.error("a second, different grid starts here; give one answer in a file")
    return (filled or readings)[0][1]


def first_filled(lines: list[Line]) -> Line | None:
    return next((line for line in lines if line.text.strip()), None)


def json_rows(lines: list[Line], key: str) -> tuple[Line, list[list[object]]] | None:
    """Where a JSON answer starts, and its list of lists, alone or under `key`; None if not JSON."""
    first = first_filled(lines)
    if not first or not re.match(r"\s*(?:\{|\[\s*[\[\]])", joined(lines)):
        return None
    try:
        result = json.loads(joined(lines).replace("None", "null"))
    except json.JSONDecodeError as error:
        is_second = error.msg == "Extra data"
        cause = "give one answer at a time" if is_second else f"this is not JSON: {error.msg}"
        raise lines[error.lineno - 1].error(cause, error.colno - 1) from None
    except (ValueError, RecursionError):
        raise first.error("this JSON has too long a number or is nested too deeply") from None
    result = result if isinstance(result, dict) else {key: result}
    if key not in result:
        raise first.error(f'this JSON holds no answer: it has no "{key}"')
    rows = result[key]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise first.error(f'"{key}" must be a list of lists')
    return first, rows


def json_number(line: Line, item: object, bound: int, meaning: str) -> int:
    """An item that must be a whole number from 0 to `bound` - 1."""
    if type(item) is not int or not 0 <= item < bound:
        shown = quoted(str(item)) if isinstance(item, int | float | str) else "an item"
        raise PuzzleError(f"{shown} is not {meaning} from 0 to {bound - 1:,}", line.number)
    return item
