"""What the `hashi` and `hidato` modules share. A plain solve imports none of the other tasks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from encoders.kind import Kind
from puzzles.base import Answer, Marks, Puzzle, Step
from puzzles.errors import PuzzleError
from workbench.clock import Clock
from workbench.search import Search

if TYPE_CHECKING:
    from puzzles.setter import Setter
    from workbench.checking import Judgement
    from workbench.explaining import Explanation


def as_puzzle(kind: Kind, puzzle: Puzzle | str | bytes) -> Puzzle:
    if isinstance(puzzle, str | bytes):
        return kind.read(puzzle)
    if not isinstance(puzzle, Puzzle) or puzzle.title.lower() != kind.command:
        raise TypeError(f"expected text or a puzzle from {kind.command}.read")
    return puzzle


def solutions(kind: Kind, puzzle: Puzzle | str | bytes, timeout: float | None) -> Iterator[Answer]:
    clock = Clock(timeout)
    return Search(kind, as_puzzle(kind, puzzle), clock).solutions()


def is_unique(kind: Kind, puzzle: Puzzle | str | bytes, timeout: float | None) -> bool:
    found = solutions(kind, puzzle, timeout)
    return next(found, None) is not None and next(found, None) is None


def _judged(
    kind: Kind, puzzle: Puzzle | str | bytes, answer: Answer | str | None, clock: Clock
) -> tuple[Answer, Judgement, Answer | None]:
    from workbench.checking import judge

    board = as_puzzle(kind, puzzle)
    if not isinstance(answer, Answer | str | None):
        raise TypeError("expected an answer's text, or a solution")
    read, misdrawn = (
        (board.blank_answer(), []) if answer is None else board.read_answer(str(answer))
    )
    return read, *judge(kind, read, misdrawn, clock)


def check(
    kind: Kind, puzzle: Puzzle | str | bytes, answer: Answer | str, timeout: float | None
) -> Judgement:
    return _judged(kind, puzzle, answer, Clock(timeout))[1]


def hint(
    kind: Kind, puzzle: Puzzle | str | bytes, progress: Answer | str | None, timeout: float | None
) -> Step | None:
    from workbench.reasoning import Reasoner

    clock = Clock(timeout)
    answer, judgement, completion = _judged(kind, puzzle, progress, clock)
    if completion is None:
        raise PuzzleError(judgement.faults[0].text)
    return Reasoner(answer, completion, clock).hint(kind)


def explain(kind: Kind, puzzle: Puzzle | str | bytes, timeout: float | None) -> Explanation:
    from workbench import explaining

    clock = Clock(timeout)
    return explaining.explain(kind, as_puzzle(kind, puzzle), clock)


def convert(kind: Kind, puzzle: Puzzle | str | bytes, form: str) -> str:
    board = as_puzzle(kind, puzzle)
    if form == "svg":
        return board.blank_answer().svg(Marks(), board.title)
    writers = {"text": str, **kind.exports}
    if form not in writers:
        raise PuzzleError(f"the format is one of {', '.join(writers)} and svg")
    return writers[form](board)


def generate(
    kind: Kind, setter: Setter, grade: str | None, seed: int | None, timeout: float | None
) -> Puzzle:
    from workbench import generating

    seed = generating.fresh_seed() if seed is None else seed
    grade = grade or generating.DEFAULT_GRADE
    return generating.generate(kind, setter, grade, seed, Clock(timeout)).puzzle
