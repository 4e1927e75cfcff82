"""Forgetting learnt clauses, which would otherwise slow propagation and fill the memory."""

from sat.analysis import Analyser
from sat.arena import FIRST_CLAUSE, GLUE, LITERALS, SIZE, USED
from sat.literals import IS_TRUE, variable_of

KEEP_GLUE = 2  # a clause that spans so few levels is kept for good (Audemard and Simon, 2009)
GLUE_WEIGHT = 400  # each level of glue counts against a clause as so many idle conflicts
FIRST_LIMIT = 300  # forgettable clauses; a large formula may keep up to MOST_EXTRA more
MOST_EXTRA = 3000
LIMIT_STEP = 30
KEPT_CLAUSES = 50  # while models keep coming: what was learnt is mostly of branches left behind


class Reducer(Analyser):
    def __init__(self) -> None:
        Analyser.__init__(self)
        self.forgettable = 0
        self.reduces = True
        self.limit = FIRST_LIMIT

    def _extra(self) -> int:
        return min(self.clause_count >> 2, MOST_EXTRA)

    def is_full(self) -> bool:
        is_past_limit = self.forgettable >= self.limit
        return is_past_limit and self.reduces and self.forgettable >= self.limit + self._extra()

    def leave_model(self) -> None:
        self.limit = KEPT_CLAUSES
        Analyser.leave_model(self)

    def store_learnt(self) -> int:
        """Returns the clause as a reason for its first literal."""
        reason = self.store(self.learnt_size, self.glue)
        if self.learnt_size > 2:
            self.touch(reason)
            if self.glue > KEEP_GLUE:
                self.forgettable += 1
        return reason

    def reduce(self) -> None:
        """Drop the less useful half of the learnt clauses, and close the gaps."""
        cutoff = self._median_worth()
        arena = self.arena
        self.watches.clear()
        self.forgettable = 0
        clause = target = FIRST_CLAUSE
        while clause < self.arena_size:
            length = LITERALS + arena[clause + SIZE]
            first, second = arena[clause + LITERALS], arena[clause + LITERALS + 1]
            is_reason = self.value[first] == IS_TRUE and self.reason[variable_of(first)] == clause
            if is_reason or arena[clause + GLUE] <= KEEP_GLUE or self._worth(clause) > cutoff:
                for k in range(length):
                    arena[target + k] = arena[clause + k]
                if is_reason:
                    self.reason[variable_of(first)] = target
                self.watch(first, target, second)
                self.watch(second, target, first)
                if arena[target + GLUE] > KEEP_GLUE:
                    self.forgettable += 1
                target += length
            else:
                self.report("forget", arena, clause + LITERALS, arena[clause + SIZE])
            clause += length
        self.arena_size = target
        self.arena_capacity = min(self.arena_capacity, 2 * target)
        self.arena = self.resized_ints(arena, self.arena_capacity)
        self.reductions += 1
        self.limit = max(self.limit, self.forgettable - self._extra()) + LIMIT_STEP

    def _worth(self, clause: int) -> int:
        return self.arena[clause + USED] - GLUE_WEIGHT * min(self.arena[clause + GLUE], 1000)

    def _median_worth(self) -> int:
        worths = []
        clause = FIRST_CLAUSE
        while clause < self.arena_size:
            if self.arena[clause + GLUE] > KEEP_GLUE:
                worths.append(self._worth(clause))
            clause += LITERALS + self.arena[clause + SIZE]
        worths.sort()
        return worths[len(worths) // 2]
