"""Tells one grid from several, where nothing but headers, titles and empty lines may part them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, Outcome, Tie, choose
from hashi_hidato.formats.grid_lines import (
    Notation,
    aside_numbers,
    before_solution,
    could_be_row,
    is_comment,
    sizes_in,
)
from hashi_hidato.formats.lookalikes import other_format
from hashi_hidato.formats.reader import Reader
from hashi_hidato.formats.text import Line, Part, check_count, joined
from hashi_hidato.formats.tokens import SEPARATORS, filled_span
from hashi_hidato.options.common import Splitting
from puzzle_model.base import Puzzle

_RULES = "-_*~"
_CELLS_SAMPLED = 5000


def grid_parts(
    lines: list[Line], reader: Reader[Any], read: Callable[[list[Part]], list[Outcome]]
) -> list[Part]:
    whole, notation = [Part(lines)], reader.notation
    if reader.split is False or len(lines) < 2:
        return whole
    lines = list(before_solution(lines))
    rows = _row_indices(lines, notation)
    texts = [lines[index] for index in rows]
    if len(rows) < 2 or notation.is_stream(texts):
        return whole
    if all("/" in row.text or notation.is_stream([row]) for row in texts):
        return _cut(lines, rows, range(len(rows)))
    starts = _header_starts(texts, notation)
    if starts:
        return _cut(lines, rows, starts) if len(starts) > 1 else whole
    gaps = [lines[above + 1 : below] for above, below in pairwise(rows)]
    if not any(gaps):
        return whole
    starts = _gap_starts(texts, gaps)
    if reader.split:
        return _cut(lines, rows, starts)
    # With spaces for water an empty line is a row, unless the file spells such rows out.
    may_be_rows = notation.has_blank_rows(texts) and all(row.text.strip() for row in texts)
    titled = _gap_starts(texts, [gap if any(map(_has_text, gap)) else [] for gap in gaps])
    if may_be_rows and titled[1:]:
        starts, may_be_rows = titled, False
    if len(starts) == 1:
        return whole
    parts = _cut(lines, rows, starts)
    one, several = read(whole), read(parts)
    puzzles = [each for each in several if isinstance(each, Puzzle)]
    grids = sum(each.rows > 1 for each in puzzles) + sum(isinstance(each, Tie) for each in several)
    are_read = puzzles == several and (titled == starts or all(p.is_plausible() for p in puzzles))
    is_unread = not isinstance(one[0], Puzzle | Tie)
    if is_unread and (other_format(joined(lines)) or not (are_read or 2 * grids >= len(several))):
        return whole  # whose error will tell more
    if isinstance(one[0], Puzzle) and one[0].rows <= len(rows):
        may_be_rows = False  # since even the reading as one grid passes over the empty lines
    are_notes = all(is_comment(line.text) for gap in gaps for line in gap)
    if is_unread and titled == starts:
        standings = REMOTE, PLAIN
    elif are_notes and not is_comment(parts[0].lines[0].text):
        standings = PLAIN, REMOTE
    elif grids < len(several):  # a single row is seldom a puzzle
        standings = PLAIN, REMOTE if may_be_rows else GUESS
    else:
        standings = (PLAIN, GUESS) if may_be_rows else (REMOTE, PLAIN)
    as_one = Candidate(
        one, Splitting(split=False), standings[0], "its gaps were taken to part nothing"
    )
    as_several = Candidate(
        several, Splitting(split=True), standings[1], "it was taken for no piece of a grid"
    )
    chosen, doubt = choose([as_one, as_several], reader.oddity, reader.may_solve)
    parts = whole if chosen is as_one else parts
    return [part._replace(doubt=doubt) for part in parts]


def _has_text(line: Line) -> bool:
    return bool(line.text.strip(SEPARATORS))


def _row_indices(lines: list[Line], notation: Notation) -> list[int]:
    """The headers and rows, with the rows that only a typo makes look like titles."""
    asides = aside_numbers(lines, notation)
    plain = [at for at, line in enumerate(lines) if line.number not in asides and _has_text(line)]
    if not plain:
        return []
    sample = [lines[at] for at in plain[-15:]]
    split = notation.splitter_for(sample)
    keeps_spaces = notation.has_blank_rows(sample)
    table = [split(lines[at].text[:_CELLS_SAMPLED]) for at in plain[:15] + plain[-15:]]
    inside = {cell for row in table if any(row) for cell in row[slice(*filled_span(row))]}
    keeps_empty_cells = "" in inside or not any(map(notation.may_be_empty, inside - {" "}))
    has_tabs = any("\t" in line.text for line in sample)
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
            is_row = keeps_empty_cells and (has_tabs or bool(text.strip()))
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
