"""Tells one grid from several, where nothing but headers, titles and empty lines may part them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, Outcome, Tie, choose
from hashi_hidato.formats.grid_lines import (
    RULE_MARKS,
    Notation,
    RowPattern,
    aside_numbers,
    before_solution,
    is_comment,
    is_rule,
    sizes_in,
)
from hashi_hidato.formats.lookalikes import other_format
from hashi_hidato.formats.reader import Reader
from hashi_hidato.formats.text import Line, Part, check_count, joined
from hashi_hidato.formats.tokens import SEPARATORS, filled_span
from hashi_hidato.options.common import Splitting
from puzzle_model.base import Puzzle

_CELLS_SAMPLED = 5000
_ONE = "it was read as one grid, across its gaps"
_SEVERAL = "it was cut into puzzles at its gaps"

Read = Callable[[list[Part]], list[Outcome]]


class Cut(NamedTuple):
    """A file cut at its gaps, and what the gaps are like. A gap is the lines between two rows."""

    parts: list[Part]
    row_count: int
    is_at_titles: bool  # each part but the first has a title, or a line drawn above it
    is_at_notes: bool  # the gaps hold nothing but comments, and the first part has none above it
    may_be_water: bool  # the gaps may be rows, with spaces for water


def grid_parts(lines: list[Line], reader: Reader[Any], read: Read) -> list[Part]:
    """The cuts that the text or a flag states; or else those at its gaps, if they read better."""
    whole, notation = [Part(lines)], reader.notation
    if reader.split is False or len(lines) < 2:
        return whole
    lines = list(before_solution(lines))
    rows = _row_indices(lines, notation)
    if starts := _stated_starts([lines[at] for at in rows], notation):
        return _cut(lines, rows, starts) if starts[1:] else whole
    cut = _at_gaps(lines, rows, notation, must_split=bool(reader.split))
    if not cut:
        return whole
    if reader.split:
        return cut.parts
    (one,), several = read(whole), read(cut.parts)
    if not _is_read(one) and (other_format(joined(lines)) or not _are_puzzles(several, cut)):
        return whole  # whose error will tell more
    for_one, for_several = _standings(one, several, cut)
    as_one = Candidate([one], Splitting(split=False), for_one, _ONE)
    as_several = Candidate(several, Splitting(split=True), for_several, _SEVERAL)
    chosen, doubt = choose([as_one, as_several], reader.oddity, reader.may_solve)
    return [part._replace(doubt=doubt) for part in (whole if chosen is as_one else cut.parts)]


def _stated_starts(rows: list[Line], notation: Notation) -> Sequence[int]:
    """Where the puzzles start, if the rows tell that whatever stands between them."""
    if len(rows) < 2 or notation.is_stream(rows):
        return [0]
    if all("/" in row.text or notation.is_stream([row]) for row in rows):
        return range(len(rows))  # each line is a puzzle
    return _header_starts(rows, notation)


def _at_gaps(
    lines: list[Line], rows: list[int], notation: Notation, must_split: bool
) -> Cut | None:
    texts = [lines[at] for at in rows]
    gaps = [lines[above + 1 : below] for above, below in pairwise(rows)]
    starts = _gap_starts(texts, gaps)
    titled = _gap_starts(texts, [gap if any(map(_has_text, gap)) else [] for gap in gaps])
    # With spaces for water an empty line is a row, unless the file spells such rows out.
    may_be_water = notation.has_blank_rows(texts) and all(row.text.strip() for row in texts)
    if may_be_water and titled[1:] and not must_split:
        starts, may_be_water = titled, False  # the titles part the puzzles, and nothing else does
    if not starts[1:]:
        return None
    parts = _cut(lines, rows, starts)
    are_comments = all(is_comment(line.text) for gap in gaps for line in gap)
    is_at_notes = are_comments and not is_comment(parts[0].lines[0].text)
    return Cut(parts, len(rows), titled == starts, is_at_notes, may_be_water)


def _is_read(found: Outcome) -> bool:
    return isinstance(found, Puzzle | Tie)


def _is_grid(found: Outcome) -> bool:
    """A single row is seldom a puzzle."""
    return found.rows > 1 if isinstance(found, Puzzle) else _is_read(found)


def _are_puzzles(several: list[Outcome], cut: Cut) -> bool:
    """Or are they the pieces of one grid that has a fault?"""
    if 2 * sum(map(_is_grid, several)) >= len(several):
        return True
    return all(
        isinstance(each, Puzzle) and (cut.is_at_titles or each.is_plausible()) for each in several
    )


def _standings(one: Outcome, several: list[Outcome], cut: Cut) -> tuple[int, int]:
    """Of the reading as one grid, and of that as several."""
    if cut.is_at_titles and not _is_read(one):
        return REMOTE, PLAIN
    if cut.is_at_notes:
        return PLAIN, REMOTE
    skips_gaps = isinstance(one, Puzzle) and one.rows <= cut.row_count
    gaps_are_rows = cut.may_be_water and not skips_gaps
    if all(map(_is_grid, several)):
        return (PLAIN, GUESS) if gaps_are_rows else (REMOTE, PLAIN)
    return (PLAIN, REMOTE) if gaps_are_rows else (PLAIN, GUESS)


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
    pattern_of = cache(lambda row: RowPattern([row], notation, split))
    rows: list[int] = []
    next_plain = dict(pairwise([*plain, plain[-1]]))
    last = lines[plain[0]]
    for at in range(len(lines)):
        text = lines[at].text
        if at in next_plain:
            is_row = not (_is_rule(text, last.text) and _is_rule(text, lines[next_plain[at]].text))
            last = lines[at] if is_row else last
        elif _has_text(lines[at]):
            is_row = pattern_of(last).fits(text)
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
    return is_rule(mark) and (" " in row or (len(mark) != len(row) and mark[0] not in row))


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
        above = [line for line in above if line.text.strip(" " + RULE_MARKS)]
        below = [line for line in below if line.text.strip(SEPARATORS + RULE_MARKS)]
        below = [line for line in below[:1] if not is_comment(line.text)]
        parts.append(Part(above + lines[first : last + 1] + below))
    return parts
