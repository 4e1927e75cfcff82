"""Where an encoder writes a formula. The engine is one sink, the DIMACS writer another."""

from collections.abc import Callable

from sat.constants import TRUE
from sat.support.flat import Flat


class Sink(Flat):
    """Takes literals one at a time with `add`; an `end_` method then says what they are.

    The constants TRUE and -TRUE may stand for any literal of a clause. Nothing else is validated:
    every other literal must belong to a variable that `new_variables` has handed out.
    """

    def __init__(self) -> None:
        self.variable_count = 0
        self.pending_capacity = 16
        self.pending = self.ints(self.pending_capacity, 0)
        self.pending_size = 0
        self.pending_holds = False
        self.clause_count = 0
        self.current_rule = ""
        # Called every few thousand clauses; it may raise to stop a long encoding.
        self.poll: Callable[[], None] | None = None
        # One of `sat.at_most_one`, in place of the sink's own way. It may make new variables.
        self.at_most_one_encoding: Callable[[Sink, list[int]], None] | None = None

    def rule(self, text: str) -> None:
        """Say which rule the following clauses encode."""
        self.current_rule = text

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        """The first of `count` new variables. `meaning(k)` describes the k-th, if a sink asks."""
        self.variable_count += count
        return self.variable_count - count + 1

    def suggest(self, variable: int) -> None:
        """A good decision to make next, before any conflict: that this variable is true."""

    def add(self, literal: int) -> None:
        if literal == TRUE:
            self.pending_holds = True
        elif literal != -TRUE:
            if self.pending_size == self.pending_capacity:
                self.pending_capacity *= 2
                self.pending = self.resized_ints(self.pending, self.pending_capacity)
            self.pending[self.pending_size] = literal
            self.pending_size += 1

    def end_clause(self) -> None:
        """At least one of the added literals holds."""
        if not self.pending_holds:
            self.accept_clause()
            self.clause_count += 1
            if not self.clause_count & 4095 and self.poll is not None:
                self.poll()
        self.pending_size = 0
        self.pending_holds = False

    def end_at_most_one(self) -> None:
        """At most one of the added literals holds. No variable is there twice, nor is TRUE."""
        self._allow_at_most_one()
        self.pending_size = 0

    def end_exactly_one(self) -> None:
        self._allow_at_most_one()
        self.end_clause()

    def _allow_at_most_one(self) -> None:
        if self.at_most_one_encoding is None:
            self.accept_at_most_one()
        else:
            self.spell_out(self.at_most_one_encoding)

    def spell_out(self, encoding: "Callable[[Sink, list[int]], None]") -> None:
        """Write the clauses for at most one of the added literals, which stay added."""
        literals = self.pending_literals()
        self.pending_size = 0
        encoding(self, literals)
        for literal in literals:
            self.add(literal)

    def binary(self, first: int, second: int) -> None:
        self.add(first)
        self.add(second)
        self.end_clause()

    def clause(self, literals: list[int]) -> None:
        for literal in literals:
            self.add(literal)
        self.end_clause()

    def at_most_one(self, literals: list[int]) -> None:
        for literal in literals:
            self.add(literal)
        self.end_at_most_one()

    def pending_literals(self) -> list[int]:
        return [self.pending[k] for k in range(self.pending_size)]

    def accept_clause(self) -> None:
        raise NotImplementedError

    def accept_at_most_one(self) -> None:
        raise NotImplementedError
