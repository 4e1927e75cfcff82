"""Making a puzzle that is proved unique and has exactly the grade asked for."""

import os
from zlib import crc32

from encoders.kind import Kind
from puzzles.base import Answer
from puzzles.dice import Dice
from puzzles.errors import GaveUp, PuzzleError
from puzzles.position import GRADES
from puzzles.setter import Attempt, Setter
from workbench.clock import Clock
from workbench.explaining import explain
from workbench.reasoning import Reasoner
from workbench.search import OutOfWork, Search

DEFAULT_GRADE = "medium"
UNIQUENESS_WORK = 1_000_000


class _Judge:
    def __init__(self, kind: Kind, clock: Clock) -> None:
        self.kind = kind
        self.clock = clock

    def attempt(self, solution: Answer, top_rung: int) -> Attempt:
        return Reasoner(solution.puzzle.blank_answer(), solution, self.clock).attempt(top_rung)

    def is_unique(self, solution: Answer) -> bool:
        search = Search(self.kind, solution.puzzle, self.clock)
        search.exclude(solution.facts())
        try:
            return search.find(UNIQUENESS_WORK) is None
        except OutOfWork:
            return False

    def pulse(self) -> None:
        self.clock.pulse()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def nth_seed(seed: int, index: int) -> int:
    """Each puzzle of a batch has a seed of its own, and batches from nearby seeds share none."""
    return crc32(f"{seed} {index}".encode()) if index else seed


def generate(kind: Kind, setter: Setter, grade: str, seed: int, clock: Clock) -> Answer:
    """The solution of a new puzzle."""
    if grade not in GRADES:
        raise PuzzleError(f"the difficulty is one of {', '.join(GRADES)}")
    dice = Dice(str(seed))
    for _ in range(setter.tries):
        clock.pulse()
        solution = setter.propose(GRADES.index(grade), dice, _Judge(kind, clock))
        # The last word is with `explain`, which gives a grade only after proving uniqueness.
        if solution and explain(kind, solution.puzzle, clock).grade == grade:
            return solution
    raise GaveUp(
        f"gave up: {setter.tries} tries made no {grade} puzzle of this size, shape and rules. "
        "There may be none; another seed, size or difficulty may work"
    )
