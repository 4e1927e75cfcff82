"""What a spreadsheet has around its grid: rulers, and an empty row beside a title."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from hashi_hidato.formats.grid_lines import Notation, grid_lines, is_comment, split_tokens
from hashi_hidato.formats.guesses import P, attempt, doubting, is_plausible
from hashi_hidato.formats.text import Line
from hashi_hidato.formats.tokens import SEPARATORS
from puzzle_model.errors import PuzzleError

RULERS = "rulers"
_FIRST_CELL = r'[\s,;]*"?(\w{1,6})(?:\.0+)?"? *(?:[,;\t:|]|(?<= )|$)'
_TALLEST_SHEET = 20_000  # rows; trying each reading of more would be slow
_NO_COINCIDENCE = 4  # cells of a lone ruler


def read_sheet(
    lines: Sequence[Line],
    notation: Notation,
    read: Callable[[Sequence[Line]], P],
    read_bare: Callable[[Sequence[Line]], P],
    form: str | None,
    literal_form: str,
) -> P:
    """`read_bare` takes rows with no header. `--from literal_form` takes cells as they stand."""
    rows = grid_lines(lines, notation)
    if form != RULERS and (form or len(rows) > _TALLEST_SHEET):
        return read(rows)
    unruled = partial(_read_unruled, read, read_bare, form, literal_form)
    trimmed = _without_spacing(lines, rows)
    if len(trimmed) == len(rows):
        return unruled(rows)
    puzzle, rival = attempt(unruled, trimmed), attempt(unruled, rows)
    if rival and (puzzle is None or (rival.is_plausible() and not puzzle.is_plausible())):
        return rival
    puzzle = puzzle or unruled(trimmed)
    if rival and len(rival.blank_answer().values) == len(puzzle.blank_answer().values):
        return puzzle  # a row of water changes no verdict
    doubt = f"the empty row beside the title may be one of the grid (--from {literal_form})"
    return doubting(puzzle, rival, f"{doubt}; if it is not, delete it")


def _without_spacing(lines: Sequence[Line], rows: list[Line]) -> list[Line]:
    """The rows, less an empty one below a title or above a footnote."""
    used = [row for row in rows if row.text.strip(" ")]
    if len(used) < 2:
        return rows
    titles = [
        line.number
        for line in lines
        if not used[0].number <= line.number <= used[-1].number
        and line.text.strip()
        and (not is_comment(line.text) or line.text[-1] in ",;\t")
    ]
    if not titles:
        return rows
    beside = [used[0]] * (titles[0] < used[0].number) + [used[-1]] * (titles[-1] > used[-1].number)
    spacing = [row for row in beside if not row.text.strip(SEPARATORS + '"')]
    return [row for row in rows if row not in spacing]


def _read_unruled(
    read: Callable[[Sequence[Line]], P],
    read_bare: Callable[[Sequence[Line]], P],
    form: str | None,
    literal_form: str,
    rows: list[Line],
) -> P:
    filled = [row for row in rows if row.text.strip(SEPARATORS)]
    inner, sides, length = _inside_rulers(filled, rows, read_bare)
    if form:
        if not sides:
            raise PuzzleError("--from rulers needs a first row or column that counts 1, 2, 3")
        return read_bare(inner)
    if not sides:
        return read(rows)
    literal = attempt(read, rows)
    puzzle = attempt(read_bare, inner)
    if sides == 2:
        are_rulers = (
            length > 2 or literal is None or (puzzle is not None and not is_plausible(literal))
        )
    else:
        is_long = length >= _NO_COINCIDENCE and not is_plausible(literal)
        are_rulers = is_plausible(puzzle) and (is_long or literal is None)
    doubt = (
        f"the numbers along its edge may be rulers (--from {RULERS}) "
        f"or clues (--from {literal_form})"
    )
    if not are_rulers:
        return doubting(literal or read(rows), puzzle, doubt)
    puzzle = puzzle or read_bare(inner)
    if literal and (sides == 1 or length <= 2):
        puzzle.warning = f"{doubt}; they were taken for rulers"
    return doubting(puzzle, literal, doubt)


def _inside_rulers(
    filled: list[Line], rows: list[Line], read_bare: Callable[[Sequence[Line]], P]
) -> tuple[list[Line], int, int]:
    """The rows without their rulers, how many rulers there are, and the length of the shorter."""
    if len(filled) < 2:
        return rows, 0, 0
    top, *body = filled
    labels = [cell for cell in split_tokens(top.text) if cell]
    if len(labels) == 1 and not top.text.startswith(tuple(",;\t")):
        labels = list(labels[0][:10])
    has_corner = len(labels) > 2 and not labels[0].strip("0").isdigit()
    has_top = _counts_up(labels) or (has_corner and _counts_up(labels[1:]))
    has_empty_corner = top.text.startswith(tuple(",;\t"))
    is_sizeable = has_empty_corner or min(len(labels), len(body)) > 1
    if is_sizeable and (inner := _without_row_labels(body)):
        if has_top:
            inner = _without_unlabelled_columns(inner, top)
            puzzle = attempt(read_bare, inner)
            if puzzle is None or _counts_up(labels[-puzzle.cols :], puzzle.cols):
                return inner, 2, min(puzzle.cols if puzzle else len(labels) - 1, len(body))
        if has_empty_corner and len(body) >= _NO_COINCIDENCE:  # whatever heads the columns
            return inner, 1, len(body)
    # One ruler alone could well be clues, so it is only looked for in a spreadsheet.
    if not any(mark in top.text.strip() for mark in ",;\t"):
        return rows, 0, 0
    if len(labels) > 2 and _counts_up(labels, len(split_tokens(body[0].text))):
        return [row for row in rows if row.number > top.number], 1, len(labels)
    if len(filled) > 2 and (inner := _without_row_labels(filled)):
        return inner, 1, len(filled)
    return rows, 0, 0


def _without_unlabelled_columns(rows: list[Line], top: Line) -> list[Line]:
    margin = top.text[len(top.text.rstrip(",;\t")) :]
    if not all(row.text.endswith(margin) for row in rows):
        return rows
    return [row._replace(text=row.text.removesuffix(margin) or "[]") for row in rows]


def _without_row_labels(rows: list[Line]) -> list[Line]:
    """None at all, unless the first cells count up."""
    labels: list[str] = []
    inner = []
    for row in rows:
        match = re.match(_FIRST_CELL, row.text[:200])
        if not match or (len(labels) == 2 and not _counts_up(labels)):
            return []
        labels.append(match[1])
        # `[]` is one empty cell, which would otherwise pass for an empty line.
        cells = row.text[match.end() :] or "[]"
        inner.append(Line(row.number, cells, row.offset + match.end()))
    return inner if _counts_up(labels) else []


def _counts_up(labels: list[str], length: int | None = None) -> bool:
    """As 0 1 2, 1 2 3 or A B C."""
    if not labels or length not in (None, len(labels)):
        return False
    if labels[0] in ("0", "1"):
        return all(label == str(n) for n, label in enumerate(labels, int(labels[0])))
    return all(label.upper() == _column_name(n) for n, label in enumerate(labels))


def _column_name(index: int) -> str:
    return (_column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
