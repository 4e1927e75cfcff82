"""Local search for a board with both ends and a few more clues, by annealing at one temperature.

Each cell is joined to two neighbours, and each end to one. That covers the board with a path and
perhaps some cycles, however the holes lie. A move swaps the edges of an alternating cycle, so the
board stays covered. The cost is zero once the path meets each clue at its number, with no cycle
left. Failing to get there proves nothing.
"""

from math import log

from cython_backend.flat import Flat
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board

CYCLE, WRONG_ORDER = 38, 75  # the cost of a cycle with no clue, and of joining the wrong two clues
WRONG_LENGTH = 15  # times the logarithm of the miss, so that a far miss is no barrier
TEMPERATURE = 8  # the mean rise in cost that is accepted
LONGEST_WALK = 40
FREE, UNUSED = -1, -2


class PathAnnealer(Flat):
    """A cell has two ports, 2 * cell and 2 * cell + 1.

    mate[port]                          the port at the other end of its edge, FREE or UNUSED
    is_pinned[port]                     its edge is a link, or joins consecutive clues
    rank[cell]                          how many clues are lower
    undo_port[k], undo_mate[k]          the changes of the latest move
    """

    def __init__(self, board: Board, cells: list[int], rng: Rng) -> None:
        self.board, self.rng = board, rng
        self.clue = self.ints_from(cells)
        self.mate, self.is_pinned = self.ints(2 * board.area, FREE), self.ints(2 * board.area, 0)
        self.rank, self.seen_in = self.ints(board.area, 0), self.ints(board.area, 0)
        self.undo_port = self.ints(3 * LONGEST_WALK + 2, 0)
        self.undo_mate = self.ints(3 * LONGEST_WALK + 2, 0)
        misses = [round(WRONG_LENGTH * log(1 + miss)) for miss in range(board.size + 1)]
        self.miss_cost = self.ints_from(misses)
        self.undo_count = self.round = self.work = 0
        self.cost = -1  # until the board is covered
        given = sorted([(number, cell) for cell, number in enumerate(cells) if number > 0])
        for rank, (number, cell) in enumerate(given):
            self.rank[cell] = rank
            if number in {1, board.size}:
                self.mate[2 * cell] = UNUSED
        self.start = given[0][1]
        self.can_succeed = self._pin_known_edges()

    def run(self, work: int) -> bool:
        """Go on for about this much work. True once the edges are a solution."""
        stop = self.work + work
        while self.can_succeed and self.cost and self.work < stop:
            if self.cost > 0:
                self._move()
            elif self._cover():
                self.cost = self._cost()
        return not self.cost

    def values(self) -> list[int]:
        numbers = [self.clue[cell] for cell in range(self.board.area)]
        port = 2 * self.start
        for number in range(2, self.board.size + 1):
            port = self.mate[port ^ 1]
            numbers[port >> 1] = number
        return numbers

    def _pin_known_edges(self) -> bool:
        """False if a cell has too many."""
        board, mate = self.board, self.mate
        for cell in range(board.area):
            if board.is_hole[cell]:
                mate[2 * cell] = mate[2 * cell + 1] = UNUSED
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                here, there = self.clue[cell], self.clue[other]
                is_step = here > 0 and there > 0 and abs(here - there) == 1
                if cell < other and (is_step or board.is_link[k]):
                    port, target = self._any_port(cell), self._any_port(other)
                    if mate[port] != FREE or mate[target] != FREE:
                        return False
                    mate[port], mate[target] = target, port
                    self.is_pinned[port] = self.is_pinned[target] = 1
        return True

    def _any_port(self, cell: int) -> int:
        """A free one, or else one whose edge may be taken, if there is such a port."""
        port = 2 * cell + self.rng.below(2)
        is_barred = self.mate[port] == UNUSED or self.is_pinned[port]
        return port ^ 1 if is_barred or self.mate[port ^ 1] == FREE else port

    def _cover(self) -> bool:
        """Walk from each free port. True if there was none."""
        is_covered = True
        self.work += self.board.area
        for port in range(2 * self.board.area):
            if self.mate[port] == FREE:
                is_covered, self.undo_count = False, 0
                self._walk(port)
        return is_covered

    def _walk(self, port: int) -> bool:
        """Join a free port to a neighbour, whose old mate goes on. True if another was free."""
        board, mate = self.board, self.mate
        for _ in range(LONGEST_WALK):
            self.work += 2
            cell = port >> 1
            if not board.degree(cell):
                break
            other = board.neighbour[board.first[cell] + self.rng.below(board.degree(cell))]
            target = self._any_port(other)
            loser = mate[target]
            if mate[port ^ 1] >> 1 == other or loser == UNUSED or self.is_pinned[target]:
                continue
            self._set(port, target)
            self._set(target, port)
            if loser == FREE:
                return True
            self._set(loser, FREE)
            port = loser
        return False

    def _set(self, port: int, mate: int) -> None:
        self.undo_port[self.undo_count], self.undo_mate[self.undo_count] = port, self.mate[port]
        self.undo_count += 1
        self.mate[port] = mate

    def _move(self) -> None:
        """Cut an edge, walk until its ends are served again, and judge by Metropolis's rule."""
        self.work += 2
        port = self.rng.below(2 * self.board.area)
        other = self.mate[port]
        if other == UNUSED or self.is_pinned[port]:
            return
        self.undo_count = 0
        self._set(port, FREE)
        self._set(other, FREE)
        if self._walk(port) and self.mate[port] != other:
            cost, allowed = self._cost(), self.cost
            while allowed < cost and self.rng.below(TEMPERATURE):
                allowed += 1
            if cost <= allowed:
                self.cost = cost
                return
        for k in range(self.undo_count - 1, -1, -1):
            self.mate[self.undo_port[k]] = self.undo_mate[k]

    def _cost(self) -> int:
        board, mate, seen_in = self.board, self.mate, self.seen_in
        self.round += 1
        self.work += board.area // 4
        cost = 0
        for cell in range(board.area):
            if self.clue[cell] > 0:
                cost += self._stretch_cost(2 * cell) + self._stretch_cost(2 * cell + 1)
                seen_in[cell] = self.round
        for cell in range(board.area):
            if not self.clue[cell] and seen_in[cell] != self.round:
                cost += CYCLE
                port = 2 * cell
                while seen_in[port >> 1] != self.round:
                    seen_in[port >> 1] = self.round
                    port = mate[port ^ 1]
        return cost

    def _stretch_cost(self, port: int) -> int:
        """Of the way from a clue's port to the next clue, unless it was met from there."""
        clue, start = self.clue, port >> 1
        port, steps = self.mate[port], 1
        if port == UNUSED or self.seen_in[port >> 1] == self.round:
            return 0
        while not clue[port >> 1]:
            self.seen_in[port >> 1] = self.round
            port = self.mate[port ^ 1]
            steps += 1
        if abs(self.rank[start] - self.rank[port >> 1]) != 1:
            return WRONG_ORDER
        return self.miss_cost[abs(steps - abs(clue[start] - clue[port >> 1]))]
