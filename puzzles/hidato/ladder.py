"""Finds the numbers that a player can be sure of. `narration.py` puts them into words."""

from collections.abc import Sequence

from puzzles.base import Move
from puzzles.errors import PuzzleError
from puzzles.hidato.board import Board
from puzzles.hidato.reach import Reach
from puzzles.hidato.techniques import DEAD_END, ONLY_NUMBER, ONLY_PLACE
from puzzles.position import Entry, Finding

MOST_OPTIONS = 4  # that a what-if goes through


class Ladder(Reach):
    def __init__(self, board: Board, cells: list[int]) -> None:
        Reach.__init__(self, board, cells)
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
        if not self.survey():
            raise PuzzleError("the board is too large and too empty to reason about")
        self.count_places()

    def findings(self, rung: int) -> list[Finding]:
        found: list[Finding] = []
        self._look()
        possible = self._only_places(found)
        if possible and rung:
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
            for k in range(8 * cell, 8 * cell + board.degree[cell]):
                ways += self.has_loose_end(board.near[k])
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
        for k in range(board.degree[cell]):
            if self.number[board.near[8 * cell + k]] == wanted:
                ways |= 1 << k
        return ways

    def has_loose_end(self, cell: int) -> bool:
        """Whether the path could still run from this cell into an empty one."""
        number = self.number[cell]
        return (
            not number
            or (number > 1 and self.cell_of[number - 1] < 0)
            or (number < self.board.size and self.cell_of[number + 1] < 0)
        )

    def doubts(self, solution: list[int]) -> list[tuple[Entry, Sequence[Entry]]]:
        self._look()
        doubts: list[tuple[Entry, Sequence[Entry]]] = []
        for cell in range(self.board.area):
            if self.number[cell]:
                continue
            number = solution[cell]
            if self.place_count[number] <= MOST_OPTIONS:
                places = [(other, number) for other in self.places_for(number) if other != cell]
                doubts.append(((cell, number), places))
            numbers = self.numbers_for(cell)
            if len(numbers) <= MOST_OPTIONS:
                doubts.append(((cell, number), [(cell, n) for n in numbers if n != number]))
        return doubts

    def remaining(self, solution: list[int]) -> list[Move]:
        empty = [cell for cell in range(self.board.area) if not self.number[cell]]
        return [(cell, solution[cell], solution[cell]) for cell in empty]

    # What the narration needs to see.

    def gap_of(self, number: int) -> int:
        gap = 0
        while self.gap_high[gap] < number:
            gap += 1
        return gap

    def places_for(self, number: int) -> list[int]:
        gap = self.gap_of(number)
        places = []
        for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
            if self.covers(span, number):
                places.append(self.span_cell[span])
        return sorted(places)

    def gaps(self) -> list[tuple[int, int]]:
        return [(self.gap_low[gap], self.gap_high[gap]) for gap in range(self.gap_count)]

    def anchors(self, number: int) -> list[int]:
        """The cells of the nearest written numbers below and above a missing one."""
        gap = self.gap_of(number)
        ends = [self.cell_of[self.gap_low[gap]], self.cell_of[self.gap_high[gap]]]
        return [cell for cell in ends if cell >= 0]

    def number_in(self, cell: int) -> int:
        return self.number[cell]

    def ways(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.has_loose_end(other)]
