"""Local search for a board with a few clues (at least one), by annealing at one temperature.

Two sentinel cells, which touch every other, stand before the first number and after the last.
Each cell is joined to two neighbours, and each sentinel to one. That covers the board with a path
and perhaps some cycles, however the holes lie. A move swaps the edges of an alternating cycle, so
the board stays covered. The cost is zero once the path meets each clue at its number, with no
cycle left. Failing to get there proves nothing.
"""

from math import log

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat

CYCLE, WRONG_ORDER = 38, 75  # the cost of a cycle with no clue, and of joining the wrong two clues
WRONG_LENGTH = 15  # times the logarithm of the miss, so that a far miss is no barrier
TEMPERATURE = 8  # the mean rise in cost that is accepted
LONGEST_WALK = 40
END_ODDS = 9  # one move in so many shifts an end of the path
SENTINEL_ODDS = 3  # the walk of such a move tries a sentinel at one step in so many
FREE, UNUSED = -1, -2


class PathAnnealer(Flat):
    """A cell has two ports, 2 * cell and 2 * cell + 1. The sentinels follow the board's cells.

    clue[cell]                          one more than on the board, so that a sentinel can be 1
    mate[port]                          the port at the other end of its edge, FREE or UNUSED
    is_pinned[port]                     its edge is a link, or joins consecutive clues
    rank[cell]                          how many clues are lower
    undo_port[k], undo_mate[k]          the changes of the latest move
    """

    def __init__(self, board: Board, cells: list[int], rng: Rng) -> None:
        self.board, self.rng = board, rng
        clues = [number + (number > 0) for number in cells] + [1, board.size + 2]
        self.clue, count = self.ints_from(clues), len(clues)
        self.mate, self.is_pinned = self.ints(2 * count, FREE), self.ints(2 * count, 0)
        self.rank, self.seen_in = self.ints(count, 0), self.ints(count, 0)
        self.undo_port = self.ints(3 * LONGEST_WALK + 2, 0)
        self.undo_mate = self.ints(3 * LONGEST_WALK + 2, 0)
        misses = [round(WRONG_LENGTH * log(1 + miss)) for miss in range(board.size + 1)]
        self.miss_cost = self.ints_from(misses)
        self.undo_count = self.round = self.work = 0
        self.cost = -1  # until the board is covered
        given = sorted([(number, cell) for cell, number in enumerate(clues) if number > 0])
        for rank, (_, cell) in enumerate(given):
            self.rank[cell] = rank
        self.lowest = given[1][1]  # the cell of the lowest clue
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
        numbers = [min(self.clue[cell], 0) for cell in range(self.board.area)]
        port = 2 * self.board.area
        for number in range(1, self.board.size + 1):
            port = self.mate[port ^ 1]
            numbers[port >> 1] = number
        return numbers

    def _pin_known_edges(self) -> bool:
        """False if a cell has too many."""
        board, mate = self.board, self.mate
        mate[2 * board.area] = mate[2 * board.area + 2] = UNUSED
        for cell in range(board.area):
            if board.is_hole[cell]:
                mate[2 * cell] = mate[2 * cell + 1] = UNUSED
            for other in range(board.area, board.area + 2):
                if self._is_step(cell, other) and not self._pin(cell, other):
                    return False
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                is_known = board.is_link[k] or self._is_step(cell, other)
                if cell < other and is_known and not self._pin(cell, other):
                    return False
        return True

    def _is_step(self, cell: int, other: int) -> bool:
        here, there = self.clue[cell], self.clue[other]
        return here > 0 and there > 0 and abs(here - there) == 1

    def _pin(self, cell: int, other: int) -> bool:
        """False if one of them has no free port."""
        port, target = self._any_port(cell), self._any_port(other)
        if self.mate[port] != FREE or self.mate[target] != FREE:
            return False
        self.mate[port], self.mate[target] = target, port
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
        for port in range(2 * self.board.area + 4):
            if self.mate[port] == FREE:
                is_covered, self.undo_count = False, 0
                self._walk(port, True)
        return is_covered

    def _walk(self, port: int, moves_ends: bool) -> bool:
        """Join a free port to a neighbour, whose old mate goes on. True if another was free."""
        mate = self.mate
        for _ in range(LONGEST_WALK):
            self.work += 2
            other = self._any_neighbour(port >> 1, moves_ends)
            if other < 0:
                continue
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

    def _any_neighbour(self, cell: int, moves_ends: bool) -> int:
        """A sentinel only if the walk moves ends; -1 if the draw is of no use."""
        board = self.board
        if cell >= board.area:
            other = self.rng.below(board.area)
            return other if self._may_be_end(other, cell) else -1
        if moves_ends and not self.rng.below(SENTINEL_ODDS):
            other = board.area + self.rng.below(2)  # either, or the path could never turn round
            return other if self._may_be_end(cell, other) else -1
        degree = board.degree(cell)
        return board.neighbour[board.first[cell] + self.rng.below(degree)] if degree else -1

    def _may_be_end(self, cell: int, sentinel: int) -> bool:
        """On a chessboard no move changes the colour of an end, so it must be right at once."""
        board, lowest = self.board, self.lowest
        steps = abs(self.clue[sentinel] - self.clue[lowest]) - 1
        return not board.two_coloured or board.colour(cell) ^ board.colour(lowest) == steps % 2

    def _set(self, port: int, mate: int) -> None:
        self.undo_port[self.undo_count], self.undo_mate[self.undo_count] = port, self.mate[port]
        self.undo_count += 1
        self.mate[port] = mate

    def _move(self) -> None:
        """Cut an edge, walk until its ends are served again, and judge by Metropolis's rule."""
        self.work += 2
        if self.rng.below(END_ODDS):
            port = self.rng.below(2 * self.board.area)
        else:
            port = self.mate[2 * (self.board.area + self.rng.below(2)) + 1]
        other = self.mate[port]
        if other == UNUSED or self.is_pinned[port]:
            return
        self.undo_count = 0
        self._set(port, FREE)
        self._set(other, FREE)
        if self._walk(port, other >= 2 * self.board.area) and self.mate[port] != other:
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
        for cell in range(board.area + 2):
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
