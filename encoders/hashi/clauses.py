"""The rules of Hashi as clauses.

The variable at_least(link, k) says that the link has k or more bridges. With these order literals
an island's sum needs no auxiliary variables, and unit propagation enforces it in full.
"""

from bisect import bisect_right
from collections.abc import Sequence

from encoders.hashi.bounds import Bounds
from native.flat import Flat
from puzzles.base import Move
from puzzles.words import counted
from sat.constants import FAILS, HOLDS, TRUE
from sat.sink import Sink


class Clauses(Flat):
    """The variables of a link are first[link] up to first[link + 1] - 1, one for each count that
    its bounds leave open. The bounds must not change afterwards.
    """

    def __init__(self, bounds: Bounds, connected: bool) -> None:
        self.bounds = bounds
        self.layout = bounds.layout
        self.connected = connected
        self.first = self.ints(self.layout.link_count + 1, 1)
        self.share = self.ints(4, 0)
        for link in range(self.layout.link_count):
            self.first[link + 1] = self.first[link] + self.bounds.room(link)
        self.variable_count = self.first[self.layout.link_count] - 1

    def at_least(self, link: int, count: int) -> int:
        return self._at_least_more(link, count - self.bounds.low[link])

    def _at_least_more(self, link: int, more: int) -> int:
        """The link has at least this many bridges beyond the certain ones."""
        if more <= 0:
            return TRUE
        variable = self.first[link] + more - 1
        return variable if variable < self.first[link + 1] else -TRUE

    def meaning(self, index: int) -> str:
        links = range(self.layout.link_count)
        link = bisect_right(links, index + 1, key=self._first_variable) - 1
        count = self.bounds.low[link] + index + 2 - self.first[link]
        return f"at least {counted(count, 'bridge')} {self.layout.link_words(link)}"

    def _first_variable(self, link: int) -> int:
        return self.first[link]

    def write(self, sink: Sink) -> None:
        sink.new_variables(self.variable_count, self.meaning)
        self.counts_are_ordered(sink)
        self.bridges_do_not_cross(sink)
        if self.connected:
            self.no_sealed_pairs(sink)
        self.islands_get_their_number(sink)

    def counts_are_ordered(self, sink: Sink) -> None:
        """at_least(link, k + 1) → at_least(link, k)"""
        sink.rule("a link with at least k + 1 bridges has at least k")
        for link in range(self.layout.link_count):
            for variable in range(self.first[link], self.first[link + 1] - 1):
                sink.binary(-(variable + 1), variable)

    def bridges_do_not_cross(self, sink: Sink) -> None:
        """¬at_least(across, 1) ∨ ¬at_least(down, 1)"""
        sink.rule("bridges do not cross")
        for k in range(self.layout.crossing_count):
            across, down = self.layout.crossings[2 * k], self.layout.crossings[2 * k + 1]
            sink.binary(-self.at_least(across, 1), -self.at_least(down, 1))

    def no_sealed_pairs(self, sink: Sink) -> None:
        """¬at_least(link, n), where both ends are n"""
        sink.rule("two islands do not use up all their bridges on each other")
        for link in range(self.layout.link_count):
            if self.layout.sealing_count(link):
                sink.add(-self.at_least(link, self.layout.sealing_count(link)))
                sink.end_clause()

    def islands_get_their_number(self, sink: Sink) -> None:
        """For each way to share out clue − 1 among the links:  ∨ at_least(link, share + 1)
        For each way to share out clue + 1 among the links:  ∨ ¬at_least(link, share)
        """
        sink.rule("an island has no fewer bridges than its number, and no more")
        layout = self.layout
        for island in range(layout.island_count):
            if layout.clue[island]:
                need, room = self.bounds.need(island), self.bounds.island_room(island)
                self._share_out(sink, island, 0, min(need - 1, room), room, True)
                self._share_out(sink, island, 0, need + 1, room, False)

    def _share_out(
        self, sink: Sink, island: int, k: int, total: int, room: int, too_few: bool
    ) -> None:
        """Try every share for links k and up, which can hold `room` and must get `total`."""
        links = self.layout.links
        if k < self.layout.degree[island]:
            capacity = self.bounds.room(links[4 * island + k])
            for share in range(max(0, total - room + capacity), min(capacity, total) + 1):
                self.share[k] = share
                self._share_out(sink, island, k + 1, total - share, room - capacity, too_few)
        elif not total:
            for each in range(k):
                link, share = links[4 * island + each], self.share[each]
                if too_few:
                    sink.add(self._at_least_more(link, share + 1))
                else:
                    sink.add(-self._at_least_more(link, share))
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
            for k in range(self.bounds.low[link] + 1, self.bounds.high[link] + 1):
                literals.append(self.at_least(link, k) * (1 if k <= counts[link] else -1))
        return literals

    def counts(self, model: bytes) -> list[int]:
        counts = []
        for link in range(self.layout.link_count):
            counts.append(self.bounds.low[link] + self._how_many(model, link, HOLDS))
        return counts

    def pass_on(self, proved: bytes, bounds: Bounds) -> None:
        """Narrow other bounds to these, and to what the engine has proved."""
        for link in range(self.layout.link_count):
            low = self.bounds.low[link] + self._how_many(proved, link, HOLDS)
            bounds.narrow(link, low, self.bounds.high[link] - self._how_many(proved, link, FAILS))

    def _how_many(self, snapshot: bytes, link: int, state: int) -> int:
        count = 0
        for variable in range(self.first[link], min(self.first[link + 1], len(snapshot))):
            count += snapshot[variable] == state
        return count
