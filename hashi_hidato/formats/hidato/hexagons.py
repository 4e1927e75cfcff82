"""Hexagons as people type them: the odd rows indented, the even rows indented, or all centred."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hashi_hidato.formats.grid_lines import Header, sizes_in, split_header
from hashi_hidato.formats.hidato import grids
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.text import Line
from hashi_hidato.formats.tokens import Row, filled_span, split_rows, tabs_separate
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.limits import HIDATO_LIMITS
from puzzle_model.words import counted

CENTRED = "hex-centred"
_FIRST_CELL = re.compile(r"\[.{0,9}?\]|[^\s,;]{1,20}|[,;]")
_NOT_SQUARES = "its rows are indented like hexagons, but were read as squares; use --moves hex"
_NO_LAYOUT = (
    "its indentation fits no layout of hexagons, so it was read with the {} row set right; "
    "indent every second row alike, or none"
)


def _shifts(rows: Sequence[Row]) -> list[int]:
    """For each row but the first, how far right of the one above it starts, in half characters."""
    lines = [row.line for row in rows]
    spans = [
        match.span() if (match := _FIRST_CELL.search(line.text.expandtabs())) else (0, 0)
        for line in lines
    ]
    # Cells may be set flush left or flush right, and a spreadsheet's tabs are no indentation.
    is_flush = any(len(set(edges)) == 1 for edges in zip(*spans, strict=True))
    if is_flush or tabs_separate(lines):
        return [0] * (len(rows) - 1)
    return [sum(below) - sum(above) for above, below in pairwise(spans)]


def _is_indented(lines: Sequence[Line]) -> bool:
    return any(line.text[:1].isspace() for line in lines)


def _rows_below_sizes(lines: Sequence[Line]) -> list[Row]:
    """The rows, less a first that may be a header. None if there are too many to read."""
    try:
        rows = split_rows(lines, HIDATO_LIMITS)
    except PuzzleError:
        return []
    return rows[1:] if len(rows) > 2 and sizes_in(rows[0].line.text) else rows


def interlock(lines: Sequence[Line]) -> bool:
    rows = _rows_below_sizes(lines)
    return len(rows) > 1 and _misfit(rows) is None


def look_centred(lines: Sequence[Line]) -> bool:
    """Do most rows differ in length from the one above, with the shorter of each two indented?"""
    rows = _rows_below_sizes(lines) if _is_indented(lines) else []
    growths = [len(below.cells) - len(above.cells) for above, below in pairwise(rows)]
    if 2 * sum(growth % 2 for growth in growths) < max(1, len(growths)):
        return False
    fits = all(g * shift < 0 for g, shift in zip(growths, _shifts(rows), strict=True) if g)
    # The assignment's form may break its lines anywhere, but its sizes are not indented.
    return fits and not (
        grids.is_stream(lines)
        and not _is_indented([next(line for line in lines if line.text.strip())])
    )


def heed_indentation(puzzle: Hidato, lines: Sequence[Line], is_beehive: bool) -> None:
    """For a rectangle. Choose its hexagons' layout, or warn that its squares look like hexagons."""
    if puzzle.rows < 2 or not _is_indented(lines):
        return
    rows = split_rows(lines, HIDATO_LIMITS)[-puzzle.rows :]
    is_as_typed = [len(row.cells) for row in rows] == [puzzle.cols] * puzzle.rows
    # Each is above 0 where it speaks for the odd rows set right, and below for the even rows.
    votes = (
        [-shift if at % 2 else shift for at, shift in enumerate(_shifts(rows))]
        if is_as_typed
        else [0]
    )
    is_staggered = min(votes) > 0 or max(votes) < 0
    if puzzle.moves != "hex":
        is_clear = is_staggered and min(map(abs, votes)) > 1 and puzzle.cols > 1
        if is_clear or (is_beehive and grids.has_brackets(rows)):
            puzzle.warning = puzzle.warning or _NOT_SQUARES
        return
    # Pasting often strips the first row of its indentation.
    is_even = max(votes) < 0 or (len(votes) > 2 and max(votes[1:]) < 0)
    puzzle.moves = "hex-even" if is_even else "hex"
    # One character may be no more than a short number set flush right.
    if not is_staggered and min(votes) < -1:
        remark = _NO_LAYOUT.format("first" if is_even else "second")
        puzzle.doubt, puzzle.warning = puzzle.doubt or remark, puzzle.warning or remark


def doubt_of_centring(lengths: Sequence[int]) -> str | None:
    if sorted(lengths) != [max(lengths) - 1] + [max(lengths)] * (len(lengths) - 1):
        return None
    return f"its short row may lack a cell; if the rows are centred, use --moves {CENTRED}"


def read_centred(
    lines: Sequence[Line], form: str | None, fillers: Fillers
) -> tuple[grids.Grid, tuple[int, ...]]:
    """The grid, its short rows filled up with holes, and the rows' own lengths."""
    header, below = split_header(lines) if form != "grid" else (None, lines)
    rows, body = _typed_rows(lines, fillers), _typed_rows(below, fillers)
    if header and body and (form == "sized" or _is_header(header, rows, body, fillers)):
        rows = body
        _check_sizes(header, rows)
    elif form == "sized":
        raise PuzzleError("--from sized needs the sizes before the cells")
    if not rows:
        raise PuzzleError("the board has no cells")
    if error := _misfit(rows):
        raise error
    lengths = tuple(len(row.cells) for row in rows)
    HIDATO_LIMITS.check(len(rows), max(lengths))
    cells = grids.padded_with_holes(rows, fillers.values(rows), max(lengths))
    return grids.Grid(len(rows), max(lengths), cells), lengths


def _typed_rows(lines: Sequence[Line], fillers: Fillers) -> list[Row]:
    """Where blanks have a symbol, empty cells are only how a spreadsheet spaces its rows."""
    rows = split_rows(lines, HIDATO_LIMITS)
    if not any(cell and fillers.may_be_blank(cell) for row in rows for cell in row.cells):
        return rows
    ends = [filled_span(row.cells) if any(row.cells) else (0, 0) for row in rows]
    return [Row(row.line, row.cells[a:b]) for row, (a, b) in zip(rows, ends, strict=True) if b]


def _misfit(rows: Sequence[Row]) -> PuzzleError | None:
    for above, row in pairwise(rows):
        if (len(row.cells) - len(above.cells)) % 2 == 0:
            return row.line.error(
                f"this row of {counted(len(row.cells), 'cell')} cannot interlock with the "
                f"{len(above.cells):,} above it: centred rows differ in length by an odd number"
            )
    return None


def _fits(header: Header, body: Sequence[Row]) -> bool:
    shape = header.sizes * 2 if len(header.sizes) == 1 else header.sizes[-2:]
    return sorted(shape) == sorted((len(body), max(len(row.cells) for row in body)))


def _is_header(header: Header, rows: list[Row], body: list[Row], fillers: Fillers) -> bool:
    """Sizes that fit the rows below them, unless they are indented as a row would be."""
    if header.certain:
        return True
    if not _fits(header, body):
        return False
    if _misfit(rows):
        return True
    if any(_shifts(body)):
        growth = len(body[0].cells) - len(rows[0].cells)
        if growth > 0:
            return _shifts(rows)[0] >= 0
    if set(header.sizes) & set(fillers.values(body)):
        return True  # As a row, it would repeat a number.
    raise grids.two_readings(header.line)


def _check_sizes(header: Header, body: Sequence[Row]) -> None:
    if not _fits(header, body):
        widest = counted(max(len(row.cells) for row in body), "cell")
        raise header.line.error(
            f"these sizes do not fit the {counted(len(body), 'row')} of up to {widest} below them"
        )
