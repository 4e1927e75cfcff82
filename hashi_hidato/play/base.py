"""What the page needs from each kind of puzzle, beyond its PuzzleType."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from hashi_hidato.catalog.base import PuzzleType
from puzzle_model.base import Answer, Cell, P
from puzzle_model.limits import Limits
from sat.support.options import Settings

LIMITS = Limits(cells=10_000, side=10_000)  # a browser draws no more at a pleasant speed


class Adapter(ABC, Generic[P]):
    """Makes and changes puzzles. A cell's content is a clue, or a symbol as the user types it."""

    puzzle_type: PuzzleType[P]
    usual_rules: ClassVar[Settings]  # those of a published puzzle

    @abstractmethod
    def empty(self, rows: int, cols: int, rules: Settings) -> P:
        """A board without clues."""

    @abstractmethod
    def rules(self, puzzle: P) -> Settings:
        """The keywords that choose this puzzle's rules."""

    @abstractmethod
    def with_rules(self, puzzle: P, rules: Settings) -> P:
        """The same clues under other rules."""

    @abstractmethod
    def contents(self, puzzle: P) -> dict[Cell, str]:
        """For every cell, in reading order. An empty one has ""."""

    @abstractmethod
    def with_content(self, puzzle: P, cell: Cell, content: str) -> P:
        """Raises PuzzleError if no cell can hold that. A hole on a hole fills it."""

    @abstractmethod
    def with_link(self, puzzle: P, cell: Cell, other: Cell) -> P:
        """With a link between two cells, or without it if it was there."""

    @abstractmethod
    def largest_clue(self, puzzle: P) -> int:
        """So that the page knows when a number that is being typed must end."""

    @abstractmethod
    def neighbours(self, puzzle: P) -> list[tuple[Cell, Cell]]:
        """The pairs of cells that a drag may join, each in reading order."""

    def links(self, puzzle: P) -> list[tuple[Cell, Cell]]:
        """Those that are given as clues."""
        return []

    def progress_text(self, answer: Answer[P], comment: str) -> str:
        """Which the command line reads as exactly these moves."""
        return f"{answer}\n# {comment}"

    def text(self, puzzle: P) -> str:
        """Which opens as exactly this puzzle."""
        return str(puzzle)
