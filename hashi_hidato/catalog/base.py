"""What a kind of puzzle must offer to the tasks.

Start-up is most of the time that a plain solve takes. So a method that such a solve does not call
imports what it needs itself.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from puzzle_model.base import Answer, Cell, Domains, Fault, Move, P, Poll, Written
from sat.support.options import Settings

if TYPE_CHECKING:
    from encoders.base import Encoding
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.formats.text import Text
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.constraints import LocalRules
    from puzzle_model.edits import Edit


class RuleSet:
    """`options` name it, and `words` can follow "with"."""

    def __init__(self, options: Settings, words: str, typical_of: str) -> None:
        self.options, self.words, self.typical_of = options, words, typical_of


class Instance(ABC, Generic[P]):
    """A puzzle with its domains, and the parts that work on those. So neither can be mismatched."""

    puzzle: P
    domains: Domains

    @abstractmethod
    def encode(self) -> Encoding[P]: ...

    @abstractmethod
    def fix_forced(self) -> Fault | None:
        """Narrows the domains."""

    @abstractmethod
    def refute(self, known: Fault | None, poll: Poll) -> Fault | None:
        """The plainest cause that a pre-check finds, which may be the one that is known."""

    @abstractmethod
    def local_search(self, seed: str) -> LocalSearch: ...

    def looseness(self, variables: int) -> float:
        """Of a formula of this size; about 1 where the clues are as few as one solution allows.

        It is 0 where the size says nothing about that.
        """
        return 0

    def walk(self, solution: Answer[P], seed: str) -> Iterator[list[int]]:
        """Values that small moves lead to, each from the last. None come from a mere guess."""
        return iter(())

    def alternatives(self, move: Move) -> Sequence[Move]:
        """Moves of which one holds wherever this one does not; or none, if they are not of use."""
        return ()

    def narrowed(self, proved: bytes) -> Instance[P]:
        """With the values that the engine has proved in its formula, as far as that is of use."""
        return self


class PuzzleType(ABC, Generic[P]):
    name: str
    # The TypedDicts that declare its options. The last two include the first.
    rule_options: type[Settings]
    reading_options: type[Settings]
    making_options: type[Settings]
    default_rules: RuleSet  # its assignment's
    published_rules: RuleSet

    @abstractmethod
    def parts(self, text: Text, options: Settings) -> Sequence[Text]:
        """A text for each puzzle in a file."""

    @abstractmethod
    def read(self, text: Text, options: Settings) -> P: ...

    @abstractmethod
    def read_answer(self, puzzle: P, data: str | bytes) -> Written | None:
        """None stands for "No solution."."""

    def puzzle_in_answer(self, data: str | bytes, options: Settings) -> str | None:
        """The puzzle's text, if this is an answer that tells its clues from its moves."""
        return None

    @abstractmethod
    def instance(self, puzzle: P, given: Sequence[Move] = ()) -> Instance[P]: ...

    def walk(self, solution: Answer[P], seed: str) -> Iterator[list[int]]:
        """As `Instance.walk`, for a caller that has a solution and needs no domains."""
        return iter(())

    def local_rules(self, puzzle: P) -> LocalRules | None:
        return None

    @abstractmethod
    def position(self, puzzle: P) -> Position: ...

    @abstractmethod
    def edits(
        self, puzzle: P, cells: Iterable[Cell], suspects: Container[Cell]
    ) -> Iterator[Edit[P]]:
        """What may undo a slip at each of these cells, other than a new number for a clue.

        `suspects` has every clue without whose number there is a solution.
        """

    @abstractmethod
    def generator(
        self, rows: int | None, cols: int | None, shape: Text | None, options: Settings
    ) -> Generator[P]: ...

    @abstractmethod
    def editor(self, draft: P) -> Editor[P]: ...

    @abstractmethod
    def exports(self) -> Mapping[str, Callable[[P], str]]:
        """The writers of other programs' formats."""

    @abstractmethod
    def example(self, puzzle: P) -> tuple[str, str, str]:
        """For a booklet: the name of the puzzle's rules, their words, and a small example."""

    @abstractmethod
    def renderer(self, puzzle: P) -> Renderer: ...

    def svg(self, puzzle: P, values: list[int] | None = None) -> str:
        return self.renderer(puzzle).svg(values or puzzle.blank_answer().values, puzzle.title)
