"""Conflict analysis: from a false clause to a learnt one, or to the assumptions to blame."""

from sat.constants import GLUE, LITERALS, NO_CLAUSE, SIZE, USED
from sat.propagation import Propagator

# Values of `mark`, which is all zero between calls.
SEEN, REDUNDANT, NEEDED = 1, 2, 3
MAX_DEPTH = 100  # of the recursion in `_is_redundant`


class Analyser(Propagator):
    def __init__(self) -> None:
        Propagator.__init__(self)
        self.marked = self.ints(0, 0)  # the variables whose mark is set
        self.marked_count = 0
        self.level_in_clause = self.tiny_ints(0)
        self.draft_size = self.glue = 0
        self.unresolved = 0  # literals of the current level in the resolvent
        self.conflicts = 0

    def grow(self, room: int) -> None:
        self.marked = self.resized_ints(self.marked, room)
        self.level_in_clause = self.resized_tiny_ints(self.level_in_clause, 2 * room)
        for level in range(2 * self.room, 2 * room):
            self.level_in_clause[level] = 0
        Propagator.grow(self, room)

    def conflict_level(self, conflict: int) -> int:
        """The highest level in a false clause. The search must go back at least that far."""
        highest = 0
        for index in range(conflict + LITERALS, conflict + LITERALS + self.arena[conflict + SIZE]):
            highest = max(highest, self.level[self.arena[index] >> 1])
        return highest

    def analyse(self, conflict: int) -> int:
        """Draft the clause that a conflict at the current level teaches, and return its size.

        Resolves the conflict with the reasons of its literals, latest first, until a single
        literal of this level is left: the first unique implication point. That becomes draft[0],
        and a literal of the next highest level draft[1].
        """
        self.draft_size = 1
        self.unresolved = 0
        self._resolve(conflict, 0)
        index = self.trail_size
        while True:
            index -= 1
            variable = self.trail[index] >> 1
            if not self.mark[variable] or self.level[variable] != self.decision_level:
                continue
            self.unresolved -= 1
            if not self.unresolved:
                break
            reason = self.reason[variable]
            if reason < 0:
                self._meet(-reason)
            else:
                self._resolve(reason, 1)
        self.draft[0] = self.trail[index] ^ 1
        self._minimise()
        self._clear_marks()
        self._move_highest_second()
        return self.draft_size

    def _resolve(self, clause: int, skip: int) -> None:
        arena = self.arena
        if arena[clause + GLUE]:
            arena[clause + USED] = self.conflicts & 0x7FFFFFFF
        for index in range(clause + LITERALS + skip, clause + LITERALS + arena[clause + SIZE]):
            self._meet(arena[index])

    def _meet(self, literal: int) -> None:
        """Take a false literal into the resolvent."""
        variable = literal >> 1
        if not self.mark[variable] and self.level[variable]:
            self._set_mark(variable, SEEN)
            self.order.bump(variable)
            if self.level[variable] == self.decision_level:
                self.unresolved += 1
            else:
                self.draft[self.draft_size] = literal
                self.draft_size += 1

    def _minimise(self) -> None:
        """Drop the literals that the others imply (Sörensson and Biere, 2009), and set `glue`."""
        draft, level = self.draft, self.level
        self.glue = 1
        for k in range(1, self.draft_size):
            if not self.level_in_clause[level[draft[k] >> 1]]:
                self.level_in_clause[level[draft[k] >> 1]] = 1
                self.glue += 1
        kept = 1
        for k in range(1, self.draft_size):
            if not self._reason_is_covered(draft[k] >> 1, 0):
                draft[kept], draft[k] = draft[k], draft[kept]
                kept += 1
        for k in range(1, self.draft_size):
            self.level_in_clause[level[draft[k] >> 1]] = 0
        self.draft_size = kept

    def _reason_is_covered(self, variable: int, depth: int) -> bool:
        reason = self.reason[variable]
        if reason < 0:
            return reason != NO_CLAUSE and self._is_redundant(-reason >> 1, depth)
        for index in range(reason + LITERALS + 1, reason + LITERALS + self.arena[reason + SIZE]):
            if not self._is_redundant(self.arena[index] >> 1, depth):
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
        draft = self.draft
        for k in range(2, self.draft_size):
            if self.level[draft[k] >> 1] > self.level[draft[1] >> 1]:
                draft[1], draft[k] = draft[k], draft[1]

    def blame(self, assumption: int) -> list[int]:
        """The assumptions that made this one false, and itself, as signed literals."""
        core = [self.external(assumption)]
        self._set_mark(assumption >> 1, SEEN)
        for index in range(self.trail_size - 1, -1, -1):
            variable = self.trail[index] >> 1
            if not self.mark[variable] or not self.level[variable]:
                continue
            reason = self.reason[variable]
            if reason == NO_CLAUSE:
                core.append(self.external(self.trail[index]))
            elif reason < 0:
                self._set_mark(-reason >> 1, SEEN)
            else:
                for k in range(1, self.arena[reason + SIZE]):
                    self._set_mark(self.arena[reason + LITERALS + k] >> 1, SEEN)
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
