"""What a player has written and pencilled on a Hidato, and the places that this leaves."""

from puzzle_model.base import Move
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains


class Sheet(Domains):
    """
    mark_low[cell], mark_high[cell]    the numbers that a cell is kept for

    An entry (cell, n, n) writes a number, and a wider one is a mark. A mark covers a whole gap, and
    gaps only ever divide, so a span lies wholly inside a mark or wholly outside.
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        Domains.__init__(self, board, cells)
        self.mark_low, self.mark_high = self.ints(board.area, 0), self.ints(board.area, board.size)
        self.history: list[Move] = []
        self.has_changed = True  # since the last look
        self.look()

    def write(self, slot: int, low: int, high: int) -> bool:
        was_low, was_high = self.mark_low[slot], self.mark_high[slot]
        if self.number[slot] or low < was_low or high > was_high:
            return False
        if low < high and low == was_low and high == was_high:
            return False
        if low == high and not self.put(slot, low):
            return False
        self.mark_low[slot], self.mark_high[slot] = low, high
        self.history.append((slot, was_low, was_high))
        self.has_changed = True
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
            cell, low, high = self.history.pop()
            self.mark_low[cell], self.mark_high[cell] = low, high
            self.cell_of[self.number[cell]] = -1
            self.number[cell] = 0
            self.has_changed = True

    def look(self) -> None:
        if self.has_changed:
            self._find_spans()

    def _find_spans(self) -> None:
        """Work out the spans, and empty those that a mark rules out."""
        if not self.update():
            raise PuzzleError("the board is too large and too empty to reason about")
        self.has_changed = False
        for cell in range(self.board.area):
            self.first_span[cell] = -1
        for span in range(self.span_count):
            cell = self.span_cell[span]
            if self.mark_low[cell] <= self.span_low[span] <= self.mark_high[cell]:
                self.next_span[span] = self.first_span[cell]
                self.first_span[cell] = span
            else:
                self.span_high[span] = 0
        self.count_places()

    def is_kept_for(self, cell: int, gap: int) -> bool:
        """Whether a mark gives this empty cell to this gap alone."""
        return self.gap_low[gap] < self.mark_low[cell] and self.mark_high[cell] < self.gap_high[gap]

    def has_loose_end(self, cell: int) -> bool:
        """Whether the path could still run from this cell into an empty one."""
        number = self.number[cell]
        if not number or (number > 1 and self.cell_of[number - 1] < 0):
            return True
        return number < self.board.size and self.cell_of[number + 1] < 0

    def places_for(self, number: int) -> list[int]:
        gap = self.gap_of[number]
        places = []
        for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
            low, high = self.span_low[span], self.span_high[span]
            if low <= number <= high and not (number - low) % self.stride:
                places.append(self.span_cell[span])
        return sorted(places)

    def remaining(self, solution: list[int]) -> list[Move]:
        empty = [cell for cell in range(self.board.area) if not self.number[cell]]
        return [(cell, solution[cell], solution[cell]) for cell in empty]

    # What the sentences need to see.

    def gaps(self) -> list[tuple[int, int]]:
        return [(self.gap_low[gap], self.gap_high[gap]) for gap in range(self.gap_count)]

    def gap_around(self, number: int) -> tuple[int, int]:
        return self.gap_low[self.gap_of[number]], self.gap_high[self.gap_of[number]]

    def anchors(self, number: int) -> list[int]:
        """The cells of the nearest written numbers below and above a missing one."""
        gap = self.gap_of[number]
        ends = [self.cell_of[self.gap_low[gap]], self.cell_of[self.gap_high[gap]]]
        return [cell for cell in ends if cell >= 0]

    def marked_cells(self, number: int) -> tuple[list[int], list[int]]:
        """Within reach of this number's gap: the cells kept for it, and those kept from it."""
        gap = self.gap_of[number]
        own, barred = [], []
        for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
            if not self.span_high[span]:
                barred.append(self.span_cell[span])
            elif self.is_kept_for(self.span_cell[span], gap):
                own.append(self.span_cell[span])
        return own, barred

    def has_mark(self, cell: int) -> bool:
        return self.mark_low[cell] > 0

    def number_in(self, cell: int) -> int:
        return self.number[cell]

    def ways(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.has_loose_end(other)]
