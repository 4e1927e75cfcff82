"""One growable list of integers for each literal, all in a single pool."""

from native.flat import Flat


class Lists(Flat):
    """
    bounds[3 * key]        where the list starts in `pool`
    bounds[3 * key + 1]    where it ends
    bounds[3 * key + 2]    where its room ends

    A full list moves to the end of the pool with twice the room, which can move the pool too.
    """

    def __init__(self) -> None:
        self.key_count = 0
        self.bounds = self.ints(0, 0)
        self.pool_room = 256
        self.pool = self.ints(self.pool_room, 0)
        self.pool_size = 0

    def grow(self, key_count: int) -> None:
        self.bounds = self.resized_ints(self.bounds, 3 * key_count)
        for index in range(3 * self.key_count, 3 * key_count):
            self.bounds[index] = 0
        self.key_count = key_count

    def clear(self) -> None:
        """Empty every list and give the pool's memory back."""
        for index in range(3 * self.key_count):
            self.bounds[index] = 0
        self.pool_room = self.pool_size // 2 + 256
        self.pool = self.resized_ints(self.pool, self.pool_room)
        self.pool_size = 0

    def push(self, key: int, item: int) -> None:
        end = self.bounds[3 * key + 1]
        if end == self.bounds[3 * key + 2]:
            end = self._move(key)
        self.pool[end] = item
        self.bounds[3 * key + 1] = end + 1

    def push_pair(self, key: int, first: int, second: int) -> None:
        end = self.bounds[3 * key + 1]
        if end == self.bounds[3 * key + 2]:
            end = self._move(key)
        self.pool[end] = first
        self.pool[end + 1] = second
        self.bounds[3 * key + 1] = end + 2

    def _move(self, key: int) -> int:
        start = self.bounds[3 * key]
        size = self.bounds[3 * key + 1] - start
        room = max(4, 2 * size)
        target = self.pool_size
        if target + room > self.pool_room:
            self.pool_room = 2 * (target + room)
            self.pool = self.resized_ints(self.pool, self.pool_room)
        pool = self.pool
        for k in range(size):
            pool[target + k] = pool[start + k]
        self.pool_size += room
        self.bounds[3 * key] = target
        self.bounds[3 * key + 2] = target + room
        return target + size
