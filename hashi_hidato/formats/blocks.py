"""Tells one grid from several, where nothing but headers, titles and empty lines may part them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hashi_hidato.formats.grid_lines import (
    Notation,
    aside_numbers,
    before_solution,
    could_be_row,
    is_aside,
    is_comment,
    sizes_in,
)
from hashi_hidato.formats.guesses import attempt, is_plausible
from hashi_hidato.formats.lookalikes import other_format
from hashi_hidato.formats.text import Line, Part, check_count, joined
from hashi_hidato.formats.tokens import SEPARATORS
from puzzle_model.base import Puzzle

_MAY_BE_ONE = "the grids of this file may be one puzzle (--no-split) and not several (--split)"
_MAY_BE_SEVERAL = "its empty lines may part several puzzles (--split) and not one (--no-split)"
_MAY_BE_A_PIECE = "it may be a piece of a grid with a faulty line; if it is whole, use --split"
_RULES = "-_*~"
_BLOCKS_SAMPLED, _CELLS_SAMPLED = 50, 5000


class GridReader(NamedTuple):
    """What one puzzle's grids are like."""

    notation: Notation
    read: Callable[[Part], Puzzle]
    is_filler: Callable[[str], bool]
    has_blank_rows: Callable[[Sequence[Line]], bool]  # is a line of spaces one of these rows?
    is_stream: Callable[[Sequence[Line]], bool]  # are these one puzzle, wherever they break?


def grid_parts(lines: list[Line], reader: GridReader, split: bool | None) -> list[Part]:
    whole = [Part(lines)]
    if split is False or len(lines) < 2:
        return whole
    lines = list(before_solution(lines))
    rows = _row_indices(lines, reader)
    texts = [lines[index] for index in rows]
    if len(rows) < 2 or reader.is_stream(texts):
        return whole
    if all("/" in row.text or reader.is_stream([row]) for row in texts):
        return _cut(lines, rows, range(len(rows)))
    starts = _header_starts(texts, reader.notation)
    if starts:
        return _cut(lines, rows, starts) if len(starts) > 1 else whole
    gaps = [lines[above + 1 : below] for above, below in pairwise(rows)]
    if not any(gaps):
        return whole
    if split:
        return _cut(lines, rows, _gap_starts(texts, gaps))
    # With spaces for water an empty line is a row, unless the file spells such rows out.
    if reader.has_blank_rows(texts) and all(row.text.strip() for row in texts):
        titled = _gap_starts(texts, [gap * any(map(_has_text, gap)) for gap in gaps])
        if len(titled) == 1:
            blocks = _cut(lines, rows, _gap_starts(texts, gaps))
            puzzles = [attempt(reader.read, block) for block in blocks[:_BLOCKS_SAMPLED]]
            has_no_water = not any(" " in row.text for row in texts) and len(blocks) < len(rows)
            is_open = len(blocks) > 1 and (has_no_water or all(map(_is_puzzle, puzzles)))
            return [Part(lines, doubt=_MAY_BE_SEVERAL if is_open else None)]
        return _weighed(lines, _cut(lines, rows, titled), reader)
    return _weighed(lines, _cut(lines, rows, _gap_starts(texts, gaps)), reader)


def _weighed(lines: list[Line], parts: list[Part], reader: GridReader) -> list[Part]:
    """The parts, or the lines as one grid with stray gaps: whichever the clues speak for."""
    if len(parts) == 1:
        return [Part(lines)]
    whole = attempt(reader.read, Part(lines))
    puzzles = [attempt(reader.read, part) for part in parts[:_BLOCKS_SAMPLED]]
    grids = sum(puzzle is not None and puzzle.rows > 1 for puzzle in puzzles)
    if whole is None and other_format(joined(lines)):
        return [Part(lines)]
    if whole is None:
        tops = (part.lines[0].text for part in parts)
        are_headed = all(is_aside(top, reader.notation.symbols) or sizes_in(top) for top in tops)
        are_enough = 2 * grids >= len(puzzles)
        if not (are_enough or all(map(is_plausible, puzzles)) or (are_headed and all(puzzles))):
            return [Part(lines)]  # whose error will tell more
        widths = {puzzle.cols for puzzle in puzzles if puzzle}
        is_sure = are_enough if are_headed else len(widths) > 1 and grids == len(puzzles)
        return [part._replace(doubt=None if is_sure else _MAY_BE_A_PIECE) for part in parts]
    if not whole.is_plausible() and (grids == len(puzzles) or any(map(_is_puzzle, puzzles))):
        return parts
    if all(map(_is_puzzle, puzzles)) and not _are_notes(lines, parts):
        return [part._replace(doubt=_MAY_BE_ONE) for part in parts]
    is_open = grids == len(puzzles) or any(map(is_plausible, puzzles))
    return [Part(lines, doubt=_MAY_BE_SEVERAL if is_open else None)]


def _are_notes(lines: list[Line], parts: list[Part]) -> bool:
    """Do only comments part the rows, though none heads the first?"""
    first, last = parts[0].lines[0].number, parts[-1].lines[-1].number
    inside = [line for line in lines if first <= line.number <= last]
    has_gap = not all(map(_has_text, inside))
    return not has_gap and not is_comment(inside[0].text) and is_comment(parts[1].lines[0].text)


def _is_puzzle(reading: Puzzle | None) -> bool:
    return reading is not None and reading.rows > 1 and reading.is_plausible()


def _has_text(line: Line) -> bool:
    return bool(line.text.strip(SEPARATORS))


def _row_indices(lines: list[Line], reader: GridReader) -> list[int]:
    """The headers and rows, with the rows that only a typo makes look like titles."""
    notation = reader.notation
    asides = aside_numbers(lines, notation)
    plain = [at for at, line in enumerate(lines) if line.number not in asides and _has_text(line)]
    if not plain:
        return []
    sample = [lines[at] for at in plain[-15:]]
    split = notation.splitter_for(sample)
    keeps_spaces = reader.has_blank_rows(sample)
    keeps_empty_cells = not any(
        cell.strip() and reader.is_filler(cell)
        for line in sample
        for cell in split(line.text[:_CELLS_SAMPLED])
    )
    rows: list[int] = []
    next_plain = dict(pairwise([*plain, plain[-1]]))
    last = lines[plain[0]]
    for at in range(len(lines)):
        text = lines[at].text
        if at in next_plain:
            is_row = not (_is_rule(text, last.text) and _is_rule(text, lines[next_plain[at]].text))
            last = lines[at] if is_row else last
        elif _has_text(lines[at]):
            is_row = could_be_row(text, len(split(last.text)), split, notation)
        elif text.strip(" "):
            is_row = keeps_empty_cells and (bool(text.strip()) or "\t" in last.text)
        else:
            is_row = keeps_spaces and bool(text)
        if is_row and (rows or _has_text(lines[at])):
            rows.append(at)
    return rows


def _is_rule(text: str, neighbour: str) -> bool:
    """A line drawn between two grids. As wide as a row of characters, it would be one of water."""
    mark, row = text.strip(), neighbour.strip()
    is_run = len(mark) >= 3 and mark[0] in _RULES and not mark.strip(mark[0])
    return is_run and (" " in row or (len(mark) != len(row) and mark[0] not in row))


def _header_starts(rows: list[Line], notation: Notation) -> list[int]:
    """The lines of sizes, if each is followed by just that many cells."""
    starts: list[int] = []
    at = 0
    while at < len(rows) - 1:
        sizes = sizes_in(rows[at].text)
        if sizes in ((), (1,)):
            return []
        starts.append(at)
        check_count(len(starts) - 1)
        split = notation.splitter_for(rows[at + 1 : at + 4])
        width = len(split(rows[at + 1].text))
        # A third number counts the islands or the cells, and may come first or last.
        shapes = [sizes[:2], sizes[-2:]] if len(sizes) > 1 else [sizes * 2]
        height = next((sum(shape) - width for shape in shapes if width in shape), 0)
        body = rows[at + 1 : at + 1 + height]
        if not height or any(len(split(row.text)) != width for row in body):
            return []
        at += 1 + height
    return starts if at == len(rows) else []


def _gap_starts(rows: list[Line], gaps: list[list[Line]]) -> list[int]:
    """The rows below a title or a gap. In a double-spaced file, the gap must be a wider one."""
    usual = min(map(len, gaps))
    starts = [0]
    for at, gap in enumerate(gaps, 1):
        is_under_header = starts[-1] == at - 1 and sizes_in(rows[at - 1].text)
        if (len(gap) > usual or any(map(_has_text, gap))) and not is_under_header:
            starts.append(at)
    return starts


def _cut(lines: list[Line], rows: list[int], starts: Sequence[int]) -> list[Part]:
    """A part keeps the titles on both its sides, which tell a spreadsheet's spacing from rows."""
    check_count(len(starts))
    parts = []
    for start, end in pairwise([*starts, len(rows)]):
        first, last = rows[start], rows[end - 1]
        above = lines[rows[start - 1] + 1 if start else 0 : first]
        below = lines[last + 1 : rows[end] if end < len(rows) else len(lines)]
        above = [line for line in above if line.text.strip(" " + _RULES)]
        below = [line for line in below if line.text.strip(SEPARATORS + _RULES)]
        below = [line for line in below[:1] if not is_comment(line.text)]
        parts.append(Part(above + lines[first : last + 1] + below))
    return parts
