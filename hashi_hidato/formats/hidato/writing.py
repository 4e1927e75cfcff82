"""Writes a Hidato and its answers, in the assignment's form."""

from collections.abc import Callable, Mapping, Sequence

from puzzle_model.base import Move
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE

EXPORTS: Mapping[str, Callable[[Hidato], str]] = {}
_FILLERS = {HOLE: "**", BLANK: "--"}


def puzzle_text(puzzle: Hidato) -> str:
    rules = "" if puzzle.moves == DEFAULT_MOVES else f"# hidato: --moves {puzzle.moves}\n"
    return f"{rules}{puzzle.rows} {puzzle.cols}\n{answer_text(puzzle.blank_answer())}"


def answer_text(answer: Numbering, open_slots: Sequence[int] = ()) -> str:
    board = answer.puzzle.board
    width = max(2, len(str(max(board.size, *answer.values))))
    tokens = [(_FILLERS.get(value) or str(value)).rjust(width) for value in answer.values]
    for cell in open_slots:
        tokens[cell] = "??".rjust(width)
    starts = range(0, board.area, board.cols)
    shifts = [board.place_on_page(start)[0] for start in starts]
    # Half a cell is a whole number of characters only if a cell and its gap are even.
    gap = "  " if board.tiling.odd_row_shift and width % 2 == 0 else " "
    lines = [
        " " * (shift * (width + len(gap)) // 2) + gap.join(tokens[start : start + board.cols])
        for start, shift in zip(starts, shifts, strict=True)
    ]
    return "\n".join(lines + ["(?? marks cells that differ)"] * bool(open_slots))


def answer_json(answer: Numbering) -> dict[str, object]:
    return {"grid": answer.grid}


def move_json(puzzle: Hidato, move: Move) -> dict[str, object]:
    return {"cell": list(puzzle.board.spot(move[0])), "value": move[1]}
