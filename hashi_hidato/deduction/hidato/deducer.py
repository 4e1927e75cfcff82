"""Finds the numbers that a player can be sure of. `sentences.py` puts them into words."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Entry, Finding
from hashi_hidato.deduction.hidato.techniques import DEAD_END, ONLY_NUMBER, ONLY_PLACE
from puzzle_model.base import Move
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains

MOST_OPTIONS = 4  # that a what-if goes through


class Deducer(Domains):
    def __init__(self, board: Board, cells: list[int]) -> None:
        Domains.__init__(self, board, cells)
        self.history: list[int] = []
        self._look()

    def write(self, slot: int, value: int) -> bool:
        if not self.put(slot, value):
            return False
        self.history.append(slot)
        return True

    def written(self) -> int:
        return len(self.history)

    def undo(self, written: int) -> None:
        while len(self.history) > written:
            cell = self.history.pop()
            self.cell_of[self.number[cell]] = -1
            self.number[cell] = 0

    def _look(self) -> None:
        if not self.update():
            raise PuzzleError("the board is too large and too empty to reason about")
        self.count_places()

    def findings(self, level: int) -> list[Finding]:
        found: list[Finding] = []
        self._look()
        possible = self._only_places(found)
        if possible and level:
            possible = self._only_numbers(found) and self._dead_ends(found)
        return found if possible else [found.pop()]

    def _only_places(self, found: list[Finding]) -> bool:
        for gap in range(self.gap_count):
            low, high = self.gap_low[gap], self.gap_high[gap]
            for number in range(low + 1, high):
                if self.place_count[number] < 2:
                    effort = 4 * min(number - low, high - number) + high - low
                    entries = [(self.last_place[number], number)] * self.place_count[number]
                    found.append((ONLY_PLACE, effort, number, entries))
                    if not entries:
                        return False
        return True

    def _only_numbers(self, found: list[Finding]) -> bool:
        for cell in range(self.board.area):
            if not self.number[cell]:
                if self.first_span[cell] < 0:
                    found.append((ONLY_NUMBER, 0, cell, []))
                    return False
                if self.only_number(cell):
                    found.append((ONLY_NUMBER, 0, cell, [(cell, self.only_number(cell))]))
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
                    found.append((DEAD_END, ways, cell, entries))
                    if not entries:
                        return False
        return True

    def _fitting_both_ways(self, cell: int) -> list[Entry]:
        """Up to two numbers for this cell whose predecessor and successor can both come by."""
        entries: list[Entry] = []
        span = self.first_span[cell]
        while span >= 0:
            number = self.span_low[span]
            while number <= self.span_high[span] and len(entries) < 2:
                before, after = self._ways_for(cell, number - 1), self._ways_for(cell, number + 1)
                if before and after and (before != after or before & (before - 1)):
                    entries.append((cell, number))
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

    def has_loose_end(self, cell: int) -> bool:
        """Whether the path could still run from this cell into an empty one."""
        number = self.number[cell]
        lacks_previous = number > 1 and self.cell_of[number - 1] < 0
        lacks_next = number < self.board.size and self.cell_of[number + 1] < 0
        return not number or lacks_previous or lacks_next

    def case_splits(self, solution: list[int]) -> list[tuple[Entry, Sequence[Entry]]]:
        self._look()
        case_splits: list[tuple[Entry, Sequence[Entry]]] = []
        for cell in range(self.board.area):
            if self.number[cell]:
                continue
            number = solution[cell]
            if self.place_count[number] <= MOST_OPTIONS:
                places = [(other, number) for other in self.places_for(number) if other != cell]
                case_splits.append(((cell, number), places))
            numbers = self.numbers_for(cell)
            if len(numbers) <= MOST_OPTIONS:
                case_splits.append(((cell, number), [(cell, n) for n in numbers if n != number]))
        return case_splits

    def remaining(self, solution: list[int]) -> list[Move]:
        empty = [cell for cell in range(self.board.area) if not self.number[cell]]
        return [(cell, solution[cell], solution[cell]) for cell in empty]

    # What the sentences need to see.

    def places_for(self, number: int) -> list[int]:
        gap = self.gap_of[number]
        places = []
        for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
            low, high = self.span_low[span], self.span_high[span]
            if low <= number <= high and not (number - low) % self.stride:
                places.append(self.span_cell[span])
        return sorted(places)

    def gaps(self) -> list[tuple[int, int]]:
        return [(self.gap_low[gap], self.gap_high[gap]) for gap in range(self.gap_count)]

    def anchors(self, number: int) -> list[int]:
        """The cells of the nearest written numbers below and above a missing one."""
        gap = self.gap_of[number]
        ends = [self.cell_of[self.gap_low[gap]], self.cell_of[self.gap_high[gap]]]
        return [cell for cell in ends if cell >= 0]

    def number_in(self, cell: int) -> int:
        return self.number[cell]

    def ways(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.has_loose_end(other)]
