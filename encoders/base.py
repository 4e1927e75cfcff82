"""What every puzzle's encoder offers, so that searching is written once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzles.base import Answer, Fault, Move
from sat.sink import Sink
from sat.solver import SLICE

LARGE_FORMULA = 5_000  # variables


class Advice(NamedTuple):
    """What a pre-check or a local search has found."""

    cause: Fault | None = None  # a proof that there is no solution
    guess: Answer | None = None  # it may yet break a rule that `cuts` enforces


class Encoding(ABC):
    """The formula of one puzzle, with some moves taken as given.

    What is forced is fixed first and gets no variable, unless the encoding is `plain`: a formula
    for another solver should take as little as possible on trust.

    `cause` is set if a glance shows that there is no solution. `size` is about the number of
    variables, known before any is made; `fits` is False if they would exhaust the memory.
    `is_loose` says that local search is likelier than the engine to find a solution soon.
    """

    cause: Fault | None = None
    size: int
    is_loose: bool
    fits = True

    @abstractmethod
    def write(self, sink: Sink) -> None:
        """The variables and the rules, but for those that `cuts` enforces."""

    def write_in_full(self, sink: Sink) -> None:
        """A formula that stands alone. Its first variables are those of `write`."""
        self.write(sink)

    def cuts(self, answer: Answer) -> list[list[int]]:
        """Clauses that every solution satisfies and this decoded model does not."""
        return []

    @abstractmethod
    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """The clause that says that these moves do not all hold."""

    @abstractmethod
    def phases(self, answer: Answer) -> list[int]:
        """Literals that lead the engine to this answer."""

    @abstractmethod
    def decode(self, model: bytes) -> Answer:
        """The answer that an `Engine.snapshot` stands for."""

    @abstractmethod
    def refutation(self) -> Fault | None:
        """Why there is no solution, if a pre-check can tell."""

    @abstractmethod
    def assist(self, proved: bytes | None, work: int, pulse: Callable[[], None]) -> Advice:
        """Spend about `work` on other methods, as the engine is slow or has not started.

        `proved` is a snapshot of what the engine knows for certain.
        """


def run_in_slices(run: Callable[[int], bool], work: int, pulse: Callable[[], None]) -> bool:
    """Whether a resumable local search finishes within this much work."""
    for _ in range(0, work, SLICE):
        pulse()
        if run(SLICE):
            return True
    return False
