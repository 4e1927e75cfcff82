"""Writes a Hidato in the assignment's form or as an Ascent game ID, and writes its answers."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from puzzle_model.base import Move
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE

_FILLERS = {HOLE: "**", BLANK: "--"}
_ASCENT_MODES = {"king": "R", "orthogonal": "O", "hex": "C", "hex-even": "C", "hex-centred": "C"}


def puzzle_text(puzzle: Hidato) -> str:
    rules = [] if puzzle.moves == DEFAULT_MOVES else [f"# hidato: --moves {puzzle.moves}"]
    # Above centred rows, two numbers could be a row themselves.
    sizes = f"{puzzle.rows}{'x' if puzzle.lengths else ' '}{puzzle.cols}"
    links = [
        "link "
        + " ".join(f"{row + 1},{column + 1}" for row, column in map(puzzle.board.spot, link))
        for link in puzzle.links
    ]
    return "\n".join([*rules, sizes, answer_text(puzzle.blank_answer()), *links])


def answer_text(answer: Numbering, open_slots: Sequence[int] = ()) -> str:
    board = answer.puzzle.board
    width = max(2, len(str(max(board.size, *answer.values))))
    tokens = [(_FILLERS.get(value) or str(value)).rjust(width) for value in answer.values]
    for cell in open_slots:
        tokens[cell] = "??".rjust(width)
    # Half a cell is a whole number of characters only if a cell and its gap are even.
    gap = "  " if board.tiling.shape == "hexagon" and width % 2 == 0 else " "
    half_cell = " " * ((width + len(gap)) // 2)
    lines = [
        half_cell * board.place_on_page(row.start)[0] + gap.join(tokens[row.start : row.stop])
        for row in answer.puzzle.typed_rows()
    ]
    return "\n".join(lines + ["(?? marks cells that differ)"] * bool(open_slots))


def answer_json(answer: Numbering) -> dict[str, object]:
    return {"grid": answer.grid}


def move_json(puzzle: Hidato, move: Move) -> dict[str, object]:
    return {"cell": list(puzzle.board.spot(move[0])), "value": move[1]}


def as_ascent(puzzle: Hidato) -> str:
    mode = _ASCENT_MODES.get(puzzle.moves)
    if not mode or puzzle.links:
        raise PuzzleError(
            f"an Ascent game ID cannot hold {'links' if mode else 'triangles'}; use --format text"
        )
    width, cells = _sheared(puzzle) if mode == "C" else (puzzle.cols, puzzle.cells)
    coded = ""
    for value, run in groupby(cells, lambda cell: min(cell, 1)):
        items = list(run)
        if value > 0:
            coded += "_".join(map(str, items))
        else:
            whole, rest = divmod(len(items), 26)
            letters = "z" * whole + chr(ord("a") + rest - 1) * bool(rest)
            coded += letters.upper() if value == HOLE else letters
    return f"{width}x{puzzle.rows}m{mode}:{coded}"


def _sheared(puzzle: Hidato) -> tuple[int, list[int]]:
    """The width that the ID states, and rows that each sit half a cell right of the one above."""
    placed = {}
    for cell in (cell for row in puzzle.typed_rows() for cell in row):
        x, y = puzzle.board.place_on_page(cell)
        placed[y, (x - y) // 2] = puzzle.cells[cell]
    used, slant = [column for _, column in placed], (puzzle.rows - 1) // 2
    columns = range(min(used), max(*used, min(used) + slant) + 1)
    cells = [placed.get((row, column), HOLE) for row in range(puzzle.rows) for column in columns]
    return len(columns) - slant, cells


EXPORTS: Mapping[str, Callable[[Hidato], str]] = {"ascent": as_ascent}
