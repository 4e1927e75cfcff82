"""In which order to join tables, so that none grows large.
from puzzle_model.base import Poll

An order is a binary tree with the tables as its leaves. A scope is a set of slots as a bit mask,
with a bit for each value of a slot.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import log2
from random import Random

from puzzle_model.base import Poll

CHEAP = 18  # bits; joins within so many are left as they are
DEAR = 36  # an order with no join above this is good enough
SWEEPS = 1200
GROWTH, HEAT = 0.35, 0.2  # a bit multiplies the rows by about 2 ** GROWTH


class JoinOrder:
    """scopes[node] has the slots that nodes outside its subtree need; children[node] its two."""

    def __init__(self, scopes: list[int], slots: list[int]) -> None:
        """`slots` has the mask of each. The scopes must be connected through them."""
        self.scopes = scopes.copy()
        self.children: dict[int, tuple[int, int]] = {}
        self.slot_ending_at = {slot.bit_length(): slot for slot in slots}
        self._join_greedily()

    def slots_in(self, scope: int) -> Iterator[int]:
        while scope:
            yield (slot := self.slot_ending_at[scope.bit_length()])
            scope ^= slot

    def joins(self) -> list[int]:
        """The inner nodes, each after its children."""
        order = [len(self.scopes) - 1]
        for node in order:
            order += self.children.get(node, ())
        return [node for node in reversed(order) if node in self.children]

    def _join_greedily(self) -> None:
        """Always the pair that leaves the fewest slots open."""
        scopes = self.scopes
        slots_of = [set(self.slots_in(scope)) for scope in scopes]
        users: dict[int, set[int]] = defaultdict(set)
        for node, own in enumerate(slots_of):
            for slot in own:
                users[slot].add(node)

        def candidate(a: int, b: int) -> tuple[int, int, int, int]:
            closed = sum(slot for slot in slots_of[a] & slots_of[b] if users[slot] == {a, b})
            kept = (scopes[a] | scopes[b]) & ~closed
            return kept.bit_count(), a, b, kept

        pairs = {(a, b) for nodes in users.values() for a in nodes for b in nodes if a < b}
        waiting = [candidate(a, b) for a, b in pairs]
        heapify(waiting)
        joined: set[int] = set()
        while waiting:
            _, a, b, kept = heappop(waiting)
            if joined.isdisjoint((a, b)):
                joined |= {a, b}
                node = len(scopes)
                self.children[node] = a, b
                scopes.append(kept)
                slots_of.append({slot for slot in slots_of[a] | slots_of[b] if slot & kept})
                for slot in slots_of[node]:
                    users[slot] = users[slot] - {a, b} | {node}
                for other in {other for slot in slots_of[node] for other in users[slot]} - {node}:
                    heappush(waiting, candidate(other, node))

    def anneal(self, poll: Poll) -> None:
        """Turn (a b) c into (a c) b wherever that is cheaper, and at first also where it is not."""
        scopes, children, random = self.scopes, self.children, Random(0).random
        bits = {node: (scopes[a] | scopes[b]).bit_count() for node, (a, b) in children.items()}
        if max(bits.values(), default=0) <= DEAR:
            return
        movable = [node for node in children if bits[node] > CHEAP]
        for sweep in range(SWEEPS):
            poll()
            heat = 1 - sweep / SWEEPS
            for node in movable:
                inner, c = children[node][:: 1 if random() < 0.5 else -1]
                if inner in children:
                    a, b = children[inner][:: 1 if random() < 0.5 else -1]
                    kept = (scopes[a] | scopes[c]) & (scopes[b] | scopes[node])
                    old = _cost(scopes[a] | scopes[b], scopes[inner] | scopes[c])
                    new = _cost(scopes[a] | scopes[c], kept | scopes[b])
                    if new - old <= -heat * HEAT * log2(1 - random()):
                        children[inner], children[node], scopes[inner] = (a, c), (inner, b), kept


def _cost(one: int, other: int) -> float:
    return log2(2 ** min(GROWTH * one.bit_count(), 999) + 2 ** min(GROWTH * other.bit_count(), 999))
