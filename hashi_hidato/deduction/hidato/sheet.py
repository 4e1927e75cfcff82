"""What a player has written and pencilled on a Hidato, and the places that this leaves."""

from hashi_hidato.deduction.hidato.gaps import (
    EMPTY,
    TOO_EMPTY,
    WRITTEN,
    Gap,
    Gaps,
    Scarce,
    Span,
    State,
)
from puzzle_model.base import Move
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains
from puzzle_model.limits import MAX_VARIABLES
from sat.support.flat import Flat


class Sheet(Flat):
    """An entry (cell, n, n) writes a number, and a wider one is a mark.

    number[cell], cell_of[number]      what is written; 0 and -1 where nothing is
    mark_low[cell], mark_high[cell]    the numbers that a cell is kept for
    seen_low[cell], seen_high[cell]    the same at the last look
    gaps, gap_above[low]               at that look, the gaps in order, and the one after a number
    spans[cell]                        those gaps' spans in a cell
    scarce[cell]                       their scarce numbers whose first place it is
    changed                            the cells that have been written or rubbed out since
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        self.board = board
        self.domains = Domains(board, cells)
        self.number, self.cell_of = self.domains.number, self.domains.cell_of
        for cell in range(board.area):
            if 0 < self.number[cell] <= board.size:
                self.cell_of[self.number[cell]] = cell
        self.mark_low, self.mark_high = self.ints(board.area, 0), self.ints(board.area, board.size)
        self.state: list[State] = [WRITTEN if clue else EMPTY for clue in cells]
        self.history: list[tuple[int, int, int, State]] = []
        self.known = Gaps(self.domains, self.state)
        self.seen_low, self.seen_high = self.ints(board.area, 0), self.ints(board.area, board.size)
        self.gaps: list[Gap] = []
        self.gap_above: list[Gap | None] = [None] * (board.size + 1)
        self.spans: list[list[Span]] = [[] for _ in cells]
        self.scarce: list[list[Scarce]] = [[] for _ in cells]
        self.changed: list[int] = []
        self.size = 0  # of all those gaps
        self._find_gaps(set())

    def write(self, slot: int, low: int, high: int) -> bool:
        was_low, was_high = self.mark_low[slot], self.mark_high[slot]
        if self.number[slot] or low < was_low or high > was_high:
            return False
        if low < high and low == was_low and high == was_high:
            return False
        if low == high and not self.domains.put(slot, low):
            return False
        self.history.append((slot, was_low, was_high, self.state[slot]))
        self.mark_low[slot], self.mark_high[slot] = low, high
        self.state[slot] = WRITTEN if low == high else (low, high)
        self.changed.append(slot)
        return True

    def holds(self, entry: Move) -> bool:
        cell, low, high = entry
        return low <= self.mark_low[cell] and self.mark_high[cell] <= high

    def is_mark(self, entry: Move) -> bool:
        return entry[1] < entry[2]

    def written(self) -> int:
        return len(self.history)

    def undo(self, written: int) -> None:
        while len(self.history) > written:
            cell, low, high, state = self.history.pop()
            self.mark_low[cell], self.mark_high[cell], self.state[cell] = low, high, state
            self.cell_of[self.number[cell]] = -1
            self.number[cell] = 0
            self.changed.append(cell)

    def look(self) -> None:
        """Much of what was rubbed out since the last look has been written again as it was."""
        differing = set()
        for cell in self.changed:
            low, high = self.mark_low[cell], self.mark_high[cell]
            if low != self.seen_low[cell] or high != self.seen_high[cell]:
                self.seen_low[cell], self.seen_high[cell] = low, high
                differing.add(cell)
        self.changed = []
        if differing:
            self._find_gaps(differing)

    def _find_gaps(self, differing: set[int]) -> None:
        """A gap stays as it was unless a cell within its reach differs."""
        before, cell_of, last = self.gaps, self.cell_of, self.board.size
        self.gaps = []
        low = 0
        for high in range(1, last + 2):
            if cell_of[high] >= 0 or high > last:
                if high - low > 1:
                    gap = self.gap_above[low]
                    if gap is None or gap.high != high or not differing.isdisjoint(gap.reach):
                        gap = self.known.between(low, high)
                    if gap is not self.gap_above[low]:
                        self._enter(gap)
                    self.gaps.append(gap)
                low = high
        for gap in before:
            if self.gap_above[gap.low] is not gap:
                self._withdraw(gap)
            elif (gap.low and cell_of[gap.low] < 0) or cell_of[gap.low + 1] >= 0:
                self._withdraw(gap)
                self.gap_above[gap.low] = None

    def _enter(self, gap: Gap) -> None:
        self.gap_above[gap.low] = gap
        self.size += gap.size
        if self.size > MAX_VARIABLES:
            raise PuzzleError(TOO_EMPTY)
        for span in gap.spans:
            self.spans[span.cell].append(span)
        for each in gap.scarce:
            self.scarce[each.first].append(each)

    def _withdraw(self, gap: Gap) -> None:
        self.size -= gap.size
        for span in gap.spans:
            _remove(self.spans[span.cell], span)
        for each in gap.scarce:
            _remove(self.scarce[each.first], each)

    def gap_around(self, number: int) -> Gap:
        """Of a number that was missing at the last look."""
        gap = None
        while gap is None:
            number -= 1
            gap = self.gap_above[number]
        return gap

    def places_for(self, number: int) -> list[int]:
        return self.gap_around(number).places(number)

    def numbers_for(self, cell: int) -> list[int]:
        numbers: list[int] = []
        for span in self.spans[cell]:
            numbers += span.numbers()
        return sorted(numbers)

    def has_loose_end(self, cell: int) -> bool:
        """Whether the path could still run from this cell into an empty one."""
        number = self.number[cell]
        if not number or (number > 1 and self.cell_of[number - 1] < 0):
            return True
        return number < self.board.size and self.cell_of[number + 1] < 0

    def remaining(self, solution: list[int]) -> list[Move]:
        empty = [cell for cell in range(self.board.area) if not self.number[cell]]
        return [(cell, solution[cell], solution[cell]) for cell in empty]

    # What the sentences need to see.

    def anchors(self, number: int) -> list[int]:
        """The cells of the nearest written numbers below and above a missing one."""
        gap = self.gap_around(number)
        return [cell for cell in (gap.start, gap.end) if cell >= 0]

    def has_mark(self, cell: int) -> bool:
        return self.mark_low[cell] > 0

    def number_in(self, cell: int) -> int:
        return self.number[cell]

    def ways(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.has_loose_end(other)]


def _remove(items: list[Span] | list[Scarce], item: object) -> None:
    """Compiled, `list.remove` spends most of its time asking whether others are equal."""
    k = 0
    while items[k] is not item:
        k += 1
    del items[k]
