"""The clauses, the trail of assignments, and unit propagation.

The trail lists the true literals in the order in which they were assigned. Each has a level: the
number of decisions that it rests on. Because the engine may backtrack chronologically (Nadel and
Ryvchin, 2018), levels along the trail need not rise.
"""

from collections.abc import Callable

from sat.constants import FAILS, GLUE, HOLDS, LITERALS, NO_CLAUSE, SIZE, USED
from sat.lists import Lists
from sat.order import Order
from sat.sink import Sink

# The arena starts with a clause of two literals that stands in for a binary clause in conflict.
BINARY_CONFLICT = 0


class Propagator(Sink):
    """
    value[literal]     1 true, -1 false, 0 unassigned
    level[variable], reason[variable]
    phase[variable]    1 if it was last true
    level_start[k]     the trail's size when decision k + 1 was made
    arena              clauses of three or more literals; literals 0 and 1 are the watched ones
    watches[literal]   pairs (clause, blocker), visited when the literal becomes false
    implied[literal]   what follows when it becomes true: the other literal of a binary clause,
                       or minus the reference of an at-most-one group
    groups             | size | literals ... | for each group; offset 0 is unused
    """

    def __init__(self) -> None:
        Sink.__init__(self)
        self.room = 0
        self.value = self.tiny_ints(0)
        self.phase = self.tiny_ints(0)
        self.mark = self.tiny_ints(0)
        self.level = self.ints(0, 0)
        self.reason = self.ints(0, 0)
        self.trail = self.ints(0, 0)
        self.level_start = self.ints(0, 0)
        self.draft = self.ints(0, 0)  # the clause being added or learnt
        self.trail_size = self.propagated = self.decision_level = 0
        self.arena_room = 256
        self.arena = self.ints(self.arena_room, 0)
        self.arena[BINARY_CONFLICT + SIZE] = 2
        self.arena_size = LITERALS + 2
        self.groups_room = self.groups_size = 1
        self.groups = self.ints(1, 0)
        self.watches = Lists()
        self.implied = Lists()
        self.order = Order()
        self.refuted = False
        self.propagations = self.work = 0

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        self.variable_count += count
        if self.variable_count >= self.room:
            self.grow(max(self.variable_count + 1, self.room + self.room // 2))
        return self.variable_count - count + 1

    def grow(self, room: int) -> None:
        self.value = self.resized_tiny_ints(self.value, 2 * room)
        self.phase = self.resized_tiny_ints(self.phase, room)
        self.mark = self.resized_tiny_ints(self.mark, room)
        self.level = self.resized_ints(self.level, room)
        self.reason = self.resized_ints(self.reason, room)
        self.trail = self.resized_ints(self.trail, room)
        self.level_start = self.resized_ints(self.level_start, 2 * room)  # with assumptions
        self.draft = self.resized_ints(self.draft, room)
        for variable in range(self.room, room):
            self.value[2 * variable] = self.value[2 * variable + 1] = 0
            self.phase[variable] = self.mark[variable] = 0
        self.watches.grow(2 * room)
        self.implied.grow(2 * room)
        self.order.grow(room)
        self.room = room

    def internal(self, literal: int) -> int:
        return 2 * literal if literal > 0 else 1 - 2 * literal

    def external(self, literal: int) -> int:
        return -(literal >> 1) if literal & 1 else literal >> 1

    def set_phase(self, literal: int) -> None:
        """Try this literal first when its variable is next decided."""
        self.phase[abs(literal)] = literal > 0

    def snapshot(self, up_to_level: int) -> bytes:
        """OPEN, HOLDS or FAILS for each variable, counting assignments up to a level."""
        states = bytearray(self.variable_count + 1)
        for index in range(self.trail_size):
            literal = self.trail[index]
            if self.level[literal >> 1] <= up_to_level:
                states[literal >> 1] = FAILS if literal & 1 else HOLDS
        return bytes(states)

    # Adding constraints

    def accept_clause(self) -> None:
        """Store the pending clause without its repeated and its false literals."""
        if self.decision_level:
            self.return_to_root()
        value, mark, draft = self.value, self.mark, self.draft
        size = 0
        satisfied = self.refuted
        for k in range(self.pending_size):
            literal = self.internal(self.pending[k])
            sign = 1 + (literal & 1)
            if value[literal] > 0 or mark[literal >> 1] == 3 - sign:
                satisfied = True
                break
            if not value[literal] and not mark[literal >> 1]:
                mark[literal >> 1] = sign
                draft[size] = literal
                size += 1
        for k in range(size):
            mark[draft[k] >> 1] = 0
        if not satisfied:
            if size > 1:
                self.store(size, 0)
            elif size == 1:
                self._assert_at_root(draft[0])
            else:
                self.refuted = True

    def accept_at_most_one(self) -> None:
        if self.decision_level:
            self.return_to_root()
        size = 0
        chosen = -1
        for k in range(self.pending_size):
            literal = self.internal(self.pending[k])
            if self.value[literal] > 0 and chosen < 0:
                chosen = literal
            elif self.value[literal] >= 0:
                self.draft[size] = literal
                size += 1
        if chosen >= 0:
            for k in range(size):
                self._assert_at_root(self.draft[k] ^ 1)
        elif size > 1:
            self._store_group(size)

    def _assert_at_root(self, literal: int) -> None:
        if self.value[literal] < 0:
            self.refuted = True
        elif not self.value[literal] and not self.refuted:
            self.assign(literal, 0, NO_CLAUSE)
            self.refuted = self.propagate() != NO_CLAUSE

    def _store_group(self, size: int) -> None:
        group = self.groups_size
        self.groups_size += 1 + size
        if self.groups_size > self.groups_room:
            self.groups_room = 2 * self.groups_size
            self.groups = self.resized_ints(self.groups, self.groups_room)
        self.groups[group] = size
        for k in range(size):
            self.groups[group + 1 + k] = self.draft[k]
            self.implied.push(self.draft[k], -group)

    def store(self, size: int, glue: int) -> int:
        """Keep the draft as a clause. Returns it as a reason for its first literal."""
        draft = self.draft
        if size == 2:
            self.implied.push(draft[0] ^ 1, draft[1])
            self.implied.push(draft[1] ^ 1, draft[0])
            return -draft[1]
        clause = self.arena_size
        self.arena_size += LITERALS + size
        if self.arena_size > self.arena_room:
            self.arena_room = 2 * self.arena_size
            self.arena = self.resized_ints(self.arena, self.arena_room)
        arena = self.arena
        arena[clause + SIZE] = size
        arena[clause + GLUE] = glue
        arena[clause + USED] = 0
        for k in range(size):
            arena[clause + LITERALS + k] = draft[k]
        self.watch(clause)
        return clause

    def watch(self, clause: int) -> None:
        first, second = self.arena[clause + LITERALS], self.arena[clause + LITERALS + 1]
        self.watches.push_pair(first, clause, second)
        self.watches.push_pair(second, clause, first)

    # The trail

    def assign(self, literal: int, level: int, reason: int) -> None:
        self.value[literal] = 1
        self.value[literal ^ 1] = -1
        self.level[literal >> 1] = level
        self.reason[literal >> 1] = reason
        self.trail[self.trail_size] = literal
        self.trail_size += 1

    def backtrack(self, level: int) -> None:
        """Undo every assignment above `level`, and remember its phase."""
        if level < self.decision_level:
            trail, value = self.trail, self.value
            start = kept = self.level_start[level]
            for index in range(start, self.trail_size):
                literal = trail[index]
                if self.level[literal >> 1] <= level:
                    trail[kept] = literal
                    kept += 1
                else:
                    value[literal] = value[literal ^ 1] = 0
                    self.phase[literal >> 1] = 1 - (literal & 1)
                    self.order.release(literal >> 1)
            self.trail_size = kept
            # What stays is propagated again: its clauses may have leant on an undone literal.
            self.propagated = min(self.propagated, start)
            self.decision_level = level

    def return_to_root(self) -> None:
        self.backtrack(0)
        if not self.refuted:
            self.refuted = self.propagate() != NO_CLAUSE

    # Unit propagation

    def propagate(self) -> int:
        """Assign what the clauses force. Returns a clause that is false, or NO_CLAUSE.

        After NO_CLAUSE, every clause has a true literal or two watched ones without a value.
        """
        conflict = NO_CLAUSE
        while conflict == NO_CLAUSE and self.propagated < self.trail_size:
            literal = self.trail[self.propagated]
            self.propagated += 1
            self.propagations += 1
            conflict = self._follow_implications(literal)
            if conflict == NO_CLAUSE:
                conflict = self._visit_watches(literal ^ 1)
        return conflict

    def _follow_implications(self, literal: int) -> int:
        value, pool, groups = self.value, self.implied.pool, self.groups
        start, end = self.implied.bounds[3 * literal], self.implied.bounds[3 * literal + 1]
        level = self.level[literal >> 1]
        falsified = literal ^ 1
        self.work += 1 + end - start
        for index in range(start, end):
            forced = pool[index]
            if forced > 0:
                if value[forced] < 0:
                    return self._binary_conflict(falsified, forced)
                if not value[forced]:
                    self.assign(forced, level, -falsified)
                continue
            group = -forced
            for member in range(group + 1, group + 1 + groups[group]):
                rival = groups[member]
                if not value[rival]:
                    self.assign(rival ^ 1, level, -falsified)
                elif value[rival] > 0 and rival != literal:
                    return self._binary_conflict(falsified, rival ^ 1)
        return NO_CLAUSE

    def _binary_conflict(self, first: int, second: int) -> int:
        self.arena[BINARY_CONFLICT + LITERALS] = first
        self.arena[BINARY_CONFLICT + LITERALS + 1] = second
        return BINARY_CONFLICT

    def _visit_watches(self, falsified: int) -> int:
        """Each clause that watches `falsified` finds another watch, propagates or fails."""
        watches, value, arena = self.watches, self.value, self.arena
        pool = watches.pool
        read = write = watches.bounds[3 * falsified]
        end = watches.bounds[3 * falsified + 1]
        self.work += end - read
        conflict = NO_CLAUSE
        while read < end:
            clause, blocker = pool[read], pool[read + 1]
            read += 2
            # The blocker is some literal of the clause. If it is true, the arena is not read.
            if value[blocker] <= 0 and conflict == NO_CLAUSE:
                first = clause + LITERALS
                blocker = arena[first] ^ arena[first + 1] ^ falsified  # the other watch
                if value[blocker] <= 0:
                    arena[first] = blocker
                    stop = first + arena[clause + SIZE]
                    spare = first + 2
                    while spare < stop and value[arena[spare]] < 0:
                        spare += 1
                    if spare < stop:
                        arena[first + 1] = arena[spare]
                        arena[spare] = falsified
                        watches.push_pair(arena[first + 1], clause, blocker)
                        pool = watches.pool
                        continue
                    arena[first + 1] = falsified
                    if value[blocker]:
                        conflict = clause
                    else:
                        self.assign(blocker, self._implication_level(clause), clause)
            pool[write] = clause
            pool[write + 1] = blocker
            write += 2
        watches.bounds[3 * falsified + 1] = write
        return conflict

    def _implication_level(self, clause: int) -> int:
        """The highest level among the false literals of a clause that forces its first."""
        highest = 0
        for index in range(clause + LITERALS + 1, clause + LITERALS + self.arena[clause + SIZE]):
            highest = max(highest, self.level[self.arena[index] >> 1])
            if highest == self.decision_level:
                break
        return highest
