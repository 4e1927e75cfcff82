"""Connected parts and cut vertices of a graph, for the pre-checks of both puzzles."""

from collections.abc import Iterable, Sequence


class DepthFirstForest:
    """A depth-first forest, with Hopcroft and Tarjan's test for cut vertices.

    `order` lists the vertices so that each subtree is a run. `hanging[v]` has the children of v
    whose subtrees meet the rest of the graph at v alone.
    """

    def __init__(self, vertices: Iterable[int], neighbours: Sequence[Sequence[int]]) -> None:
        self.order: list[int] = []
        self.index = [-1] * len(neighbours)
        self.size = [1] * len(neighbours)
        self.parent = [-1] * len(neighbours)
        self.roots: list[int] = []
        self.hanging: dict[int, list[int]] = {}
        for root in vertices:
            if self.index[root] < 0:
                self.roots.append(root)
                self._explore(root, neighbours)
        self._find_cuts(neighbours)

    def _explore(self, root: int, neighbours: Sequence[Sequence[int]]) -> None:
        index, order = self.index, self.order
        index[root] = len(order)
        order.append(root)
        stack = [(root, iter(neighbours[root]))]
        while stack:
            vertex, untried = stack[-1]
            for other in untried:
                if index[other] < 0:
                    index[other] = len(order)
                    order.append(other)
                    self.parent[other] = vertex
                    stack.append((other, iter(neighbours[other])))
                    break
            else:
                stack.pop()

    def _find_cuts(self, neighbours: Sequence[Sequence[int]]) -> None:
        earliest = self.index.copy()  # that a subtree has an edge to
        for vertex in reversed(self.order):
            parent = self.parent[vertex]
            if parent < 0:
                continue
            reach = min(earliest[vertex], *map(self.index.__getitem__, neighbours[vertex]))
            self.size[parent] += self.size[vertex]
            earliest[parent] = min(earliest[parent], reach)
            if reach == self.index[parent]:
                self.hanging.setdefault(parent, []).append(vertex)

    def subtree(self, vertex: int) -> list[int]:
        return self.order[self.index[vertex] : self.index[vertex] + self.size[vertex]]

    def contains(self, top: int, vertex: int) -> bool:
        return 0 <= self.index[vertex] - self.index[top] < self.size[top]

    def totals(self, weights: Sequence[int]) -> list[int]:
        """The sum of the weights in each subtree."""
        totals = list(weights)
        for vertex in reversed(self.order):
            if self.parent[vertex] >= 0:
                totals[self.parent[vertex]] += totals[vertex]
        return totals
