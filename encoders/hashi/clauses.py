"""The rules of Hashi as clauses, one function for each.

With the order literals at_least(link, k), an island's sum needs no auxiliary variables, and unit
propagation enforces it in full.
"""

from cython_backend.flat import Flat
from encoders.hashi.variables import Variables
from sat.sink import Sink


class Clauses(Flat):
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.domains = self.variables.domains
        self.board = self.domains.board
        self.share = self.ints(4, 0)

    def write(self, sink: Sink, connected: bool) -> None:
        sink.new_variables(self.domains.variable_count, self.variables.meaning)
        self.counts_are_ordered(sink)
        self.bridges_do_not_cross(sink)
        if connected:
            self.no_sealed_pairs(sink)
        self.islands_get_their_number(sink)

    def at_least(self, link: int, count: int) -> int:
        return self.variables.at_least(link, count)

    def counts_are_ordered(self, sink: Sink) -> None:
        """at_least(link, k + 1) → at_least(link, k)"""
        sink.rule("a link with at least k + 1 bridges has at least k")
        for link in range(self.board.link_count):
            for k in range(self.domains.low[link] + 1, self.domains.high[link]):
                sink.binary(-self.at_least(link, k + 1), self.at_least(link, k))

    def bridges_do_not_cross(self, sink: Sink) -> None:
        """¬at_least(across, 1) ∨ ¬at_least(down, 1)"""
        sink.rule("bridges do not cross")
        for k in range(self.board.crossing_count):
            across, down = self.board.crossings[2 * k], self.board.crossings[2 * k + 1]
            sink.binary(-self.at_least(across, 1), -self.at_least(down, 1))

    def no_sealed_pairs(self, sink: Sink) -> None:
        """¬at_least(link, n), where both ends are n"""
        sink.rule("two islands do not use up all their bridges on each other")
        for link in range(self.board.link_count):
            if self.board.sealing_count(link):
                sink.add(-self.at_least(link, self.board.sealing_count(link)))
                sink.end_clause()

    def islands_get_their_number(self, sink: Sink) -> None:
        """For each way to share out clue − 1 among the links:  ∨ at_least(link, share + 1)
        For each way to share out clue + 1 among the links:  ∨ ¬at_least(link, share)
        """
        sink.rule("an island has no fewer bridges than its number, and no more")
        for island in range(self.board.island_count):
            if self.board.clue[island]:
                need, room = self.domains.need(island), self.domains.island_room(island)
                self._share_out(sink, island, 0, min(need - 1, room), room, True)
                self._share_out(sink, island, 0, need + 1, room, False)

    def _share_out(
        self, sink: Sink, island: int, k: int, total: int, room: int, too_few: bool
    ) -> None:
        """Try every share for links k and up. Beyond their certain bridges, they can hold `room`
        and must get `total`.
        """
        links = self.board.links
        if k < self.board.degree[island]:
            link = links[4 * island + k]
            capacity = self.domains.high[link] - self.domains.low[link]
            for extra in range(max(0, total - room + capacity), min(capacity, total) + 1):
                self.share[k] = self.domains.low[link] + extra
                self._share_out(sink, island, k + 1, total - extra, room - capacity, too_few)
        elif not total:
            for each in range(k):
                link, share = links[4 * island + each], self.share[each]
                sink.add(self.at_least(link, share + 1) if too_few else -self.at_least(link, share))
            sink.end_clause()
