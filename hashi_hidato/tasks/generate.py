"""Making a puzzle that is proved unique and has exactly the grade asked for."""

import os
from math import inf
from zlib import crc32

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.generators.base import Generator
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.tasks.grader import SearchGrader
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp
from puzzle_model.grades import GRADES

DEFAULT_GRADE = "medium"


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def nth_seed(seed: int, index: int) -> int:
    """Each puzzle of a batch has a seed of its own, and batches from nearby seeds share none."""
    return crc32(f"{seed} {index}".encode()) if index else seed


def generate(
    puzzle_type: PuzzleType[P], generator: Generator[P], grade: str, seed: int, budget: Budget
) -> Answer[P]:
    """The solution of a new puzzle."""
    level, rng, grader = GRADES.index(grade), Rng(str(seed)), SearchGrader(puzzle_type, budget)
    for _ in range(generator.tries):
        budget.poll()
        solution = generator.propose(level, rng, grader)
        if solution and grader.level(solution) == level and not grader.rival(solution, inf):
            return solution
    raise GaveUp(
        f"gave up: {generator.tries} tries made no {grade} puzzle of this size, shape and rules. "
        "There may be none; another seed, size or difficulty may work"
    )
