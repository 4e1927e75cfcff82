"""What a trace is about. This class stands for a bare formula; a puzzle has more to say."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from sat.trace.events import Event

Frame = list[Event]  # what happens from one picture to the next


class Board(ABC):
    """What a page shows beside the search. It is drawn a frame at a time."""

    @abstractmethod
    def add(self, frame: Frame, number: int) -> str:
        """Gives the points to keep in view."""

    @abstractmethod
    def html(self, frame_count: int) -> str: ...

    @abstractmethod
    def key(self) -> str:
        """To its marks."""


class Subject:
    def __init__(self, title: str, board: Callable[[], Board] | None = None) -> None:
        """Without a way to make a board, a page shows the clauses."""
        self.title, self.board = title, board

    def words(self, literal: int) -> str:
        return ""

    def label(self, literal: int) -> str:
        """As `words`, but short enough for a node of a graph."""
        return ""

    def place(self, variable: int) -> int:
        """The `data-place` of the board's shape that marks where this variable is."""
        return variable

    def named(self, literal: int) -> str:
        words = self.words(literal)
        return f"{literal} ({words})" if words else str(literal)
