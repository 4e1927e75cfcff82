"""Which variable to decide next: the one most active in recent conflicts (VSIDS)."""

from sat.literals import positive
from sat.support.flat import Flat

TOO_LARGE = 1e100


class Vsids(Flat):
    """A binary heap of the variables that have been in a conflict, and a cursor over the others.

    The cursor follows `order`, which an encoder may set. Else it is that of the variables, and
    encoders number those across the board, so the first decisions are a sweep.
    """

    def __init__(self) -> None:
        self.capacity = 0
        self.activity = self.floats(0)
        self.heap = self.ints(0, 0)
        self.position = self.ints(0, 0)  # in the heap, or -1
        self.heap_size = 0
        self.order, self.rank = self.ints(0, 0), self.ints(0, 0)  # inverse permutations
        self.cursor = self.ordered = 1
        self.increment = 1.0

    def grow(self, capacity: int) -> None:
        self.activity = self.resized_floats(self.activity, capacity)
        self.heap = self.resized_ints(self.heap, capacity)
        self.position = self.resized_ints(self.position, capacity)
        self.order = self.resized_ints(self.order, capacity)
        self.rank = self.resized_ints(self.rank, capacity)
        for variable in range(self.capacity, capacity):
            self.order[variable] = self.rank[variable] = variable
            self.activity[variable] = 0.0
            self.position[variable] = -1
        self.capacity = capacity

    def append(self, variable: int) -> None:
        """Put it next in the order. Each variable may come once, before any search."""
        self.move(variable, self.ordered)
        self.ordered += 1

    def move(self, variable: int, rank: int) -> None:
        """Swap it with the variable at this place in the order."""
        displaced = self.order[rank]
        self.rank[displaced] = self.rank[variable]
        self.order[self.rank[displaced]] = displaced
        self.order[rank], self.rank[variable] = variable, rank
        self.cursor = min(self.cursor, rank)

    def switch_off(self) -> None:
        """No variable will gain any activity, so the first order stays."""
        self.increment = 0.0

    def next_unassigned(self, value: list[int]) -> int:
        """The most active variable without a value. There must be one."""
        while self.heap_size:
            variable = self._pop()
            if not value[positive(variable)]:
                return variable
        while value[positive(self.order[self.cursor])]:
            self.cursor += 1
        return self.order[self.cursor]

    def release(self, variable: int) -> None:
        """The variable has lost its value."""
        if self.activity[variable] == 0.0:
            self.cursor = min(self.cursor, self.rank[variable])
        elif self.position[variable] < 0:
            self.heap_size += 1
            self._sift_up(variable, self.heap_size - 1)

    def bump(self, variable: int) -> None:
        """The variable, which has a value, took part in a conflict."""
        self.activity[variable] += self.increment
        if self.position[variable] >= 0:
            self._sift_up(variable, self.position[variable])

    def decay(self, factor: float) -> None:
        """Raising the increment ages every activity at once."""
        self.increment /= factor
        if self.increment > TOO_LARGE:
            self.increment /= TOO_LARGE
            for variable in range(self.capacity):
                self.activity[variable] /= TOO_LARGE

    def _sift_up(self, variable: int, index: int) -> None:
        heap, position, activity = self.heap, self.position, self.activity
        while index:
            parent = (index - 1) >> 1
            if activity[heap[parent]] >= activity[variable]:
                break
            heap[index] = heap[parent]
            position[heap[index]] = index
            index = parent
        heap[index] = variable
        position[variable] = index

    def _pop(self) -> int:
        heap, position, activity = self.heap, self.position, self.activity
        top = heap[0]
        self.heap_size -= 1
        size = self.heap_size
        last = heap[size]
        index = 0
        while 2 * index + 1 < size:
            child = 2 * index + 1
            if child + 1 < size and activity[heap[child + 1]] > activity[heap[child]]:
                child += 1
            if activity[heap[child]] <= activity[last]:
                break
            heap[index] = heap[child]
            position[heap[index]] = index
            index = child
        heap[index] = last
        position[last] = index
        position[top] = -1
        return top
