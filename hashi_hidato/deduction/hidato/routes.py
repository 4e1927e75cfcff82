"""The routes of a gap: the ways to lay its numbers that agree with the marks.

Only as many are tried as a player could take in. A gap with more tells nothing.
"""

from hashi_hidato.deduction.hidato.gaps import Gap, Routes
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat

MOST_ROUTES = 12
LONGEST = 40  # numbers in a gap
MOST_TRIES = 300  # cells entered, for all of a gap's routes
POCKET_TRIES = 40  # and to see that one first step leads nowhere


class RouteFinder(Flat):
    """
    least[cell], most[cell]    the cell's span in the gap at hand; most is 0 if it has none
    own[k], is_own[cell]       the cells kept for that gap, for k < own_count
    route[number], taken[cell]    the route so far
    uses[cell]                 how many of the routes pass through it
    always[number]             its cell in every route, or -1
    """

    def __init__(self, board: Board) -> None:
        self.board, self.has_links = board, bool(board.links)
        self.least, self.most = self.ints(board.area, 0), self.ints(board.area, 0)
        self.own, self.is_own = self.ints(board.area, 0), self.ints(board.area, 0)
        self.taken, self.uses = self.ints(board.area, 0), self.ints(board.area, 0)
        self.route, self.always = self.ints(board.size + 2, 0), self.ints(board.size + 2, 0)
        self.low = self.high = self.own_count = self.route_count = 0
        self.tries_left = self.routes_left = 0

    def routes_of(self, gap: Gap) -> Routes:
        if gap.routes is None:
            self._open(gap)
            gap.routes = self._agreed(gap) if self._list_routes() else self._starts(gap)
            for span in gap.spans:
                self.most[span.cell] = self.is_own[span.cell] = self.uses[span.cell] = 0
        return gap.routes

    def _open(self, gap: Gap) -> None:
        self.low, self.high = gap.low, gap.high
        self.route[gap.low], self.route[gap.high] = gap.start, gap.end
        for span in gap.spans:
            self.least[span.cell], self.most[span.cell] = span.first, span.last
        self.own_count = len(gap.own)
        for k, cell in enumerate(gap.own):
            self.own[k], self.is_own[cell] = cell, 1

    def _list_routes(self) -> bool:
        """Fill in `route_count`, `uses` and `always`. False if there is too much to try."""
        if self.high - self.low > LONGEST:
            return False
        for direction in range(1, -2, -2):
            end = self.low if direction > 0 else self.high
            if self.route[end] >= 0:
                self.route_count, self.routes_left, self.tries_left = 0, MOST_ROUTES, MOST_TRIES
                return self._extend(self.route[end], end + direction, direction, self.own_count)
        return False

    def _agreed(self, gap: Gap) -> Routes:
        count = self.route_count
        fixed, needed, visited = [], [], []
        for number in range(self.low + 1, self.high if count else 0):
            if self.always[number] >= 0 and gap.count(number) > 1:
                fixed.append((number, self.always[number]))
        for span in gap.spans:
            if self.uses[span.cell]:
                visited.append(span)
                if self.uses[span.cell] == count:
                    needed.append(span.cell)
        return Routes(count, fixed, needed, visited)

    def _starts(self, gap: Gap) -> Routes:
        """Of the ways out of a gap's end, all but one may soon come to nothing."""
        fixed = []
        for direction in range(1, -2, -2):
            number = self.low + 1 if direction > 0 else self.high - 1
            start = self._only_start(number, direction)
            if start == -1 or (start >= 0 and gap.count(number) > 1):
                fixed.append((number, start))
        return Routes(-1, fixed, [], gap.spans)

    def _only_start(self, number: int, direction: int) -> int:
        """The one cell by which a route may leave an end; -1 if there is none, -2 if several."""
        board = self.board
        end = self.route[number - direction]
        if end < 0:
            return -2
        start = -1
        for k in range(board.first[end], board.first[end + 1]):
            self.routes_left, self.tries_left = 0, POCKET_TRIES
            cell = board.neighbour[k]
            fits = self.least[cell] <= number <= self.most[cell]
            if fits and not self._enter(cell, number, direction, self.own_count):
                if start >= 0:
                    return -2
                start = cell
        return start

    def _extend(self, cell: int, number: int, direction: int, owed: int) -> bool:
        """Go on from a cell with this number, owing visits to own cells. False to give up."""
        board = self.board
        if owed > (self.high - number if direction > 0 else number - self.low):
            return True
        if not self.low < number < self.high:
            return not self._keeps_links(number - direction) or self._record()
        for k in range(self.own_count):
            other = self.own[k]
            if not self.taken[other] and (
                self.most[other] < number if direction > 0 else self.least[other] > number
            ):
                return True
        neighbour, least, most, taken = board.neighbour, self.least, self.most, self.taken
        for k in range(board.first[cell], board.first[cell + 1]):
            other = neighbour[k]
            if (
                least[other] <= number <= most[other]
                and not taken[other]
                and not self._enter(other, number, direction, owed)
            ):
                return False
        return True

    def _enter(self, cell: int, number: int, direction: int, owed: int) -> bool:
        self.tries_left -= 1
        if self.tries_left < 0:
            return False
        self.route[number] = cell
        if self.has_links and not self._keeps_links(number - direction):
            return True
        self.taken[cell] = 1
        finished = self._extend(cell, number + direction, direction, owed - self.is_own[cell])
        self.taken[cell] = 0
        return finished

    def _keeps_links(self, number: int) -> bool:
        """Whether the cell of this number is linked only to those before and after it."""
        if self.has_links and self.low < number < self.high:
            board, cell = self.board, self.route[number]
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                if board.is_link[k] and self.route[number - 1] != other != self.route[number + 1]:
                    return False
        return True

    def _record(self) -> bool:
        if not self.routes_left:
            return False
        self.routes_left -= 1
        for number in range(self.low + 1, self.high):
            cell = self.route[number]
            self.uses[cell] += 1
            self.always[number] = -1 if self.route_count and self.always[number] != cell else cell
        self.route_count += 1
        return True
