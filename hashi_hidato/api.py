"""The functions of the `hashi` and `hidato` modules, for puzzles P with solutions A."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar, cast

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.tasks.check import Judgement, judge, read_answer
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.count import count
from hashi_hidato.tasks.explain import Explanation, explain
from hashi_hidato.tasks.generate import DEFAULT_GRADE, fresh_seed, generate
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.solve import Search
from puzzle_model.base import Answer, Fault, Puzzle
from puzzle_model.errors import PuzzleError

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A", bound=Answer)


class Api(Generic[P, A]):
    def __init__(self, puzzle_type: PuzzleType) -> None:
        self.type = puzzle_type

    def read(self, text: str | bytes, **flags: Any) -> P:
        return cast("P", self.type.read(text, **flags))

    def solve(
        self, puzzle: P | str, *, timeout: float | None = None, method: str = "auto"
    ) -> A | None:
        """One solution, or None if there is none."""
        return cast("A | None", self._search(puzzle, timeout, method).find())

    def solutions(
        self, puzzle: P | str, *, timeout: float | None = None, method: str = "auto"
    ) -> Iterator[A]:
        """Every solution, lazily. The time limit runs from this call."""
        return cast("Iterator[A]", self._search(puzzle, timeout, method).solutions())

    def count(self, puzzle: P | str, *, timeout: float | None = None, method: str = "auto") -> int:
        """The exact number of solutions."""
        return count(self._search(puzzle, timeout, method))

    def is_unique(
        self, puzzle: P | str, *, timeout: float | None = None, method: str = "auto"
    ) -> bool:
        """Whether there is exactly one solution."""
        search = self._search(puzzle, timeout, method)
        if solution := search.find():
            search.exclude(solution.facts())
        return solution is not None and search.find() is None

    def check(self, puzzle: P | str, answer: A | str, *, timeout: float | None = None) -> Judgement:
        """The `status` of an answer (right, unfinished or wrong), and its `faults`."""
        clock = Clock(timeout)
        return judge(self.type, *self._answer(puzzle, answer), clock)[0]

    def hint(
        self, puzzle: P | str, progress: A | str | None = None, *, timeout: float | None = None
    ) -> Step | None:
        """The easiest next step, or None if nothing is forced. A mistake raises PuzzleError."""
        clock = Clock(timeout)
        answer, misdrawn = self._answer(puzzle, progress)
        judgement, completion = judge(self.type, answer, misdrawn, clock)
        if completion is None:
            raise PuzzleError(judgement.faults[0].text)
        return hint(self.type, answer, completion, clock)

    def explain(self, puzzle: P | str, *, timeout: float | None = None) -> Explanation:
        """The `status` (unique, multiple or unsolvable), and what goes with it."""
        clock = Clock(timeout)
        return explain(self.type, self._puzzle(puzzle), clock)

    def convert(self, puzzle: P | str, format: str = "text") -> str:
        """The puzzle as text or svg; a Hashi also as tatham or puzzlink."""
        board = self._puzzle(puzzle)
        if format == "svg":
            return self.type.renderer(board).svg(board.blank_answer().values, board.title)
        writers = {"text": str, **self.type.writer.EXPORTS}
        if format not in writers:
            raise PuzzleError(f"the format is one of {', '.join(writers)} and svg")
        return writers[format](board)

    def generate(
        self, grade: str | None, seed: int | None, timeout: float | None, **flags: Any
    ) -> P:
        generator = self.type.generator(**flags)
        seed = fresh_seed() if seed is None else seed
        solution = generate(self.type, generator, grade or DEFAULT_GRADE, seed, Clock(timeout))
        return cast("P", solution.puzzle)

    def _search(self, puzzle: object, timeout: float | None, method: str) -> Search:
        clock = Clock(timeout)
        return Search(self.type, self._puzzle(puzzle), clock, method=method)

    def _puzzle(self, puzzle: object) -> Puzzle:
        if isinstance(puzzle, str | bytes):
            return self.type.read(puzzle)
        if not isinstance(puzzle, Puzzle) or puzzle.title.lower() != self.type.name:
            raise TypeError(f"expected text or a puzzle from {self.type.name}.read")
        return puzzle

    def _answer(self, puzzle: object, answer: object) -> tuple[Answer, list[Fault]]:
        if not isinstance(answer, Answer | str | None):
            raise TypeError("expected an answer's text, or a solution")
        return read_answer(self.type, self._puzzle(puzzle), None if answer is None else str(answer))
