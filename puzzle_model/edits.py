"""Changes that may undo a slip in copying a puzzle. Each kind of puzzle proposes its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from puzzle_model.base import Cell, Puzzle


class Edit(NamedTuple):
    """`puzzle` makes the changed puzzle. Without `text`, it only stands for its `stricter` edits.

    Those have no solution unless this one has, so one search may rule them all out.
    """

    text: str
    cells: Sequence[Cell]
    puzzle: Callable[[], Puzzle]
    stricter: Iterable["Edit"] = ()
