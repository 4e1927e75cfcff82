"""How many values a new clue rules out, in the gap that it divides and in its own cell."""

from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains
from sat.support.flat import Flat


class Narrowing(Flat):
    """
    whole           the domains of the board, with the forced numbers in
    part            the same numbers, for one gap at a time
    sizes[low]      how many values the gap above a written number has; 0 until it is needed
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        self.whole = Domains(board, cells)
        if self.whole.update():
            self.whole.fix_forced()
        self.part = Domains(board, self.whole.numbers())
        for number in range(board.size + 2):
            self.part.cell_of[number] = self.whole.cell_of[number]
        self.sizes = self.ints(board.size + 1, 0)

    def by_clues(self, cells: tuple[int, ...]) -> int:
        """By the clues of these cells that are new, each on its own."""
        total = 0
        for cell in range(self.whole.board.area):
            if not self.whole.number[cell] and cells[cell]:
                total += self._by_clue(cell, cells[cell])
        return total

    def _by_clue(self, cell: int, number: int) -> int:
        part = self.part
        low = high = number
        while low > 0 and part.cell_of[low] < 0:
            low -= 1
        while high <= part.board.size and part.cell_of[high] < 0:
            high += 1
        if not self.sizes[low]:
            self.sizes[low] = self._size(low, high)
        total = self.sizes[low] + self._of_other_gaps(cell, low, high)
        part.number[cell], part.cell_of[number] = number, cell
        total -= self._size(low, number) + self._size(number, high)
        part.number[cell], part.cell_of[number] = 0, -1
        return total

    def _size(self, low: int, high: int) -> int:
        self.part.update_only(low, high)
        return self.part.variable_count

    def _of_other_gaps(self, cell: int, low: int, high: int) -> int:
        """How many numbers from outside a gap the cell could hold."""
        whole, count = self.whole, 0
        span = whole.first_span[cell]
        while span >= 0:
            if not low < whole.span_low[span] < high:
                count += whole.span_size(span)
            span = whole.next_span[span]
        return count
