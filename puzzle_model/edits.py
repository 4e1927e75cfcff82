"""Changes that may undo a slip in copying a puzzle. Each kind of puzzle proposes its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from puzzle_model.base import Cell, P


class Edit(Generic[P]):
    """`puzzle` makes the changed puzzle. Without `text`, it only stands for its `stricter` edits.

    Those have no solution unless this one has, so one search may rule them all out.
    """

    def __init__(
        self,
        text: str,
        cells: Sequence[Cell],
        puzzle: Callable[[], P],
        stricter: Iterable["Edit[P]"] = (),
    ) -> None:
        self.text, self.cells, self.puzzle, self.stricter = text, cells, puzzle, stricter
