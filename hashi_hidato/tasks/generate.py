"""Making a puzzle that is proved unique and has exactly the grade asked for."""

import os
from zlib import crc32

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.generators.base import Attempt, Generator
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.explain import explain
from hashi_hidato.tasks.solve import OutOfWork, Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.grades import GRADES

DEFAULT_GRADE = "medium"
UNIQUENESS_WORK = 1_000_000


class _Grader:
    def __init__(self, puzzle_type: PuzzleType, clock: Clock) -> None:
        self.puzzle_type, self.clock = puzzle_type, clock
        self.poll = clock.poll

    def attempt(self, solution: Answer, top_level: int) -> Attempt:
        blank = solution.puzzle.blank_answer()
        return self.puzzle_type.reasoner(blank, solution, self.poll).attempt(top_level)

    def is_unique(self, solution: Answer) -> bool:
        search = Search(self.puzzle_type, solution.puzzle, self.clock)
        search.exclude(solution.facts())
        try:
            return search.find(UNIQUENESS_WORK) is None
        except OutOfWork:
            return False


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def nth_seed(seed: int, index: int) -> int:
    """Each puzzle of a batch has a seed of its own, and batches from nearby seeds share none."""
    return crc32(f"{seed} {index}".encode()) if index else seed


def generate(
    puzzle_type: PuzzleType, generator: Generator, grade: str, seed: int, clock: Clock
) -> Answer:
    """The solution of a new puzzle."""
    if grade not in GRADES:
        raise PuzzleError(f"the difficulty is one of {', '.join(GRADES)}")
    rng = Rng(str(seed))
    for _ in range(generator.tries):
        clock.poll()
        solution = generator.propose(GRADES.index(grade), rng, _Grader(puzzle_type, clock))
        # The last word is with `explain`, which gives a grade only after proving uniqueness.
        if solution and explain(puzzle_type, solution.puzzle, clock).grade == grade:
            return solution
    raise GaveUp(
        f"gave up: {generator.tries} tries made no {grade} puzzle of this size, shape and rules. "
        "There may be none; another seed, size or difficulty may work"
    )
