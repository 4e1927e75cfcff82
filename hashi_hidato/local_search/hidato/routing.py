"""Local search for sparse boards by negotiated routing, as used for the wires of a chip.

Each gap has a route between its two clues, which may be too short, and may share cells with others.
The routes start as short as they can be and are untangled while there is still room. Then shared
cells get dearer, empty ones cheaper, and length is worth more to a route that lacks it. Windows of
the routes are laid again, until every cell is used once. A link that no route takes is worth more
in each round. Failing to get there proves nothing.
"""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat

SHARING = 300  # the cost of a cell, for each route already in it
PRICE_STEP, BONUS_STEP = 24, 12  # at most; steps of random size free a stuck route sooner
SHORTEST_MEMORY = 300  # rounds between two fadings of the prices; more on a large board
UNTANGLING = 200  # rounds, at most
PATIENCE = 10  # rounds for each cell; without progress for so long, two routes must be crossing
LINK_REWARD, MOST_REWARD = 100, 2_000  # for a step along a link: at first, and at most
NOISE = 3  # added at random to each step, to break ties
SHORT_WINDOW, LONG_WINDOW, LONG_ODDS = 4, 13, 12  # one window in so many may be long
GROWTH = 2  # cells that a window may gain
LONGEST_UNTANGLED = 30
FREE_END = -1


class NegotiatedRouter(Flat):
    """
    route[origin[gap] + k]    a clue for k = 0, then length[gap] cells, then a clue or FREE_END
    low[gap], high[gap]       the numbers of those clues. The gap before the first runs downwards
    load[cell], price[cell], bonus[gap]
    gap_sum[cell]             of the gaps whose routes use it; under a load of 1 it names the gap
    due_in[gap]               a round in which its route is short, or has trouble beside it
    is_barred[cell]           a clue, or on the route that is being extended
    reward[k], taken_in[k]    for the step to board.neighbour[k], if a link: its worth, and a round
    step_cell[step], step_cost[step], step_before[step]    the tree of routes for one window
    """

    def __init__(self, board: Board, cells: list[int], rng: Rng) -> None:
        self.board, self.rng = board, rng
        self.clue = self.ints_from(cells)
        cell_of = {number: cell for cell, number in enumerate(cells) if number > 0}
        given = sorted(cell_of)
        gaps = [(given[0], 0), *zip(given, [*given[1:], board.size + 1], strict=True)]
        gaps = [(low, high) for low, high in gaps if abs(high - low) > 1]
        self.gap_count = len(gaps)
        self.low = self.ints_from([low for low, _ in gaps])
        self.high = self.ints_from([high for _, high in gaps])
        self.start = self.ints_from([cell_of[low] for low, _ in gaps])
        self.goal = self.ints_from([cell_of.get(high, FREE_END) for _, high in gaps])
        self.origin, self.length = self.ints(len(gaps) + 1, 0), self.ints(len(gaps), 0)
        self.bonus = self.ints(len(gaps), 0)
        self.route = self.ints(board.size + 2 * len(gaps), 0)
        self.load, self.price = self.ints(board.area, 0), self.ints(board.area, 0)
        self.has_links = bool(board.links)
        self.reward = self.ints(self.board.first[board.area] + 1, 0)
        self.taken_in = self.ints(self.board.first[board.area] + 1, 0)
        self.troubled_in = self.ints(board.area, -1)  # the last round with trouble at or beside it
        self.gap_sum, self.due_in = self.ints(board.area, 0), self.ints(len(gaps) + 1, -1)
        self.step_at, self.is_barred = self.ints(board.area, 0), self.ints_from(cells)
        steps = board.area + LONGEST_UNTANGLED * min(board.area, (2 * LONGEST_UNTANGLED + 1) ** 2)
        self.step_cell, self.step_cost = self.ints(steps, 0), self.ints(steps, 0)
        self.step_before = self.ints(steps, 0)
        self.round = self.work = self.step_count = self.fewest_troubles = 0
        self.untangled_by = self.restart_at = 0

    def run(self, work: int) -> bool:
        """Go on for about this much work. True once the routes are a solution."""
        stop = self.work + work
        while self.work < stop:
            if self.round >= self.restart_at and not self._restart():
                return False
            if not self._adjust_prices():
                return True
            for gap in range(self.gap_count):
                if self.due_in[gap] >= self.round:
                    self._reroute_near_trouble(gap)
        return False

    def values(self) -> list[int]:
        numbers = [self.clue[cell] for cell in range(self.board.area)]
        for gap in range(self.gap_count):
            direction = 1 if self.high[gap] else -1
            for k in range(1, self.length[gap] + 1):
                numbers[self.route[self.origin[gap] + k]] = self.low[gap] + direction * k
        return numbers

    def _lack(self, gap: int) -> int:
        return abs(self.high[gap] - self.low[gap]) - 1 - self.length[gap]

    def _restart(self) -> bool:
        """Lay the shortest routes. False if two clues are too far apart."""
        for cell in range(self.board.area):
            self.load[cell] = 1 if self.clue[cell] else 0
            self.price[cell] = self.gap_sum[cell] = 0
        for k in range(self.board.first[self.board.area]):
            self.reward[k] = LINK_REWARD * self.board.is_link[k]
        for gap in range(self.gap_count):
            self.origin[gap + 1] = self.origin[gap] + abs(self.high[gap] - self.low[gap]) + 1
            self.length[gap], self.bonus[gap] = 0, -10
            self.route[self.origin[gap]] = self.start[gap]
            self.gap_sum[self.start[gap]], self.due_in[gap] = gap, self.round + 1
            if self.goal[gap] != FREE_END and not self._lay_shortest(gap):
                return False
            self.route[self.origin[gap] + self.length[gap] + 1] = self.goal[gap]
        self.untangled_by = self.round + UNTANGLING
        self.fewest_troubles = self.board.area + 1
        return True

    def _lay_shortest(self, gap: int) -> bool:
        """A breadth-first search back from the goal, in which a step's cost is its distance."""
        board, step_cell = self.board, self.step_cell
        step_cell[0], self.step_cost[0], self.step_count = self.goal[gap], 0, 1
        step = 0
        while not board.touches(step_cell[step], self.start[gap]):
            for k in range(board.first[step_cell[step]], board.first[step_cell[step] + 1]):
                cell = board.neighbour[k]
                known = self.step_at[cell]
                if not self.clue[cell] and not (
                    known < self.step_count and step_cell[known] == cell
                ):
                    self.step_at[cell] = known = self.step_count
                    self.step_count += 1
                    step_cell[known], self.step_before[known] = cell, step
                    self.step_cost[known] = self.step_cost[step] + 1
            step += 1
            if step == self.step_count or self.step_cost[step] > self._lack(gap):
                return False
        self.work += 4 * self.step_count
        while step:
            self.length[gap] += 1
            self.route[self.origin[gap] + self.length[gap]] = step_cell[step]
            self._add_load(step_cell[step], gap, 1)
            step = self.step_before[step]
        return True

    def _adjust_prices(self) -> bool:
        """False if every cell is used once, and every link."""
        board, load, price = self.board, self.load, self.price
        self.round += 1
        self.work += 1 + board.area // 4
        if self.round % max(SHORTEST_MEMORY, board.area // 4) == 0:
            # Old prices can lock the routes in. Fading also keeps costs within a C int.
            for cell in range(board.area):
                price[cell] -= price[cell] >> 3
            for gap in range(self.gap_count):
                self.bonus[gap] -= self.bonus[gap] >> 3
        empty = shared = 0
        for cell in range(board.area):
            if load[cell] == 1:
                continue
            empty += not load[cell]
            shared += load[cell] > 1
            if load[cell] or self.round > self.untangled_by:
                change = 1 + self.rng.below(PRICE_STEP)
                price[cell] += change if load[cell] else -change
                self._mark_trouble(cell)
                for k in range(board.first[cell], board.first[cell + 1]):
                    self._mark_trouble(board.neighbour[k])
        if self.round == self.untangled_by or (self.round < self.untangled_by and not shared):
            self.untangled_by = self.round
            for cell in range(board.area):
                price[cell] = 0
        troubles = empty + (self._raise_rewards() if self.has_links else 0)
        if troubles < self.fewest_troubles:
            self.fewest_troubles = troubles
            self.restart_at = self.round + UNTANGLING + PATIENCE * board.area
        return troubles > 0

    def _raise_rewards(self) -> int:
        """Of the links that no route takes. Returns how many ends they have."""
        board, route, clue = self.board, self.route, self.clue
        self.work += 2 * board.area
        for gap in range(self.gap_count):
            for at in range(self.origin[gap], self.origin[gap] + self.length[gap] + 1):
                if route[at + 1] != FREE_END:
                    self.taken_in[board.edge(route[at], route[at + 1])] = self.round
                    self.taken_in[board.edge(route[at + 1], route[at])] = self.round
        missed = 0
        for cell in range(board.area):
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                if not board.is_link[k] or self.taken_in[k] == self.round:
                    continue
                if not (clue[cell] and clue[other] and abs(clue[cell] - clue[other]) == 1):
                    missed += 1
                    self.reward[k] = min(MOST_REWARD, self.reward[k] + BONUS_STEP)
                    self._mark_trouble(cell)
        return missed

    def _add_load(self, cell: int, gap: int, change: int) -> None:
        self.load[cell] += change
        self.gap_sum[cell] += change * gap

    def _mark_trouble(self, cell: int) -> None:
        self.troubled_in[cell] = self.round
        if self.load[cell] == 1:  # a route through a shared cell has another cell that says so
            self.due_in[self.gap_sum[cell]] = self.round

    def _reward(self, cell: int, other: int) -> int:
        if not self.has_links or other == FREE_END:
            return 0
        return self.reward[self.board.edge(cell, other)]

    def _reroute_near_trouble(self, gap: int) -> None:
        rng, origin = self.rng, self.origin[gap]
        wants_length = self.round > self.untangled_by and self._lack(gap) > 0
        if wants_length:
            self.bonus[gap] += 1 + rng.below(BONUS_STEP)
            if not self.length[gap]:
                self._reroute(gap, origin, 0)
        k = 1
        while k <= self.length[gap]:
            is_troubled = self.troubled_in[self.route[origin + k]] == self.round
            if is_troubled or (wants_length and not rng.below(4)):
                size = 1 + rng.below(SHORT_WINDOW if rng.below(LONG_ODDS) else LONG_WINDOW)
                if self.round < self.untangled_by and not rng.below(4):
                    size = LONGEST_UNTANGLED - GROWTH
                before = max(0, k - 1 - rng.below(size))
                self._reroute(gap, origin + before, min(size, self.length[gap] - before))
                k += 2
            k += 1
        self.due_in[gap] += self._lack(gap) > 0

    def _reroute(self, gap: int, anchor: int, size: int) -> None:
        """Replace the `size` cells after route[anchor], if a route is found that is no dearer."""
        route = self.route
        cost = NOISE * size + 1
        for k in range(anchor + 1, anchor + size + 1):
            self._add_load(route[k], gap, -1)
        for k in range(anchor + 1, anchor + size + 1):
            cost += self._entry_cost(route[k]) - self.bonus[gap]
        for k in range(anchor, anchor + size + 1):
            cost -= self._reward(route[k], route[k + 1])
        longest = size + min(GROWTH, self._lack(gap))
        step = self._cheapest_route(gap, route[anchor], route[anchor + size + 1], longest, cost)
        if step >= 0:
            growth = self._depth(step) - size
            self._shift(anchor + size + 1, self.origin[gap] + self.length[gap] + 2, growth)
            self.length[gap] += growth
            size += growth
            for k in range(anchor + size, anchor, -1):
                route[k] = self.step_cell[step]
                step = self.step_before[step]
        for k in range(anchor + 1, anchor + size + 1):
            self._add_load(route[k], gap, 1)

    def _shift(self, first: int, end: int, by: int) -> None:
        if by:
            self.work += (end - first) // 8
            for k in range(end - first):
                index = end - 1 - k if by > 0 else first + k
                self.route[index + by] = self.route[index]

    def _cheapest_route(self, gap: int, start: int, goal: int, longest: int, bound: int) -> int:
        """The last step of a route that costs less than `bound`, or -1.

        Each layer of steps keeps one route to each cell.
        """
        self.step_cell[0], self.step_cost[0], self.step_count = start, 0, 1
        best, layer = -1, 0
        for remaining in range(longest, -1, -1):
            next_layer = self.step_count
            for step in range(layer, next_layer):
                cell, cost = self.step_cell[step], self.step_cost[step]
                if (cost < bound or self.has_links) and self._arrives(cell, goal):
                    cost -= self._reward(cell, goal)
                    if cost < bound:
                        best, bound = step, cost
                if remaining:
                    self._extend(step, next_layer, goal, remaining, self.bonus[gap])
            layer = next_layer
        self.work += 10 * self.step_count
        return best

    def _arrives(self, cell: int, goal: int) -> bool:
        if goal == FREE_END:
            return True
        return self.board.fewest_steps(cell, goal) <= 1 and self.board.touches(cell, goal)

    def _extend(self, step: int, layer: int, goal: int, remaining: int, bonus: int) -> None:
        board, step_cell, step_cost = self.board, self.step_cell, self.step_cost
        self._mark_route(step, 1)
        so_far = step_cost[step] + self.rng.below(NOISE) - bonus
        for k in range(board.first[step_cell[step]], board.first[step_cell[step] + 1]):
            cell = board.neighbour[k]
            is_too_far = goal != FREE_END and board.fewest_steps(cell, goal) > remaining
            if self.is_barred[cell] | is_too_far:  # one branch to mispredict, and not two
                continue
            cost = so_far + self._entry_cost(cell) - self.reward[k]
            known = self.step_at[cell]
            if not (layer <= known < self.step_count and step_cell[known] == cell):
                known = self.step_at[cell] = self.step_count
                self.step_count += 1
                step_cell[known] = cell
            elif cost >= step_cost[known]:
                continue
            step_cost[known], self.step_before[known] = cost, step
        self._mark_route(step, 0)

    def _entry_cost(self, cell: int) -> int:
        # Sharing costs more with the price, so that a very cheap cell draws no crowd.
        price = self.price[cell]
        return price + (SHARING + (max(price, -price) >> 2)) * self.load[cell]

    def _mark_route(self, step: int, mark: int) -> None:
        while step:
            self.is_barred[self.step_cell[step]] = mark
            step = self.step_before[step]

    def _depth(self, step: int) -> int:
        depth = 0
        while step:
            depth += 1
            step = self.step_before[step]
        return depth
