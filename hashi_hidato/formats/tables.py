"""Finds tables that are drawn with `+---+` and `|`. Each row becomes cells with commas between."""

from collections.abc import Sequence
from itertools import groupby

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
    bands = [list(run) for is_border, run in groupby(table, _is_border) if not is_border]
    if not bands:
        raise table[0].error("this table has no rows")
    # One line below the first row may only set off a ruler.
    for band in bands[2:] and bands:
        if band[1:]:
            raise band[1].error("this table has lines between its rows, but none above this one")
    rows, left = [], bands[0][0].text.find("|")
    for line in (line for band in bands for line in band):
        text = line.text.rstrip()
        if text.find("|") != left or not text[left + 1 :].endswith("|"):
            raise line.error("each row of a table starts and ends with |, under those above")
        cells = text[left + 1 : -1].replace("|", ",")
        # `[]` is one empty cell, which would otherwise pass for an empty line.
        rows.append(Line(line.number, cells if cells.strip() else "[]", left + 1))
    return rows
