"""One growable list of integers for each literal, all in a single pool."""

from sat.support.flat import Flat
from sat.watches import END, LIMIT, START, head_of


class Lists(Flat):
    """A full list moves to the end of the pool with twice the capacity. The pool may move too."""

    def __init__(self) -> None:
        self.literal_count = self.pool_size = 0
        self.heads = self.ints(0, 0)
        self.pool_capacity = 4096
        self.pool = self.resized_ints(self.ints(0, 0), self.pool_capacity)

    def grow(self, literal_count: int) -> None:
        self.heads = self.resized_ints(self.heads, head_of(literal_count))
        for index in range(head_of(self.literal_count), head_of(literal_count)):
            self.heads[index] = 0
        self.literal_count = literal_count

    def clear(self) -> None:
        """Empty every list and give the pool's memory back."""
        for index in range(head_of(self.literal_count)):
            self.heads[index] = 0
        self.pool_capacity = self.pool_size // 2 + 256
        self.pool = self.resized_ints(self.pool, self.pool_capacity)
        self.pool_size = 0

    def extend(self, literal: int, count: int) -> int:
        """Lengthen a list by one or two items, and return where in the pool to write them."""
        head = head_of(literal)
        if self.heads[head + END] + count > self.heads[head + LIMIT]:
            self._move(head)
        self.heads[head + END] += count
        return self.heads[head + END] - count

    def push(self, literal: int, item: int) -> None:
        index = self.extend(literal, 1)
        self.pool[index] = item

    def _move(self, head: int) -> None:
        start = self.heads[head + START]
        size = self.heads[head + END] - start
        target = self.pool_size
        self.pool_size += max(8, 2 * size)
        if self.pool_size > self.pool_capacity:
            self.pool_capacity = 2 * self.pool_size
            self.pool = self.resized_ints(self.pool, self.pool_capacity)
        pool = self.pool
        for k in range(size):
            pool[target + k] = pool[start + k]
        self.heads[head + START] = target
        self.heads[head + END] = target + size
        self.heads[head + LIMIT] = self.pool_size
