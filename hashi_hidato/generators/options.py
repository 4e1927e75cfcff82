"""The checks on a request that are the same for both puzzles."""

from puzzle_model.base import Puzzle
from puzzle_model.errors import PuzzleError


def size_of(rows: int | None, cols: int | None, shape: Puzzle | None) -> tuple[int, int]:
    """One number stands for both. A shape needs none, but must agree with any that is given."""
    cols = rows if cols is None else cols
    if shape is not None:
        if rows not in (None, shape.rows) or cols not in (None, shape.cols):
            raise PuzzleError(f"the shape is {shape.rows}x{shape.cols}, not {rows}x{cols}")
        return shape.rows, shape.cols
    if rows is None or cols is None:
        raise PuzzleError("give a size or a shape")
    return rows, cols
