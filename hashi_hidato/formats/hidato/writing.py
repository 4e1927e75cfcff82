"""Writes a Hidato and its answers, in the assignment's form."""

from collections.abc import Callable, Mapping, Sequence

from puzzle_model.base import Move
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE

EXPORTS: Mapping[str, Callable[[Hidato], str]] = {}
_FILLERS = {HOLE: "**", BLANK: "--"}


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
