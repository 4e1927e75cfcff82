"""Finds the numbers that a player can be sure of. `sentences.py` puts them into words."""

from hashi_hidato.deduction.base import MARKING, Split
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.hidato import techniques
from hashi_hidato.deduction.hidato.routes import Routes
from puzzle_model.base import Move
from puzzle_model.hidato.board import Board

LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL = (
    techniques.ALL
)
MOST_OPTIONS = 6  # that a what-if goes through
LARGEST_SUBSET = 4


class Deducer(Routes):
    """
    visitors[cell], visitor[cell]    how many gaps may have a route through it, and one of them
    hits[number]                     how many cells of a subset it could take
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        Routes.__init__(self, board, cells)
        self.visitors, self.visitor = self.ints(board.area, 0), self.ints(board.area, 0)
        self.hits = self.ints(board.size + 2, 0)
        self.touched = self.ints(board.size + 2, 0)

    def findings(self, level: int, slot: int = -1) -> list[Finding]:
        found: list[Finding] = []
        self.look()
        possible = self._links(found) and self._only_places(found)
        possible = possible and self._only_numbers(found) and self._dead_ends(found)
        if possible and level:
            possible = self._routes(found, level == MARKING) and self._subsets(found)
        return found if possible else [found.pop()]

    def _links(self, found: list[Finding]) -> bool:
        """A cell that is linked to a written number holds the one before or the one after."""
        for link in range(len(self.board.links)):
            cell, other = self.board.links[link]
            if self.number[other]:
                cell, other = other, cell
            number = self.number[cell]
            if not number or (self.number[other] and abs(self.number[other] - number) == 1):
                continue
            entries = []
            for fitting in self.numbers_for(other):
                if abs(fitting - number) == 1:
                    entries.append((other, fitting, fitting))
            if len(entries) < 2:
                found.append(Finding(LINK, 0, link, entries))
                if not entries:
                    return False
        return True

    def _only_places(self, found: list[Finding]) -> bool:
        for gap in range(self.gap_count):
            low, high = self.gap_low[gap], self.gap_high[gap]
            for number in range(low + 1, high):
                if self.place_count[number] < 2:
                    effort = 4 * min(number - low, high - number) + high - low
                    entries = [(self.last_place[number], number, number)] * self.place_count[number]
                    found.append(Finding(ONLY_PLACE, effort, number, entries))
                    if not entries:
                        return False
        return True

    def _only_numbers(self, found: list[Finding]) -> bool:
        for cell in range(self.board.area):
            if not self.number[cell]:
                if self.first_span[cell] < 0:
                    found.append(Finding(ONLY_NUMBER, 0, cell, []))
                    return False
                number = self.only_number(cell)
                if number:
                    found.append(Finding(ONLY_NUMBER, 0, cell, [(cell, number, number)]))
        return True

    def _dead_ends(self, found: list[Finding]) -> bool:
        """The path enters and leaves a cell. If it has just two ways to do so, it takes both."""
        board = self.board
        for cell in range(board.area):
            if self.number[cell]:
                continue
            ways = 0
            for k in range(board.first[cell], board.first[cell + 1]):
                ways += self.has_loose_end(board.neighbour[k])
            if ways <= 2:
                entries = self._fitting_both_ways(cell)
                if len(entries) < 2:
                    found.append(Finding(DEAD_END, ways, cell, entries))
                    if not entries:
                        return False
        return True

    def _fitting_both_ways(self, cell: int) -> list[Move]:
        """Up to two numbers for this cell whose predecessor and successor can both come by."""
        entries: list[Move] = []
        span = self.first_span[cell]
        while span >= 0:
            number = self.span_low[span]
            while number <= self.span_high[span] and len(entries) < 2:
                before, after = self._ways_for(cell, number - 1), self._ways_for(cell, number + 1)
                if before and after and (before != after or before & (before - 1)):
                    entries.append((cell, number, number))
                number += self.stride
            span = self.next_span[span]
        return entries

    def _ways_for(self, cell: int, number: int) -> int:
        """A bit for each neighbour that holds this number or, if it is missing, is empty."""
        board = self.board
        if not 0 < number <= board.size:
            return -1  # past an end of the path, no neighbour is needed
        wanted = number if self.cell_of[number] >= 0 else 0
        ways = 0
        for k in range(board.degree(cell)):
            if self.number[board.neighbour[board.first[cell] + k]] == wanted:
                ways |= 1 << k
        return ways

    def _routes(self, found: list[Finding], marking: bool) -> bool:
        for cell in range(self.board.area):
            self.visitors[cell] = 0
        for gap in range(self.gap_count):
            self.open_gap(gap)
            listed = self.list_routes()
            possible = self._agreed(found, gap, marking) if listed else self._pockets(found)
            self.close_gap(gap)
            if not possible:
                return False
            for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
                cell = self.span_cell[span]
                if self.span_high[span] and (self.uses[cell] or not listed):
                    self.visitors[cell] += 1
                    self.visitor[cell] = gap
        return self._only_runs(found, marking)

    def _agreed(self, found: list[Finding], gap: int, marking: bool) -> bool:
        """What all the routes of a gap have in common: a number's place, or else a cell."""
        first, last = self.low + 1, self.high - 1
        effort = self.route_count + last - first
        if not self.route_count:
            found.append(Finding(ONLY_ROUTE, effort, first, []))
            return False
        for number in range(first, last + 1):
            if self.always[number] >= 0 and self.place_count[number] > 1:
                entries = [(self.always[number], number, number)]
                found.append(Finding(ONLY_ROUTE, effort, number, entries))
        if marking and first < last:
            marks = []
            for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
                cell = self.span_cell[span]
                if self.uses[cell] < self.route_count:
                    continue
                if self.next_span[self.first_span[cell]] >= 0:  # another gap can reach it
                    marks.append((cell, first, last))
            if marks:
                found.append(Finding(CUT_CELL, effort, first, marks))
        return True

    def _pockets(self, found: list[Finding]) -> bool:
        """Of the ways out of a gap's end, all but one may soon come to nothing."""
        for direction in range(1, -2, -2):
            number = self.low + 1 if direction > 0 else self.high - 1
            start = self.only_start(direction)
            if start == -1:
                found.append(Finding(POCKET, 0, number, []))
                return False
            if start >= 0 and self.place_count[number] > 1:
                found.append(
                    Finding(POCKET, self.place_count[number], number, [(start, number, number)])
                )
        return True

    def _only_runs(self, found: list[Finding], marking: bool) -> bool:
        """A cell that the routes of just one gap can visit is kept for that gap."""
        marks: dict[int, list[Move]] = {}
        for cell in range(self.board.area):
            if self.number[cell] or self.visitors[cell] > 1:
                continue
            if not self.visitors[cell]:
                found.append(Finding(ONLY_RUN, 0, cell, []))
                return False
            gap = self.visitor[cell]
            first, last = self.gap_low[gap] + 1, self.gap_high[gap] - 1
            if marking and first < last and not self.is_kept_for(cell, gap):
                marks.setdefault(first, []).append((cell, first, last))
        for lowest, entries in marks.items():
            found.append(Finding(ONLY_RUN, 0, lowest, entries))
        return True

    def _subsets(self, found: list[Finding]) -> bool:
        """If k numbers have only k cells between them, no other number can have one of those."""
        for number in range(1, self.board.size + 1):
            size = self.place_count[number]
            if not 2 <= size <= LARGEST_SUBSET:
                continue
            count = self._count_hits(number)
            inside = 0
            for k in range(count):
                inside += self.hits[self.touched[k]] == self.place_count[self.touched[k]]
            for k in range(count):
                other = self.touched[k]
                if inside == size and self.hits[other] == self.place_count[other] - 1:
                    (cell,) = set(self.places_for(other)).difference(self.places_for(number))
                    found.append(Finding(SUBSET, size, number, [(cell, other, other)]))
                self.hits[other] = 0
            if inside > size:
                found.append(Finding(SUBSET, size, number, []))
                return False
        return True

    def _count_hits(self, number: int) -> int:
        """Fill in `hits` for this number's places. Returns how many numbers are in `touched`."""
        gap = self.gap_of[number]
        count = 0
        for place in range(self.gap_start[gap], self.gap_start[gap + 1]):
            low = self.span_low[place]
            if not low <= number <= self.span_high[place] or (number - low) % self.stride:
                continue
            span = self.first_span[self.span_cell[place]]
            while span >= 0:
                other = self.span_low[span]
                while other <= self.span_high[span]:
                    if not self.hits[other]:
                        self.touched[count] = other
                        count += 1
                    self.hits[other] += 1
                    other += self.stride
                span = self.next_span[span]
        return count

    def splits(self) -> list[Split]:
        """The places of a number, and the numbers of a cell."""
        self.look()
        splits: list[Split] = []
        for number in range(1, self.board.size + 1):
            if 2 <= self.place_count[number] <= MOST_OPTIONS:
                splits.append([(cell, number, number) for cell in self.places_for(number)])
        for cell in range(self.board.area):
            numbers = self.numbers_for(cell)
            if 2 <= len(numbers) <= MOST_OPTIONS:
                splits.append([(cell, n, n) for n in numbers])
        return splits
