"""What passes between the sections and the processes that they start."""

from typing import NamedTuple

# A solution: the rows of a Hidato, or a Hashi's bridges as [row, column, row, column, count].
Solution = list[list[int]]


class Case(NamedTuple):
    name: str
    kind: str  # "hashi" or "hidato"
    text: str
    classic: bool = False
    solvable: bool | None = True  # None where nobody knows
    moves: str = "king"
    no_loops: bool = False


class Outcome(NamedTuple):
    seconds: float
    solution: Solution | None = None
    decided: bool = True
    decider: str = ""


class Failure(Exception):
    """A wrong answer, or a program that broke. Either stops the run."""
