"""DPLL (Davis, Logemann and Loveland, 1962): the search to read first.

Decide the next variable in a fixed order, and propagate. At a conflict, flip the last decision
whose other value has not been tried. If there is none, every branch has failed.

It learns nothing, so it meets the same conflict again under each decision that had no part in it.
`engine.py` is this loop with learning added.
"""

from sat.arena import NO_CONFLICT
from sat.constants import SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.enumeration import Enumerator
from sat.literals import negate


class Dpll(Enumerator):
    def __init__(self) -> None:
        Enumerator.__init__(self)
        self.phases.is_on = False

    def search(self, work: int) -> int:
        stop = self.work + work
        while not self.refuted:
            if self.propagate_and_report() != NO_CONFLICT:
                self.conflicts += 1
                self._report_dead_end()
                if not self._flip_last_decision():
                    return UNSATISFIABLE
            elif self.work >= stop:
                return UNKNOWN
            elif self.decision_level < self.assumption_count:
                if not self.decide_assumption():
                    return UNSATISFIABLE
            elif self.trail_size < self.variable_count:
                self.decide_freely(self.next_literal(), False)
            else:
                return SATISFIABLE
        return UNSATISFIABLE

    def _flip_last_decision(self) -> bool:
        """False if none is left to flip. An assumption is never flipped here."""
        level = self.decision_level
        while level > self.assumption_count and self.is_flipped[level - 1]:
            level -= 1
        if level == 0:
            self.refuted = True
            return False
        decision = self.decision_at(level)
        self.go_back_to(level - 1)
        if level <= self.assumption_count:
            return False
        self.decide_freely(negate(decision), True)
        return True

    def _report_dead_end(self) -> None:
        """For a proof only: these decisions cannot all hold. They imply the flipped ones."""
        if self.observer is not None:
            size = 0
            for level in range(1, self.decision_level + 1):
                if level <= self.assumption_count or not self.is_flipped[level - 1]:
                    self.learnt[size] = negate(self.decision_at(level))
                    size += 1
            self.report("dead end", self.learnt, 0, size)
