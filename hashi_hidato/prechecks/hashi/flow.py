"""Hashi without the crossing rule and with half bridges allowed, solved as a maximum flow.

Every island is split into a giver and a taker of as many bridge ends as it needs: the bipartite
double cover. If the givers cannot get rid of theirs, the puzzle has no solution.
"""

from hashi_hidato.prechecks.hashi.forced import forced_fault
from puzzle_model.base import Fault, Poll
from puzzle_model.hashi.domains import Domains

ANY_NUMBER = 100  # more than an unnumbered island can take
VISITS_A_POLL = 64  # so that a caller can count the work


class Flow:
    """Arc 2 * link runs from a link's first island to its second, and arc 2 * link + 1 back."""

    def __init__(self, domains: Domains) -> None:
        self.domains, self.visits = domains, 0
        board = domains.board
        self.source = [end for link in range(board.link_count) for end in board.link_islands(link)]
        self.room = [domains.room(arc >> 1) for arc in range(len(self.source))]
        self.carried = [0] * len(self.source)
        self.arcs = [
            [2 * link + (self.source[2 * link] != island) for link in domains.open_links(island)]
            for island in range(board.island_count)
        ]
        self.to_give = [domains.need(island) for island in range(board.island_count)]
        self.to_take = [self._most(island) for island in range(board.island_count)]

    def _most(self, taker: int) -> int:
        return self.domains.need(taker) if self.domains.board.island_clue(taker) else ANY_NUMBER

    def fault(self, poll: Poll) -> Fault | None:
        for island in range(len(self.arcs)):
            while self.to_give[island]:
                if stuck := self._augment(island, poll):
                    return self._shortage(stuck)
        return None

    def _augment(self, start: int, poll: Poll) -> list[int]:
        """Send one more end from `start`. If there is no way, return the givers that it reached."""
        source, carried, room, arcs = self.source, self.carried, self.room, self.arcs
        giver_by = {start: -1}  # the arc that the giver would take an end back from
        taker_by: dict[int, int] = {}
        givers = [start]
        for giver in givers:
            self.visits += 1
            if not self.visits % VISITS_A_POLL:
                poll()
            for arc in arcs[giver]:
                taker = source[arc ^ 1]
                if carried[arc] == room[arc] or taker in taker_by:
                    continue
                taker_by[taker] = arc
                if self.to_take[taker]:
                    self.to_take[taker] -= 1
                    self.to_give[start] -= 1
                    carried[arc] += 1
                    while (arc := giver_by[source[arc]]) >= 0:
                        carried[arc] -= 1
                        arc = taker_by[source[arc ^ 1]]
                        carried[arc] += 1
                    return []
                for outward in arcs[taker]:
                    if carried[outward ^ 1] and source[outward ^ 1] not in giver_by:
                        giver_by[source[outward ^ 1]] = outward ^ 1
                        givers.append(source[outward ^ 1])
        return givers

    def _shortage(self, givers: list[int]) -> Fault:
        domains = self.domains
        offered: dict[int, int] = {}
        for arc in (arc for giver in givers for arc in self.arcs[giver]):
            offered[self.source[arc ^ 1]] = offered.get(self.source[arc ^ 1], 0) + self.room[arc]
        supply = sum(min(room, self._most(taker)) for taker, room in offered.items())
        return forced_fault(
            domains.board,
            givers,
            f"{{group}} needs {sum(map(domains.need, givers))} "
            f"more bridges, but the neighbouring islands can take only {supply}",
        )
