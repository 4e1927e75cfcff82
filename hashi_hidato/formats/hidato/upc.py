"""The files of UPC's course: `SHAPE,ADJACENCY,ROWS,COLS`, and rows with commas."""

import re
from collections.abc import Sequence

from hashi_hidato.formats.choice import GUESS, Candidate
from hashi_hidato.formats.grid_lines import grid_lines, is_title
from hashi_hidato.formats.hidato import grids
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.text import Line
from hashi_hidato.options.hidato import HidatoRules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK

FORM = "upc"
_HEADER = r"([QHT]),(CA|C),([0-9]+),([0-9]+),*"
# By shape: where cells touch at a side (C), and also at a corner (CA).
_MOVES = {"Q": ("orthogonal", "king"), "H": ("hex", "hex"), "T": ("triangle", "triangle-corners")}
_SHIFTED = "every second row was set right, from the second row, though some files shift columns"


def marks(lines: Sequence[Line]) -> list[tuple[int, str]]:
    return [(index, FORM) for index, line in enumerate(lines) if _header(line)]


def candidates(lines: list[Line], fillers: Fillers, has_moves: bool) -> list[Candidate]:
    moves, lines = take_header(lines)
    fillers.meanings.setdefault("0", BLANK)
    found = grids.candidates(grid_lines(lines, fillers.notation), "sized", fillers)
    for index, each in enumerate(found):
        if moves and isinstance(puzzle := each.outcomes[0], Hidato):
            found[index] = each._replace(outcomes=[puzzle.with_moves(moves)])
    if moves == "hex" and not has_moves:
        return [Candidate(found[0].outcomes, HidatoRules(moves="hex"), GUESS, _SHIFTED)]
    return found


def take_header(lines: list[Line]) -> tuple[str | None, list[Line]]:
    """The moves that a header names, and the lines from it on, with the header as `ROWS COLS`."""
    for index, line in enumerate(lines):
        if match := _header(line):
            shape, touching, rows, cols = match.groups()
            body = [_as_row(row, int(cols[:9])) for row in lines[index + 1 :]]
            while body and (not body[-1].text.strip() or _is_label(body[-1])):
                body.pop()
            moves = _MOVES[shape][touching == "CA"]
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
