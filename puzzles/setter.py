"""What makes new puzzles of one kind. It is lent a judge, since it knows no solver."""

from typing import NamedTuple, Protocol

from puzzles.base import Answer
from puzzles.dice import Dice


class Attempt(NamedTuple):
    """How the ladder fared. With nothing unsolved, it has shown that the solution is unique."""

    rung: int  # the hardest that it used
    effort: int
    unsolved: list[int]  # slots
    crux: list[int]  # the slots that were open at the deepest what-if


class Judge(Protocol):
    def attempt(self, solution: Answer, top_rung: int) -> Attempt:
        """Solve this solution's puzzle with the techniques up to a rung."""

    def is_unique(self, solution: Answer) -> bool:
        """Whether a short search proves that this solution's puzzle has no other."""

    def pulse(self) -> None:
        """To be called in long loops; it raises GaveUp at the time limit."""


class Setter(Protocol):
    tries: int  # how many proposals are worth making before giving up

    def propose(self, rung: int, dice: Dice, judge: Judge) -> Answer | None:
        """The solution of a puzzle that should be unique and need this rung; None if it failed."""
