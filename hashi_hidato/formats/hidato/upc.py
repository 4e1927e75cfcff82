"""The files of UPC's course: `SHAPE,ADJACENCY,ROWS,COLS`, and rows with commas."""

import re
from collections.abc import Sequence

from hashi_hidato.formats.grid_lines import is_title
from hashi_hidato.formats.text import Line

FORM = "upc"
_HEADER = r"([QHT]),(CA|C),([0-9]+),([0-9]+),*"
_UNREAD_SHAPES = {
    "H": "`H` files of hexagons disagree on their board, so they are not read; "
    "write the rows with the odd ones shifted right, and use --moves hex",
    "T": "`T` is a board of triangles, which is not supported",
}


def marks(lines: Sequence[Line]) -> list[tuple[int, str]]:
    return [(index, FORM) for index, line in enumerate(lines) if _header(line)]


def take_header(lines: list[Line]) -> tuple[str | None, list[Line]]:
    """The moves that a header names, and the lines from it on, with the header as `ROWS COLS`."""
    for index, line in enumerate(lines):
        if match := _header(line):
            shape, touching, rows, cols = match.groups()
            if shape in _UNREAD_SHAPES:
                raise line.error(_UNREAD_SHAPES[shape])
            body = [_as_row(row, int(cols[:9])) for row in lines[index + 1 :]]
            while body and (not body[-1].text.strip() or _is_label(body[-1])):
                body.pop()
            moves = "king" if touching == "CA" else "orthogonal"
            return moves, [Line(line.number, f"{rows} {cols}"), *body]
    return None, lines


def _header(line: Line) -> re.Match[str] | None:
    if line.text.lstrip()[:1] not in tuple("QHTqht"):
        return None
    return re.fullmatch(_HEADER, re.sub(r"\s", "", line.text.upper()))


def _is_label(line: Line) -> bool:
    """A title, or the TRUE or FALSE that follows a puzzle."""
    return "," not in line.text and is_title(line.text, "xX")


def _as_row(row: Line, cols: int) -> Line:
    """Without a comma at its end. In a single column, `#` is a hole and no comment."""
    text = row.text.rstrip()
    if cols == 1 and text.strip(" ,") == "#":
        return row._replace(text="*")
    return row._replace(text=text[:-1]) if text.count(",") == cols and text[-1:] == "," else row
