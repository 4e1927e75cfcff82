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
from typing import ClassVar, NamedTuple, Protocol

from puzzle_model.errors import PuzzleError
from puzzle_model.words import listed, place

Cell = tuple[int, int]
Move = tuple[int, int, int]
Poll = Callable[[], None]  # which a long loop calls; it raises GaveUp at the time limit


class Fault(NamedTuple):
    """A broken rule, or the reason why a puzzle has no solution."""

    text: str
    cells: Sequence[Cell] = ()


# An answer as a player wrote it: a value for each slot, and the faults that values cannot express.
Written = tuple[list[int], list[Fault]]


class Domains(Protocol):
    """The domains of all the slots. Each value that is left open becomes a variable."""

    clash: Fault | None  # set if the clues and the given moves contradict each other
    variable_count: int


class Puzzle(ABC):
    """A board with its clues and rules. Two are equal if they are built from the same."""

    title: ClassVar[str]
    slot_noun: ClassVar[str]
    rows: int
    cols: int
    # What its file said or left open, besides the puzzle.
    name: str | None = None  # its own title, where `title` is that of its kind
    doubt: str | None = None  # if the reading was a guess: the other reading, and how to choose
    warning: str | None = None
    progress: Written | None = None  # of a saved game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.__reduce__()[1] == other.__reduce__()[1]

    def __hash__(self) -> int:
        return hash(tuple(self.clues().items()))

    def __repr__(self) -> str:
        return f"<{self.title} puzzle, {self.rows}x{self.cols}>"

    def _state(self) -> dict[str, object]:
        """For pickling. The board is made again when it is needed."""
        return {name: value for name, value in vars(self).items() if name != "board"}

    def raise_doubt(self) -> None:
        """Call this before saying that there is no solution, which must not rest on a guess."""
        if self.doubt:
            raise PuzzleError(f"this has no solution as it was read, but {self.doubt}")

    def written_so_far(self) -> Written:
        return self.progress or (self.blank_answer().values, [])

    def as_published(self) -> "Puzzle | None":
        """This puzzle under stricter rules that its setter may have meant, with the same slots."""
        return None

    @abstractmethod
    def __str__(self) -> str:
        """The assignment's form, under a line with any other rules."""

    @abstractmethod
    def outline(self) -> str:
        """Its size, and how many clues and holes it has, as a noun phrase."""

    @abstractmethod
    def rules_in_short(self) -> str: ...

    def as_read(self) -> str:
        """A sentence for someone who is told that there is no solution."""
        return f"It was read as {self.outline()}, under these rules: {self.rules_in_short()}."

    @abstractmethod
    def is_plausible(self) -> bool:
        """False only if a glance at the clues shows that no rules allow a solution."""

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

    def facts_in_words(self, clues: Mapping[Cell, int], moves: Sequence[Move]) -> str:
        named = [f"the {clue} at {place(cell)}" for cell, clue in clues.items()]
        return listed([*named, *map(self.move_words, moves)])

    @abstractmethod
    def proviso(self) -> str:
        """What else stays on the board when an argument names just some clues. It may be empty."""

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


class Answer(ABC):
    """A value for every slot of a puzzle."""

    def __init__(self, puzzle: Puzzle, values: list[int]) -> None:
        self.puzzle, self.values = puzzle, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<answer to {self.puzzle!r}>"

    def __hash__(self) -> int:
        return hash(tuple(self.values))

    def __str__(self) -> str:
        return self.text()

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

    def checked(self) -> "Answer":
        """Every solution passes here before anyone sees it."""
        if faults := self.faults():
            raise RuntimeError(f"a solution failed its check: {faults[0].text}")
        return self

    @abstractmethod
    def text(self, open_slots: Sequence[int] = ()) -> str:
        """The assignment's picture. Any open slots are marked, and a last line says how."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """What the player has written."""

    @abstractmethod
    def faults(self, *, finished: bool = True) -> list[Fault]:
        """The broken rules. Unless `finished`, only those that more writing cannot mend."""
