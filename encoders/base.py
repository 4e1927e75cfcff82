"""What every puzzle's encoder offers, so that searching is written once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Generic

from puzzle_model.base import Answer, Cell, Domains, Move, P
from sat.sink import Sink

if TYPE_CHECKING:
    from encoders.wording import Wording
    from sat.at_most_one import AtMostOne
    from sat.cardinality import Cardinality


class Encoding(ABC, Generic[P]):
    """The formula of one puzzle. Only what its domains leave open has a variable."""

    puzzle: P
    domains: Domains
    size: int  # how many variables
    lazy_rule = ""  # in words, if `cuts` may reject a model
    has_sums: ClassVar[bool] = False
    # How to write its sums and its at-most-one constraints, if not in the usual way.
    cardinality: Cardinality | None = None
    at_most_one: AtMostOne | None = None

    def easiest(self) -> Encoding[P]:
        """This one, or another that suits the engine better on this board."""
        return self

    @abstractmethod
    def write_rules(self, sink: Sink) -> None:
        """The variables and the rules, but for those that `cuts` enforces."""

    def write(self, sink: Sink) -> None:
        if self.at_most_one:
            sink.at_most_one_encoding = self.at_most_one
        self.write_rules(sink)
        if self.domains.clash:
            sink.rule(f"the clues contradict each other. {self.domains.clash.text}")
            sink.clause([])

    def write_in_full(self, sink: Sink) -> None:
        """A formula that stands alone. Its first variables are those of `write`."""
        self.write(sink)

    def has_at_most_one(self, in_full: bool) -> bool:
        """Whether `write`, or `write_in_full`, has such constraints."""
        return True

    def needs_projection(self) -> bool:
        """Whether a solution may have several models, which differ past the first `size`."""
        return bool(self.cardinality or self.at_most_one)

    def cuts(self, model: bytes) -> list[list[int]]:
        """Clauses that every solution satisfies and this model does not."""
        return []

    def mirror_breaking(self) -> list[list[int]]:
        """If the solutions come in mirror pairs, clauses that keep one of each pair."""
        return []

    def write_clue(self, sink: Sink, cell: Cell, clue: int, selector: int) -> None:
        """selector → this clue holds, at a cell that has none"""
        raise NotImplementedError

    def can_exclude(self, moves: Sequence[Move]) -> bool:
        return True

    @abstractmethod
    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """The clause that says that these moves do not all hold."""

    @abstractmethod
    def literals(self, answer: Answer[P]) -> list[int]:
        """Those that are true in this answer's model."""

    @abstractmethod
    def decode(self, model: bytes) -> Answer[P]:
        """The answer that an `Engine.snapshot` stands for."""

    def words(self, literal: int) -> str:
        """What a literal says."""
        return f"variable {abs(literal)} is {literal > 0}"

    def move(self, variable: int) -> Move:
        """What a variable says of the board, if it is true."""
        raise NotImplementedError

    def wording(self) -> Wording:
        """For a trace."""
        raise NotImplementedError
