"""Telling an observer of each step. Proofs and traces are made from what it hears."""

from collections.abc import Callable

from sat import invariants
from sat.arena import LITERALS, NO_CONFLICT, SIZE
from sat.literals import to_signed
from sat.propagation import Propagator
from sat.reasons import NO_REASON, is_binary, other_literal


class Reporter(Propagator):
    def __init__(self) -> None:
        Propagator.__init__(self)
        # It is given the step's name, its signed literals and the decision level.
        self.observer: Callable[[str, list[int], int], None] | None = None

    def propagate_and_report(self) -> int:
        known = self.trail_size
        conflict = self.propagate()
        assert invariants.hold(self, conflict)
        self.report("propagate", self.trail, known, self.trail_size - known)
        if conflict != NO_CONFLICT:
            self.report("conflict", self.arena, conflict + LITERALS, self.arena[conflict + SIZE])
        return conflict

    def go_back_to(self, level: int) -> None:
        if level < self.decision_level:
            self.backtrack(level)
            self.report("backtrack", self.trail, 0, 0)

    def report(self, step: str, literals: list[int], start: int, size: int) -> None:
        if self.observer is not None:
            self.observer(step, self.as_signed(literals, start, size), self.decision_level)

    def report_pending(self, step: str) -> None:
        if self.observer is not None:
            self.observer(step, self.pending_literals(), 0)

    def as_signed(self, literals: list[int], start: int, size: int) -> list[int]:
        return [to_signed(literals[index]) for index in range(start, start + size)]

    def level_of(self, literal: int) -> int:
        """Of a signed literal that has a value."""
        return self.level[abs(literal)]

    def reason_for(self, literal: int) -> list[int]:
        """The clause that forced this signed literal, as it is stored."""
        reason = self.reason[abs(literal)]
        if reason == NO_REASON:
            return [literal]
        if is_binary(reason):
            return [literal, to_signed(other_literal(reason))]
        return self.as_signed(self.arena, reason + LITERALS, self.arena[reason + SIZE])
