"""Which value to try for the variable that is decided next.

Its saved phase is the value that it last had, so that a backjump does not lose the parts that were
solved. A target phase overrules that: the value on the longest trail without a conflict since the
last restart, or in the last model (Biere and Fleury, 2020).

Both serve a search for a model. A proof is shorter if every decision says "true", since under an
exactly-one constraint that forces the most. In the focused mode it does, and no phase is saved.
"""

from sat.literals import negate, positive, variable_of
from sat.support.flat import Flat


class Phases(Flat):
    """saved[variable] is a literal; so is target[variable], or it is 0."""

    def __init__(self) -> None:
        self.saved, self.target = self.ints(0, 0), self.ints(0, 0)
        self.capacity = self.target_size = 0
        self.is_on = True  # if not, each variable keeps its first phase
        self.is_focused = False
        self.copied = 0  # so many literals at the start of the trail are targets already

    def grow(self, capacity: int) -> None:
        self.saved = self.resized_ints(self.saved, capacity)
        self.target = self.resized_ints(self.target, capacity)
        for variable in range(self.capacity, capacity):
            self.saved[variable] = negate(positive(variable))
            self.target[variable] = 0
        self.capacity = capacity

    def choose(self, variable: int) -> int:
        return (
            positive(variable) if self.is_focused else self.target[variable] or self.saved[variable]
        )

    def save(self, literal: int) -> None:
        if self.is_on and not self.is_focused:
            self.saved[variable_of(literal)] = literal

    def prefer(self, literal: int) -> None:
        if self.is_on:
            self.target[variable_of(literal)] = literal

    def aim_at(self, trail: list[int], size: int) -> None:
        """The first `size` literals of the trail lead to no conflict."""
        if self.is_on and not self.is_focused and size >= self.target_size:
            for index in range(self.copied, size):
                self.target[variable_of(trail[index])] = trail[index]
            self.target_size = self.copied = size
