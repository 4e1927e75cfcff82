"""What makes new puzzles of one kind. It is lent a grader, since it knows no solver."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Answer


class Attempt(NamedTuple):
    """How deduction fared. With nothing unsolved, it has shown that the solution is unique."""

    level: int  # the hardest that it used
    effort: int
    unsolved: list[int]  # slots
    crux: list[int]  # the slots that were open at the deepest what-if


class Grader(Protocol):
    poll: Callable[[], None]  # for long loops; it raises GaveUp at the time limit

    def attempt(self, solution: Answer, top_level: int) -> Attempt:
        """Solve this solution's puzzle with the techniques up to a level."""

    def is_unique(self, solution: Answer) -> bool:
        """Whether a short search proves that this solution's puzzle has no other."""


class Generator(Protocol):
    tries: int  # how many proposals are worth making before giving up

    def propose(self, level: int, rng: Rng, grader: Grader) -> Answer | None:
        """The solution of a puzzle that should be unique and need this level; None if it failed."""
