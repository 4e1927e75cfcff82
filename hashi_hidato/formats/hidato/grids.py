"""Finds the shape of a Hidato: from its header if it has one, else from its lines."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from hashi_hidato.formats.grid_lines import Header, split_header, split_tokens
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.text import Line, joined
from hashi_hidato.formats.tokens import (
    Row,
    check_width,
    common_width,
    is_number,
    is_rectangle,
    split_rows,
    tokens_of,
    without_margins,
)
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.rules import HOLE
from puzzle_model.limits import HIDATO_LIMITS, bounded_int
from puzzle_model.words import counted

_IF_NO_HEADER = "if the grid has no header, use --from grid"


class Grid(NamedTuple):
    rows: int
    cols: int
    cells: list[int]


def is_stream(lines: Sequence[Line]) -> bool:
    """Are these ROWS COLS and just that many tokens?"""
    if sum(len(line.text) for line in lines) > 12 * HIDATO_LIMITS.cells:
        return False
    tokens = joined(lines).split()
    is_sized = len(tokens) > 2 and all(map(is_number, tokens[:2]))
    return is_sized and bounded_int(tokens[0]) * bounded_int(tokens[1]) == len(tokens) - 2


def cell_rows(lines: Sequence[Line], fillers: Fillers) -> list[Row]:
    return without_margins(split_rows(lines, HIDATO_LIMITS), fillers.may_be_blank)


def has_brackets(rows: Sequence[Row]) -> bool:
    return all(row.line.text.lstrip().startswith("[") for row in rows)


def without_first(rows: Sequence[Row], count: int) -> list[Row]:
    """The rows after their first `count` tokens, which are a header."""
    rest = []
    for row in rows:
        line, cells = row
        if 0 < count < len(cells):
            start = (row.error("", count).column or 1) - 1 - line.offset
            rest.append(
                Row(Line(line.number, line.text[start:], line.offset + start), cells[count:])
            )
        elif count <= 0:
            rest.append(row)
        count -= len(cells)
    return rest


def read_grid(lines: Sequence[Line], form: str | None, fillers: Fillers) -> Grid:
    if form == "grid":
        return from_rows(cell_rows(lines, fillers), fillers)
    if grid := _from_stream(lines, form, fillers):
        return grid
    header, below = split_header(lines)
    if header:
        body = cell_rows(below, fillers)
        if form or not _is_first_row(header, body, fillers):
            return _from_header(header, body, form, fillers)
    rows = cell_rows(lines, fillers)
    _refuse_miscounted_stream(rows, form)
    if form:
        raise rows[0].line.error("--from sized needs the sizes before the cells")
    return from_rows(rows, fillers)


def _refuse_miscounted_stream(rows: Sequence[Row], form: str | None) -> None:
    """With a token too few or too many, the assignment's form must not pass for another grid."""
    tokens = tokens_of(rows)
    if len(tokens) < 2 or not all(map(is_number, tokens[:2])) or has_brackets(rows):
        return
    height, width = map(bounded_int, tokens[:2])
    found = len(tokens) - 2
    is_one_way = len(rows) in (1, len(tokens))
    nearly_fits = abs(height * width - found) <= max(1, found // 10)
    if form or is_one_way or (nearly_fits and (height == width or not is_rectangle(rows))):
        raise _miscount(rows[0].line, height, width, found, f"; {_IF_NO_HEADER}")


def _from_stream(lines: Sequence[Line], form: str | None, fillers: Fillers) -> Grid | None:
    """The assignment's form: ROWS COLS and that many tokens, wherever the lines break."""
    rows = split_rows(lines, HIDATO_LIMITS, at_tabs=False)
    tokens = tokens_of(rows)
    if len(tokens) < 3 or not all(map(is_number, tokens[:2])):
        return None
    height, width = map(bounded_int, tokens[:2])
    if height * width != len(tokens) - 2:
        return None
    HIDATO_LIMITS.check(height, width, rows[0].line.number)
    body = without_first(rows, 2)
    cells = fillers.values(body)
    if form:
        return Grid(height, width, cells)
    others = {token for token in tokens if not is_number(token) or not token.strip("0")}
    # Tabs may hide empty cells, which a file that spells out its blanks does not have.
    table = rows if others else split_rows(lines, HIDATO_LIMITS)
    is_as_assigned = others <= {"--", "**"} and "" not in tokens_of(table)
    if len(table[0].cells) == 2:
        is_transposed = height != width and {len(row.cells) for row in body} == {height}
        if is_transposed and not is_as_assigned and min(height, width) > 1:
            raise rows[0].line.error(
                f"the header says {height} rows of {width}, but the lines show {width} rows of "
                f"{height}; swap the sizes, or use --from sized to keep them"
            )
    elif (
        len(table) > 1 and is_rectangle(table) and not (is_as_assigned and max(cells) <= len(cells))
    ):
        raise two_readings(rows[0].line)
    return Grid(height, width, cells)


def _is_first_row(header: Header, body: Sequence[Row], fillers: Fillers) -> bool:
    """Is a first line of numbers part of the grid? An error if it may be either."""
    sizes, cells = header.sizes, split_tokens(header.line.text)
    if not body:
        return len(sizes) != 2
    if header.certain:
        return False
    width = max(len(row.cells) for row in body)
    if len(sizes) == 1 and is_number(body[0].cells[0]) and not is_rectangle(body):
        return width != sizes[0]  # ROWS and COLS may stand on different lines.
    if width not in (len(cells), len(cells) - cells.count("")):
        return False
    shape = _shape(header)
    if sorted(shape) == sorted((len(body), width)) and is_rectangle(body):
        values = fillers.values(body)
        if len(sizes) != 3 or sizes[0] == len(values) - values.count(HOLE):
            if len(set(sizes) - set(values)) < len(sizes):
                return False  # As a row, it would repeat a number.
            raise two_readings(header.line)
    # Sizes that fit one way are more likely those of a grid with a row too few or too many.
    if len(cells) == 2:
        return 2 not in sizes and max(sizes) <= 2 * len(body) + 2
    return len(sizes) == 1 or shape != (width, width)


def _shape(header: Header) -> tuple[int, int]:
    sizes = header.sizes
    return (sizes[0], sizes[0]) if len(sizes) == 1 else (sizes[-2], sizes[-1])


def _from_header(header: Header, body: list[Row], form: str | None, fillers: Fillers) -> Grid:
    height, width = _shape(header)
    HIDATO_LIMITS.check(height, width, header.line.number)
    size = header.sizes[0] if len(header.sizes) == 3 else None
    cells = fillers.values(body, size)
    if len(cells) != height * width:
        if len(body) == height > 1 and (len(header.sizes) == 2 or not is_rectangle(body)):
            check_width(body, width, f"the header on line {header.line.number} says")
        may_be_row = not form and all(len(row.cells) <= 3 for row in body)
        advice = f"; {_IF_NO_HEADER}" if may_be_row else ""
        raise _miscount(header.line, height, width, len(cells), advice)
    if not form and len(body) == width and {len(row.cells) for row in body} == {height}:
        height, width = width, height
    open_cells = len(cells) - cells.count(HOLE)
    if size is not None and size != open_cells:
        claimed = counted(size, "cell")
        raise header.line.error(f"the header counts {claimed}, but the grid has {open_cells:,}")
    return Grid(height, width, cells)


def from_rows(rows: list[Row], fillers: Fillers) -> Grid:
    if not rows:
        raise PuzzleError("the board has no cells")
    cells = fillers.values(rows)
    try:
        width = max(len(row.cells) for row in rows) if has_brackets(rows) else common_width(rows)
    except PuzzleError as error:
        cause = f"{error.cause}; a hole needs a symbol too, such as **"
        raise PuzzleError(cause, error.line, error.column) from None
    HIDATO_LIMITS.check(len(rows), width)
    return Grid(len(rows), width, padded_with_holes(rows, cells, width))


def from_indented_rows(lines: Sequence[Line], holes: list[int], fillers: Fillers) -> Grid:
    """Each row starts with so many holes, and a short one ends in holes."""
    rows = split_rows(lines, HIDATO_LIMITS)
    width = max(count + len(row.cells) for row, count in zip(rows, holes, strict=True))
    HIDATO_LIMITS.check(len(rows), width)
    values = iter(fillers.values(rows))
    cells: list[int] = []
    for row, count in zip(rows, holes, strict=True):
        cells += [HOLE] * count + list(islice(values, len(row.cells)))
        cells += [HOLE] * (width - count - len(row.cells))
    return Grid(len(rows), width, cells)


def padded_with_holes(rows: Sequence[Row], cells: list[int], width: int) -> list[int]:
    padded: list[int] = []
    start = 0
    for row in rows:
        padded += cells[start : start + len(row.cells)] + [HOLE] * (width - len(row.cells))
        start += len(row.cells)
    return padded


def _miscount(line: Line, height: int, width: int, found: int, advice: str) -> PuzzleError:
    HIDATO_LIMITS.check(height, width, line.number)
    wanted = counted(height * width, "cell")
    return line.error(f"a {height}x{width} board has {wanted}, but found {found:,}{advice}")


def two_readings(line: Line) -> PuzzleError:
    return line.error(
        "the first numbers can be read as the sizes (--from sized) or as cells (--from grid); "
        "choose with --from"
    )
