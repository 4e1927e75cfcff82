"""Finds tables with bars between their cells. Each row becomes cells with commas between.

The borders may be `+---+`, Markdown's, box-drawing characters, dashes, underscores or none at all.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from hashi_hidato.formats.grid_lines import Notation, has_word, is_aside, is_comment, sizes_in
from hashi_hidato.formats.text import Line, Part, check_count, joined

FORM = "table"
HEADED = "table under an empty heading"  # Markdown needs a heading, so that may be no row
_BARS = "|\u2502\u2503\u2506\u2507\u250a\u250b\u254e\u254f\u2551"
_AS_ASCII = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(map(ord, _BARS), "|")
_HAS_BAR = f"[{_BARS}]"
_BOLD = r"\*\*([0-9]+)\*\*"


def parts(lines: Sequence[Line], notation: Notation) -> list[Part]:
    if not re.search(_HAS_BAR, joined(lines)):
        return []
    runs = list(_runs(lines))
    tables = [run for is_table, run in runs if is_table]
    strays = [
        line
        for is_table, run in runs
        for line in run
        if not is_table and _could_be_cells(line, notation)
    ]
    if not tables or (strays and not any(map(_is_bordered, tables))):
        return []  # the bars are something else, such as bridges
    if strays:
        raise strays[0].error("this stands outside the table; if it is a title, put # first")
    check_count(len(tables))
    return [_part(rows_of(table), _is_markdown(table), notation) for table in tables]


def bordered(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each table that has a border, in any text."""
    return [run for is_table, run in _runs(lines) if is_table and _is_bordered(run)]


def _runs(lines: Sequence[Line]) -> Iterator[tuple[bool, list[Line]]]:
    """The lines, cut into tables and what stands between them."""
    for is_drawn, group in groupby(lines, _is_drawn):
        run = list(group)
        rows = [text for text in map(_plain, run) if not _is_stroke(text)]
        is_even = len(rows) > 1 and len({row.count("|") for row in rows}) == 1
        has_columns = is_even and all(row.count("|") > 1 for row in rows)
        yield is_drawn and bool(rows) and (has_columns or _is_bordered(run)), run


def _plain(line: Line) -> str:
    return line.text.translate(_AS_ASCII).replace("\\|", "  ").strip()


def _is_drawn(line: Line) -> bool:
    """A title may have a bar in it too."""
    text = _plain(line)
    if text.startswith("|") or _is_stroke(text):
        return True
    return "|" in text and not (is_comment(text) or has_word(text, "") or "[" in text)


def _is_stroke(text: str) -> bool:
    """Is it surely a border? Dashes between bars may be cells."""
    if len(text) < 3 or text.strip("+-=_:| "):
        return False
    return any(mark in text for mark in "+=:") or not text.strip("-") or not text.strip("_")


def _is_bordered(run: list[Line]) -> bool:
    has_junction = any(_is_stroke(text) and "+" in text for text in map(_plain, run))
    return has_junction or _is_markdown(run)


def _is_markdown(table: list[Line]) -> bool:
    """Is its second line a border, under a heading?"""
    texts = list(map(_plain, table))
    is_headed = len(texts) > 2 and "|" in texts[1] and not _is_stroke(texts[0])
    return is_headed and _borders(table)[1]


def _borders(table: list[Line]) -> list[bool]:
    """Which lines are borders. A line of dashes is none if the rows have such dashes for cells."""
    texts = list(map(_plain, table))
    fields = [{field.strip() for field in text.strip("|").split("|")} for text in texts]
    are_dashes = [all(each and not each.strip("-_") for each in row) for row in fields]
    cells = {
        cell for row, dashes in zip(fields, are_dashes, strict=True) if not dashes for cell in row
    }
    shortest = 1 if "" in cells else 3  # where empty cells are blank, dashes are not
    return [
        _is_stroke(text) or (dashes and not row & cells and min(map(len, row)) >= shortest)
        for text, row, dashes in zip(texts, fields, are_dashes, strict=True)
    ]


def _could_be_cells(line: Line, notation: Notation) -> bool:
    text = _plain(line)
    if not text or _is_stroke(text) or len(sizes_in(text)) in (1, 2):
        return False
    is_row = text.count("|") > 1 and text.endswith("|") and not is_comment(text)
    return is_row or not is_aside(text, notation.symbols)


def _part(rows: list[Line], is_markdown: bool, notation: Notation) -> Part:
    """A heading of words is no row."""
    heading = [name for name in rows[0].text.split(",") if name.strip()]
    if is_markdown and not heading:
        return Part(rows, HEADED)
    if is_markdown and heading[1:] and all(has_word(name, notation.symbols) for name in heading):
        return Part(rows[1:], FORM)
    return Part(rows, FORM)


def rows_of(table: list[Line]) -> list[Line]:
    marked = list(zip(table, _borders(table), strict=True))
    for (_, above), (line, below) in pairwise(marked):
        if above and below:
            raise line.error("if a second table starts here, put an empty line above it")
    runs = groupby(marked, lambda pair: pair[1])
    bands = [[line for line, _ in run] for is_border, run in runs if not is_border]
    if bands[2:] or (bands[1:] and bands[0][1:]):  # else a line may only set off a heading
        bands = [[_only_filled(band)] for band in bands]
    lines = [line for band in bands for line in band]
    if not lines:
        raise table[0].error("this table has no rows")
    left = min(len(line.text) - len(line.text.lstrip()) for line in table)
    has_sides = any(line.text[left].translate(_AS_ASCII) in "+|" for line in table)
    rows = [_row(line, has_sides) for line in lines]
    is_frame = bands[0][1:] and not any("," in row.text for row in rows)
    if is_frame and not re.search(r"[^\s1-9\[\]]", joined(rows)):  # spaces would be its cells
        raise rows[0].error("this is a frame, not a table: put a | between any two cells")
    return rows


def _only_filled(band: list[Line]) -> Line:
    """A row of tall cells has several lines, and its clues on one of them."""
    filled = [line for line in band if line.text.strip(f"{_BARS} ")] or band[:1]
    if filled[1:]:
        raise filled[1].error("this table has lines between its rows, but none above this one")
    return filled[0]


def _row(line: Line, has_sides: bool) -> Line:
    """Its cells stay in their columns, for the sake of errors."""
    text = line.text.rstrip()
    if has_sides:
        left = len(text) - len(text.lstrip()) + 1
        if not (text[left - 1] in _BARS and text[left:].endswith(tuple(_BARS))):
            raise line.error("each row of a table starts and ends with |")
        line = Line(line.number, text[left:-1], left)
    # Between ASCII bars, a cell may hold a bridge: a box's bar, or Markdown's `\|`.
    bar = r"(?<!\\)\|" if "|" in text else _HAS_BAR
    cells = re.sub(bar, ",", re.sub(_BOLD, r"  \1  ", line.text))
    # `[]` is one empty cell, which would otherwise pass for an empty line.
    return line._replace(text=cells.replace("\\|", " |") if cells.strip() else "[]")
