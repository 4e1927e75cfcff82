"""The clause database: storing the clauses that are given or learnt."""

from sat.arena import GLUE, LITERALS, NO_CONFLICT, SIZE, USED
from sat.literals import IS_FALSE, IS_TRUE, UNASSIGNED, from_signed, negate
from sat.reasons import NO_REASON, binary_reason, group_implication, other_literal
from sat.reporting import Reporter


class Database(Reporter):
    """Given clauses are taken at the root, where whatever has a value keeps it."""

    def __init__(self) -> None:
        Reporter.__init__(self)
        self.learnt = self.ints(0, 0)  # the clause being put together, from a conflict or the sink
        self.in_clause = self.tiny_ints(0)  # for each literal; all zero between calls
        self.refuted = False

    def grow(self, capacity: int) -> None:
        self.learnt = self.resized_ints(self.learnt, capacity)
        self.in_clause = self.resized_tiny_ints(self.in_clause, 2 * capacity)
        for literal in range(2 * self.capacity, 2 * capacity):
            self.in_clause[literal] = 0
        Reporter.grow(self, capacity)

    def return_to_root(self) -> None:
        self.go_back_to(0)
        if not self.refuted:
            self.refuted = self.propagate_and_report() != NO_CONFLICT

    def accept_clause(self) -> None:
        """Store the pending clause without its repeated and its false literals."""
        if self.decision_level:
            self.return_to_root()
        self.report_pending("clause")
        value, in_clause, kept = self.value, self.in_clause, self.learnt
        size = 0
        satisfied = self.refuted
        for k in range(self.pending_size):
            literal = from_signed(self.pending[k])
            if value[literal] == IS_TRUE or in_clause[negate(literal)]:
                satisfied = True
                break
            if value[literal] == UNASSIGNED and not in_clause[literal]:
                in_clause[literal] = 1
                kept[size] = literal
                size += 1
        for k in range(size):
            in_clause[kept[k]] = 0
        if satisfied:
            return
        if size > 1:
            self.store(size, 0)
        elif size == 1:
            self._assert_at_root(kept[0], NO_REASON)
        else:
            self.report("conflict", kept, 0, 0)
            self.refuted = True

    def accept_at_most_one(self) -> None:
        if self.decision_level:
            self.return_to_root()
        self.report_pending("at most one")
        size = holder = 0  # the first literal that is true
        for k in range(self.pending_size):
            literal = from_signed(self.pending[k])
            if self.value[literal] == IS_TRUE and not holder:
                holder = literal
            elif self.value[literal] != IS_FALSE:
                self.learnt[size] = literal
                size += 1
        if holder:
            for k in range(size):
                self._assert_at_root(negate(self.learnt[k]), binary_reason(negate(holder)))
        elif size > 1:
            self._store_group(size)

    def _assert_at_root(self, literal: int, reason: int) -> None:
        if self.value[literal] == UNASSIGNED and not self.refuted:
            self.assign(literal, 0, reason)
            self.report("propagate", self.trail, self.trail_size - 1, 1)
            self.refuted = self.propagate_and_report() != NO_CONFLICT
        elif self.value[literal] == IS_FALSE and not self.refuted:
            conflict = self.binary_conflict(literal, other_literal(reason))
            self.report("conflict", self.arena, conflict + LITERALS, 2)
            self.refuted = True

    def _store_group(self, size: int) -> None:
        group = self.groups_size
        self.groups_size += 1 + size
        if self.groups_size > self.groups_capacity:
            self.groups_capacity = 2 * self.groups_size
            self.groups = self.resized_ints(self.groups, self.groups_capacity)
        self.groups[group] = size
        for k in range(size):
            self.groups[group + 1 + k] = self.learnt[k]
            self.implied.push(self.learnt[k], group_implication(group))

    def store(self, size: int, glue: int) -> int:
        """Keep the clause in `learnt`. Returns it as a reason for its first literal."""
        first, second = self.learnt[0], self.learnt[1]
        if size == 2:
            self.implied.push(negate(first), second)
            self.implied.push(negate(second), first)
            return binary_reason(second)
        clause = self.arena_size
        self.arena_size += LITERALS + size
        if self.arena_size > self.arena_capacity:
            self.arena_capacity = 2 * self.arena_size
            self.arena = self.resized_ints(self.arena, self.arena_capacity)
        arena = self.arena
        arena[clause + SIZE] = size
        arena[clause + GLUE] = glue
        arena[clause + USED] = 0
        for k in range(size):
            arena[clause + LITERALS + k] = self.learnt[k]
        self.watch(first, clause, second)
        self.watch(second, clause, first)
        return clause
