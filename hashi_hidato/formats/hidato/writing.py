"""Writes a Hidato as an Ascent game ID."""

from collections.abc import Sequence
from itertools import groupby

from puzzle_model.advice import Message, Pass
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE

_AS_TEXT = Message("; use ", Pass({"format": "text"}))
_ASCENT_MODES = {"king": "R", "orthogonal": "O", "hex": "C", "hex-even": "C", "hex-centred": "C"}


def as_ascent(puzzle: Hidato) -> str:
    mode = _ASCENT_MODES.get(puzzle.moves)
    if not mode or puzzle.links:
        raise PuzzleError(
            Message(f"an Ascent game ID cannot hold {'links' if mode else 'triangles'}", _AS_TEXT)
        )
    width, cells = _sheared(puzzle) if mode == "C" else (puzzle.cols, puzzle.cells)
    sides = width, puzzle.rows
    if min(sides) < 2 or max(sides) > 50 or width * puzzle.rows >= 1000 or max(cells) > len(cells):
        raise PuzzleError(
            Message(
                "Ascent takes sides from 2 to 50, fewer than 1,000 cells, and no clue above the "
                "number of cells",
                _AS_TEXT,
            )
        )
    coded = ""
    for value, run in groupby(cells, lambda cell: min(cell, 1)):
        items = list(run)
        if value > 0:
            coded += "_".join(map(str, items))
        else:
            whole, rest = divmod(len(items), 26)
            letters = "z" * whole + (chr(ord("a") + rest - 1) if rest else "")
            coded += letters.upper() if value == HOLE else letters
    return f"{width}x{puzzle.rows}m{mode}:{coded}"


def _sheared(puzzle: Hidato) -> tuple[int, Sequence[int]]:
    """The width that the ID states, and rows that each sit half a cell right of the one above."""
    placed = {}
    for cell in (cell for row in puzzle.typed_rows() for cell in row):
        x, y = puzzle.board.place_on_page(cell)
        placed[y, (x - y) // 2] = puzzle.cells[cell]
    used, slant = [column for _, column in placed], (puzzle.rows - 1) // 2
    columns = range(min(used), max(*used, min(used) + slant) + 1)
    cells = [placed.get((row, column), HOLE) for row in range(puzzle.rows) for column in columns]
    return len(columns) - slant, cells
