"""Local search for sparse boards by negotiated routing, as used for the wires of a chip.

The numbers always form a walk through the clues, but it may use a cell twice and miss another.
Shared cells get dearer and empty ones cheaper, and short windows of the walk are laid again by
the cheapest route, until every cell is used once. Failing to get there proves nothing.
"""

from cython_backend.flat import Flat
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board

SHARING = 150  # the cost of a cell, for each number already in it
LARGEST_PRICE_STEP = 24  # steps of random size free a stuck walk sooner than equal ones
SHORTEST_MEMORY = 300  # rounds between two fadings of the prices; more on a large board
NOISE = 3  # added at random to each step, to break ties
LONGEST_WINDOW = 13
LONG_ODDS = 12  # one window in so many may be long; the others have 2 to 5 numbers
STEP_CAPACITY = 8192  # a window of L numbers takes at most (2k + 1)² steps for each k up to L


class NegotiatedRouter(Flat):
    """
    cell_of[number]    where the walk is
    given[number]      1 for a clue, and for 0 and size + 1, which end the first and last gap
    load[cell], price[cell]
    step_cell[step], step_cost[step], step_before[step]    the tree of routes for one window
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        self.board = board
        self.rng = Rng("router")
        self.clue = self.ints_from(cells)
        self.cell_of = self.ints(board.size + 2, -1)
        self.given = self.tiny_ints(board.size + 2)
        self.load, self.price = self.ints(board.area, 0), self.ints(board.area, 0)
        self.troubled_in = self.ints(board.area, 0)  # the last round with trouble at or beside it
        self.distance, self.queue = self.ints(board.area, 0), self.ints(board.area, 0)
        self.step_at, self.on_route = self.ints(board.area, 0), self.ints(board.area, 0)
        self.step_cell, self.step_cost = self.ints(STEP_CAPACITY, 0), self.ints(STEP_CAPACITY, 0)
        self.step_before = self.ints(STEP_CAPACITY, 0)
        self.round = self.work = self.laid_up_to = 0
        self._place_clues()

    def _place_clues(self) -> None:
        board = self.board
        self.given[0] = self.given[board.size + 1] = 1
        for cell in range(board.area):
            if self.clue[cell] > 0:
                self.given[self.clue[cell]] = 1
                self._occupy(self.clue[cell], cell)

    def run(self, work: int) -> bool:
        """Go on for about this much work. True once the walk is a solution."""
        stop = self.work + work
        while self.work < stop:
            if self.laid_up_to <= self.board.size:
                self._lay_next_gap()
            elif self._adjust_prices():
                self._reroute_near_trouble()
            else:
                return self._is_unbroken()
        return False

    def values(self) -> list[int]:
        numbers = [self.clue[cell] for cell in range(self.board.area)]
        for number in range(1, self.board.size + 1):
            numbers[self.cell_of[number]] = number
        return numbers

    def _occupy(self, number: int, cell: int) -> None:
        self.cell_of[number] = cell
        self.load[cell] += 1

    def _is_unbroken(self) -> bool:
        """Only clues that are too far apart leave a jump in the walk."""
        for number in range(1, self.board.size):
            if not self.board.touches(self.cell_of[number], self.cell_of[number + 1]):
                return False
        return True

    # The first walk

    def _lay_next_gap(self) -> None:
        low = self.laid_up_to
        high = low + 1
        while not self.given[high]:
            high += 1
        self.laid_up_to = high
        if not low:
            for number in range(high - 1, 0, -1):
                self._occupy(number, self._greedy_step(self.cell_of[number + 1], -1))
        elif high > self.board.size:
            for number in range(low + 1, high):
                self._occupy(number, self._greedy_step(self.cell_of[number - 1], -1))
        else:
            reached = self._measure_from(self.cell_of[high], high - low - 1)
            for number in range(low + 1, high):
                self._occupy(number, self._greedy_step(self.cell_of[number - 1], high - number))
            for k in range(reached):
                self.distance[self.queue[k]] = 0

    def _measure_from(self, start: int, limit: int) -> int:
        board, distance, queue = self.board, self.distance, self.queue
        queue[0] = start
        head, tail = 0, 1
        while head < tail and distance[queue[head]] < limit:
            cell = queue[head]
            head += 1
            for k in range(board.first[cell], board.first[cell + 1]):
                if not self.clue[board.neighbour[k]] and not distance[board.neighbour[k]]:
                    distance[board.neighbour[k]] = distance[cell] + 1
                    queue[tail] = board.neighbour[k]
                    tail += 1
        self.work += 4 * tail
        return tail

    def _greedy_step(self, here: int, steps_left: int) -> int:
        """The least used, most cramped neighbour that is not too far out; else stay `here`."""
        board = self.board
        best, best_cost = here, 1 << 30
        for k in range(board.first[here], board.first[here + 1]):
            cell = board.neighbour[k]
            if not self.clue[cell] and (steps_left < 0 or 0 < self.distance[cell] <= steps_left):
                cost = 10 * self.load[cell]
                for onward in range(board.first[cell], board.first[cell + 1]):
                    cost += not self.load[board.neighbour[onward]]
                if cost < best_cost:
                    best, best_cost = cell, cost
        return best

    # Negotiation

    def _adjust_prices(self) -> bool:
        """False if every cell is used once."""
        board = self.board
        self.round += 1
        self.work += 1 + board.area // 4
        any_trouble = False
        if self.round % max(SHORTEST_MEMORY, board.area // 4) == 0:
            # Old prices can lock the walk in. Fading also keeps costs within a C int.
            for cell in range(board.area):
                self.price[cell] -= self.price[cell] >> 3
        for cell in range(board.area):
            if self.load[cell] != 1 and not board.is_hole[cell]:
                any_trouble = True
                change = 1 + self.rng.below(LARGEST_PRICE_STEP)
                self.price[cell] += change if self.load[cell] else -change
                self.troubled_in[cell] = self.round
                for k in range(board.first[cell], board.first[cell + 1]):
                    self.troubled_in[board.neighbour[k]] = self.round
        return any_trouble

    def _reroute_near_trouble(self) -> None:
        rng, given = self.rng, self.given
        number = 1
        while number <= self.board.size:
            if not given[number] and self.troubled_in[self.cell_of[number]] == self.round:
                length = 2 + rng.below(4 if rng.below(LONG_ODDS) else LONGEST_WINDOW - 1)
                first = number
                for _ in range(rng.below(length)):
                    first -= not given[first - 1]
                while number - first + 1 < length and not given[number + 1]:
                    number += 1
                if first == 1:
                    self._reroute(number + 1, -1, number)
                else:
                    self._reroute(first - 1, 1, number - first + 1)
            number += 1

    def _reroute(self, anchor: int, direction: int, length: int) -> None:
        """Lay the `length` numbers beyond `anchor` again, by the cheapest route that is found."""
        for k in range(1, length + 1):
            self.load[self.cell_of[anchor + direction * k]] -= 1
        goal = self.cell_of[anchor + direction * (length + 1)]  # -1 at an end of the path
        step = self._cheapest_route(self.cell_of[anchor], goal, length)
        for k in range(length, 0, -1):
            number = anchor + direction * k
            if step:
                self._occupy(number, self.step_cell[step])
                step = self.step_before[step]
            else:
                self._occupy(number, self.cell_of[number])

    def _cheapest_route(self, start: int, goal: int, length: int) -> int:
        """The last step of the best route, or 0. Each layer keeps one route to each cell."""
        self.step_cell[0] = start
        self.step_count = 1
        layer = 0
        for remaining in range(length, 0, -1):
            next_layer = self.step_count
            for step in range(layer, next_layer):
                self._extend(step, next_layer, goal, remaining)
            layer = next_layer
        self.work += 10 * self.step_count
        best = 0
        for step in range(layer, self.step_count):
            arrives = goal < 0 or self.board.touches(self.step_cell[step], goal)
            if arrives and (not best or self.step_cost[step] < self.step_cost[best]):
                best = step
        return best

    def _extend(self, step: int, layer: int, goal: int, remaining: int) -> None:
        board, step_cell, step_cost = self.board, self.step_cell, self.step_cost
        self._count_route(step, 1)
        here = step_cell[step]
        so_far = step_cost[step] + self.rng.below(NOISE)
        for k in range(board.first[here], board.first[here + 1]):
            cell = board.neighbour[k]
            if self.clue[cell] or (goal >= 0 and board.fewest_steps(cell, goal) > remaining):
                continue
            cost = so_far + self._entry_cost(cell)
            known = self.step_at[cell]
            if not (layer <= known < self.step_count and step_cell[known] == cell):
                known = self.step_at[cell] = self.step_count
                self.step_count += 1
                step_cell[known] = cell
            elif cost >= step_cost[known]:
                continue
            step_cost[known] = cost
            self.step_before[known] = step
        self._count_route(step, -1)

    def _entry_cost(self, cell: int) -> int:
        price = self.price[cell]
        crowding = SHARING + (abs(price) >> 2)  # so that a very cheap cell draws no crowd
        return price + crowding * self.load[cell] + SHARING * self.on_route[cell]

    def _count_route(self, step: int, change: int) -> None:
        while step:
            self.on_route[self.step_cell[step]] += change
            step = self.step_before[step]
