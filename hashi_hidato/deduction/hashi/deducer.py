"""Finds the bridges that a player can be sure of. `sentences.py` puts them into words."""

from hashi_hidato.deduction.base import MARKING, Split
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.hashi import techniques
from puzzle_model.base import Move
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.rules import Rules
from puzzle_model.union_find import UnionFind
from sat.support.flat import Flat

COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP, SEALING, ONLY_LINK, RIVAL, BLOCKING = (
    techniques.ALL
)
UNLIMITED = 100  # the need of an unnumbered island
MOST_LINKS_TO_MARK = 1_500  # each costs a look at the whole board; a what-if finds the same


class Deducer(Flat):
    """
    drawn[link], limit[link]    the bridges so far, and the most that it may have
    blockers[link]              how many drawn links cross it
    need[island]                the bridges that it still lacks
    room[link]                  how many more it can take, by counting and crossing
    tight[link]                 the same, if no group may be sealed off and no loop closed

    An entry (link, low, max_bridges) draws bridges, and (link, 0, high) is a mark.
    """

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.connected = rules.connected
        self.no_loops = rules.no_loops
        self.max_bridges = rules.max_bridges
        self.drawn = self.ints(board.link_count, 0)
        self.limit = self.ints(board.link_count, rules.max_bridges)
        self.blockers, self.room = self.ints(board.link_count, 0), self.ints(board.link_count, 0)
        self.tight = self.ints(board.link_count, 0)
        self.need = self.ints(board.island_count, UNLIMITED)
        self.groups = UnionFind(board.island_count)
        self.group_need = self.ints(board.island_count, 0)
        self.group_size = self.ints(board.island_count, 0)
        self.exit_count = self.ints(board.island_count, 0)
        self.last_exit = self.ints(board.island_count, 0)
        self.order, self.lowest = self.ints(board.island_count, 0), self.ints(board.island_count, 0)
        self.way_in, self.tried = self.ints(board.island_count, 0), self.ints(board.island_count, 0)
        self.history: list[tuple[int, int, int]] = []
        self._read_clues()

    def _read_clues(self) -> None:
        board = self.board
        for island in range(board.island_count):
            self.need[island] = board.clue[island] or UNLIMITED

    def write(self, slot: int, low: int, high: int) -> bool:
        if low and not 0 < low - self.drawn[slot] <= self._room(slot):
            return False
        if not low and not self.drawn[slot] <= high < self.limit[slot]:
            return False
        self.history.append((slot, self.drawn[slot], self.limit[slot]))
        if low:
            self._draw(slot, low)
        else:
            self.limit[slot] = high
        return True

    def holds(self, entry: Move) -> bool:
        link, low, high = entry
        return low <= self.drawn[link] if low else self.drawn[link] + self._room(link) <= high

    def is_mark(self, entry: Move) -> bool:
        return not entry[1]

    def written(self) -> int:
        return len(self.history)

    def undo(self, written: int) -> None:
        while len(self.history) > written:
            link, drawn, limit = self.history.pop()
            self._draw(link, drawn)
            self.limit[link] = limit

    def _draw(self, link: int, count: int) -> None:
        board = self.board
        for end in range(2 * link, 2 * link + 2):
            self.need[board.ends[end]] -= count - self.drawn[link]
        for k in range(board.first[link], board.first[link + 1]):
            self.blockers[board.crossed[k]] += min(count, 1) - min(self.drawn[link], 1)
        self.drawn[link] = count

    def _room(self, link: int) -> int:
        if self.blockers[link]:
            return 0
        ends = self.board.ends
        free = self.limit[link] - self.drawn[link]
        return min(free, self.need[ends[2 * link]], self.need[ends[2 * link + 1]])

    def findings(self, level: int, slot: int = -1) -> list[Finding]:
        found: list[Finding] = []
        if not self._survey(found, level):
            return [found.pop()]
        if level == MARKING and self.board.link_count <= MOST_LINKS_TO_MARK:
            self._find_blocking(found, slot)
        return found

    def _survey(self, found: list[Finding], level: int) -> bool:
        """False on a contradiction, which is then the last finding."""
        for link in range(self.board.link_count):
            self.room[link] = self.tight[link] = self._room(link)
        # Without a rule about groups there is less to know, and leftovers are the medium level.
        if not self._count(found, False, level > 0 or self.connected or self.no_loops):
            return False
        if level:
            self._find_rivals(found)
        if not level or not (self.connected or self.no_loops):
            return True
        if not self._form_groups(found) or not self._count(found, True, True):
            return False
        if not self.connected:
            return True
        self._find_sealing(found)
        return self._find_exits(found) and self._find_only_links(found)

    def _count(self, found: list[Finding], tightened: bool, leftovers: bool) -> bool:
        """A link must take what an island's other links cannot. False on a contradiction."""
        board, tight = self.board, self.tight
        for island in range(board.island_count):
            if not board.clue[island] or not self.need[island]:
                continue
            spare = -self.need[island]
            lost = widest = 0
            for k in range(4 * island, 4 * island + board.degree[island]):
                link = board.links[k]
                spare += tight[link]
                widest = max(widest, tight[link])
                lost += self.room[link] - tight[link]
            if widest <= spare or (tightened and not lost):
                continue
            technique = ISOLATION if tightened else LEFTOVER if spare > 0 else COUNTING
            if technique == LEFTOVER and not leftovers:
                continue
            entries = []
            for k in range(4 * island, 4 * island + board.degree[island]):
                link = board.links[k]
                if tight[link] > spare >= 0:
                    entries.append((link, self.drawn[link] + tight[link] - spare, self.max_bridges))
            found.append(Finding(technique, self._effort(island), island, entries))
            if spare < 0:
                return False
        return True

    def _effort(self, island: int) -> int:
        """Fewer neighbours are easier to take in, and a crossing is one more thing to see."""
        board = self.board
        effort = board.degree[island]
        for k in range(4 * island, 4 * island + board.degree[island]):
            if self.blockers[board.links[k]]:
                return effort + 4
        return effort

    def _find_rivals(self, found: list[Finding]) -> None:
        """Two islands share two neighbours. What one must take from them, the other cannot have."""
        board = self.board
        for island in range(board.island_count):
            if not board.clue[island] or not self.need[island]:
                continue
            first, last = 4 * island, 4 * island + board.degree[island]
            for i in range(first, last):
                for j in range(i + 1, last):
                    one, other = board.links[i], board.links[j]
                    rival = self.rival(island, one, other)
                    if rival < 0:
                        continue
                    near, far = board.across(one, island), board.across(other, island)
                    spare = self.left_by(rival, near, far) - self.need[island]
                    if spare + self.need[island] >= self.room[one] + self.room[other]:
                        continue
                    for k in range(first, last):
                        if k != i and k != j:
                            spare += self.room[board.links[k]]
                    for k in range(first, last):
                        link = board.links[k]
                        if k != i and k != j and self.room[link] > max(spare, 0):
                            low = self.drawn[link] + self.room[link] - max(spare, 0)
                            entries = [(link, low, self.max_bridges)]
                            found.append(Finding(RIVAL, 0, island, entries, (one, other)))

    def rival(self, island: int, one: int, other: int) -> int:
        """The numbered island across the corner that two open links make, or -1."""
        board = self.board
        if not self.room[one] or not self.room[other]:
            return -1
        near, far = board.across(one, island), board.across(other, island)
        for i in range(4 * near, 4 * near + board.degree[near]):
            rival = board.across(board.links[i], near)
            if rival != island and board.clue[rival] and self.need[rival]:
                for j in range(4 * far, 4 * far + board.degree[far]):
                    if board.across(board.links[j], far) == rival:
                        return rival
        return -1

    def left_by(self, rival: int, one: int, other: int) -> int:
        """How many bridges two islands have to spare, once the rival has what it must have."""
        board = self.board
        claim = self.need[rival]
        for k in range(4 * rival, 4 * rival + board.degree[rival]):
            neighbour = board.across(board.links[k], rival)
            if neighbour != one and neighbour != other:
                claim -= self.room[board.links[k]]
        return self.need[one] + self.need[other] - max(claim, 0)

    def _form_groups(self, found: list[Finding]) -> bool:
        """Take from `tight` the bridge that would close a loop or seal off a group."""
        board, groups = self.board, self.groups
        groups.reset()
        for link in range(board.link_count):
            one, other = board.ends[2 * link], board.ends[2 * link + 1]
            if self.drawn[link] and not groups.join(one, other) and self.no_loops:
                found.append(Finding(CLOSED_LOOP, 0, one, []))
                return False
        for island in range(board.island_count):
            self.group_need[island] = self.group_size[island] = self.exit_count[island] = 0
            root = groups.root(island)
            self.group_need[root] += self.need[island]
            self.group_size[root] += 1
        for link in range(board.link_count):
            if not self.room[link]:
                continue
            one = groups.root(board.ends[2 * link])
            other = groups.root(board.ends[2 * link + 1])
            need, size = self.group_need[one], self.group_size[one]
            if one != other:
                need += self.group_need[other]
                size += self.group_size[other]
            if self.no_loops and one == other and not self.drawn[link]:
                self.tight[link] = 0
            elif self.connected and need == 2 * self.room[link] and size < board.island_count:
                self.tight[link] -= 1
        return True

    def _find_exits(self, found: list[Finding]) -> bool:
        """A group with one way out must take it."""
        board, groups = self.board, self.groups
        for end in range(2 * board.link_count):
            root = groups.root(board.ends[end])
            if self.room[end >> 1] and root != groups.root(board.ends[end ^ 1]):
                self.exit_count[root] += 1
                self.last_exit[root] = end >> 1
        for root in range(board.island_count):
            size = self.group_size[root]
            if 0 < size < board.island_count and self.exit_count[root] < 2:
                entries = [(self.last_exit[root], 1, self.max_bridges)] * self.exit_count[root]
                found.append(Finding(ONLY_EXIT, size, root, entries))
                if not entries:
                    return False
        return True

    def _find_sealing(self, found: list[Finding]) -> None:
        """An island needs a link if, without it, it would use up all that its neighbours need."""
        board, groups = self.board, self.groups
        for island in range(board.island_count):
            if not board.clue[island] or not self.need[island]:
                continue
            first, last = 4 * island, 4 * island + board.degree[island]
            for spared in range(first, last):
                link = board.links[spared]
                if not self.room[link]:
                    continue
                root = groups.root(island)
                need, size = self.group_need[root], self.group_size[root]
                for k in range(first, last):
                    other = self._group_across(k, spared)
                    earlier = first
                    while self._group_across(earlier, spared) != other:
                        earlier += 1
                    if other >= 0 and other != root and earlier == k:
                        need += self.group_need[other]
                        size += self.group_size[other]
                if need == 2 * self.need[island] and size < board.island_count:
                    entry = (link, self.drawn[link] + 1, self.max_bridges)
                    found.append(Finding(SEALING, size, island, [entry]))

    def _group_across(self, k: int, spared: int) -> int:
        """The group that `board.links[k]` leads to; -1 if it is closed or is the spared one."""
        link = self.board.links[k]
        if k == spared or not self.room[link]:
            return -1
        return self.groups.root(self.board.across(link, k >> 2))

    def _find_only_links(self, found: list[Finding]) -> bool:
        """The only link between two parts needs a bridge. Tarjan's search for cut edges."""
        board, order, lowest = self.board, self.order, self.lowest
        if not board.island_count:
            return True
        for island in range(board.island_count):
            order[island] = self.tried[island] = 0
        island = 0
        count = order[0] = lowest[0] = 1
        self.way_in[0] = -1
        while island or self.tried[0] < board.degree[0]:
            if self.tried[island] < board.degree[island]:
                link = board.links[4 * island + self.tried[island]]
                self.tried[island] += 1
                if link == self.way_in[island] or not (self.drawn[link] or self.room[link]):
                    continue
                other = board.across(link, island)
                if order[other]:
                    lowest[island] = min(lowest[island], order[other])
                else:
                    count += 1
                    order[other] = lowest[other] = count
                    self.way_in[other] = link
                    island = other
            else:
                link = self.way_in[island]
                if lowest[island] == order[island] and not self.drawn[link]:
                    size = count - order[island] + 1
                    size = min(size, board.island_count - size)
                    found.append(Finding(ONLY_LINK, size, island, [(link, 1, self.max_bridges)]))
                other = board.across(link, island)
                lowest[other] = min(lowest[other], lowest[island])
                island = other
        if count < board.island_count:
            found.append(Finding(ONLY_LINK, 0, 0, []))
        return count == board.island_count

    def _find_blocking(self, found: list[Finding], slot: int) -> None:
        """Mark a link if so many bridges there would at once starve an island or cut a part off."""
        for link in range(self.board.link_count):
            if 0 <= slot != link:
                continue
            drawn = self.drawn[link]
            high = most = drawn + self._room(link)
            while high > drawn and self._blocks(link, high):
                high -= 1
            if high < most:
                found.append(Finding(BLOCKING, 0, link, [(link, 0, high)]))
        self._survey([], 1)

    def _blocks(self, link: int, count: int) -> bool:
        drawn = self.drawn[link]
        self._draw(link, count)
        possible = self._survey([], 1)
        self._draw(link, drawn)
        return not possible

    def splits(self) -> list[Split]:
        return [
            [(link, 0, self.drawn[link]), (link, self.drawn[link] + 1, self.max_bridges)]
            for link in range(self.board.link_count)
            if self._room(link)
        ]

    def remaining(self, solution: list[int]) -> list[Move]:
        return [
            (link, self.drawn[link] + 1, self.drawn[link] + self._room(link))
            for link in range(self.board.link_count)
            if solution[link] > self.drawn[link]
        ]

    # What the sentences need to see.

    def link_state(self, link: int) -> tuple[int, int, int, int]:
        return self.drawn[link], self.limit[link], self._room(link), self.tight[link]

    def is_hemmed_in(self, island: int) -> bool:
        """Whether a bridge blocks one of its links that would be open otherwise."""
        board = self.board
        for k in range(4 * island, 4 * island + board.degree[island]):
            link = board.links[k]
            is_open = self.drawn[link] < self.limit[link] and self.need[board.across(link, island)]
            if is_open and self.blockers[link]:
                return True
        return False

    def island_need(self, island: int) -> int:
        return self.need[island]

    def group(self, island: int) -> list[int]:
        root = self.groups.root(island)
        return [other for other in range(self.groups.size) if self.groups.root(other) == root]
