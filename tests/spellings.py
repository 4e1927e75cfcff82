"""Writes puzzles in the spellings that docs/formats.md describes, in every combination."""

from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from puzzle_model.hidato.puzzle import Hidato

SEPARATORS = [" ", "  ", ",", ", ", ";", "\t", "table"]
WATERS = [(water, None) for water in (".", "0", "-", "_", "*", "")]
FILLERS = [
    *product(["--", "-", "_", "?", ".", "0", ""], ["**", "x", "#"]),
    *product(["-", "__"], [".", "0", "-1", ""]),
    *[("0", "-1"), ("-1", "0"), (".", "0"), ("0", "."), ("0", ""), ("", "0"), ("0", "null")],
]
HEADERS = ["", "{rows} {cols}", "{rows},{cols}", "{rows}x{cols}", "{cols}x{rows}", "{cols} {rows}"]
RULERS = [("", None), *product(["top", "side", "both"], [0, 1, "A"])]
LAYOUTS = ["{}\n", "{}\n\n", "Puzzle one\n{}\n", "\n# from a book\n\n{}\n\n"]


class Spelling(NamedTuple):
    separator: str
    fillers: tuple[str, str | None]  # for a blank or water, and for a hole
    header: str
    ruler: tuple[str, object]  # where, and its first label

    def is_possible(self):
        """Spaces cannot show an empty cell."""
        return not (self.separator.strip(" ") == "" and "" in self.fillers)

    def write(self, puzzle):
        values = puzzle.cells if isinstance(puzzle, Hidato) else puzzle.grid
        cells = [{0: self.fillers[0], -1: self.fillers[1]}.get(n, str(n)) for n in values]
        rows = [cells[at : at + puzzle.cols] for at in range(0, len(cells), puzzle.cols)]
        where, first = self.ruler
        labels = ascii_uppercase if first == "A" else [str(n + (first or 0)) for n in range(26)]
        if where in ("side", "both"):
            rows = [[label, *row] for label, row in zip(labels, rows, strict=False)]
        if where in ("top", "both"):
            rows.insert(0, [*[""] * (where == "both"), *labels[: puzzle.cols]])
        header = [self.header.format(rows=puzzle.rows, cols=puzzle.cols)] * bool(self.header)
        return "\n".join([*header, *self._lines(rows)])

    def _lines(self, rows):
        if self.separator == "table":
            border = "+----" * len(rows[0]) + "+"
            lines = ["|" + "".join(f"{cell:^4}|" for cell in row) for row in rows]
            return [border, *(part for line in lines for part in (line, border))]
        width = 2 * (self.separator == "  ")
        return [self.separator.join(cell.rjust(width) for cell in row) for row in rows]


def spellings(fillers):
    every = (Spelling(*each) for each in product(SEPARATORS, fillers, HEADERS, RULERS))
    return [spelling for spelling in every if spelling.is_possible()]
