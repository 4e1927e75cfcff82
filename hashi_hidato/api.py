"""The functions of the `hashi` and `hidato` modules, for puzzles P with solutions A."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, cast

from hashi_hidato.catalog.base import A, P, PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.formats import rows
from hashi_hidato.formats.text import Text
from hashi_hidato.tasks.check import check, judge, progress_of
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.count import count
from hashi_hidato.tasks.explain import Explanation, explain
from hashi_hidato.tasks.generate import DEFAULT_GRADE, fresh_seed, generate
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.portfolio import Search, search_by
from hashi_hidato.tasks.published import published_solution
from puzzle_model.base import Answer, Fault, Puzzle, Written
from puzzle_model.errors import PuzzleError
from sat.methods import AUTO, Method

# Text, or a list of rows: each a line of text or a list of cells.
Input = str | bytes | Iterable[Iterable[object]]
Techniques = str | Iterable[str]  # of CDCL: a list of names, or names with commas between them


class Verdict(NamedTuple):
    status: str
    faults: Sequence[Fault]


class Api(Generic[P, A]):
    def __init__(
        self, puzzle_type: PuzzleType[P, A, Any], drawn: type[P], fillers: Mapping[object, str]
    ) -> None:
        """`drawn` is the class of the puzzles that users get, which draw themselves in a notebook.
        `fillers` has the symbols that 0 and None stand for in a list of rows.
        """
        self.type, self.drawn, self.fillers = puzzle_type, drawn, fillers

    def read(self, text: object, **flags: Any) -> P:
        return self._read(self._text(text), flags)

    def read_all(self, text: Input, **flags: Any) -> list[P]:
        parts = self.type.parts(self._text(text), **flags)
        return [self._read(part, flags) for part in parts]

    def _read(self, text: Text, flags: Mapping[str, Any]) -> P:
        puzzle = self.type.read(text, **flags)
        if puzzle.warning:
            warnings.warn(puzzle.warning, stacklevel=4)
        return self._drawn(puzzle)

    def solve(
        self,
        puzzle: P | Input,
        *,
        timeout: float | None = None,
        method: str = AUTO,
        without: Techniques = (),
        seed: int | None = None,
    ) -> A | None:
        """One solution, or None if there is none."""
        clock, board, how = Clock(timeout), self._puzzle(puzzle), _method(method, without, seed)
        if how.is_default() and (published := published_solution(self.type, board, clock)):
            return cast("A", published[0])
        solution = search_by(how, self.type, board, clock).find()
        if solution is None:
            board.raise_doubt()
        return cast("A | None", solution)

    def solutions(
        self,
        puzzle: P | Input,
        *,
        timeout: float | None = None,
        method: str = AUTO,
        without: Techniques = (),
        seed: int | None = None,
    ) -> Iterator[A]:
        """Every solution, lazily. The time limit runs from this call."""
        return cast(
            "Iterator[A]", _solutions(self._search(puzzle, timeout, _method(method, without, seed)))
        )

    def count(
        self,
        puzzle: P | Input,
        *,
        timeout: float | None = None,
        method: str = AUTO,
        without: Techniques = (),
        seed: int | None = None,
    ) -> int:
        """The exact number of solutions."""
        search = self._search(puzzle, timeout, _method(method, without, seed))
        if not (total := count(search)):
            search.puzzle.raise_doubt()
        return total

    def is_unique(
        self,
        puzzle: P | Input,
        *,
        timeout: float | None = None,
        method: str = AUTO,
        without: Techniques = (),
        seed: int | None = None,
    ) -> bool:
        """Whether there is exactly one solution."""
        search = self._search(puzzle, timeout, _method(method, without, seed))
        if solution := search.find():
            search.exclude(solution.facts())
        else:
            search.puzzle.raise_doubt()
        return solution is not None and search.find() is None

    def check(
        self, puzzle: P | Input, answer: A | Input, *, timeout: float | None = None
    ) -> Verdict:
        """The `status` of an answer (right, unfinished or wrong), and its `faults`."""
        clock, board = Clock(timeout), self._puzzle(puzzle)
        _, judgement = check(self.type, board, self._written(board, answer), clock)
        return Verdict(judgement.status, judgement.faults)

    def hint(
        self, puzzle: P | Input, progress: A | Input | None = None, *, timeout: float | None = None
    ) -> Step | None:
        """The easiest next step, or None if nothing is forced. A mistake raises PuzzleError."""
        if (
            progress is None
            and isinstance(puzzle, str | bytes)
            and (bare := self.type.puzzle_in_answer(puzzle))
        ):
            puzzle, progress = bare, puzzle
        clock, board = Clock(timeout), self._puzzle(puzzle)
        answer, misdrawn = progress_of(board, self._written(board, progress))
        judgement, completion = judge(self.type, answer, misdrawn, clock)
        if completion is None:
            raise PuzzleError(judgement.faults[0].text)
        return hint(self.type, answer, completion, clock)

    def explain(self, puzzle: P | Input, *, timeout: float | None = None) -> Explanation:
        """The `status` (unique, multiple or unsolvable), and what goes with it."""
        clock, board = Clock(timeout), self._puzzle(puzzle)
        explanation = explain(self.type, board, clock)
        if explanation.solution is None:
            board.raise_doubt()
        return explanation

    def convert(self, puzzle: P | Input, format: str = "text") -> str:
        """The puzzle as text or svg; a Hashi also as tatham or puzzlink."""
        writers: dict[str, Callable[[P], str]] = {
            "text": str,
            "svg": self.type.svg,
            **self.type.exports(),
        }
        if format not in writers:
            raise PuzzleError(f"the format is one of {', '.join(writers)}")
        return writers[format](self._puzzle(puzzle))

    def generate(
        self,
        grade: str | None,
        seed: int | None,
        timeout: float | None,
        shape: object,
        **flags: Any,
    ) -> P:
        if shape is not None:
            shape = str(shape) if isinstance(shape, Puzzle) else self._text(shape)
        generator = self.type.generator(shape=shape, **flags)
        seed = fresh_seed() if seed is None else seed
        solution = generate(self.type, generator, grade or DEFAULT_GRADE, seed, Clock(timeout))
        return self._drawn(solution.puzzle)

    def make_unique(
        self, draft: P | Input, *, difficulty: str | None = None, timeout: float | None = None
    ) -> P:
        """A puzzle close to the draft, with exactly one solution and at most this grade."""
        clock, board = Clock(timeout), self._puzzle(draft)
        return self._drawn(make_unique(self.type, board, difficulty, clock).solution.puzzle)

    def minimise(
        self, puzzle: P | Input, *, difficulty: str | None = None, timeout: float | None = None
    ) -> P:
        """The puzzle without the clues that it can spare, and of at most this grade."""
        clock, board = Clock(timeout), self._puzzle(puzzle)
        return self._drawn(minimise(self.type, board, difficulty, clock).solution.puzzle)

    def _search(self, puzzle: object, timeout: float | None, method: Method) -> Search:
        clock = Clock(timeout)
        return search_by(method, self.type, self._puzzle(puzzle), clock)

    def _puzzle(self, puzzle: object) -> P:
        if not isinstance(puzzle, Puzzle):
            return self.read(puzzle)
        if puzzle.title != self.drawn.title:
            raise TypeError(f"expected a puzzle from {self.type.name}.read")
        return puzzle if isinstance(puzzle, self.drawn) else self._drawn(puzzle)

    def _drawn(self, puzzle: Puzzle) -> P:
        drawn = object.__new__(self.drawn)
        vars(drawn).update(vars(puzzle))
        return drawn

    def _written(self, puzzle: P, answer: object) -> Written | None:
        if answer is None:
            return puzzle.written_so_far()
        if isinstance(answer, Answer | str | bytes):
            return self.type.read_answer(
                puzzle, answer if isinstance(answer, bytes) else str(answer)
            )
        return self.type.read_answer(puzzle, rows.answer_text(answer))

    def _text(self, text: object) -> Text:
        if isinstance(text, (str, bytes)):
            return text
        return rows.puzzle_text(text, self.fillers)


def _method(name: str, without: Techniques, seed: int | None) -> Method:
    try:
        return Method(name, without, seed)
    except ValueError as error:
        raise PuzzleError(str(error)) from None


def _solutions(search: Search) -> Iterator[Answer]:
    solution = None
    for solution in search.solutions():
        yield solution
    if solution is None:
        search.puzzle.raise_doubt()
