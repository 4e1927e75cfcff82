"""A shape for `generate` may be a puzzle, or a mask with one mark a cell, such as `x..x`."""

import re

from hashi_hidato.formats.grid_lines import is_comment, sizes_in
from hashi_hidato.formats.text import Part, Text, decode

_ROW = re.compile(r"[xX.,;\t ]*")
_LETTER_OF_NO_CELL = re.compile(r"(?i)[^\W\d_a-gx]")
_SEPARATOR = re.compile(r"[,;\t]")


def unmasked(text: Text, cell: str, marked: str) -> Text:
    """`cell` and `marked` are what this puzzle's text has for a mask's `.` and `x`."""
    lines = [] if isinstance(text, Part) else decode(text).split("\n")
    rows = "\n".join(filter(_ROW.fullmatch, lines)).strip("\n").splitlines()
    others = [line for line in lines if not _ROW.fullmatch(line)]
    if rows and all(_is_aside(line, len(rows)) for line in others):
        symbols = str.maketrans({".": cell, "x": marked, "X": marked})
        grid = [row.translate(symbols) for row in _dotted(rows)]
        text = "\n".join([*(line for line in others if "--" in line and is_comment(line)), *grid])
    return text


def _is_aside(line: str, rows: int) -> bool:
    """A comment, a title or the mask's size."""
    sizes = sizes_in(line)
    is_size = len(sizes) == 2 and rows in sizes
    return is_size or bool(_LETTER_OF_NO_CELL.search(line)) or line.lstrip().startswith("# ")


def _dotted(rows: list[str]) -> list[str]:
    """With a dot for each cell that a spreadsheet left empty, or that was typed as a space."""
    if any(_SEPARATOR.search(row.strip(" ")) and "." not in row for row in rows):
        return ["".join(field.strip() or "." for field in _SEPARATOR.split(row)) for row in rows]
    if any("." in row for row in rows):
        return [row for row in rows if row.strip()]
    width = max(len(row.rstrip()) for row in rows)
    return [row.rstrip().ljust(width).replace(" ", ".") for row in rows]
