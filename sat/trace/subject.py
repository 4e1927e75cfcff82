"""What a trace is about. This class stands for a bare formula; a puzzle has more to say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from sat.trace.events import Trail
from sat.trace.frames import Frame


class Board(ABC):
    """What a page shows beside the search. It is drawn a frame at a time."""

    @abstractmethod
    def add(self, frame: Frame, number: int) -> str:
        """Gives the points to keep in view."""

    @abstractmethod
    def html(self, frame_count: int) -> str: ...

    @abstractmethod
    def key(self, frame_count: int) -> str:
        """To its marks."""


class Outcome(Enum):
    NONE = auto()
    SOME = auto()  # and no more is known
    UNIQUE = auto()
    SEVERAL = auto()


class Terms(NamedTuple):
    """The command's own words."""

    solution: str
    placed: str  # what a literal that `is_placing` puts down
    notation: str  # how to read a fact
    verdicts: Mapping[Outcome, str]


class Subject:
    terms = Terms(
        "model",
        "value",
        "x4 is variable 4. In a clause, 4 stands for “x4 is true” and -4 for “x4 is false”.",
        {**dict.fromkeys(Outcome, "satisfiable"), Outcome.NONE: "unsatisfiable"},
    )

    def __init__(self, title: str, board: Callable[[], Board] | None = None) -> None:
        """Without a way to make a board, a page shows the clauses."""
        self.title, self.board = title, board
        self.remark = ""  # on its verdict

    def words(self, literal: int) -> str:
        """In full, if its number does not say it all."""
        return ""

    def fact(self, literal: int) -> str:
        """In few words, which can follow "if"."""
        return f"x{abs(literal)} is {'true' if literal > 0 else 'false'}"

    def label(self, literal: int) -> str:
        """As `words`, but short enough for a node of a graph."""
        return ""

    def is_placing(self, literal: int) -> bool:
        """False if it only rules something out."""
        return True

    def place(self, variable: int) -> int:
        """The `data-place` of the board's shape that marks where this variable is."""
        return variable

    def breach(self, clause: list[int], rule: str) -> str:
        """What is wrong if this clause, which was given under this rule, is false."""
        return f"{rule} is false"

    def flaw(self, model: Trail) -> str:
        """Why a model is no solution, if it is none."""
        return ""

    def demand(self, cut: list[int]) -> str:
        """What a clause against such a model is for, in words that can follow "it demands"."""
        raise NotImplementedError

    def named(self, literal: int) -> str:
        words = self.words(literal)
        return f"{literal} ({words})" if words else str(literal)
