"""Random paths through every cell of a square, in time linear in its area.

Reversing stretches of one path costs its length for each move. So the shuffle lets the path fall
apart into a shorter path and some loops, where every move is local, and splices them afterwards.
"""

from itertools import product
from random import Random

from benchmarks.grids import touch

SWAPS_PER_CELL = 30


def neighbours(size: int, moves: str) -> list[list[int]]:
    return [
        [
            r * size + c
            for r in range(max(row - 1, 0), min(row + 2, size))
            for c in range(max(column - 1, 0), min(column + 2, size))
            if touch((row, column), (r, c), moves)
        ]
        for row, column in product(range(size), repeat=2)
    ]


def shortened(path: list[int], holes: int, size: int, random: Random, moves: str) -> list[int]:
    """The path without that many cells. Its ends wander between cuts, so the holes scatter."""
    near = neighbours(size, moves)
    for _ in range(holes):
        for _ in range(4 * size):
            path = path[:: random.choice((1, -1))]
            if (pivot := random.choice(near[path[-1]])) in path:
                after = path.index(pivot) + 1
                path[after:] = reversed(path[after:])
        path = path[:-1]
    return path


def random_path(size: int, random: Random, moves: str = "king") -> list[int]:
    """The cells, numbered in reading order, in the order of a visit."""
    if size == 1:
        return [0]
    tangle = _Tangle(size, random, moves)
    tangle.shuffle()
    while not tangle.splice():
        tangle.shuffle()
    return tangle.walk(tangle.ends[0])


class _Tangle:
    """One path and any number of loops that together cover the square."""

    def __init__(self, size: int, random: Random, moves: str) -> None:
        self.random = random
        self.cells = range(size * size)
        self.near = neighbours(size, moves)
        snake = [r * size + c for r in range(size) for c in range(size)[:: -1 if r % 2 else 1]]
        self.joined: list[list[int]] = [[] for _ in self.cells]
        for k in range(1, len(snake)):
            self._join(snake[k - 1], snake[k])
        self.ends = [snake[0], snake[-1]]

    def shuffle(self) -> None:
        near, joined, draw = self.near, self.joined, self.random.random
        for _ in range(SWAPS_PER_CELL):
            for a in self.cells:
                c = near[a][int(draw() * len(near[a]))]
                if c not in joined[a]:
                    b, d = joined[a][-(draw() < 0.5)], joined[c][-(draw() < 0.5)]
                    if d in near[b] and d not in joined[b]:
                        self._swap(a, b, c, d)
        for k in range(4 * len(self.cells)):
            self._move_end(k % 2)

    def splice(self) -> bool:
        """Swap steps between different pieces; whether that left a single path."""
        piece = [-1] * len(self.cells)
        members = {}
        for start in (self.ends[0], *self.cells):
            if piece[start] < 0:
                members[start] = self.walk(start)
                for cell in members[start]:
                    piece[cell] = start
        for a in self.random.sample(self.cells, len(self.cells)):
            for c in self.random.sample(self.near[a], len(self.near[a])):
                if piece[a] != piece[c] and self._try_swap(a, c):
                    small, large = sorted((piece[a], piece[c]), key=lambda p: len(members[p]))
                    for cell in members[small]:
                        piece[cell] = large
                    members[large] += members.pop(small)
        return len(members) == 1

    def walk(self, start: int) -> list[int]:
        order = [start, self.joined[start][0]]
        while True:
            onward = [cell for cell in self.joined[order[-1]] if cell != order[-2]]
            if not onward or onward[0] == start:
                return order
            order.append(onward[0])

    def _move_end(self, which: int) -> None:
        end = self.ends[which]
        other = self.random.choice(self.near[end])
        if other not in self.joined[end] and other not in self.ends:
            freed = self.random.choice(self.joined[other])
            if freed not in self.ends:
                self._part(other, freed)
                self._join(end, other)
                self.ends[which] = freed

    def _try_swap(self, a: int, c: int) -> bool:
        for b in self.joined[a]:
            for d in self.joined[c]:
                if d in self.near[b]:
                    self._swap(a, b, c, d)
                    return True
        return False

    def _swap(self, a: int, b: int, c: int, d: int) -> None:
        """Replace the steps a-b and c-d by a-c and b-d."""
        self._part(a, b)
        self._part(c, d)
        self._join(a, c)
        self._join(b, d)

    def _join(self, a: int, b: int) -> None:
        self.joined[a].append(b)
        self.joined[b].append(a)

    def _part(self, a: int, b: int) -> None:
        self.joined[a].remove(b)
        self.joined[b].remove(a)
