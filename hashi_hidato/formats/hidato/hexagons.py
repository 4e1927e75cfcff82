"""Hexagons as people type them: the odd rows indented, the even rows indented, or all centred."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import cast

from hashi_hidato.formats.choice import GUESS, PLAIN, Candidate, proposed
from hashi_hidato.formats.grid_lines import Header, sizes_in, split_header
from hashi_hidato.formats.hidato import grids
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.hidato.indentation import leading_holes
from hashi_hidato.formats.text import Line
from hashi_hidato.formats.tokens import Row, filled_span, split_rows, tabs_separate
from hashi_hidato.options.hidato import HidatoRules
from puzzle_model.advice import Message, Use, Words
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.limits import HIDATO_LIMITS
from puzzle_model.words import counted

CENTRED = "hex-centred"
_CELL = re.compile(r"\[.{0,9}?\]|[^\s,;]+|(?<![^\s,;])[,;]")
_CELLS_SAMPLED = 12
_NOT_SQUARES = Message(
    "its rows are indented like hexagons, but were read as squares; use ",
    Use(HidatoRules(moves="hex")),
)
_SHORT_ROW = "its short row was taken to be centred, though it may lack a cell"
_NO_LAYOUT = (
    "its indentation fits no layout of hexagons, so it was read with the {} row set right; "
    "indent every second row alike, or none"
)


def _shifts(rows: Sequence[Row]) -> list[int]:
    """For each row but the first, how far right of the one above it starts, in half characters."""
    flush = [0] * (len(rows) - 1)
    if tabs_separate([row.line for row in rows]):
        return flush
    spans = [_first_spans(row.line) for row in rows]
    # Cells may be set flush right or flush left. Where they keep one pitch, that edge tells.
    edges = [[[span[edge] for span in row] for row in spans] for edge in (1, 0)]
    even = [e for e in edges if len({b - a for row in e for a, b in pairwise(row)}) == 1]
    if any(len({row[0] for row in edge}) == 1 for edge in [edges[1], *(even or edges)]):
        return flush
    places = [2 * row[0] for row in even[0]] if even else [sum(row[0]) for row in spans]
    return [below - above for above, below in pairwise(places)]


def _first_spans(line: Line) -> list[tuple[int, int]]:
    cells = islice(_CELL.finditer(line.text.expandtabs()), _CELLS_SAMPLED)
    return [cell.span() for cell in cells] or [(0, 0)]


def _is_indented(lines: Sequence[Line]) -> bool:
    return any(line.text[:1].isspace() for line in lines)


def _rows_below_sizes(lines: Sequence[Line]) -> list[Row]:
    """The rows, less a first that is likely a header. None if there are too many to read."""
    try:
        rows = split_rows(lines, HIDATO_LIMITS)
    except PuzzleError:
        return []
    if sum(len(row.cells) for row in rows[1:]) > HIDATO_LIMITS.cells:
        return []
    sizes = sizes_in(rows[0].line.text) if len(rows) > 2 else ()
    return rows[1:] if sizes and (len(sizes) < 3 or _fits(sizes, rows[1:])) else rows


def look_centred(lines: Sequence[Line]) -> bool:
    """Do most rows differ in length from the one above, with the shorter of each two indented?"""
    rows = _rows_below_sizes(lines) if _is_indented(lines) else []
    growths = [len(below.cells) - len(above.cells) for above, below in pairwise(rows)]
    if 2 * sum(map(bool, growths)) < max(1, len(growths)):
        return False
    if _misfit(rows) and grids.has_brackets(rows):
        return False  # their short rows end in holes
    top = next(line for line in lines if line.text.strip())
    # Below its sizes, the assignment's form may break its lines anywhere.
    if sizes_in(top.text) and not _is_indented([top]) and grids.is_stream(lines):
        return False
    pairs = list(zip(growths, _shifts(rows), strict=True))
    is_stripped = len(rows) > 3 and rows[0].line is top and not _is_indented([top])
    return all(growth * shift < 0 for growth, shift in pairs[is_stripped:] if growth)


def is_beehive(lines: Sequence[Line]) -> bool:
    """Can these rows be nothing else? A square board may lack a cell, or indent for its holes."""
    rows = _rows_below_sizes(lines) if look_centred(lines) else []
    if not rows or _misfit(rows) or leading_holes([row.line for row in rows]):
        return False
    return _shortfall([len(row.cells) for row in rows]) > 1


def _shortfall(lengths: Sequence[int]) -> int:
    return max(lengths) * len(lengths) - sum(lengths)


def as_indented(each: Candidate, lines: Sequence[Line], is_hex: bool) -> Candidate:
    """A rectangle in its hexagons' layout; or a guess, if its indentation says otherwise."""
    if not isinstance(puzzle := each.outcomes[0], Hidato):
        return each
    puzzle, warning = _laid_out(puzzle, lines, is_hex)
    if not warning:
        return each._replace(outcomes=[puzzle])
    return each._replace(outcomes=[puzzle.with_warning(warning)]).as_guess(warning)


def _laid_out(puzzle: Hidato, lines: Sequence[Line], is_hex: bool) -> tuple[Hidato, Words | None]:
    if puzzle.rows < 2 or not _is_indented(lines):
        return puzzle, None
    rows = split_rows(lines, HIDATO_LIMITS)[-puzzle.rows :]
    is_as_typed = [len(row.cells) for row in rows] == [puzzle.cols] * puzzle.rows
    # Each is above 0 where it speaks for the odd rows set right, and below for the even rows.
    votes = (
        [-shift if at % 2 else shift for at, shift in enumerate(_shifts(rows))]
        if is_as_typed
        else [0]
    )
    is_staggered = min(votes) > 0 or max(votes) < 0
    if not is_hex:
        is_clear = is_staggered and min(map(abs, votes)) > 1 and puzzle.cols > 1
        if is_clear or (grids.has_brackets(rows) and look_centred(lines)):
            return puzzle, _NOT_SQUARES
        return puzzle, None
    # Pasting often strips the first row of its indentation.
    sure = votes[1:] if len(votes) > 2 else votes
    # Half a character may be no more than a short number set flush right.
    is_even = max(sure) < 0 and 2 * sum(sure) <= -3 * len(sure)
    puzzle = puzzle.with_moves("hex-even" if is_even else "hex")
    if max(votes) >= 0 if is_even else min(votes) < -1:
        return puzzle, _NO_LAYOUT.format("first" if is_even else "second")
    return puzzle, None


def centred(
    lines: Sequence[Line], form: str | None, fillers: Fillers, is_named: bool
) -> list[Candidate]:
    header, below = split_header(lines) if form != "grid" else (None, lines)
    rows, body = _typed_rows(lines, fillers), _typed_rows(below, fillers)
    is_header = (
        header is not None and bool(body) and (form == "sized" or _is_header(header, rows, body))
    )
    if form == "sized" and not is_header:
        raise PuzzleError(grids.NO_SIZES)
    sized = partial(_centred, body, header, fillers, is_named)
    bare = partial(_centred, rows, None, fillers, is_named)
    found = [] if is_header is False else proposed(grids.SIZED, PLAIN, sized)
    return found + ([] if is_header else proposed(grids.BARE, PLAIN, bare))


def _centred(
    rows: list[Row], header: Header | None, fillers: Fillers, is_named: bool
) -> Iterator[Candidate]:
    """The short rows are filled up with holes."""
    if header and (strays := _stray_sizes(rows)):
        raise strays[0].line.error("if these sizes start a puzzle, put an empty line above")
    if header and not _fits(header.sizes, rows):
        raise header.line.error(f"these sizes do not fit the {counted(len(rows), 'row')} below")
    if error := _misfit(rows):
        raise error
    lengths = tuple(len(row.cells) for row in rows)
    is_short = not is_named and _shortfall(lengths) == 1
    for each in grids.from_rows(rows, fillers, [0] * len(rows)):
        padded = cast("Hidato", each.outcomes[0])
        beehive = [
            Hidato(padded.rows, padded.cols, padded.cells, CENTRED, (), lengths, padded.notes)
        ]
        if is_short:
            yield Candidate(beehive, HidatoRules(moves=CENTRED), GUESS, _SHORT_ROW)
        else:
            yield each._replace(outcomes=beehive)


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


def _fits(sizes: tuple[int, ...], body: Sequence[Row]) -> bool:
    """One number may also be the side of a regular hexagon."""
    if sizes == (len(body[0].cells),) and len(body) == 2 * sizes[0] - 1 > 1:
        return True
    shape = sizes * 2 if len(sizes) == 1 else sizes[-2:]
    return sorted(shape) == sorted((len(body), max(len(row.cells) for row in body)))


def _stray_sizes(rows: Sequence[Row]) -> list[Row]:
    """Where rows are indented, those of a number or two that stand too far left to be centred."""
    if not any(_shifts(rows[1:])):
        return []
    return [
        row
        for (row, below), shift in zip(pairwise(rows), _shifts(rows), strict=True)
        if shift > 0 and len(row.cells) < min(3, len(below.cells)) and sizes_in(row.line.text)
    ]


def _is_header(header: Header, rows: list[Row], body: list[Row]) -> bool | None:
    """Sizes that fit the rows below them, unless they are indented as a row would be.

    None if the text does not tell.
    """
    if header.has_times_sign or header.is_padded or rows[0] in _stray_sizes(rows):
        return True
    if not _fits(header.sizes, body):
        return False
    if _misfit(rows):
        return True
    longest = max(body, key=lambda row: len(row.cells))
    if any(_shifts(body)) and len(longest.cells) > len(rows[0].cells):
        return sum(_shifts(rows)[: rows.index(longest)]) >= 0
    return None
