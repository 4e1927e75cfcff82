"""Every model in turn, without a blocking clause for each (Gebser, Kaufmann and Schaub, 2009).

The decisions that led to a model become assumptions, and the last is flipped. Once both of its
values are used up, the one before is flipped, and so on: a depth-first walk, in which `search`
explores each branch, and CDCL keeps what it learns.

Under a projection, models count as one if they agree on the shown variables. The model's values of
those then take the place of its decisions, so no two branches agree on them all.
"""

from collections.abc import Iterable

from sat.constants import HOLDS, SATISFIABLE, UNSATISFIABLE
from sat.decisions import Decider
from sat.literals import negate, variable_of


class Enumerator(Decider):
    def __init__(self) -> None:
        Decider.__init__(self)
        self.is_exhausted = False
        self.models = 0  # that have been left behind
        self.is_shown: bytes | None = None  # for each variable, under a projection

    def project(self, variables: Iterable[int]) -> None:
        """Before the first model is left behind. Variables that are made later are not shown."""
        is_shown = bytearray(self.variable_count + 1)
        for variable in variables:
            is_shown[variable] = 1
        self.is_shown = bytes(is_shown)

    def next_model(self, work: int) -> int:
        """As `search`, but among the models that have not been left behind."""
        stop = self.work + work
        while not self.is_exhausted:
            status = self.search(stop - self.work)
            if status == SATISFIABLE:
                self.report("model", self.trail, 0, 0)
            if status != UNSATISFIABLE:
                return status
            if not self.models:  # so any assumptions are the caller's own
                break
            self._flip()
        self.report("refuted", self.trail, 0, 0)
        return UNSATISFIABLE

    def leave_model(self) -> None:
        self.models += 1
        if self.is_shown is None:
            self._assume_decisions()
        else:
            self._assume_shown(self.is_shown)
        self._flip()

    def _assume_decisions(self) -> None:
        for level in range(self.assumption_count + 1, self.decision_level + 1):
            self.assumptions[level - 1] = self.decision_at(level)
        self.assumption_count = self.decision_level

    def _assume_shown(self, is_shown: bytes) -> None:
        """Those that the assumptions so far do not force."""
        assumed = self.assumption_count
        if self.decision_level > assumed:
            for index in range(self.level_start[assumed], self.trail_size):
                variable = variable_of(self.trail[index])
                is_open = self.level[variable] > assumed
                if is_open and variable < len(is_shown) and is_shown[variable]:
                    self.assumptions[self.assumption_count] = self.trail[index]
                    self.is_flipped[self.assumption_count] = 0
                    self.assumption_count += 1
            self.go_back_to(assumed)

    def count_models(self, work: int, limit: int) -> bool:
        """Leave models behind for about this much work, or up to a total. True if none is left."""
        stop = self.work + work
        while self.models < limit:
            status = self.next_model(stop - self.work)
            if status != SATISFIABLE:
                return status == UNSATISFIABLE
            self.leave_model()
        return self.is_exhausted

    def _flip(self) -> None:
        count = self.assumption_count
        while count and self.is_flipped[count - 1]:
            count -= 1
        self.assumption_count = count
        self.is_exhausted = not count
        if count:
            self.assumptions[count - 1] = negate(self.assumptions[count - 1])
            self.is_flipped[count - 1] = 1
            self.go_back_to(count - 1)


def signed_literals(model: bytes) -> list[int]:
    return [v if model[v] == HOLDS else -v for v in range(1, len(model))]
