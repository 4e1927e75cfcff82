"""The functions of the `hashi` and `hidato` modules, for puzzles P with solutions A."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

import sat
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.formats import rows
from hashi_hidato.formats.text import Text
from hashi_hidato.options.common import Encodings, Grading, Practising, Seeding, checked
from hashi_hidato.tasks.check import RIGHT, check_both_ways, judge, progress_of
from hashi_hidato.tasks.count import Count
from hashi_hidato.tasks.explain import Explanation, explain
from hashi_hidato.tasks.generate import fresh_seed, generate
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.published import RulesGuess
from hashi_hidato.tasks.solve import Solving
from puzzle_model.advice import Mention, Message, Pass, Words
from puzzle_model.base import Answer, Fault, P, Puzzle, Written
from puzzle_model.errors import GaveUp, PuzzleError
from sat.methods import AUTO, CDCL
from sat.options import Searching, TimeLimit, method_of
from sat.support.options import Settings, declared, part

if TYPE_CHECKING:
    from typing_extensions import Unpack

A = TypeVar("A", bound=Answer[Puzzle])
F = TypeVar("F")

# Text, or a list of rows: each a line of text or a list of cells.
Input = str | bytes | Iterable[Iterable[object]]


class SolveOptions(TimeLimit, Searching, Encodings, total=False):
    pass


class ReviseOptions(Grading, TimeLimit, total=False):
    pass


class GenerateOptions(Grading, Practising, Seeding, TimeLimit, total=False):
    pass


def documented(options: type) -> Callable[[F], F]:
    """Lists a function's keywords for `help`."""

    def add(function: F) -> F:
        lines = (f"{option.name}: {option.help}" for option in declared(options))
        function.__doc__ = "\n".join([function.__doc__ or "", "", *lines])
        return function

    return add


class Verdict(NamedTuple):
    status: str
    faults: Sequence[Fault]

    def __bool__(self) -> bool:
        return self.status == RIGHT


class Api(Generic[P, A]):
    def __init__(
        self,
        puzzle_type: PuzzleType[P],
        drawn: type[P],
        drawn_answer: Callable[[P, list[int]], A],
        fillers: Mapping[object, str],
    ) -> None:
        """Users get puzzles and answers of the `drawn` classes, which show in a notebook.

        `fillers` has the symbols that 0 and None stand for in a list of rows.
        """
        self.type, self.fillers = puzzle_type, fillers
        self.drawn, self.drawn_answer = drawn, drawn_answer

    def read(self, text: object, options: Settings) -> P:
        return self._read(self._text(text), options)

    def read_all(self, text: Input, options: Settings) -> list[P]:
        return [self._read(part, options) for part in self.type.parts(self._text(text), options)]

    def _read(self, text: Text, options: Settings) -> P:
        puzzle = self.type.read(text, options)
        _warn(puzzle.notes.warning, 4)
        return self._drawn(puzzle)

    @documented(SolveOptions)
    def solve(self, puzzle: P | Input, **options: Unpack[SolveOptions]) -> A | None:
        """One solution, or None if there is none."""
        solving = self._solving(puzzle, options)
        if not (solution := solving.solution()):
            return None
        with suppress(GaveUp):
            _warn(solving.guess.typo_warning(), 2)
        return self._shown(solution)

    @documented(SolveOptions)
    def solutions(self, puzzle: P | Input, **options: Unpack[SolveOptions]) -> Iterator[A]:
        """Every solution, lazily. The time limit runs from this call."""
        return map(self._shown, Count(self._solving(puzzle, options)).listing())

    @documented(SolveOptions)
    def count(self, puzzle: P | Input, **options: Unpack[SolveOptions]) -> int:
        """The exact number of solutions."""
        count = Count(self._solving(puzzle, options))
        count.run()
        _compare_rules(count.solving.guess)
        return count.total

    @documented(SolveOptions)
    def is_unique(self, puzzle: P | Input, **options: Unpack[SolveOptions]) -> bool:
        """Whether there is exactly one solution."""
        solving = self._solving(puzzle, options)
        solution = solving.solution()
        is_unique = solution is not None and solving.other_than(solution) is None
        _compare_rules(solving.guess)
        return is_unique

    @documented(TimeLimit)
    def check(self, puzzle: P | Input, answer: A | Input, **options: Unpack[TimeLimit]) -> Verdict:
        """Its `status` (right, unfinished or wrong) and `faults`. It is true only if right."""
        budget, board = _budget(checked(TimeLimit, options)), self._puzzle(puzzle)
        guess = RulesGuess(self.type, board, budget)
        if not isinstance(answer, Answer | str | bytes | None):
            answer = rows.answer_text(answer)  # rows may be an iterator, and are read twice
        _, _, judgement = check_both_ways(guess, partial(self._written, answer=answer))
        _warn(guess.meant()[1], 2)
        return Verdict(judgement.status, judgement.faults)

    @documented(TimeLimit)
    def hint(
        self, puzzle: P | Input, progress: A | Input | None = None, **options: Unpack[TimeLimit]
    ) -> Step | None:
        """The easiest next step, or None if nothing is forced. A mistake raises PuzzleError."""
        if (
            progress is None
            and isinstance(puzzle, str | bytes)
            and (bare := self.type.puzzle_in_answer(puzzle, {}))
        ):
            puzzle, progress = bare, puzzle
        budget, board = _budget(checked(TimeLimit, options)), self._puzzle(puzzle)
        board = self._meant(board, budget)
        answer, misdrawn = progress_of(board, self._written(board, progress))
        judgement, completion = judge(self.type, answer, misdrawn, budget)
        if completion is None:
            raise PuzzleError(judgement.faults[0].text)
        return hint(self.type, answer, completion, budget)

    @documented(TimeLimit)
    def explain(self, puzzle: P | Input, **options: Unpack[TimeLimit]) -> Explanation:
        """The `status` (unique, multiple or unsolvable), and what goes with it."""
        budget, board = _budget(checked(TimeLimit, options)), self._puzzle(puzzle)
        board = self._meant(board, budget)
        explanation = explain(self.type, board, budget)
        if explanation.solution is None:
            board.raise_doubt()
        return explanation

    def encode(self, puzzle: P | Input, kind: Callable[[P, Encodings], F], options: Settings) -> F:
        return kind(self._puzzle(puzzle), checked(Encodings, options))

    def convert(self, puzzle: P | Input, format: str = "text") -> str:
        """The puzzle as text or svg; a Hashi also as tatham or puzzlink, a Hidato as ascent."""
        writers: dict[str, Callable[[P], str]] = {
            "text": str,
            "svg": self.type.svg,
            **self.type.exports(),
        }
        if format not in writers:
            raise PuzzleError(f"the format is one of {', '.join(writers)}")
        return writers[format](self._puzzle(puzzle))

    def generate(
        self, rows: int | None, cols: int | None, shape: object, options: GenerateOptions
    ) -> P:
        """`options` also has those of this kind of puzzle."""
        budget, text = _budget(options), None
        if shape is not None:
            text = str(shape) if isinstance(shape, Puzzle) else self._text(shape)
        generator = self.type.generator(rows, cols, text, part(self.type.making_options, options))
        goal = generator.goal(options.get("difficulty"), options.get("technique"))
        seed = options.get("seed")
        solution = generate(
            self.type, generator, goal, fresh_seed() if seed is None else seed, budget
        )
        return self._drawn(solution.puzzle)

    @documented(ReviseOptions)
    def make_unique(self, draft: P | Input, **options: Unpack[ReviseOptions]) -> P:
        """A puzzle close to the draft, with exactly one solution and at most this grade."""
        budget, board = _budget(checked(ReviseOptions, options)), self._puzzle(draft)
        return self._drawn(make_unique(self.type, board, options.get("difficulty"), budget).puzzle)

    @documented(ReviseOptions)
    def minimise(self, puzzle: P | Input, **options: Unpack[ReviseOptions]) -> P:
        """The puzzle without the clues that it can spare, and of at most this grade."""
        budget, board = _budget(checked(ReviseOptions, options)), self._puzzle(puzzle)
        return self._drawn(minimise(self.type, board, options.get("difficulty"), budget).puzzle)

    def _solving(self, puzzle: object, given: SolveOptions) -> Solving[P]:
        options = checked(SolveOptions, given)
        budget, encodings = _budget(options), part(Encodings, options)
        if encodings and options.get("method") == AUTO:
            option, auto = Mention(next(iter(encodings))), Pass({"method": AUTO})
            raise PuzzleError(Message(option, " is for SAT alone, and does not go with ", auto))
        try:
            method = method_of(options, CDCL if encodings else AUTO)
        except ValueError as error:
            raise PuzzleError(str(error)) from None
        return Solving(self.type, self._puzzle(puzzle), budget, method, encodings=encodings)

    def _meant(self, puzzle: P, budget: Budget) -> P:
        meant, remark = RulesGuess(self.type, puzzle, budget).meant()
        _warn(remark, 3)
        return self._drawn(meant)

    def _puzzle(self, puzzle: object) -> P:
        if not isinstance(puzzle, Puzzle):
            return self.read(puzzle, {})
        if puzzle.title != self.drawn.title:
            raise TypeError(f"expected a puzzle from {self.type.name}.read")
        return puzzle if isinstance(puzzle, self.drawn) else self._drawn(puzzle)

    def _drawn(self, puzzle: Puzzle) -> P:
        drawn = object.__new__(self.drawn)
        vars(drawn).update(vars(puzzle))
        return drawn

    def _shown(self, solution: Answer[P]) -> A:
        return self.drawn_answer(solution.puzzle, solution.values)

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
        if isinstance(text, sat.Formula):
            raise TypeError("this is a formula, not a puzzle; it has its own solve() and count()")
        return rows.puzzle_text(text, self.fillers)


def _warn(words: Words | None, depth: int) -> None:
    """`depth` is the `stacklevel` that the caller would give."""
    if words:
        warnings.warn(str(words), stacklevel=depth + 1)


def _compare_rules(guess: RulesGuess[P]) -> None:
    with suppress(GaveUp):  # the verdict stands without the remark
        _warn(guess.under_each(), 3)


def _budget(options: TimeLimit) -> Budget:
    return Budget(options.get("timeout"))
