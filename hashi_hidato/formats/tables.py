"""Finds tables that are drawn with `+---+` and `|`. Each row becomes cells with commas between."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from hashi_hidato.formats.grid_lines import Notation, is_aside, sizes_in
from hashi_hidato.formats.text import Line, Part, check_count

FORM = "table"


def parts(lines: Sequence[Line], notation: Notation) -> list[Part]:
    if not any(line.text.lstrip().startswith("+") and _is_border(line) for line in lines):
        return []
    found = []
    for is_table, run in groupby(lines, lambda line: line.text.lstrip().startswith(("+", "|"))):
        if is_table:
            found.append(Part(_rows(list(run)), FORM))
            check_count(len(found))
            continue
        for line in run:
            is_size = len(sizes_in(line.text)) in (1, 2)
            if line.text.strip() and not (is_size or is_aside(line.text, notation.symbols)):
                raise line.error("this stands outside the table; if it is a title, put # first")
    return found


def _is_border(line: Line) -> bool:
    text = line.text.strip()
    return text[0] == text[-1] == "+" and not text.strip("+-= ") and len(text) > 2


def _rows(table: list[Line]) -> list[Line]:
    for above, below in pairwise(table):
        if _is_border(above) and _is_border(below):
            raise below.error("if a second table starts here, put an empty line above it")
    bands = [list(run) for is_border, run in groupby(table, _is_border) if not is_border]
    if not bands:
        raise table[0].error("this table has no rows")
    if bands[2:] or (bands[1:] and bands[0][1:]):  # else a line may only set off a ruler
        bands = [[_only_filled(band)] for band in bands]
    elif bands[0][1:] and bands[0][0].text.count("|") == 2:
        raise bands[0][0].error("this is a frame, not a table: put a | between any two cells")
    rows, left = [], bands[0][0].text.find("|")
    for line in (line for band in bands for line in band):
        text = line.text.rstrip()
        if text.find("|") != left or not text[left + 1 :].endswith("|"):
            raise line.error("each row of a table starts and ends with |, under those above")
        cells = text[left + 1 : -1].replace("|", ",")
        # `[]` is one empty cell, which would otherwise pass for an empty line.
        rows.append(Line(line.number, cells if cells.strip() else "[]", left + 1))
    return rows


def _only_filled(band: list[Line]) -> Line:
    """A row of tall cells has several lines, and its clues on one of them."""
    filled = [line for line in band if line.text.strip("| ")] or band[:1]
    if filled[1:]:
        raise filled[1].error("this table has lines between its rows, but none above this one")
    return filled[0]
