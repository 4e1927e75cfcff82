"""Every way to share out a total among an island's links, each within its domain."""

from puzzle_model.hashi.domains import Domains
from sat.support.flat import Flat


class Shares(Flat):
    """link[k] has share[k] bridges, for k < count. The ways come in a dictionary's order."""

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        self.link, self.share = self.ints(4, 0), self.ints(4, 0)

    def take_links_of(self, island: int) -> None:
        self.count, self.least, self.most = self.domains.board.degree[island], 0, 0
        for k in range(self.count):
            self.link[k] = self.domains.board.links[4 * island + k]
            self.least += self.domains.low[self.link[k]]
            self.most += self.domains.high[self.link[k]]

    def first(self, total: int) -> bool:
        """False if there is no way."""
        self._fill(0, total - self.least)
        return self.least <= total <= self.most

    def next(self) -> bool:
        """The last link that can takes a bridge from those after it. False if none can."""
        spare = 0
        for k in range(self.count - 1, -1, -1):
            if spare and self.share[k] < self.domains.high[self.link[k]]:
                self.share[k] += 1
                self._fill(k + 1, spare - 1)
                return True
            spare += self.share[k] - self.domains.low[self.link[k]]
        return False

    def _fill(self, start: int, spare: int) -> None:
        """The links from `start` on get their certain bridges, and the spare ones, last first."""
        for k in range(self.count - 1, start - 1, -1):
            extra = min(spare, self.domains.room(self.link[k]))
            self.share[k] = self.domains.low[self.link[k]] + extra
            spare -= extra
