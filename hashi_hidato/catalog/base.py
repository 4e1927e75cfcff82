"""What a kind of puzzle must offer to the tasks.

Start-up is most of the time that a plain solve takes. So a method that such a solve does not call
imports what it needs itself.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from puzzle_model.base import Answer, Cell, Domains, Fault, Move, Poll, Puzzle, Written

if TYPE_CHECKING:
    from encoders.base import Encoding
    from hashi_hidato.deduction.base import Position
    from hashi_hidato.formats.text import Text
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import LocalSearch
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.constraints import LocalRules
    from puzzle_model.edits import Edit

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A", bound=Answer)
D = TypeVar("D", bound=Domains)


class PuzzleType(ABC, Generic[P, A, D]):
    """For puzzles P with answers A and domains D. `flags` are the keywords of the Python API."""

    name: str

    @abstractmethod
    def parts(self, text: Text, **flags: Any) -> Sequence[Text]:
        """A text for each puzzle in a file."""

    @abstractmethod
    def read(self, text: Text, **flags: Any) -> P: ...

    @abstractmethod
    def read_answer(self, puzzle: P, data: str | bytes) -> Written | None:
        """None stands for "No solution."."""

    def puzzle_in_answer(self, data: str | bytes, **flags: Any) -> str | None:
        """The puzzle's text, if this is an answer that tells its clues from its moves."""
        return None

    @abstractmethod
    def encode(self, puzzle: P, domains: D) -> Encoding: ...

    @abstractmethod
    def fix_forced(self, puzzle: P, domains: D) -> Fault | None: ...

    @abstractmethod
    def refute(self, puzzle: P, domains: D, known: Fault | None, poll: Poll) -> Fault | None:
        """The plainest cause that a pre-check finds, which may be the one that is known."""

    @abstractmethod
    def local_search(self, domains: D, seed: str) -> LocalSearch: ...

    def local_rules(self, puzzle: P) -> LocalRules | None:
        return None

    @abstractmethod
    def position(self, puzzle: P) -> Position: ...

    @abstractmethod
    def edits(self, puzzle: P, cells: Iterable[Cell], suspects: Container[Cell]) -> Iterator[Edit]:
        """What may undo a slip at each of these cells, other than a new number for a clue.

        `suspects` has every clue without whose number there is a solution.
        """

    @abstractmethod
    def generator(self, rows: int | None, cols: int | None, **flags: Any) -> Generator: ...

    @abstractmethod
    def editor(self, draft: P) -> Editor: ...

    @abstractmethod
    def answer_json(self, answer: A) -> dict[str, object]: ...

    @abstractmethod
    def move_json(self, puzzle: P, move: Move) -> dict[str, Any]: ...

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


AnyPuzzleType = PuzzleType[Any, Any, Any]
