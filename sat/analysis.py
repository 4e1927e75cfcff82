"""Conflict analysis: from a false clause to a learnt one, or to the assumptions behind it."""

from sat.arena import GLUE, LITERALS, SIZE, USED
from sat.enumeration import Enumerator
from sat.literals import negate, to_signed, variable_of
from sat.reasons import NO_REASON, is_binary, other_literal

SEEN, REDUNDANT, NEEDED = 1, 2, 3  # marks; all are zero between calls
MAX_DEPTH = 100  # of the recursion in `_is_redundant`
INT_MAX = 0x7FFFFFFF


class Analyser(Enumerator):
    def __init__(self) -> None:
        Enumerator.__init__(self)
        self.mark = self.tiny_ints(0)
        self.marked = self.ints(0, 0)  # the variables that have one
        self.level_in_clause = self.tiny_ints(0)
        self.marked_count = self.learnt_size = self.glue = 0
        self.minimises = True
        self.unresolved = 0  # literals of the current level in the resolvent

    def grow(self, capacity: int) -> None:
        self.mark = self.resized_tiny_ints(self.mark, capacity)
        self.marked = self.resized_ints(self.marked, capacity)
        self.level_in_clause = self.resized_tiny_ints(self.level_in_clause, 2 * capacity)
        for k in range(self.capacity, capacity):
            self.mark[k] = self.level_in_clause[2 * k] = self.level_in_clause[2 * k + 1] = 0
        Enumerator.grow(self, capacity)

    def analyse(self, conflict: int) -> None:
        """Resolve the conflict with the reasons of its literals, latest first, until one literal
        of this level is left: the first unique implication point (UIP).

        Before: every literal of `conflict` is false, and the highest is of the current level.
        After: `learnt` follows from the formula and is false. learnt[0] negates the UIP, and
        learnt[1] is of the next highest level, where the clause therefore forces learnt[0].
        """
        self.learnt_size = 1
        self.unresolved = 0
        self._resolve(conflict, 0)
        index = self.trail_size
        while True:
            index -= 1
            variable = variable_of(self.trail[index])
            if not self.mark[variable] or self.level[variable] != self.decision_level:
                continue
            self.unresolved -= 1
            if not self.unresolved:
                break
            self.report("resolve", self.trail, index, 1)
            reason = self.reason[variable]
            if is_binary(reason):
                self._add_to_resolvent(other_literal(reason))
            else:
                self._resolve(reason, 1)
        self.learnt[0] = negate(self.trail[index])
        self._minimise()
        self._clear_marks()
        self._move_highest_second()

    def touch(self, clause: int) -> None:
        self.arena[clause + USED] = self.conflicts & INT_MAX

    def _resolve(self, clause: int, skip: int) -> None:
        arena = self.arena
        if arena[clause + GLUE]:
            self.touch(clause)
        for index in range(clause + LITERALS + skip, clause + LITERALS + arena[clause + SIZE]):
            self._add_to_resolvent(arena[index])

    def _add_to_resolvent(self, literal: int) -> None:
        variable = variable_of(literal)
        if not self.mark[variable] and self.level[variable]:
            self._set_mark(variable, SEEN)
            self.vsids.bump(variable)
            if self.level[variable] == self.decision_level:
                self.unresolved += 1
            else:
                self.learnt[self.learnt_size] = literal
                self.learnt_size += 1

    def _minimise(self) -> None:
        """Drop the literals that the others imply (Sörensson and Biere, 2009), and set `glue`."""
        learnt, level = self.learnt, self.level
        self.glue = 1
        for k in range(1, self.learnt_size):
            if not self.level_in_clause[level[variable_of(learnt[k])]]:
                self.glue += 1
            self.level_in_clause[level[variable_of(learnt[k])]] = 1
        kept = 1
        for k in range(1, self.learnt_size):
            if not (self.minimises and self._reason_is_covered(variable_of(learnt[k]), 0)):
                learnt[kept], learnt[k] = learnt[k], learnt[kept]
                kept += 1
        for k in range(1, self.learnt_size):
            self.level_in_clause[level[variable_of(learnt[k])]] = 0
        self.learnt_size = kept

    def _reason_is_covered(self, variable: int, depth: int) -> bool:
        """Whether each literal that forced this variable is in the clause, or is redundant."""
        reason = self.reason[variable]
        if reason == NO_REASON:
            return False
        if is_binary(reason):
            return self._is_redundant(variable_of(other_literal(reason)), depth)
        for index in range(reason + LITERALS + 1, reason + LITERALS + self.arena[reason + SIZE]):
            if not self._is_redundant(variable_of(self.arena[index]), depth):
                return False
        return True

    def _is_redundant(self, variable: int, depth: int) -> bool:
        if self.mark[variable] or not self.level[variable]:
            return self.mark[variable] != NEEDED
        # On a level that the clause lacks, the reasons must end in that level's decision.
        if not self.level_in_clause[self.level[variable]] or depth == MAX_DEPTH:
            return False
        covered = self._reason_is_covered(variable, depth + 1)
        self._set_mark(variable, REDUNDANT if covered else NEEDED)
        return covered

    def _move_highest_second(self) -> None:
        learnt = self.learnt
        for k in range(2, self.learnt_size):
            if self.level[variable_of(learnt[k])] > self.level[variable_of(learnt[1])]:
                learnt[1], learnt[k] = learnt[k], learnt[1]

    def analyse_final(self, assumption: int) -> list[int]:
        """The assumptions that made this one false, and itself, as signed literals."""
        core = [to_signed(assumption)]
        self._set_mark(variable_of(assumption), SEEN)
        for index in range(self.trail_size - 1, -1, -1):
            variable = variable_of(self.trail[index])
            if not self.mark[variable] or not self.level[variable]:
                continue
            reason = self.reason[variable]
            if reason == NO_REASON:
                core.append(to_signed(self.trail[index]))
            elif is_binary(reason):
                self._set_mark(variable_of(other_literal(reason)), SEEN)
            else:
                for k in range(1, self.arena[reason + SIZE]):
                    self._set_mark(variable_of(self.arena[reason + LITERALS + k]), SEEN)
        self._clear_marks()
        return core

    def _set_mark(self, variable: int, mark: int) -> None:
        if not self.mark[variable]:
            self.mark[variable] = mark
            self.marked[self.marked_count] = variable
            self.marked_count += 1

    def _clear_marks(self) -> None:
        for k in range(self.marked_count):
            self.mark[self.marked[k]] = 0
        self.marked_count = 0
