"""Finds the bridges that a player can be sure of. `sentences.py` puts them into words."""

from collections.abc import Sequence

from cython_backend.flat import Flat
from hashi_hidato.deduction.base import Entry, Finding
from hashi_hidato.deduction.hashi import techniques
from puzzle_model.base import Move
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.rules import Rules
from puzzle_model.union_find import UnionFind

COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP = techniques.ALL
NO_MORE = -1  # written to a link, this supposes that it gets no more bridges
UNLIMITED = 100  # the need of an unnumbered island


class Deducer(Flat):
    """
    drawn[link], limit[link]    the bridges so far, and the most that it may have
    blockers[link]              how many drawn links cross it
    need[island]                the bridges that it still lacks
    room[link]                  how many more it can take, by counting and crossing
    tight[link]                 the same, if no group may be sealed off and no loop closed
    """

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.connected = rules.connected
        self.no_loops = rules.no_loops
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
        self.history: list[tuple[int, int, int]] = []
        self._read_clues()

    def _read_clues(self) -> None:
        board = self.board
        for island in range(board.island_count):
            self.need[island] = board.clue[island] or UNLIMITED

    def write(self, slot: int, value: int) -> bool:
        if value != NO_MORE and not 0 < value - self.drawn[slot] <= self._room(slot):
            return False
        self.history.append((slot, self.drawn[slot], self.limit[slot]))
        if value == NO_MORE:
            self.limit[slot] = self.drawn[slot]
        else:
            self._draw(slot, value)
        return True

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

    def findings(self, level: int) -> list[Finding]:
        found: list[Finding] = []
        for link in range(self.board.link_count):
            self.room[link] = self.tight[link] = self._room(link)
        possible = self._count(found, False, level > 0)
        if possible and level and (self.connected or self.no_loops):
            possible = self._form_groups(found) and self._count(found, True, True)
            possible = possible and (not self.connected or self._find_exits(found))
        return found if possible else [found.pop()]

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
                    entries.append((link, self.drawn[link] + tight[link] - spare))
            found.append((technique, self._effort(island), island, entries))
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

    def _form_groups(self, found: list[Finding]) -> bool:
        """Take from `tight` the bridge that would close a loop or seal off a group."""
        board, groups = self.board, self.groups
        groups.reset()
        for link in range(board.link_count):
            one, other = board.ends[2 * link], board.ends[2 * link + 1]
            if self.drawn[link] and not groups.join(one, other) and self.no_loops:
                found.append((CLOSED_LOOP, 0, one, []))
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
                entries = [(self.last_exit[root], 1)] * self.exit_count[root]
                found.append((ONLY_EXIT, size, root, entries))
                if not entries:
                    return False
        return True

    def case_splits(self, solution: list[int]) -> list[tuple[Entry, Sequence[Entry]]]:
        return [((link, low), [(link, NO_MORE)]) for link, low, _ in self.remaining(solution)]

    def remaining(self, solution: list[int]) -> list[Move]:
        return [
            (link, self.drawn[link] + 1, self.drawn[link] + self._room(link))
            for link in range(self.board.link_count)
            if solution[link] > self.drawn[link]
        ]

    # What the sentences need to see.

    def link_state(self, link: int) -> tuple[int, int, int, int]:
        return self.drawn[link], self.limit[link], self._room(link), self.tight[link]

    def island_need(self, island: int) -> int:
        return self.need[island]

    def group(self, island: int) -> list[int]:
        root = self.groups.root(island)
        return [other for other in range(self.groups.size) if self.groups.root(other) == root]
