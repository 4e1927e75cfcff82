"""What is certain about each link. Encoding, local search and the pre-checks all start here."""

from native.flat import Flat
from puzzles.hashi.layout import Layout


class Bounds(Flat):
    """low[link] <= bridges <= high[link] in every solution; low never passes high.

    `waiting` is a stack of the islands whose links have changed since `tighten` looked at them.
    """

    def __init__(self, layout: Layout, max_bridges: int) -> None:
        self.layout = layout
        self.low = self.ints(layout.link_count, 0)
        self.high = self.ints(layout.link_count, 0)
        self.waiting = self.ints(layout.island_count, 0)
        self.is_waiting = self.tiny_ints(layout.island_count)
        self.waiting_count = 0
        self.max_bridges = max_bridges
        self._start()

    def _start(self) -> None:
        for link in range(self.layout.link_count):
            self.high[link] = self.layout.capacity(link, self.max_bridges)
        for island in range(self.layout.island_count - 1, -1, -1):
            self._wake(island)

    def room(self, link: int) -> int:
        return self.high[link] - self.low[link]

    def need(self, island: int) -> int:
        """The bridges that an island lacks beyond the certain ones; 0 if it has no number."""
        layout = self.layout
        need = layout.clue[island]
        if need:
            for k in range(4 * island, 4 * island + layout.degree[island]):
                need -= self.low[layout.links[k]]
        return need

    def island_room(self, island: int) -> int:
        layout = self.layout
        room = 0
        for k in range(4 * island, 4 * island + layout.degree[island]):
            room += self.room(layout.links[k])
        return room

    def is_possible(self, link: int) -> bool:
        return self.high[link] > 0

    def is_crossed(self, link: int) -> bool:
        k = self.layout.first_crossing[link]
        while k >= 0 and not self.low[self.layout.crossings[k ^ 1]]:
            k = self.layout.next_crossing[k]
        return k >= 0

    def open_links(self, island: int) -> list[int]:
        return [link for link in self.layout.island_links(island) if self.room(link)]

    def narrow(self, link: int, low: int, high: int) -> bool:
        """Narrow a link's bounds, and close the links that it then crosses. False if it cannot."""
        layout = self.layout
        low, high = max(low, self.low[link]), min(high, self.high[link])
        if low > high:
            return False
        if high - low < self.room(link):
            k = layout.first_crossing[link] if low and not self.low[link] else -1
            self.low[link], self.high[link] = low, high
            self._wake(layout.ends[2 * link])
            self._wake(layout.ends[2 * link + 1])
            while k >= 0:
                self.narrow(layout.crossings[k ^ 1], 0, 0)
                k = layout.next_crossing[k]
        return True

    def forbid_sealed_pairs(self) -> bool:
        for link in range(self.layout.link_count):
            sealing = self.layout.sealing_count(link)
            if sealing and not self.narrow(link, 0, sealing - 1):
                return False
        return True

    def tighten(self) -> int:
        """Apply the islands' sums until nothing changes. Returns one that cannot be met, or -1."""
        layout = self.layout
        while self.waiting_count:
            self.waiting_count -= 1
            island = self.waiting[self.waiting_count]
            need = self.need(island)
            spare = self.island_room(island) - need
            if need < 0 or spare < 0:
                return island
            for k in range(4 * island, 4 * island + layout.degree[island]):
                link = layout.links[k]
                self.narrow(link, self.high[link] - spare, self.low[link] + need)
            self.is_waiting[island] = 0
        return -1

    def _wake(self, island: int) -> None:
        if self.layout.clue[island] and not self.is_waiting[island]:
            self.is_waiting[island] = 1
            self.waiting[self.waiting_count] = island
            self.waiting_count += 1
