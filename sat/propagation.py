"""The trail of assignments, and unit propagation with two watched literals.

The trail lists the true literals in the order in which they were assigned. Each has a level: that
of the last decision that it rests on. Because the engine may backtrack chronologically (Nadel and
Ryvchin, 2018), levels along the trail need not rise.

    trail    | root ... | decision 1, what it forced ... | decision 2, what it forced ... |
                        ^ level_start[0]                 ^ level_start[1]    ^ propagated

A clause can force a literal or fail only once all but one of its literals are false. So it is
enough to watch two that are not, and to look at the clause only when one of those becomes false.
"""

from collections.abc import Callable

from sat.arena import BINARY_CONFLICT, FIRST_CLAUSE, LITERALS, NO_CONFLICT, SIZE
from sat.constants import FAILS, HOLDS
from sat.lists import Lists
from sat.literals import IS_FALSE, IS_TRUE, UNASSIGNED, is_negative, negate, positive, variable_of
from sat.phases import Phases
from sat.reasons import binary_reason, group_of, is_group
from sat.sink import Sink
from sat.vsids import Vsids
from sat.watches import BLOCKER, END, START, WATCH_SIZE, WATCHED_CLAUSE, head_of

MOST_SPARE = 1 << 19  # variables; making room for them cannot be interrupted


class Propagator(Sink):
    """
    value[literal], level[variable], reason[variable]
    arena, groups      the clauses of three or more literals; the at-most-one constraints
    watches[literal]   the watches to visit when it becomes false
    implied[literal]   the implications to follow when it becomes true
    """

    def __init__(self) -> None:
        Sink.__init__(self)
        self.capacity = self.trail_size = self.propagated = self.decision_level = 0
        self.value = self.tiny_ints(0)
        self.level, self.reason = self.ints(0, 0), self.ints(0, 0)
        self.trail, self.level_start = self.ints(0, 0), self.ints(0, 0)
        self.arena_size, self.arena_capacity = FIRST_CLAUSE, 4096
        self.arena = self.resized_ints(self.ints(FIRST_CLAUSE, 0), self.arena_capacity)
        self.arena[BINARY_CONFLICT + SIZE] = 2
        self.groups_size, self.groups_capacity = 1, 512
        self.groups = self.resized_ints(self.ints(1, 0), self.groups_capacity)
        self.watches, self.implied = Lists(), Lists()
        self.vsids, self.phases = Vsids(), Phases()
        self.propagations = self.work = 0

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        self.variable_count += count
        if self.variable_count >= self.capacity:
            spare = min(self.capacity // 2, MOST_SPARE)
            self.grow(max(self.variable_count + 1, self.capacity + spare))
        return self.variable_count - count + 1

    def grow(self, capacity: int) -> None:
        self.value = self.resized_tiny_ints(self.value, 2 * capacity)
        self.level = self.resized_ints(self.level, capacity)
        self.reason = self.resized_ints(self.reason, capacity)
        self.trail = self.resized_ints(self.trail, capacity)
        self.level_start = self.resized_ints(self.level_start, 2 * capacity)  # with assumptions
        for variable in range(self.capacity, capacity):
            self.value[positive(variable)] = self.value[negate(positive(variable))] = UNASSIGNED
        self.watches.grow(2 * capacity)
        self.implied.grow(2 * capacity)
        self.vsids.grow(capacity)
        self.phases.grow(capacity)
        self.capacity = capacity

    def snapshot(self, up_to_level: int) -> bytes:
        """OPEN, HOLDS or FAILS for each variable, counting assignments up to a level."""
        states = bytearray(self.variable_count + 1)
        for index in range(self.trail_size):
            literal = self.trail[index]
            if self.level[variable_of(literal)] <= up_to_level:
                states[variable_of(literal)] = FAILS if is_negative(literal) else HOLDS
        return bytes(states)

    def assign(self, literal: int, level: int, reason: int) -> None:
        self.value[literal] = IS_TRUE
        self.value[negate(literal)] = IS_FALSE
        self.level[variable_of(literal)] = level
        self.reason[variable_of(literal)] = reason
        self.trail[self.trail_size] = literal
        self.trail_size += 1

    def backtrack(self, level: int) -> None:
        """Undo every assignment above `level`, and save its phase."""
        if level < self.decision_level:
            trail, value = self.trail, self.value
            start = kept = self.level_start[level]
            for index in range(start, self.trail_size):
                literal = trail[index]
                if self.level[variable_of(literal)] <= level:
                    trail[kept] = literal
                    kept += 1
                else:
                    value[literal] = value[negate(literal)] = UNASSIGNED
                    self.phases.save(literal)
                    self.vsids.release(variable_of(literal))
            self.trail_size = kept
            # What stays is propagated again: its clauses may have leant on an undone literal.
            self.propagated = min(self.propagated, start)
            self.phases.copied = min(self.phases.copied, start)
            self.decision_level = level

    def watch(self, literal: int, clause: int, blocker: int) -> None:
        watch = self.watches.extend(literal, WATCH_SIZE)
        self.watches.pool[watch + WATCHED_CLAUSE] = clause
        self.watches.pool[watch + BLOCKER] = blocker

    def propagate(self) -> int:
        """Assign what the clauses force. Returns a clause that is false, or NO_CONFLICT.

        Before: a clause without a true literal has a false watch only if the negation of that
        watch is on the trail at or after `propagated`.
        After NO_CONFLICT: every clause has a true literal or two unassigned watches, and each new
        literal follows from its reason. After a conflict, the caller must backtrack.
        """
        conflict = NO_CONFLICT
        while conflict == NO_CONFLICT and self.propagated < self.trail_size:
            literal = self.trail[self.propagated]
            self.propagated += 1
            self.propagations += 1
            conflict = self._follow_implications(literal)
            if conflict == NO_CONFLICT:
                conflict = self._visit_watches(negate(literal))
        return conflict

    def _follow_implications(self, literal: int) -> int:
        value, pool, groups = self.value, self.implied.pool, self.groups
        start = self.implied.heads[head_of(literal) + START]
        end = self.implied.heads[head_of(literal) + END]
        level, reason = self.level[variable_of(literal)], binary_reason(negate(literal))
        self.work += 1 + end - start
        for index in range(start, end):
            implication = pool[index]
            if is_group(implication):
                group = group_of(implication)
                for member in range(group + 1, group + 1 + groups[group]):
                    rival = groups[member]
                    if value[rival] == UNASSIGNED:
                        self.assign(negate(rival), level, reason)
                    elif value[rival] == IS_TRUE and rival != literal:
                        return self.binary_conflict(negate(literal), negate(rival))
            elif value[implication] == UNASSIGNED:
                self.assign(implication, level, reason)
            elif value[implication] == IS_FALSE:
                return self.binary_conflict(negate(literal), implication)
        return NO_CONFLICT

    def binary_conflict(self, first: int, second: int) -> int:
        self.arena[BINARY_CONFLICT + LITERALS] = first
        self.arena[BINARY_CONFLICT + LITERALS + 1] = second
        return BINARY_CONFLICT

    def _visit_watches(self, falsified: int) -> int:
        """Each clause that watches `falsified` is true, finds another watch, propagates or fails.

        The watches that stay are copied down over those that leave, from `read` to `write`.
        """
        value, arena, pool = self.value, self.arena, self.watches.pool
        read = write = self.watches.heads[head_of(falsified) + START]
        end = self.watches.heads[head_of(falsified) + END]
        self.work += end - read
        level = self.level[variable_of(falsified)]
        is_latest = level == self.decision_level  # if so, no literal of a clause is higher
        conflict = NO_CONFLICT
        while read < end:
            clause, blocker = pool[read + WATCHED_CLAUSE], pool[read + BLOCKER]
            read += WATCH_SIZE
            if value[blocker] != IS_TRUE and conflict == NO_CONFLICT:
                first, second = arena[clause + LITERALS], arena[clause + LITERALS + 1]
                other = second if first == falsified else first
                if value[other] == IS_TRUE:
                    blocker = other
                elif self._move_watch(clause, other, falsified):
                    pool = self.watches.pool  # which may have moved
                    continue
                elif value[other] == IS_FALSE:
                    blocker, conflict = other, clause
                else:
                    blocker = other
                    forced_at = level if is_latest else self.highest_level(clause, 1)
                    self.assign(other, forced_at, clause)
            pool[write + WATCHED_CLAUSE], pool[write + BLOCKER] = clause, blocker
            write += WATCH_SIZE
        self.watches.heads[head_of(falsified) + END] = write
        return conflict

    def _move_watch(self, clause: int, other: int, falsified: int) -> bool:
        """Watch a literal that is not false in place of `falsified`, if the clause has one.

        After: `other` is the clause's literal 0, where a reason has the literal that it forced.
        """
        value, arena, first = self.value, self.arena, clause + LITERALS
        arena[first] = other
        for spare in range(first + 2, first + arena[clause + SIZE]):
            if value[arena[spare]] != IS_FALSE:
                arena[first + 1], arena[spare] = arena[spare], falsified
                self.watch(arena[first + 1], clause, other)
                return True
        arena[first + 1] = falsified
        return False

    def highest_level(self, clause: int, skip: int) -> int:
        """Among the literals of a clause after the first `skip`, which are all false."""
        highest = 0
        for index in range(clause + LITERALS + skip, clause + LITERALS + self.arena[clause + SIZE]):
            highest = max(highest, self.level[variable_of(self.arena[index])])
            if highest == self.decision_level:
                break
        return highest
