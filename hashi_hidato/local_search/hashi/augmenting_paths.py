"""Local search for large boards: serve one island at a time along an alternating path.

The bridges never cross and never overload an island, but some islands lack a few. A path that
adds a bridge, removes one, adds one and so on serves both its ends and disturbs nobody between.
Where it must cross a bridge, that one is ripped up, and doing the same again gets dearer.
Failing to finish proves nothing, and connectivity and loops are left to the engine.
"""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hashi.domains import Domains
from sat.support.flat import Flat

RIP_COST = 8  # for each bridge ripped up; a step costs 1
HISTORY_COST = 6  # what a link costs more for each time that it ripped up others
BUCKETS = 1024  # no step may cost as much


class AugmentingPathSearch(Flat):
    """The path search has two states for each island: 2 * island must add a bridge next, and
    2 * island + 1 has just got one. Dijkstra's algorithm keeps them in a ring of buckets by cost.
    """

    def __init__(self, domains: Domains, rng: Rng) -> None:
        self.domains = domains
        self.board = board = domains.board
        self.rng = rng
        self.count = self.ints(board.link_count, 0)
        self.blockers = self.ints(board.link_count, 0)  # bridges that cross it
        self.history_cost = self.ints(board.link_count, 0)
        self.lack = self.ints(board.island_count, 0)
        self.cost = self.ints(2 * board.island_count, 0)
        self.came_by = self.ints(2 * board.island_count, 0)
        self.seen_in = self.ints(2 * board.island_count, 0)
        self.path = self.ints(2 * board.island_count, 0)
        self.bucket = self.ints(BUCKETS, -1)
        self.entry_state = self.ints(4 * board.link_count + 1, 0)
        self.entry_next = self.ints(4 * board.link_count + 1, 0)
        self.entry_count = self.searches = self.cursor = self.served_in_a_row = self.work = 0
        self.dearest = 0
        self._draw_what_is_certain()

    def _draw_what_is_certain(self) -> None:
        for island in range(self.board.island_count):
            self.lack[island] = self.board.clue[island]
        for link in range(self.board.link_count):
            self._change(link, self.domains.low[link])

    def run(self, work: int) -> bool:
        """Go on for about this much work. True once every island is served."""
        stop = self.work + work
        while self.served_in_a_row < self.board.island_count:
            if self.work >= stop:
                return False
            self.work += 1
            self.served_in_a_row += 1
            if self.lack[self.cursor] > 0:
                self.served_in_a_row = 0
                for _ in range(self.lack[self.cursor]):
                    if self.lack[self.cursor] > 0:
                        self._follow(self.cursor, self._cheapest_path(self.cursor))
            self.cursor = (self.cursor + 1) % self.board.island_count
        return True

    def values(self) -> list[int]:
        return [self.count[link] for link in range(self.board.link_count)]

    def _change(self, link: int, by: int) -> None:
        board = self.board
        self.count[link] += by
        self.lack[board.ends[2 * link]] -= by
        self.lack[board.ends[2 * link + 1]] -= by
        for k in range(board.first[link], board.first[link + 1]):
            self.blockers[board.crossed[k]] += by

    def _cheapest_path(self, start: int) -> int:
        """Puts the links in `path`, last first, and returns how many there are."""
        self.searches += 1
        self.entry_count = self.dearest = 0
        self._offer(2 * start, 0, -1)
        cost = length = 0
        while cost <= self.dearest and not length:
            entry = self.bucket[cost % BUCKETS]
            if entry < 0:
                cost += 1
                continue
            self.bucket[cost % BUCKETS] = self.entry_next[entry]
            state = self.entry_state[entry]
            if self.cost[state] != cost:
                continue
            island = state >> 1
            can_end = state & 1 and self.lack[island] > (island == start)
            if can_end or not self.board.clue[island]:
                length = self._trace(state)
            else:
                self._expand(state)
        for unused in range(cost, self.dearest + 1):
            self.bucket[unused % BUCKETS] = -1
        self.work += 5 * self.entry_count + self.dearest // 4
        return length

    def _expand(self, state: int) -> None:
        board = self.board
        island = state >> 1
        for k in range(4 * island, 4 * island + board.degree[island]):
            link = board.links[k]
            if link == self.came_by[state]:
                continue
            other = board.across(link, island)
            cost = 1 + self.rng.below(2)
            if state & 1:
                if self.count[link] > self.domains.low[link]:
                    self._offer(2 * other, self.cost[state] + cost, link)
            elif self.count[link] < self.domains.high[link]:
                if self.blockers[link]:
                    cost = min(
                        cost + RIP_COST * self.blockers[link] + self.history_cost[link], BUCKETS - 1
                    )
                self._offer(2 * other + 1, self.cost[state] + cost, link)

    def _offer(self, state: int, cost: int, link: int) -> None:
        if self.seen_in[state] != self.searches or cost < self.cost[state]:
            self.seen_in[state] = self.searches
            self.cost[state] = cost
            self.came_by[state] = link
            self.entry_state[self.entry_count] = state
            self.entry_next[self.entry_count] = self.bucket[cost % BUCKETS]
            self.bucket[cost % BUCKETS] = self.entry_count
            self.entry_count += 1
            self.dearest = max(self.dearest, cost)

    def _trace(self, state: int) -> int:
        length = 0
        while self.came_by[state] >= 0:
            link = self.path[length] = self.came_by[state]
            state = 2 * self.board.across(link, state >> 1) + (1 - (state & 1))
            length += 1
        return length

    def _follow(self, island: int, length: int) -> None:
        """Hand the lack along the path, as far as its own changes leave it open."""
        board = self.board
        for index in range(length - 1, -1, -2):
            added = self.path[index]
            other = board.across(added, island)
            if self.count[added] == self.domains.high[added]:
                break
            if self.lack[other] > 0 or not board.clue[other]:
                self._add(added)
                break
            removed = self.path[index - 1] if index else added
            if removed == added or self.count[removed] == self.domains.low[removed]:
                break
            self._change(removed, -1)
            self._add(added)
            island = board.across(removed, other)

    def _add(self, link: int) -> None:
        board = self.board
        if self.blockers[link]:
            self.history_cost[link] = min(self.history_cost[link] + HISTORY_COST, BUCKETS)
            for k in range(board.first[link], board.first[link + 1]):
                self._change(board.crossed[k], -self.count[board.crossed[k]])
        self._change(link, 1)
