"""The variable at(cell, n) says that the cell holds the number n.

It exists only where the domains allow; the clues themselves have no variables.
"""

from collections.abc import Sequence
from operator import itemgetter

from puzzle_model.base import Move
from puzzle_model.hidato.domains import Domains
from sat.constants import HOLDS, TRUE
from sat.sink import Sink
from sat.support.flat import Flat


class Variables(Flat):
    """Numbered span by span, each in rising order. Stored models rely on that.

    cell[variable], number[variable]    what it says
    first[span]                         its lowest variable
    by_number[k]    the variables of n, for number_start[n] <= k < number_start[n + 1]
    by_cell[k]      those of a cell, for cell_start[cell] <= k < cell_start[cell + 1]
    """

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        self.count = domains.variable_count
        self.span_of_cell = self.ints(domains.board.area, -1)  # within `gap`
        self.gap = -1
        self._number_variables()
        self._list_by_number()
        self._list_by_cell()

    def _number_variables(self) -> None:
        domains = self.domains
        self.first = self.ints(domains.span_count + 1, 1)
        self.cell, self.number = self.ints(self.count + 1, 0), self.ints(self.count + 1, 0)
        for span in range(domains.span_count):
            self.first[span + 1] = self.first[span] + domains.span_size(span)
            for k in range(self.first[span + 1] - self.first[span]):
                self.cell[self.first[span] + k] = domains.span_cell[span]
                self.number[self.first[span] + k] = domains.span_low[span] + k * domains.stride

    def _sorted(self, variables: list[int], key: list[int], start: list[int]) -> list[int]:
        """A stable counting sort. It leaves in start[k] where the variables with key k begin."""
        result = self.ints(self.count, 0)
        for k in range(self.domains.board.size + 2):
            start[k] = 0
        for k in range(self.count):
            start[key[variables[k]]] += 1
        for k in range(self.domains.board.size + 1):
            start[k + 1] += start[k]
        for k in range(self.count - 1, -1, -1):
            start[key[variables[k]]] -= 1
            result[start[key[variables[k]]]] = variables[k]
        return result

    def _list_by_number(self) -> None:
        every = self.ints(self.count, 0)
        for k in range(self.count):
            every[k] = k + 1
        self.number_start = self.ints(self.domains.board.size + 2, 0)
        self.by_number = self._sorted(every, self.number, self.number_start)

    def _list_by_cell(self) -> None:
        domains = self.domains
        self.by_cell = self.ints(self.count, 0)
        self.cell_start = self.ints(domains.board.area + 1, 0)
        listed = 0
        for cell in range(domains.board.area):
            span = domains.first_span[cell]
            while span >= 0:
                for variable in range(self.first[span], self.first[span + 1]):
                    self.by_cell[listed] = variable
                    listed += 1
                span = domains.next_span[span]
            self.cell_start[cell + 1] = listed

    def has_far_place(self, number: int, cell: int) -> bool:
        """Whether the number could be somewhere that does not touch this cell."""
        start, end = self.number_start[number], self.number_start[number + 1]
        if end - start > self.domains.board.degree(cell):
            return True
        while start < end and self.domains.board.touches(cell, self.cell[self.by_number[start]]):
            start += 1
        return start < end

    def at(self, cell: int, number: int) -> int:
        """Quick while the numbers that are asked for stay within one gap."""
        domains = self.domains
        if domains.cell_of[number] >= 0:
            return TRUE if domains.cell_of[number] == cell else -TRUE
        if self.gap != domains.gap_of[number]:
            self._enter_gap(domains.gap_of[number])
        span = self.span_of_cell[cell]
        if not domains.gap_start[self.gap] <= span < domains.gap_start[self.gap + 1]:
            return -TRUE
        offset = number - domains.span_low[span]
        if offset < 0 or number > domains.span_high[span] or offset & (domains.stride - 1):
            return -TRUE
        return self.first[span] + (offset >> (domains.stride - 1))

    def _enter_gap(self, gap: int) -> None:
        self.gap = gap
        for span in range(self.domains.gap_start[gap], self.domains.gap_start[gap + 1]):
            self.span_of_cell[self.domains.span_cell[span]] = span

    def suggest_a_path(self, sink: Sink) -> None:
        """Warnsdorff's rule: each number in turn, in the cell that fewest others could fill."""
        rivals = self.ints(self.count + 1, 0)
        for variable in range(1, self.count + 1):
            cell = self.cell[variable]
            rivals[variable] = self.cell_start[cell + 1] - self.cell_start[cell]
        start = self.ints(self.domains.board.size + 2, 0)
        order = self._sorted(self._sorted(self.by_cell, rivals, start), self.number, start)
        for k in range(self.count):
            sink.suggest(order[k])

    def move(self, variable: int) -> Move:
        return self.cell[variable], self.number[variable], self.number[variable]

    def meaning(self, index: int) -> str:
        where = self.domains.board.cell_words(self.cell[index + 1])
        return f"{self.number[index + 1]} is at {where}"

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """∨ ¬at(cell, n)"""
        return [-self.at(cell, number) for cell, number, _ in sorted(moves, key=itemgetter(1))]

    def numbers(self, model: bytes) -> list[int]:
        numbers = self.domains.numbers()
        for variable in range(1, min(self.count + 1, len(model))):
            if model[variable] == HOLDS:
                numbers[self.cell[variable]] = self.number[variable]
        return numbers
