"""Counting by variable elimination, which is quick when the constraints form a narrow graph.

A table maps values of some slots to the number of ways to reach them. Two tables are joined by
multiplying the rows that agree, and a slot that no other table has is summed out. What remains at
the end is the count. A row is one integer, with a field of bits for each slot.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import product, takewhile
from math import log2
from random import Random
from typing import NamedTuple

from puzzle_model.constraints import Constraint

Poll = Callable[[], None]

MOST_ROWS = 1_000_000  # in one table; each takes some 200 bytes
CHEAP = 10  # bits; a join of up to 2 ** CHEAP pairs of rows is not worth planning
PLANS = 60  # random orders that are compared for the other joins


class Table(NamedTuple):
    slots: frozenset[int]
    rows: dict[int, int]


class Join(NamedTuple):
    """The result takes the next number after the tables so far. Sizes are estimates, in bits."""

    first: int
    second: int
    kept: frozenset[int]
    pairs: float  # of rows that agree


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
            users[slot] += [index] * (len(options[slot]) > 1)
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


def _plan(tables: list[Table], bits: dict[int, float], seed: int) -> list[Join]:
    """Always join the pair whose result is smallest, give or take some noise."""
    random = Random(seed)
    scopes = [table.slots for table in tables]
    sizes = [log2(len(table.rows) or 1) for table in tables]
    users: dict[int, set[int]] = defaultdict(set)
    for index, scope in enumerate(scopes):
        for slot in scope:
            users[slot].add(index)

    def candidate(first: int, second: int) -> tuple[float, float, Join]:
        pair, shared = {first, second}, scopes[first] & scopes[second]
        kept = (scopes[first] | scopes[second]) - {slot for slot in shared if users[slot] <= pair}
        pairs = sizes[first] + sizes[second] - sum(map(bits.__getitem__, shared))
        size = min(pairs, sum(map(bits.__getitem__, kept)))
        growth = size - seed % 3 / 2 * max(sizes[first], sizes[second])
        return growth + random.random() * (seed % 4), size, Join(first, second, kept, pairs)

    adjacent = {(a, b) for indices in users.values() for a in indices for b in indices if a < b}
    waiting = [candidate(*pair) for pair in sorted(adjacent)]
    heapify(waiting)
    joins: list[Join] = []
    used: set[int] = set()
    while waiting:
        _, size, join = heappop(waiting)
        if used.isdisjoint(join[:2]):
            used.update(join[:2])
            for slot in join.kept:
                users[slot] -= {join.first, join.second}
            others = sorted({other for slot in join.kept for other in users[slot]})
            for slot in join.kept:
                users[slot].add(len(scopes))
            scopes.append(join.kept)
            sizes.append(size)
            joins.append(join)
            for other in others:
                heappush(waiting, candidate(other, len(scopes) - 1))
    return joins


class _Elimination:
    def __init__(
        self, group: list[Constraint], options: list[list[int]], solution: Sequence[int], poll: Poll
    ) -> None:
        self.options, self.solution, self.poll = options, solution, poll
        slots = sorted({slot for slots, _ in group for slot in slots if options[slot][1:]})
        self.field = max(len(options[slot]) - 1 for slot in slots).bit_length()
        self.shift = {slot: k * self.field for k, slot in enumerate(slots)}
        self.tables = [self._table(*constraint) for constraint in group]
        self.is_exact = True

    def run(self) -> tuple[int, bool]:
        bits = {slot: log2(len(self.options[slot])) for slot in self.shift}
        self._join(takewhile(lambda join: join.pairs <= CHEAP, _plan(self.tables, bits, 0)))
        plans = []
        for seed in range(PLANS if self.tables[1:] else 1):
            self.poll()
            plans.append(_plan(self.tables, bits, seed))
        self._join(min(plans, key=lambda plan: sum(2 ** min(j.pairs, 99) for j in plan)))
        (last,) = self.tables
        return sum(last.rows.values()), self.is_exact

    def _join(self, joins: Iterable[Join]) -> None:
        for first, second, kept, _ in joins:
            while (rows := self._joined(self.tables[first], self.tables[second], kept)) is None:
                self._hold(max(kept, key=lambda slot: self._spread(slot, first, second)))
            self.tables[first] = self.tables[second] = Table(frozenset(), {})
            self.tables.append(Table(kept, rows))
        self.tables = [table for table in self.tables if table.rows]

    def _code(self, slot: int, value: int) -> int:
        return self.options[slot].index(value) << self.shift[slot] if slot in self.shift else 0

    def _mask(self, slots: frozenset[int]) -> int:
        return sum(((1 << self.field) - 1) << self.shift[slot] for slot in slots)

    def _table(self, slots: list[int], allows: Callable[[tuple[int, ...]], bool]) -> Table:
        allowed = filter(allows, product(*(self.options[slot] for slot in slots)))
        rows = Counter(sum(map(self._code, slots, values)) for values in allowed)
        return Table(frozenset(slots).intersection(self.shift), rows)

    def _joined(self, one: Table, other: Table, kept: frozenset[int]) -> dict[int, int] | None:
        shared, keep = self._mask(one.slots & other.slots), self._mask(kept)
        matches = defaultdict(list)
        for row, ways in other.rows.items():
            matches[row & shared].append((row & keep, ways))
        rows: dict[int, int] = defaultdict(int)
        for done, (row, ways) in enumerate(one.rows.items()):
            rest = row & keep
            for other_rest, other_ways in matches.get(row & shared, ()):
                rows[rest | other_rest] += ways * other_ways
            if len(rows) > MOST_ROWS:
                return None
            if not done & 255:
                self.poll()
        return rows

    def _spread(self, slot: int, *indices: int) -> int:
        """How many values a slot still has in these tables."""
        mask = self._mask(frozenset([slot]))
        tables = (self.tables[index] for index in indices if slot in self.tables[index].slots)
        return max(len({row & mask for row in table.rows}) for table in tables)

    def _hold(self, slot: int) -> None:
        self.is_exact = False
        mask, code = self._mask(frozenset([slot])), self._code(slot, self.solution[slot])
        for index, (slots, rows) in enumerate(self.tables):
            if slot in slots:
                held = {row: ways for row, ways in rows.items() if row & mask == code}
                self.tables[index] = Table(slots, held)
