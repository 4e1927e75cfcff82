"""What a task may ask of a search. `Pipeline` answers by SAT alone, and `Portfolio` with help."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum
from math import inf
from typing import Generic

from puzzle_model.base import Answer, Fault, Move, P


class Decider(str, Enum):
    ENGINE = "engine"
    FORCED = "forced values"
    PRE_CHECK = "pre-check"
    LOCAL_SEARCH = "local search"
    ELIMINATION = "elimination"


class Search(ABC, Generic[P]):
    """A method that takes `work` raises OutOfWork if that does not settle its question."""

    puzzle: P
    deciders: list[Decider]  # what came to each verdict

    @abstractmethod
    def find(self, work: float = inf) -> Answer[P] | None:
        """A checked solution, or None if it is proved that there is none."""

    @abstractmethod
    def find_with(self, move: Move, work: float) -> Answer[P] | None:
        """One in which this move holds."""

    @abstractmethod
    def find_without(self, move: Move, work: float) -> Answer[P] | None:
        """One in which it does not."""

    @abstractmethod
    def exclude(self, moves: Sequence[Move]) -> None:
        """From now on, find only solutions in which these moves do not all hold."""

    @abstractmethod
    def start_from(self, guess: Answer[P]) -> None:
        """Look near these values first."""

    @abstractmethod
    def solutions(self) -> Iterator[Answer[P]]:
        """Each in turn. Afterwards the search is good only for `count_on`."""

    @abstractmethod
    def count_on(self, last: Answer[P], found: int, limit: int) -> Iterator[int]:
        """Lower bounds on the number of solutions, where `solutions` was left after so many.

        The greatest is exact, unless it reaches the limit.
        """

    @abstractmethod
    def why_not(self) -> Fault | None:
        """After `find` gave None: the cause in the puzzle's words, where one is known."""

    @abstractmethod
    def counters(self) -> dict[str, int]: ...
