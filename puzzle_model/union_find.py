"""Union-find: which items have been joined, directly or through others."""

from sat.support.flat import Flat


class UnionFind(Flat):
    def __init__(self, size: int) -> None:
        self.size = size
        self.parent = self.ints(size, 0)
        self.reset()

    def reset(self) -> None:
        for item in range(self.size):
            self.parent[item] = item
        self.count = self.size

    def root(self, item: int) -> int:
        """The lowest item of the group."""
        parent = self.parent
        while parent[item] != item:
            parent[item] = parent[parent[item]]
            item = parent[item]
        return item

    def join(self, one: int, other: int) -> bool:
        """Merge two groups. False if they were one already."""
        one, other = self.root(one), self.root(other)
        if one == other:
            return False
        self.parent[max(one, other)] = min(one, other)
        self.count -= 1
        return True

    def members(self) -> list[list[int]]:
        by_root: dict[int, list[int]] = {}
        for item in range(self.size):
            by_root.setdefault(self.root(item), []).append(item)
        return list(by_root.values())
