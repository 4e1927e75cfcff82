"""Forgetting learnt clauses, which would otherwise slow propagation and fill the memory."""

from sat.analysis import Analyser
from sat.arena import FIRST_CLAUSE, GLUE, LITERALS, SIZE, USED
from sat.literals import IS_TRUE, variable_of

KEEP_GLUE = 2  # a clause that spans so few levels is kept for good (Audemard and Simon, 2009)


class Reducer(Analyser):
    def __init__(self) -> None:
        Analyser.__init__(self)
        self.forgettable = self.reductions = 0

    def store_learnt(self) -> int:
        """Returns the clause as a reason for its first literal."""
        reason = self.store(self.learnt_size, self.glue)
        if self.learnt_size > 2:
            self.touch(reason)
            self.forgettable += self.glue > KEEP_GLUE
        return reason

    def reduce(self) -> None:
        """Drop the half of the learnt clauses that has been idle longest, and close the gaps."""
        cutoff = self._median_last_use()
        arena = self.arena
        self.watches.clear()
        self.forgettable = 0
        clause = target = FIRST_CLAUSE
        while clause < self.arena_size:
            length = LITERALS + arena[clause + SIZE]
            first, second = arena[clause + LITERALS], arena[clause + LITERALS + 1]
            is_reason = self.value[first] == IS_TRUE and self.reason[variable_of(first)] == clause
            if is_reason or arena[clause + GLUE] <= KEEP_GLUE or arena[clause + USED] > cutoff:
                for k in range(length):
                    arena[target + k] = arena[clause + k]
                if is_reason:
                    self.reason[variable_of(first)] = target
                self.watch(first, target, second)
                self.watch(second, target, first)
                self.forgettable += arena[target + GLUE] > KEEP_GLUE
                target += length
            else:
                self.report("forget", arena, clause + LITERALS, arena[clause + SIZE])
            clause += length
        self.arena_size = target
        self.arena_capacity = min(self.arena_capacity, 2 * target)
        self.arena = self.resized_ints(arena, self.arena_capacity)
        self.reductions += 1

    def _median_last_use(self) -> int:
        uses = []
        clause = FIRST_CLAUSE
        while clause < self.arena_size:
            if self.arena[clause + GLUE] > KEEP_GLUE:
                uses.append(self.arena[clause + USED])
            clause += LITERALS + self.arena[clause + SIZE]
        uses.sort()
        return uses[len(uses) // 2]
