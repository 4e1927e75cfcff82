"""Finds the bridges that a player can be sure of. `narration.py` puts them into words."""

from collections.abc import Sequence

from native.flat import Flat
from puzzles.base import Move
from puzzles.groups import Groups
from puzzles.hashi.layout import Layout
from puzzles.hashi.rules import Rules
from puzzles.hashi.techniques import CLOSED_LOOP, COUNTING, ISOLATION, LEFTOVER, NO_MORE, ONLY_EXIT
from puzzles.position import Entry, Finding

UNLIMITED = 100  # the need of an unnumbered island


class Ladder(Flat):
    """
    drawn[link], limit[link]    the bridges so far, and the most that it may have
    blockers[link]              how many drawn links cross it
    need[island]                the bridges that it still lacks
    room[link]                  how many more it can take, by counting and crossing
    tight[link]                 the same, if no group may be sealed off and no loop closed
    """

    def __init__(self, layout: Layout, rules: Rules) -> None:
        self.layout = layout
        self.connected = rules.connected
        self.no_loops = rules.no_loops
        self.drawn = self.ints(layout.link_count, 0)
        self.limit = self.ints(layout.link_count, rules.max_bridges)
        self.blockers = self.ints(layout.link_count, 0)
        self.room = self.ints(layout.link_count, 0)
        self.tight = self.ints(layout.link_count, 0)
        self.need = self.ints(layout.island_count, UNLIMITED)
        self.groups = Groups(layout.island_count)
        self.group_need = self.ints(layout.island_count, 0)
        self.group_size = self.ints(layout.island_count, 0)
        self.exit_count = self.ints(layout.island_count, 0)
        self.last_exit = self.ints(layout.island_count, 0)
        self.history: list[tuple[int, int, int]] = []
        self._read_layout()

    def _read_layout(self) -> None:
        layout = self.layout
        for island in range(layout.island_count):
            self.need[island] = layout.clue[island] or UNLIMITED

    def write(self, slot: int, value: int) -> bool:
        if value != NO_MORE and not 0 < value - self.drawn[slot] <= self._room(slot):
            return False
        self.history.append((slot, self.drawn[slot], self.limit[slot]))
        if value == NO_MORE:
            self.limit[slot] = self.drawn[slot]
        else:
            self._draw(slot, value)
        return True

    def written(self) -> int:
        return len(self.history)

    def undo(self, written: int) -> None:
        while len(self.history) > written:
            link, drawn, limit = self.history.pop()
            self._draw(link, drawn)
            self.limit[link] = limit

    def _draw(self, link: int, count: int) -> None:
        layout = self.layout
        for end in range(2 * link, 2 * link + 2):
            self.need[layout.ends[end]] -= count - self.drawn[link]
        k = self.layout.first_crossing[link]
        while k >= 0:
            self.blockers[layout.crossings[k ^ 1]] += min(count, 1) - min(self.drawn[link], 1)
            k = self.layout.next_crossing[k]
        self.drawn[link] = count

    def _room(self, link: int) -> int:
        if self.blockers[link]:
            return 0
        ends = self.layout.ends
        free = self.limit[link] - self.drawn[link]
        return min(free, self.need[ends[2 * link]], self.need[ends[2 * link + 1]])

    def findings(self, rung: int) -> list[Finding]:
        found: list[Finding] = []
        for link in range(self.layout.link_count):
            self.room[link] = self.tight[link] = self._room(link)
        possible = self._count(found, False, rung > 0)
        if possible and rung and (self.connected or self.no_loops):
            possible = self._form_groups(found) and self._count(found, True, True)
            possible = possible and (not self.connected or self._find_exits(found))
        return found if possible else [found.pop()]

    def _count(self, found: list[Finding], tightened: bool, leftovers: bool) -> bool:
        """A link must take what an island's other links cannot. False on a contradiction."""
        layout, tight = self.layout, self.tight
        for island in range(layout.island_count):
            if not layout.clue[island] or not self.need[island]:
                continue
            spare = -self.need[island]
            lost = widest = 0
            for k in range(4 * island, 4 * island + layout.degree[island]):
                link = layout.links[k]
                spare += tight[link]
                widest = max(widest, tight[link])
                lost += self.room[link] - tight[link]
            if widest <= spare or (tightened and not lost):
                continue
            technique = ISOLATION if tightened else LEFTOVER if spare > 0 else COUNTING
            if technique == LEFTOVER and not leftovers:
                continue
            entries = []
            for k in range(4 * island, 4 * island + layout.degree[island]):
                link = layout.links[k]
                if tight[link] > spare >= 0:
                    entries.append((link, self.drawn[link] + tight[link] - spare))
            found.append((technique, self._effort(island), island, entries))
            if spare < 0:
                return False
        return True

    def _effort(self, island: int) -> int:
        """Fewer neighbours are easier to take in, and a crossing is one more thing to see."""
        layout = self.layout
        effort = layout.degree[island]
        for k in range(4 * island, 4 * island + layout.degree[island]):
            if self.blockers[layout.links[k]]:
                return effort + 4
        return effort

    def _form_groups(self, found: list[Finding]) -> bool:
        """Take from `tight` the bridge that would close a loop or seal off a group."""
        layout, groups = self.layout, self.groups
        groups.reset()
        for link in range(layout.link_count):
            one, other = layout.ends[2 * link], layout.ends[2 * link + 1]
            if self.drawn[link] and not groups.join(one, other) and self.no_loops:
                found.append((CLOSED_LOOP, 0, one, []))
                return False
        for island in range(layout.island_count):
            self.group_need[island] = self.group_size[island] = self.exit_count[island] = 0
            leader = groups.leader(island)
            self.group_need[leader] += self.need[island]
            self.group_size[leader] += 1
        for link in range(layout.link_count):
            if not self.room[link]:
                continue
            one = groups.leader(layout.ends[2 * link])
            other = groups.leader(layout.ends[2 * link + 1])
            need, size = self.group_need[one], self.group_size[one]
            if one != other:
                need += self.group_need[other]
                size += self.group_size[other]
            if self.no_loops and one == other and not self.drawn[link]:
                self.tight[link] = 0
            elif self.connected and need == 2 * self.room[link] and size < layout.island_count:
                self.tight[link] -= 1
        return True

    def _find_exits(self, found: list[Finding]) -> bool:
        """A group with one way out must take it."""
        layout, groups = self.layout, self.groups
        for end in range(2 * layout.link_count):
            leader = groups.leader(layout.ends[end])
            if self.room[end >> 1] and leader != groups.leader(layout.ends[end ^ 1]):
                self.exit_count[leader] += 1
                self.last_exit[leader] = end >> 1
        for leader in range(layout.island_count):
            size = self.group_size[leader]
            if 0 < size < layout.island_count and self.exit_count[leader] < 2:
                entries = [(self.last_exit[leader], 1)] * self.exit_count[leader]
                found.append((ONLY_EXIT, size, leader, entries))
                if not entries:
                    return False
        return True

    def doubts(self, solution: list[int]) -> list[tuple[Entry, Sequence[Entry]]]:
        return [((link, low), [(link, NO_MORE)]) for link, low, _ in self.remaining(solution)]

    def remaining(self, solution: list[int]) -> list[Move]:
        return [
            (link, self.drawn[link] + 1, self.drawn[link] + self._room(link))
            for link in range(self.layout.link_count)
            if solution[link] > self.drawn[link]
        ]

    # What the narration needs to see.

    def link_state(self, link: int) -> tuple[int, int, int, int]:
        return self.drawn[link], self.limit[link], self._room(link), self.tight[link]

    def island_need(self, island: int) -> int:
        return self.need[island]

    def blocker(self, link: int) -> int:
        """A drawn link that crosses this one, or -1."""
        k = self.layout.first_crossing[link]
        while k >= 0 and not self.drawn[self.layout.crossings[k ^ 1]]:
            k = self.layout.next_crossing[k]
        return self.layout.crossings[k ^ 1] if k >= 0 else -1

    def group(self, island: int) -> list[int]:
        leader = self.groups.leader(island)
        return [other for other in range(self.groups.size) if self.groups.leader(other) == leader]
