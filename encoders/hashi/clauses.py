"""The rules of Hashi as clauses.

The variable at_least(link, k) says that the link has k or more bridges. With these order literals
an island's sum needs no auxiliary variables, and unit propagation enforces it in full.
"""

from collections.abc import Sequence

from native.flat import Flat
from puzzles.base import Move
from puzzles.hashi.layout import Layout
from puzzles.hashi.rules import Rules
from puzzles.words import counted
from sat.constants import TRUE
from sat.sink import Sink


class Clauses(Flat):
    """The variables of a link are first[link] up to first[link + 1] - 1, for k = 1, 2, ..."""

    def __init__(self, layout: Layout, rules: Rules) -> None:
        self.layout = layout
        self.rules = rules
        self.first = self.ints(layout.link_count + 1, 1)
        self.share = self.ints(4, 0)
        self._number_variables(rules.max_bridges)

    def _number_variables(self, max_bridges: int) -> None:
        for link in range(self.layout.link_count):
            self.first[link + 1] = self.first[link] + self.layout.capacity(link, max_bridges)
        self.variable_count = self.first[self.layout.link_count] - 1

    def capacity(self, link: int) -> int:
        return self.first[link + 1] - self.first[link]

    def at_least(self, link: int, count: int) -> int:
        if count <= 0:
            return TRUE
        return self.first[link] + count - 1 if count <= self.capacity(link) else -TRUE

    def meaning(self, index: int) -> str:
        low, high = 0, self.layout.link_count
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.first[middle] <= index + 1 else (low, middle)
        count = index + 2 - self.first[low]
        return f"at least {counted(count, 'bridge')} {self.layout.link_words(low)}"

    def write(self, sink: Sink) -> None:
        sink.new_variables(self.variable_count, self.meaning)
        self.counts_are_ordered(sink)
        self.bridges_do_not_cross(sink)
        if self.rules.connected and self.layout.island_count > 2:
            self.no_sealed_pairs(sink)
        self.islands_get_their_number(sink)

    def counts_are_ordered(self, sink: Sink) -> None:
        """at_least(link, k + 1) → at_least(link, k)"""
        sink.rule("a link with at least k + 1 bridges has at least k")
        for link in range(self.layout.link_count):
            for count in range(1, self.capacity(link)):
                sink.binary(-self.at_least(link, count + 1), self.at_least(link, count))

    def bridges_do_not_cross(self, sink: Sink) -> None:
        """¬at_least(across, 1) ∨ ¬at_least(down, 1)"""
        sink.rule("bridges do not cross")
        for k in range(self.layout.crossing_count):
            across, down = self.layout.crossings[2 * k], self.layout.crossings[2 * k + 1]
            sink.binary(-self.at_least(across, 1), -self.at_least(down, 1))

    def no_sealed_pairs(self, sink: Sink) -> None:
        """¬at_least(link, n), where both ends are n"""
        sink.rule("two islands do not use up all their bridges on each other")
        layout = self.layout
        for link in range(layout.link_count):
            clue = layout.clue[layout.ends[2 * link]]
            if clue and clue == layout.clue[layout.ends[2 * link + 1]]:
                sink.add(-self.at_least(link, clue))
                sink.end_clause()

    def islands_get_their_number(self, sink: Sink) -> None:
        """For each way to share out clue − 1 among the links:  ∨ at_least(link, share + 1)
        For each way to share out clue + 1 among the links:  ∨ ¬at_least(link, share)
        """
        sink.rule("an island has no fewer bridges than its number, and no more")
        layout = self.layout
        for island in range(layout.island_count):
            if layout.clue[island]:
                room = 0
                for k in range(layout.degree[island]):
                    room += self.capacity(layout.links[4 * island + k])
                self._share_out(sink, island, 0, min(layout.clue[island] - 1, room), room, True)
                self._share_out(sink, island, 0, layout.clue[island] + 1, room, False)

    def _share_out(
        self, sink: Sink, island: int, k: int, total: int, room: int, too_few: bool
    ) -> None:
        """Try every share for links k and up, which can hold `room` and must get `total`."""
        links = self.layout.links
        if k < self.layout.degree[island]:
            capacity = self.capacity(links[4 * island + k])
            for share in range(max(0, total - room + capacity), min(capacity, total) + 1):
                self.share[k] = share
                self._share_out(sink, island, k + 1, total - share, room - capacity, too_few)
        elif not total:
            for each in range(k):
                link, share = links[4 * island + each], self.share[each]
                sink.add(self.at_least(link, share + 1) if too_few else -self.at_least(link, share))
            sink.end_clause()

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """∨ (¬at_least(link, low) ∨ at_least(link, high + 1))"""
        clause = []
        for link, low, high in moves:
            clause.append(-self.at_least(link, low))
            clause.append(self.at_least(link, high + 1))
        return clause

    def literals(self, counts: list[int]) -> list[int]:
        """The model that stands for these counts."""
        literals = []
        for link in range(self.layout.link_count):
            for k in range(1, self.capacity(link) + 1):
                literals.append(self.at_least(link, k) * (1 if k <= counts[link] else -1))
        return literals

    def counts(self, model: bytes, state: int) -> list[int]:
        """How many of each link's variables are in this state."""
        counts = []
        for link in range(self.layout.link_count):
            count = 0
            for variable in range(self.first[link], min(self.first[link + 1], len(model))):
                count += model[variable] == state
            counts.append(count)
        return counts
