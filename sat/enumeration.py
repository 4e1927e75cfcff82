"""Every model in turn, without a blocking clause for each (Gebser, Kaufmann and Schaub, 2009).

The decisions that led to a model become assumptions, and the last is flipped. Once both of its
values are used up, the one before is flipped, and so on: a depth-first walk, in which the engine
searches each branch and keeps what it learns.
"""

from sat.constants import SATISFIABLE, UNSATISFIABLE
from sat.engine import Engine
from sat.literals import negate

KEPT_CLAUSES = 50  # while models keep coming: what was learnt is mostly of branches left behind


class Enumerator(Engine):
    """is_flipped[k]    whether assumption k has its second value"""

    def __init__(self) -> None:
        Engine.__init__(self)
        self.is_flipped = self.tiny_ints(0)
        self.is_exhausted = False
        self.models = 0  # that have been left behind

    def grow(self, capacity: int) -> None:
        self.is_flipped = self.resized_tiny_ints(self.is_flipped, capacity)
        Engine.grow(self, capacity)

    def next_model(self, work: int) -> int:
        """As `search`, but among the models that have not been left behind."""
        stop = self.work + work
        while not self.is_exhausted:
            status = self.search(stop - self.work)
            if status != UNSATISFIABLE:
                return status
            self._flip()
        return UNSATISFIABLE

    def leave_model(self) -> None:
        self.models += 1
        self.limit = KEPT_CLAUSES
        for level in range(self.assumption_count, self.decision_level):
            self.assumptions[level] = self.trail[self.level_start[level]]
            self.is_flipped[level] = 0
        self.assumption_count = self.decision_level
        self._flip()

    def count_models(self, work: int, limit: int) -> bool:
        """Leave models behind for about this much work, or up to a total. True if none is left."""
        stop = self.work + work
        while self.models < limit and self.next_model(stop - self.work) == SATISFIABLE:
            self.leave_model()
        return self.is_exhausted

    def _flip(self) -> None:
        count = 0 if self.refuted else self.assumption_count
        while count and self.is_flipped[count - 1]:
            count -= 1
        self.assumption_count = count
        self.is_exhausted = not count
        if count:
            self.assumptions[count - 1] = negate(self.assumptions[count - 1])
            self.is_flipped[count - 1] = 1
            self.backtrack(count - 1)
