"""The gaps of a board, each with the places of its numbers. Each is worked out only once.

A gap depends only on the cells within its reach, and reasoning comes back to the same state of
those cells again and again. So gaps are remembered by that state, for all puzzles on one board.
What is remembered is in tuples, which the garbage collector soon stops looking at.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains
from puzzle_model.limits import MAX_VARIABLES

EMPTY, WRITTEN = 0, 1
State = int | tuple[int, int]  # of a cell: one of those, or the numbers that a mark keeps it for
TOO_EMPTY = "the board is too large and too empty to reason about"
MOST_REMEMBERED = 1_000_000  # places and cells, which take some tens of megabytes
LARGEST_SUBSET = 4


class Span:
    """The numbers of one gap that a cell can take."""

    def __init__(self, cell: int, first: int, last: int, stride: int) -> None:
        self.cell, self.first, self.last, self.stride = cell, first, last, stride

    def numbers(self) -> range:
        return range(self.first, self.last + 1, self.stride)

    def holds(self, number: int) -> bool:
        return self.first <= number <= self.last and not (number - self.first) % self.stride


class Scarce:
    """A number with few places, in order."""

    def __init__(self, number: int, places: list[int]) -> None:
        self.number, self.places = number, tuple(places)
        self.first, self.last = places[0], places[len(places) - 1]


class Routes:
    """What the routes of a gap have in common, as `routes.py` finds it.

    count      how many there are, or -1 if too many to list
    fixed      numbers, each with the one of its places that every route gives it; or with -1
    needed     the cells that every route visits
    visited    the spans that some route may visit
    """

    def __init__(
        self, count: int, fixed: list[tuple[int, int]], needed: list[int], visited: Sequence[Span]
    ) -> None:
        self.count, self.fixed = count, tuple(fixed)
        self.needed, self.visited = tuple(needed), tuple(visited)


class Reach:
    """The cells that a gap could use on a bare board, and its ends."""

    def __init__(self, cells: list[int]) -> None:
        self.cells = frozenset(cells)
        self.state_in = itemgetter(*cells)
        self.gaps: dict[object, Gap] = {}  # by the state of those cells


class Gap:
    """The numbers between `low` and `high`, which are written in `start` and `end`, or -1.

    spans                      one for each cell that it can use
    counts[number - low - 1]   how many cells a number can take
    own, barred                the cells in reach that a mark keeps for it, and from it
    lone, scarce               the numbers with under two places, and with few enough for a subset
    """

    def __init__(self, low: int, high: int, start: int, end: int, reach: frozenset[int]) -> None:
        self.low, self.high, self.start, self.end, self.reach = low, high, start, end, reach
        self.spans: tuple[Span, ...] = ()
        self.counts: tuple[int, ...] = ()
        self.own: tuple[int, ...] = ()
        self.barred: tuple[int, ...] = ()
        self.lone: tuple[int, ...] = ()
        self.scarce: tuple[Scarce, ...] = ()
        self.size = 0  # of all its places
        self.routes: Routes | None = None  # once they are asked for

    def count(self, number: int) -> int:
        return self.counts[number - self.low - 1]

    def places(self, number: int) -> list[int]:
        cells = []
        for span in self.spans:
            if span.holds(number):
                cells.append(span.cell)
        cells.sort()
        return cells


class Memory:
    def __init__(self) -> None:
        self.reaches: dict[tuple[int, int, int, int], Reach] = {}
        self.size = 0


@lru_cache(maxsize=1)
def memory_of(board: Board) -> Memory:
    return Memory()


class Gaps:
    """`domains` holds the written numbers, and `state` mirrors them and the marks."""

    def __init__(self, domains: Domains, state: list[State]) -> None:
        self.domains, self.state = domains, state
        self.bare = Domains(domains.board, [min(clue, 0) for clue in domains.clues])
        self.memory = memory_of(domains.board)

    def between(self, low: int, high: int) -> Gap:
        memory = self.memory
        if memory.size > MOST_REMEMBERED:
            memory.reaches, memory.size = {}, 0
        ends = low, high, self.domains.cell_of[low], self.domains.cell_of[high]
        reach = memory.reaches.get(ends)
        if reach is None:
            reach = memory.reaches[ends] = self._reach(low, high)
        state = reach.state_in(self.state)
        gap = reach.gaps.get(state)
        if gap is None:
            gap = reach.gaps[state] = self._measured(low, high, reach.cells)
            memory.size += gap.size + len(reach.cells)
        return gap

    def _reach(self, low: int, high: int) -> Reach:
        bare = self.bare
        start, end = self.domains.cell_of[low], self.domains.cell_of[high]
        bare.cell_of[low], bare.cell_of[high] = start, end
        bare.update_only(low, high)
        cells = [bare.span_cell[span] for span in range(bare.span_count)]
        return Reach(cells + [cell for cell in (start, end) if cell >= 0])

    def _measured(self, low: int, high: int, reach: frozenset[int]) -> Gap:
        """A mark covers a whole gap, and gaps only divide: a span is wholly in it or wholly out."""
        domains = self.domains
        domains.update_only(low, high)
        if domains.variable_count > MAX_VARIABLES:
            raise PuzzleError(TOO_EMPTY)
        gap = Gap(low, high, domains.cell_of[low], domains.cell_of[high], reach)
        spans, own, barred, lone, scarce = [], [], [], [], []
        counts, stride = domains.place_count, domains.stride
        for number in range(low + 1, high):
            counts[number] = 0
        for span in range(domains.span_count):
            cell, first, last = (
                domains.span_cell[span],
                domains.span_low[span],
                domains.span_high[span],
            )
            mark = self.state[cell]
            if isinstance(mark, tuple):
                if not mark[0] <= first <= mark[1]:
                    barred.append(cell)
                    continue
                if low < mark[0] and mark[1] < high:
                    own.append(cell)
            spans.append(Span(cell, first, last, stride))
            while first <= last:
                counts[first] += 1
                first += stride
        gap.spans, gap.own, gap.barred = tuple(spans), tuple(own), tuple(barred)
        gap.counts = tuple([counts[number] for number in range(low + 1, high)])
        for number in range(low + 1, high):
            gap.size += counts[number]
            if counts[number] < 2:
                lone.append(number)
            if 0 < counts[number] <= LARGEST_SUBSET:
                scarce.append(Scarce(number, gap.places(number)))
        gap.lone, gap.scarce = tuple(lone), tuple(scarce)
        return gap
