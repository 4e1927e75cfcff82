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
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, NamedTuple, Protocol, TypeVar

from puzzle_model.advice import Message, Words
from puzzle_model.errors import PuzzleError
from puzzle_model.words import listed, place

if TYPE_CHECKING:
    from typing_extensions import Self

Cell = tuple[int, int]
Move = tuple[int, int, int]
Poll = Callable[[], None]  # which a long loop calls; it raises GaveUp at the time limit


class Fault(NamedTuple):
    """A broken rule, or the reason why a puzzle has no solution."""

    text: str
    cells: Sequence[Cell] = ()


class AfterForcing(Fault):
    """One that shows only once the forced values are in. Its text does not list those."""


# An answer as a player wrote it: a value for each slot, and the faults that values cannot express.
Written = tuple[list[int], list[Fault]]


class DoubtKind(Enum):
    ASSUMPTION = auto()  # the reading took something for granted; told if there is no solution
    RIVAL = auto()  # another reading is about as likely; always told


class Doubt(NamedTuple):
    """Why a reading may not be the one that was meant, and how to settle that."""

    kind: DoubtKind
    message: Message


class Notes(NamedTuple):
    """What a file said or left open, besides its puzzle."""

    name: str | None = None  # the title
    doubt: Doubt | None = None
    warning: Words | None = None
    progress: Written | None = None  # of a saved game
    names_rules: bool = True  # False if the puzzle has the default rules for want of any others
    technique: str | None = None  # that it was made to practise


NO_NOTES, UNNAMED_RULES = Notes(), Notes(names_rules=False)


class Domains(Protocol):
    """The domains of all the slots. Each value that is left open becomes a variable."""

    clash: Fault | None  # set if the clues and the given moves contradict each other
    variable_count: int


class Puzzle(ABC):
    """A board with its clues and rules. It never changes; each `with_` method makes another.

    Two are equal if they are made from the same, whatever their notes.
    """

    title: ClassVar[str]  # of its kind
    slot_noun: ClassVar[str]

    def __init__(self, rows: int, cols: int, notes: Notes) -> None:
        """A subclass calls this last, since nothing can be assigned afterwards."""
        self.rows: Final = rows
        self.cols: Final = cols
        self.notes: Final = notes

    if not TYPE_CHECKING:  # or mypy would allow an assignment to any name

        def __setattr__(self, name, value):
            if "notes" in self.__dict__:
                raise AttributeError(f"a puzzle never changes, so its {name} cannot be set")
            self.__dict__[name] = value

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a puzzle never changes, so its {name} cannot be deleted")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._made_from() == other._made_from()

    def __hash__(self) -> int:
        return hash(self._made_from())

    def __repr__(self) -> str:
        return f"<{self.title} puzzle, {self.rows}x{self.cols}>"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (*self._made_from(), self.notes)

    @abstractmethod
    def _made_from(self) -> tuple[object, ...]:
        """The arguments that made it, but for the notes."""

    @property
    def name(self) -> str | None:
        """The title in its file."""
        return self.notes.name

    def with_notes(self, notes: Notes) -> "Self":
        noted = object.__new__(type(self))
        vars(noted).update(vars(self), notes=notes)
        return noted

    def with_warning(self, warning: Words) -> "Self":
        return self.with_notes(self.notes._replace(warning=warning))

    def raise_doubt(self) -> None:
        """Call this before saying that there is no solution, which must not rest on a guess."""
        if doubt := self.notes.doubt:
            raise PuzzleError(Message("this has no solution as it was read, but ", doubt.message))

    def written_so_far(self) -> Written:
        values, faults = self.notes.progress or (self.blank_answer().values, [])
        return list(values), list(faults)

    @abstractmethod
    def as_published(self) -> "Self | None":
        """Under the stricter rules of published puzzles, with the same slots.

        None if its rules are named, or if a glance shows that several clues do not fit those.
        """

    @abstractmethod
    def likely_typos(self) -> list[Cell]:
        """For a puzzle from `as_published`: if one clue is wrong, it is among these."""

    @abstractmethod
    def is_beyond_chance(self, *, with_a_typo: bool) -> bool:
        """Whether it is too large to fit the published rules by accident, or nearly to."""

    @abstractmethod
    def rules_line(self) -> str:
        """The flags that name its rules, even if those are the default."""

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
    def blank_answer(self) -> "Answer[Self]":
        """The answer before the first move."""

    @abstractmethod
    def answer(self, values: list[int]) -> "Answer[Self]":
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
    def move_json(self, move: Move) -> dict[str, Any]: ...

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
    def with_clues(self, changes: Mapping[Cell, int | None]) -> "Self":
        """This puzzle with some clues changed. None takes a clue away."""

    @abstractmethod
    def clue_options(self, cell: Cell) -> Sequence[int]:
        """The numbers worth trying in place of the clue at `cell`."""

    @abstractmethod
    def rules_in_words(self) -> str:
        """The rules, as a booklet would print them."""


P = TypeVar("P", bound=Puzzle)
P_co = TypeVar("P_co", bound=Puzzle, covariant=True)


class Answer(ABC, Generic[P_co]):
    """A value for every slot of a puzzle."""

    def __init__(self, puzzle: P_co, values: list[int]) -> None:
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

    def after(self, moves: Sequence[Move]) -> "Answer[P_co]":
        values = self.values.copy()
        for slot, low, _ in moves:
            values[slot] = low
        return self.puzzle.answer(values)

    def checked(self) -> "Self":
        """Every solution passes here before anyone sees it."""
        if faults := self.faults():
            raise RuntimeError(f"a solution failed its check: {faults[0].text}")
        return self

    @abstractmethod
    def text(self, open_slots: Sequence[int] = ()) -> str:
        """The assignment's picture. Any open slots are marked, and a last line says how."""

    @abstractmethod
    def json(self) -> dict[str, object]:
        """Its values, under their one key."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """What the player has written."""

    @abstractmethod
    def faults(self, *, finished: bool = True) -> list[Fault]:
        """The broken rules. Unless `finished`, only those that more writing cannot mend."""
