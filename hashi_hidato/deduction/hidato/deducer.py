"""Finds the numbers that a player can be sure of. `sentences.py` puts them into words."""

from hashi_hidato.deduction.base import MARKING, Split
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.hidato import techniques
from hashi_hidato.deduction.hidato.gaps import Gap, Routes, Scarce
from hashi_hidato.deduction.hidato.routes import RouteFinder
from hashi_hidato.deduction.hidato.sheet import Sheet
from puzzle_model.base import Move
from puzzle_model.hidato.board import Board

LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL = (
    techniques.ALL
)
MOST_OPTIONS = 6  # that a what-if goes through


class Deducer(Sheet):
    """
    visitors[cell], visitor[cell]    how many gaps may have a route through it, and one's `low`
    is_inside[cell]                  it is a place of the subset at hand
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        Sheet.__init__(self, board, cells)
        self.finder = RouteFinder(board)
        self.visitors, self.visitor = self.ints(board.area, 0), self.ints(board.area, 0)
        self.is_inside = self.ints(board.area, 0)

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
        for gap in self.gaps:
            for number in gap.lone:
                effort = 4 * min(number - gap.low, gap.high - number) + gap.high - gap.low
                entries = [(cell, number, number) for cell in gap.places(number)]
                found.append(Finding(ONLY_PLACE, effort, number, entries))
                if not entries:
                    return False
        return True

    def _only_numbers(self, found: list[Finding]) -> bool:
        written = self.number
        for cell, spans in enumerate(self.spans):
            if written[cell] or len(spans) > 1:
                continue
            if not spans:
                found.append(Finding(ONLY_NUMBER, 0, cell, []))
                return False
            span = spans[0]
            if span.first == span.last:
                found.append(Finding(ONLY_NUMBER, 0, cell, [(cell, span.first, span.first)]))
        return True

    def _dead_ends(self, found: list[Finding]) -> bool:
        """The path enters and leaves a cell. If it has just two ways to do so, it takes both."""
        board, number = self.board, self.number
        for cell in range(board.area):
            if number[cell]:
                continue
            ways = 0
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                if not number[other] or self.has_loose_end(other):
                    ways += 1
                    if ways > 2:
                        break
            else:
                entries = self._fitting_both_ways(cell)
                if len(entries) < 2:
                    found.append(Finding(DEAD_END, ways, cell, entries))
                    if not entries:
                        return False
        return True

    def _fitting_both_ways(self, cell: int) -> list[Move]:
        """Up to two numbers for this cell whose predecessor and successor can both come by."""
        entries: list[Move] = []
        for span in self.spans[cell]:
            number = span.first
            while number <= span.last:
                before, after = self._ways_for(cell, number - 1), self._ways_for(cell, number + 1)
                if before and after and (before != after or before & (before - 1)):
                    entries.append((cell, number, number))
                    if len(entries) == 2:
                        return entries
                number += span.stride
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
        visitors, visitor = self.visitors, self.visitor
        for cell in range(self.board.area):
            visitors[cell] = 0
        for gap in self.gaps:
            routes = self.finder.routes_of(gap)
            if routes.count < 0:
                possible = self._pockets(found, gap, routes)
            else:
                possible = self._agreed(found, gap, routes, marking)
            if not possible:
                return False
            for span in routes.visited:
                visitors[span.cell] += 1
                visitor[span.cell] = gap.low
        return self._only_runs(found, marking)

    def _agreed(self, found: list[Finding], gap: Gap, routes: Routes, marking: bool) -> bool:
        """What all the routes of a gap have in common: a number's place, or else a cell."""
        first, last = gap.low + 1, gap.high - 1
        effort = routes.count + last - first
        if not routes.count:
            found.append(Finding(ONLY_ROUTE, effort, first, []))
            return False
        for number, cell in routes.fixed:
            found.append(Finding(ONLY_ROUTE, effort, number, [(cell, number, number)]))
        if marking and first < last:
            # A mark is news only where another gap can reach.
            marks = [(cell, first, last) for cell in routes.needed if len(self.spans[cell]) > 1]
            if marks:
                found.append(Finding(CUT_CELL, effort, first, marks))
        return True

    def _pockets(self, found: list[Finding], gap: Gap, routes: Routes) -> bool:
        """Where the routes are too many to list, their first steps may still be few."""
        for number, cell in routes.fixed:
            if cell < 0:
                found.append(Finding(POCKET, 0, number, []))
                return False
            effort = gap.count(number)
            found.append(Finding(POCKET, effort, number, [(cell, number, number)]))
        return True

    def _only_runs(self, found: list[Finding], marking: bool) -> bool:
        """A cell that the routes of just one gap can visit is kept for that gap."""
        marks: dict[int, list[Move]] = {}
        written, visitors = self.number, self.visitors
        for cell in range(self.board.area):
            if written[cell] or visitors[cell] > 1:
                continue
            if not visitors[cell]:
                found.append(Finding(ONLY_RUN, 0, cell, []))
                return False
            gap = self.gap_around(self.visitor[cell] + 1)
            first, last = gap.low + 1, gap.high - 1
            if marking and first < last and cell not in gap.own:
                marks.setdefault(first, []).append((cell, first, last))
        for lowest, entries in marks.items():
            found.append(Finding(ONLY_RUN, 0, lowest, entries))
        return True

    def _subsets(self, found: list[Finding]) -> bool:
        """If k numbers have only k cells between them, no other number can have one of those."""
        for gap in self.gaps:
            for scarce in gap.scarce:
                size = len(scarce.places)
                if size < 2:
                    continue
                self._set_inside(scarce.places, 1)
                inside = self._count_inside(scarce)
                if inside == size:
                    for entry in self._driven_out(scarce.places):
                        found.append(Finding(SUBSET, size, scarce.number, [entry]))
                self._set_inside(scarce.places, 0)
                if inside > size:
                    found.append(Finding(SUBSET, size, scarce.number, []))
                    return False
        return True

    def _set_inside(self, cells: tuple[int, ...], flag: int) -> None:
        for cell in cells:
            self.is_inside[cell] = flag

    def _count_inside(self, scarce: Scarce) -> int:
        """How many numbers have no places but this one's."""
        count = 0
        for cell in scarce.places:
            for other in self.scarce[cell]:
                if other.last <= scarce.last and self._all_inside(other.places):
                    count += 1
        return count

    def _all_inside(self, cells: tuple[int, ...]) -> bool:
        for cell in cells:  # noqa: SIM110
            if not self.is_inside[cell]:
                return False
        return True

    def _driven_out(self, cells: tuple[int, ...]) -> list[Move]:
        """The numbers that have some of these places, and just one more."""
        entries = []
        for cell in cells:
            for span in self.spans[cell]:
                gap, number = self.gap_around(span.first), span.first
                while number <= span.last:
                    if gap.count(number) <= len(cells) + 1:
                        place = self._only_place_outside(gap, number)
                        if place >= 0 and (place, number, number) not in entries:
                            entries.append((place, number, number))
                    number += span.stride
        return entries

    def _only_place_outside(self, gap: Gap, number: int) -> int:
        """Or -1."""
        place = -1
        for span in gap.spans:
            if span.holds(number) and not self.is_inside[span.cell]:
                if place >= 0:
                    return -1
                place = span.cell
        return place

    def splits(self) -> list[Split]:
        """The places of a number, and the numbers of a cell."""
        self.look()
        splits: list[Split] = []
        for gap in self.gaps:
            for number in range(gap.low + 1, gap.high):
                if 2 <= gap.count(number) <= MOST_OPTIONS:
                    splits.append([(cell, number, number) for cell in gap.places(number)])
        for cell in range(self.board.area):
            count = 0
            for span in self.spans[cell]:
                count += (span.last - span.first) // span.stride + 1
            if 2 <= count <= MOST_OPTIONS:
                splits.append([(cell, n, n) for n in self.numbers_for(cell)])
        return splits
