"""Counting by variable elimination, which is quick when the constraints form a narrow graph.

A table maps values of some slots to the number of ways to reach them. Two tables are joined by
multiplying the rows that agree, and a slot that no other table has is summed out. What remains at
the end is the count. A row is one integer, with a bit for each value of each slot.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, islice, product
from operator import or_

from hashi_hidato.tasks.join_order import JoinOrder
from puzzle_model.base import Poll
from puzzle_model.constraints import Constraint

Table = dict[int, int]

MOST_ROWS = 1_000_000  # in one table; each takes some 200 bytes
BATCH = 32  # rows between two looks at the limits
THRIFT = 20  # a mere bound is worth tables only so many times smaller


def count_by_elimination(
    constraints: list[Constraint], options: list[list[int]], solution: Sequence[int], poll: Poll
) -> tuple[int, bool]:
    """The count, and whether it is exact. `options` has every value that each slot can take.

    Where a table would grow too large, a slot is held to its value in `solution` instead, and the
    count is a lower bound.
    """
    total, is_exact = 1, True
    for group in _independent(constraints, options):
        count, is_whole = _Elimination(group, options, solution, poll).run()
        total, is_exact = total * count, is_exact and is_whole
    return total, is_exact


def _independent(constraints: list[Constraint], options: list[list[int]]) -> list[list[Constraint]]:
    """The constraints, in groups that share no open slot."""
    users: dict[int, list[int]] = defaultdict(list)
    for index, (slots, _) in enumerate(constraints):
        for slot in slots:
            if len(options[slot]) > 1:
                users[slot].append(index)
    groups, seen = [], set()
    for start in sorted({index for indices in users.values() for index in indices}):
        if start not in seen:
            seen.add(start)
            group = [start]
            for index in group:
                fresh = {other for slot in constraints[index][0] for other in users[slot]} - seen
                seen |= fresh
                group += sorted(fresh)
            groups.append([constraints[index] for index in group])
    return groups


class _Elimination:
    def __init__(
        self, group: list[Constraint], options: list[list[int]], solution: Sequence[int], poll: Poll
    ) -> None:
        self.options, self.solution, self.poll = options, solution, poll
        slots = sorted({slot for slots, _ in group for slot in slots if options[slot][1:]})
        ends = accumulate(len(options[slot]) for slot in slots)
        masks = {
            s: (1 << end) - (1 << end - len(options[s])) for s, end in zip(slots, ends, strict=True)
        }
        order = JoinOrder(
            [sum(masks.get(slot, 0) for slot in own) for own, _ in group], [*masks.values()]
        )
        order.anneal(poll)
        self.joins = [(node, *order.children[node]) for node in order.joins()]
        self.scopes = {self.joins[-1][0] if self.joins else 0: set[int]()}
        slot_of = {mask: slot for slot, mask in masks.items()}
        self.shift: dict[int, int] = {}
        for node, *children in reversed(self.joins):
            for child in children:
                self.scopes[child] = {slot_of[mask] for mask in order.slots_in(order.scopes[child])}
            self._allocate(self.scopes[children[0]] - self.scopes[node], self.scopes[node])
        self.tables = {node: self._table(*constraint) for node, constraint in enumerate(group)}
        self.is_exact = True

    def _allocate(self, closed: set[int], still_open: set[int]) -> None:
        """Slots that never meet share their bits, as short integers are much quicker."""
        taken = self._mask(still_open)
        for slot in sorted(closed):
            self.shift[slot] = 0
            while self._mask({slot}) & taken:
                self.shift[slot] += 1
            taken |= self._mask({slot})

    def run(self) -> tuple[int, bool]:
        for node, one, other in self.joins:
            while (table := self._joined(node, one, other)) is None:
                self._hold_a_slot(node, one, other)
            del self.tables[one], self.tables[other]
            self.tables[node] = table
        (last,) = self.tables.values()
        return sum(last.values()), self.is_exact

    def _mask(self, slots: set[int]) -> int:
        return sum((1 << len(self.options[slot])) - 1 << self.shift[slot] for slot in slots)

    def _bit(self, slot: int, value: int) -> int:
        return 1 << self.shift[slot] + self.options[slot].index(value) if slot in self.shift else 0

    def _table(self, slots: list[int], allows: Callable[[tuple[int, ...]], bool]) -> Table:
        allowed = filter(allows, product(*(self.options[slot] for slot in slots)))
        return {sum(map(self._bit, slots, values)): 1 for values in allowed}

    def _joined(self, node: int, one: int, other: int) -> Table | None:
        shared, kept = (
            self._mask(self.scopes[one] & self.scopes[other]),
            self._mask(self.scopes[node]),
        )
        small, large = sorted((self.tables[one], self.tables[other]), key=len)
        matches = defaultdict(list)
        for row, ways in small.items():
            matches[row & shared].append((row & kept, ways))
        table: Table = {}
        so_far, rows = table.get, iter(large.items())
        while batch := list(islice(rows, BATCH)):
            for row, ways in batch:
                if partners := matches.get(row & shared):
                    rest = row & kept
                    for other_rest, other_ways in partners:
                        key = rest | other_rest
                        table[key] = so_far(key, 0) + ways * other_ways
            if len(table) > (MOST_ROWS if self.is_exact else MOST_ROWS // THRIFT):
                return None
            self.poll()
        return table

    def _hold_a_slot(self, node: int, one: int, other: int) -> None:
        """The one that has most values in the tables that this node joins."""
        self.is_exact = False
        values = reduce(or_, [*self.tables[one], *self.tables[other]])
        slot = max(sorted(self.scopes[node]), key=lambda s: (values & self._mask({s})).bit_count())
        bit = self._bit(slot, self.solution[slot])
        for each, table in self.tables.items():
            if slot in self.scopes[each]:
                self.tables[each] = {row: ways for row, ways in table.items() if row & bit}
