"""The rules of Hashi as clauses, one function for each.

With the order literals at_least(link, k), an island's sum needs no auxiliary variables, and unit
propagation enforces it in full.
"""

from encoders.hashi.shares import Shares
from encoders.hashi.variables import Variables
from sat.constants import TRUE
from sat.sink import Sink

ORDERED = "a link with at least k + 1 bridges has at least k"
CROSSING = "bridges do not cross"
SEALED = "two islands do not use up all their bridges on each other"
SUMS = "an island has no fewer bridges than its number, and no more"


class Clauses:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.domains = self.variables.domains
        self.board = self.domains.board
        self.shares = Shares(self.domains)

    def write(self, sink: Sink, connected: bool) -> None:
        """All but the islands' sums, for which there is a choice."""
        sink.new_variables(self.domains.variable_count, self.variables.meaning)
        self.counts_are_ordered(sink)
        self.bridges_do_not_cross(sink)
        if connected:
            self.no_sealed_pairs(sink)

    def at_least(self, link: int, count: int) -> int:
        return self.variables.at_least(link, count)

    def counts_are_ordered(self, sink: Sink) -> None:
        """at_least(link, k + 1) → at_least(link, k)"""
        sink.rule(ORDERED)
        for link in range(self.board.link_count):
            for k in range(self.domains.low[link] + 1, self.domains.high[link]):
                sink.binary(-self.at_least(link, k + 1), self.at_least(link, k))

    def bridges_do_not_cross(self, sink: Sink) -> None:
        """¬at_least(across, 1) ∨ ¬at_least(down, 1)"""
        sink.rule(CROSSING)
        for k in range(self.board.crossing_count):
            across, down = self.board.crossings[2 * k], self.board.crossings[2 * k + 1]
            sink.binary(-self.at_least(across, 1), -self.at_least(down, 1))

    def no_sealed_pairs(self, sink: Sink) -> None:
        """¬at_least(link, n), where both ends are n"""
        sink.rule(SEALED)
        for link in range(self.board.link_count):
            if self.board.sealing_count(link):
                sink.add(-self.at_least(link, self.board.sealing_count(link)))
                sink.end_clause()

    def islands_get_their_number(self, sink: Sink) -> None:
        sink.rule(SUMS)
        for island in range(self.board.island_count):
            if self.board.clue[island]:
                self.island_has(sink, island, self.board.clue[island], -TRUE)

    def island_has(self, sink: Sink, island: int, clue: int, unless: int) -> None:
        """For each way to share out clue − 1 among the links:  ∨ at_least(link, share + 1)
        For each way to share out clue + 1 among the links:  ∨ ¬at_least(link, share)

        If the links cannot even hold clue − 1, all that they can hold is too few.
        """
        shares = self.shares
        shares.take_links_of(island)
        has_way = shares.first(min(clue - 1, shares.most))
        while has_way:
            sink.add(unless)
            for k in range(shares.count):
                sink.add(self.at_least(shares.link[k], shares.share[k] + 1))
            sink.end_clause()
            has_way = shares.next()
        has_way = shares.first(clue + 1)
        while has_way:
            sink.add(unless)
            for k in range(shares.count):
                sink.add(-self.at_least(shares.link[k], shares.share[k]))
            sink.end_clause()
            has_way = shares.next()
