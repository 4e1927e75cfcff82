"""What a trace is about. This class stands for a bare formula; a puzzle has more to say."""

from collections.abc import Sequence
from typing import NamedTuple

from sat.trace.events import Event

Frame = list[Event]  # what happens from one picture to the next


class Board(NamedTuple):
    """What a page shows beside the search."""

    html: str
    key: str  # to its marks
    focus: Sequence[str]  # for each frame, the points to keep in view


class Subject:
    def __init__(self, title: str) -> None:
        self.title = title

    def words(self, literal: int) -> str:
        return ""

    def label(self, literal: int) -> str:
        """As `words`, but short enough for a node of a graph."""
        return ""

    def place(self, variable: int) -> int:
        """The `data-place` of the board's shape that marks where this variable is."""
        return variable

    def board(self, frames: Sequence[Frame]) -> Board | None:
        """If there is none, the clauses are shown."""
        return None

    def named(self, literal: int) -> str:
        words = self.words(literal)
        return f"{literal} ({words})" if words else str(literal)
