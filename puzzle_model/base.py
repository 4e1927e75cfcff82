"""What every kind of puzzle offers, so that each task is written once.

Glossary:
    cell    (row, column), counted from 0
    slot    where a player writes, as an integer: a Hashi link or a Hidato cell
    value   what a slot holds: a count of bridges or a number; 0 while nothing is written
    move    (slot, low, high), the claim that low <= value <= high
    answer  a value for every slot, which may be unfinished or wrong
    domain  the values that a slot may still take
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

Cell = tuple[int, int]
Move = tuple[int, int, int]


class Fault(NamedTuple):
    """A broken rule, or the reason why a puzzle has no solution."""

    text: str
    cells: Sequence[Cell] = ()


class Domains(Protocol):
    """The domains of all the slots. Each value that is left open becomes a variable."""

    clash: Fault | None  # set if the clues and the given moves contradict each other
    variable_count: int


class Printable:
    """The model knows no format, so the catalog lends each class the one that `str` gives."""

    text_form: ClassVar[Callable[[Any], str]] = repr

    def __str__(self) -> str:
        return type(self).text_form(self)


class Puzzle(Printable, ABC):
    """A board with its clues and rules. Two are equal if they pickle alike."""

    title: ClassVar[str]
    slot_noun: ClassVar[str]
    rows: int
    cols: int

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(tuple(self.clues().items()))

    def __repr__(self) -> str:
        return f"<{self.title} puzzle, {self.rows}x{self.cols}>"

    @abstractmethod
    def blank_answer(self) -> "Answer":
        """The answer before the first move."""

    @abstractmethod
    def answer(self, values: list[int]) -> "Answer":
        """The answer with these values in its slots."""

    @abstractmethod
    def domains(self, given: Sequence[Move] = ()) -> Domains:
        """What the clues and these moves leave open, before any reasoning."""

    @abstractmethod
    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        """Where a slot is: its cell, or the two ends of its link."""

    @abstractmethod
    def move_words(self, move: Move) -> str:
        """A move as a noun phrase."""

    @abstractmethod
    def clues(self) -> dict[Cell, int]:
        """The given numbers."""

    @abstractmethod
    def with_clues(self, changes: Mapping[Cell, int | None]) -> "Puzzle":
        """This puzzle with some clues changed. None takes a clue away."""

    @abstractmethod
    def clue_options(self, cell: Cell) -> Sequence[int]:
        """The numbers worth trying in place of the clue at `cell`."""

    @abstractmethod
    def rules_in_words(self) -> str:
        """The rules, as a booklet would print them."""


class Answer(Printable, ABC):
    """A value for every slot of a puzzle."""

    def __init__(self, puzzle: Puzzle, values: list[int]) -> None:
        self.puzzle, self.values = puzzle, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<answer to {self.puzzle!r}>"

    def __hash__(self) -> int:
        return hash(tuple(self.values))

    def facts(self) -> list[Move]:
        """Moves that this solution satisfies and no other does."""
        return [(slot, value, value) for slot, value in enumerate(self.values)]

    def satisfies(self, move: Move) -> bool:
        return move[1] <= self.values[move[0]] <= move[2]

    def after(self, moves: Sequence[Move]) -> "Answer":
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
