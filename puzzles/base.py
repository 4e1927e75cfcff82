"""What every kind of puzzle offers, so that each task is written once.

Glossary:
    cell    (row, column), counted from 0
    slot    where a player writes, as an integer: a Hashi link or a Hidato cell
    value   what a slot holds: a count of bridges or a number; 0 while nothing is written
    move    (slot, low, high), the claim that low <= value <= high
    answer  a value for every slot, which may be unfinished or wrong
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from puzzles.artist import Artist
    from puzzles.position import Position

Cell = tuple[int, int]
Move = tuple[int, int, int]


class Fault(NamedTuple):
    """A broken rule, or the reason why a puzzle has no solution."""

    text: str
    cells: Sequence[Cell] = ()


class Step(NamedTuple):
    """One deduction. Each of its moves has the player write `low` into the slot."""

    text: str
    rule: str
    because: Sequence[Cell]
    moves: Sequence[Move]
    # The first move for users of the API, as in JSON: a cell, or else a link.
    cell: Sequence[int] | None = None
    value: int | None = None
    link: Sequence[int] | None = None
    min: int | None = None
    max: int | None = None


class Marks(NamedTuple):
    """What a picture points out."""

    causes: Sequence[Cell] = ()
    faults: Sequence[Cell] = ()
    new_slots: Sequence[int] = ()
    open_slots: Sequence[int] = ()


class Puzzle(ABC):
    """A board with its clues and rules. `str` gives the clean text form."""

    title: ClassVar[str]
    slot_noun: ClassVar[str]
    rows: int
    cols: int

    def __repr__(self) -> str:
        return f"<{self.title} puzzle, {self.rows}x{self.cols}>"

    @abstractmethod
    def blank_answer(self) -> Answer:
        """The answer before the first move."""

    @abstractmethod
    def answer(self, values: list[int]) -> Answer:
        """The answer with these values in its slots."""

    @abstractmethod
    def read_answer(self, data: str | bytes) -> tuple[Answer, list[Fault]]:
        """A player's answer, and the faults in it that values cannot express."""

    @abstractmethod
    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        """Where a slot is: its cell, or the two ends of its link."""

    @abstractmethod
    def move_words(self, move: Move) -> str:
        """A move as a noun phrase."""

    @abstractmethod
    def move_json(self, move: Move) -> dict[str, object]:
        """A move as the keys of a JSON step."""

    @abstractmethod
    def clues(self) -> dict[Cell, int]:
        """The given numbers."""

    @abstractmethod
    def with_clues(self, changes: Mapping[Cell, int | None]) -> Puzzle:
        """This puzzle with some clues changed. None takes a clue away."""

    @abstractmethod
    def clue_options(self, cell: Cell) -> Sequence[int]:
        """The numbers worth trying in place of the clue at `cell`."""

    @abstractmethod
    def position(self) -> Position:
        """The starting point for reasoning as a player does."""

    @abstractmethod
    def artist(self) -> Artist:
        """What draws this puzzle, a piece at a time."""

    @abstractmethod
    def rules_in_words(self) -> str:
        """The rules, as a booklet would print them."""


class Answer(ABC):
    """A value for every slot of a puzzle. `str` gives the assignment's picture."""

    puzzle: Puzzle
    values: list[int]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Answer)
            and self.values == other.values
            and self.puzzle == other.puzzle
        )

    def __repr__(self) -> str:
        return f"<answer to {self.puzzle!r}>"

    def __hash__(self) -> int:
        return hash(tuple(self.values))

    def facts(self) -> list[Move]:
        """Moves that this solution satisfies and no other does."""
        return [(slot, value, value) for slot, value in enumerate(self.values)]

    def satisfies(self, move: Move) -> bool:
        return move[1] <= self.values[move[0]] <= move[2]

    def after(self, moves: Sequence[Move]) -> Answer:
        values = self.values.copy()
        for slot, low, _ in moves:
            values[slot] = low
        return self.puzzle.answer(values)

    @abstractmethod
    def moves(self) -> list[Move]:
        """What the player has written."""

    @abstractmethod
    def faults(self, *, finished: bool = True) -> list[Fault]:
        """The broken rules. Unless `finished`, only those that more writing cannot mend."""

    @abstractmethod
    def json(self) -> dict[str, object]:
        """The keys that hold this answer in JSON output."""

    @abstractmethod
    def with_open_slots(self, slots: Sequence[int]) -> str:
        """The text picture with these slots marked as undecided, and a line that says how."""

    @abstractmethod
    def svg(self, marks: Marks, label: str) -> str:
        """An `<svg>` element that shows the puzzle with this answer written in."""

    def advice(self) -> str | None:
        """A remark for someone who may have meant other rules than the default."""
        return None
