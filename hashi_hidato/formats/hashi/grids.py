"""Reads a Hashi that is written row by row.

The rows come in three styles: `dots` has a character for each cell, `spaces` is the same with
spaces for water, and `cells` has separators. Each style that the text allows is proposed, with and
without a header.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from hashi_hidato.formats import tokens
from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, outcome
from hashi_hidato.formats.grid_lines import (
    NO_VALUE,
    Header,
    Notation,
    Splitter,
    is_comment,
    is_title,
    split_header,
    split_tokens,
)
from hashi_hidato.formats.hashi.reading import is_as_assigned
from hashi_hidato.formats.text import Line, quoted
from hashi_hidato.formats.tokens import Row, is_number
from hashi_hidato.options import common
from puzzle_model.advice import Message, Use
from puzzle_model.base import UNNAMED_RULES
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.picture import CLUE_SYMBOLS
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, LARGEST_CLUE, UNNUMBERED, WATER
from puzzle_model.limits import HASHI_LIMITS, bounded_int
from puzzle_model.words import counted

_WATER_SYMBOLS = ".0-"
# Water too, but only where the grid has no other: beside dots they could be anything.
_LONE_WATER_SYMBOLS = "*_"
_ISLANDS = {symbol: clue or UNNUMBERED for clue, symbol in enumerate(CLUE_SYMBOLS)}
_HEADERS = {"sized": 2, "has": 3}  # how many numbers each has
_STYLES = ("dots", "spaces", "cells")


def candidates(lines: Sequence[Line], form: str | None) -> Iterator[Candidate]:
    """`form` is a style, or says that there is a header (sized, has) or none (grid)."""
    if not any(line.text.strip() for line in lines):
        raise PuzzleError("the board has no cells")
    style = form if form in _STYLES else None
    header, below = split_header(lines) if form != "grid" else (None, lines)
    standing = GUESS if header and header.sizes[1:] and header.is_padded and not style else PLAIN
    bare = (_bare(lines, each, standing) for each in ([style] if style else _likely_styles(lines)))
    if form in _HEADERS and len(header.sizes if header else ()) < _HEADERS[form]:
        needed = "two sizes and a count" if form == "has" else "two sizes"
        raise PuzzleError(Message(Use(common.form(form)), f" needs {needed} first"))
    if (
        not header
        or len(header.sizes) == 1
        or (style and isinstance(outcome(partial(_read, lines, style)), Hashi))
    ):
        yield from bare
        return
    sized = _sized(header, below, [style] if style else _likely_styles(below), form)
    yield sized
    # Numbers of two digits that also fit the grid are no coincidence.
    fits = sized.standing == PLAIN and isinstance(sized.outcomes[0], Hashi)
    is_header = form or header.has_times_sign or (fits and max(header.sizes) > 9)
    if not is_header and any(line.text.strip() for line in below):
        yield from bare


def _bare(lines: Sequence[Line], style: str, standing: int) -> Candidate:
    found = outcome(partial(_read, lines, style))
    has_zero = any("0" in line.text for line in lines)
    is_vouched = style == "dots" and isinstance(found, Hashi) and is_as_assigned(found, has_zero)
    return Candidate([found], common.form(style), standing, is_vouched=is_vouched)


def _sized(header: Header, below: Sequence[Line], styles: list[str], form: str | None) -> Candidate:
    """In the first style that fits the sizes. A third number counts the islands."""
    tried = [outcome(partial(_read_sized, header, below, style)) for style in styles]
    found = next((each for each in tried if isinstance(each, Hashi)), tried[0])
    if not (header.sizes[2:] and isinstance(found, Hashi)):
        return Candidate([found], common.form("sized"), PLAIN)
    puzzle = Hashi(found.rows, found.cols, found.grid, CLASSIC)
    claimed, count = header.sizes[2], len(puzzle.grid) - puzzle.grid.count(WATER)
    if claimed == count:
        return Candidate([puzzle], common.form("has"), PLAIN, is_vouched=True)
    words = f"its header counts {counted(claimed, 'island')}, but its grid has {count:,}"
    return Candidate(
        [puzzle.with_warning(words)], common.form("has"), PLAIN if form else REMOTE, words
    )


def read_sized(header: Line, lines: Sequence[Line], height: int, width: int) -> Hashi:
    """A character for each cell of a board of this size, where water at the end may be left out."""
    HASHI_LIMITS.check(height, width, header.number)
    lines = [line for line in lines if not is_comment(line.text)]
    while lines and (not lines[-1].text.strip() or is_title(lines[-1].text, CLUE_SYMBOLS)):
        lines.pop()
    for index, line in enumerate(lines):
        if line.text[width if index < height else 0 :].strip():
            raise line.error(
                f"this lies outside the board, which is {width} wide and {height} high"
            )
    grid = values_of([Row(line, line.text[:width].ljust(width)) for line in lines])
    grid = grid.ljust(height * width, bytes([WATER]))
    return Hashi(height, width, grid, ASSIGNMENT, UNNAMED_RULES)


def may_have_spaces(lines: Sequence[Line]) -> bool:
    return "spaces" in _likely_styles(lines)


def values_of(rows: Sequence[Row]) -> bytes:
    kinds = {token[0] for token in set(tokens.tokens_of(rows)) if token.strip() and is_water(token)}
    lone = kinds.pop() if len(kinds) == 1 else ""
    return bytes(tokens.cell_values(rows, lambda token: cell_value(token, lone)))


def _read_sized(header: Header, below: Sequence[Line], style: str) -> Hashi:
    first, second = header.sizes[:2]
    HASHI_LIMITS.check(first, second, header.line.number)
    if not any(line.text.strip() for line in below):
        raise header.line.error("no grid follows these sizes")
    rows = _rows(below, style)
    inside = tokens.within_margins(rows, lambda *shape: sorted(shape) == sorted((first, second)))
    puzzle = _from_rows(next((inner for inner, _ in inside), rows))
    if sorted((puzzle.rows, puzzle.cols)) != sorted((first, second)):
        found = f"{counted(puzzle.rows, 'row')} of {counted(puzzle.cols, 'cell')}"
        raise header.line.error(f"the sizes are {first} and {second}, but the grid has {found}")
    return puzzle


def _read(lines: Sequence[Line], style: str) -> Hashi:
    return _from_rows(_rows(lines, style))


def _from_rows(rows: Sequence[Row]) -> Hashi:
    grid, cols = values_of(rows), tokens.common_width(rows)
    HASHI_LIMITS.check(len(rows), cols)
    return Hashi(len(rows), cols, grid, ASSIGNMENT, UNNAMED_RULES)


def _likely_styles(lines: Sequence[Line]) -> list[str]:
    filled = [line for line in lines if line.text.strip()]
    stripped = [line.text.strip() for line in filled]
    if not filled or tokens.tabs_separate(lines) or any(_has_any(text, ",;[") for text in stripped):
        return ["cells"]
    gapped = sum(" " in text for text in stripped)
    if any(_has_any(text, _WATER_SYMBOLS + _LONE_WATER_SYMBOLS) for text in stripped):
        return ["cells" if 2 * gapped >= len(filled) else "dots"]
    # Nothing but islands and white space is left.
    is_evenly_indented = len({len(line.text) - len(line.text.lstrip()) for line in filled}) == 1
    if gapped:
        has_wide_cell = any(len(cell) > 1 for text in stripped[:99] for cell in split_tokens(text))
        return ["spaces", "cells"] if is_evenly_indented or has_wide_cell else ["spaces"]
    if not is_evenly_indented:
        return ["spaces"]
    has_blank_row = filled[-1].number - filled[0].number >= len(filled)
    is_ragged = len(set(map(len, stripped))) > 1
    is_padded = len({len(line.text) for line in filled}) == 1
    return ["dots", "spaces"] if has_blank_row or (is_ragged and is_padded) else ["dots"]


def _has_any(text: str, symbols: str) -> bool:
    return any(symbol in text for symbol in symbols)


def _rows(lines: Sequence[Line], style: str) -> list[Row]:
    if style == "cells":
        return tokens.without_margins(tokens.split_rows(lines, HASHI_LIMITS), is_water)
    if style == "spaces":
        return _rows_with_spaces(lines)
    rows = [Row(line, line.text.strip()) for line in lines if line.text.strip()]
    if sum(len(row.cells) for row in rows) > HASHI_LIMITS.cells:
        raise HASHI_LIMITS.refusal(None)
    for row in rows:
        if " " in row.cells:
            cause = "this row has a space, but the grid writes water with a symbol"
            raise row.error(cause, row.cells.index(" "))
    return rows


def _rows_with_spaces(lines: Sequence[Line]) -> list[Row]:
    lengths = [len(line.text) for line in lines if line.text.strip()]
    width = max(lengths)
    if min(lengths) == width and any(line.text.endswith(" ") for line in lines):
        # Rows keep their trailing spaces here, so an empty line around the grid is not one.
        used = [index for index, line in enumerate(lines) if line.text]
        lines = lines[used[0] : used[-1] + 1]
    HASHI_LIMITS.check(len(lines), width)
    return [Row(line, line.text[:width].ljust(width)) for line in lines]


def is_water(token: str, symbols: str = _WATER_SYMBOLS + _LONE_WATER_SYMBOLS) -> bool:
    return not token.strip() or (token[0] in symbols and not token.strip(token[0]))


def _is_cell(token: str) -> bool:
    return is_water(token, _WATER_SYMBOLS) or is_number(token) or token.lower() in _ISLANDS


def cell_value(token: str, lone_water: str = "") -> int:
    if is_water(token, _WATER_SYMBOLS + lone_water) or token.lower() in NO_VALUE:
        return WATER
    if not _is_cell(token):
        raise PuzzleError(
            f"{quoted(token)} is not a cell: an island is 1 to 9, a to g or ?, and water is a dot"
        )
    if not is_number(token):
        return _ISLANDS[token.lower()]
    if bounded_int(token) > LARGEST_CLUE:
        raise PuzzleError(f"{quoted(token)} is too large: no island is above {LARGEST_CLUE}")
    return bounded_int(token)


def _splitter_for(lines: Sequence[Line]) -> Splitter:
    splitters: dict[str, Splitter] = {"cells": split_tokens, "dots": str.strip, "spaces": str}
    return splitters[_likely_styles(lines)[0]]


NOTATION = Notation(
    _WATER_SYMBOLS + CLUE_SYMBOLS + CLUE_SYMBOLS.upper(),
    _is_cell,
    is_water,
    _splitter_for,
    may_have_spaces,
)
