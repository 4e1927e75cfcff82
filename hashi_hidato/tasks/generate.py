"""Making a puzzle that is proved unique and meets its goal exactly."""

import os
from math import inf
from zlib import crc32

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.practice import Goal
from hashi_hidato.generators.base import Generator
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.tasks.grader import SearchGrader
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp

PATIENCE = 4  # a technique is rarer than its grade, and gets so many times the tries


class OutOfTries(GaveUp):
    """Another seed may do better."""


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def nth_seed(seed: int, index: int) -> int:
    """Each puzzle of a batch has a seed of its own, and batches from nearby seeds share none."""
    return crc32(f"{seed} {index}".encode()) if index else seed


def generate(
    puzzle_type: PuzzleType[P], generator: Generator[P], goal: Goal, seed: int, budget: Budget
) -> Answer[P]:
    """The solution of a new puzzle."""
    rng, grader = Rng(str(seed)), SearchGrader(puzzle_type, budget)
    tries = generator.tries * (PATIENCE if goal.technique else 1)
    for _ in range(tries):
        budget.poll()
        solution = generator.propose(goal, rng, grader)
        if solution and grader.meets(solution, goal) and not grader.rival(solution, inf):
            return solution
    choice = "technique" if goal.technique else "difficulty"
    raise OutOfTries(
        f"gave up: {tries} tries made no {goal.in_words('puzzle')} with this size, shape and "
        f"rules. There may be none; another seed, size or {choice} may work"
    )
