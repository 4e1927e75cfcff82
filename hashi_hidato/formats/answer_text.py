"""What the answers to both puzzles share: the heading of a result, and JSON."""

import json

from hashi_hidato.formats.grid_lines import is_result_heading
from hashi_hidato.formats.text import Line, decode, numbered_lines, quoted
from puzzle_model.errors import PuzzleError


def answer_lines(data: str | bytes) -> list[Line]:
    """The lines of one result, without the `==> name <==` above it."""
    lines = numbered_lines(decode(data))
    headings = [line for line in lines if is_result_heading(line.text)]
    if len(headings) > 1:
        raise headings[1].error("a second result starts here; give one answer at a time")
    if headings and headings[0] is first_filled(lines):
        lines = lines[headings[0].number :]
    first = first_filled(lines)
    if first and first.text.strip() == "No solution.":
        raise first.error("this says that there is no solution; it is not an answer to check")
    return lines


def first_filled(lines: list[Line]) -> Line | None:
    return next((line for line in lines if line.text.strip()), None)


def json_rows(lines: list[Line], key: str) -> tuple[Line, list[list[object]]] | None:
    """The line where a JSON answer starts and its list of lists under `key`; None if not JSON."""
    first = first_filled(lines)
    if not first or not first.text.lstrip().startswith("{"):
        return None
    try:
        result = json.loads("\n".join(line.text for line in lines))
    except json.JSONDecodeError as error:
        is_second = error.msg == "Extra data"
        cause = "give one answer at a time" if is_second else f"this is not JSON: {error.msg}"
        raise lines[error.lineno - 1].error(cause, error.colno - 1) from None
    except (ValueError, RecursionError):
        raise first.error("this JSON has too long a number or is nested too deeply") from None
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
