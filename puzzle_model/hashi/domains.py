"""What is certain about each link. Encoding, local search and the pre-checks all start here."""

from puzzle_model.base import Fault
from puzzle_model.hashi.board import Board
from sat.support.flat import Flat


class Domains(Flat):
    """low[link] <= bridges <= high[link] in every solution; low never passes high.

    `waiting` is a stack of the islands whose links have changed since `tighten` looked at them.
    """

    def __init__(self, board: Board, max_bridges: int) -> None:
        self.board = board
        self.low, self.high = self.ints(board.link_count, 0), self.ints(board.link_count, 0)
        self.waiting = self.ints(board.island_count, 0)
        self.is_waiting = self.tiny_ints(board.island_count)
        self.waiting_count = self.variable_count = 0
        self.max_bridges = max_bridges
        self.clash: Fault | None = None
        self._start()

    def _start(self) -> None:
        for link in range(self.board.link_count):
            self.high[link] = self.board.capacity(link, self.max_bridges)
            self.variable_count += self.high[link]
        for island in range(self.board.island_count - 1, -1, -1):
            self._wake(island)

    def room(self, link: int) -> int:
        return self.high[link] - self.low[link]

    def need(self, island: int) -> int:
        """The bridges that an island lacks beyond the certain ones; 0 if it has no number."""
        board = self.board
        need = board.clue[island]
        if need:
            for k in range(4 * island, 4 * island + board.degree[island]):
                need -= self.low[board.links[k]]
        return need

    def island_room(self, island: int) -> int:
        board = self.board
        room = 0
        for k in range(4 * island, 4 * island + board.degree[island]):
            room += self.high[board.links[k]] - self.low[board.links[k]]
        return room

    def bounds(self, link: int) -> tuple[int, int]:
        return self.low[link], self.high[link]

    def open_links(self, island: int) -> list[int]:
        return [link for link in self.board.island_links(island) if self.room(link)]

    def narrow(self, link: int, low: int, high: int) -> bool:
        """Narrow a link's domain, and close the links that it then crosses. False if it cannot."""
        board = self.board
        low, high = max(low, self.low[link]), min(high, self.high[link])
        if low > high:
            return False
        if high - low < self.room(link):
            self.variable_count -= self.room(link) - (high - low)
            self.low[link], self.high[link] = low, high
            self._wake(board.ends[2 * link])
            self._wake(board.ends[2 * link + 1])
            for k in range(board.first[link], board.first[link + 1 if low else link]):
                self.narrow(board.crossed[k], 0, 0)
        return True

    def forbid_sealed_pairs(self) -> bool:
        for link in range(self.board.link_count):
            sealing = self.board.sealing_count(link)
            if sealing and not self.narrow(link, 0, sealing - 1):
                return False
        return True

    def tighten(self) -> int:
        """Apply the islands' sums until nothing changes. Returns one that cannot be met, or -1."""
        board = self.board
        while self.waiting_count:
            self.waiting_count -= 1
            island = self.waiting[self.waiting_count]
            need = self.need(island)
            spare = self.island_room(island) - need
            if need < 0 or spare < 0:
                return island
            for k in range(4 * island, 4 * island + board.degree[island]):
                link = board.links[k]
                self.narrow(link, self.high[link] - spare, self.low[link] + need)
            self.is_waiting[island] = 0
        return -1

    def _wake(self, island: int) -> None:
        if self.board.clue[island] and not self.is_waiting[island]:
            self.is_waiting[island] = 1
            self.waiting[self.waiting_count] = island
            self.waiting_count += 1
