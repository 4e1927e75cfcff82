"""The rules of Hidato as clauses.

The variable at(cell, n) says that the cell holds the number n. It exists only where the distance
to the neighbouring clues allows (see `Reach`); the clues themselves have no variables.
"""

from bisect import bisect_right
from collections.abc import Sequence

from native.flat import Flat
from puzzles.base import Move
from puzzles.hidato.reach import Reach
from sat.constants import HOLDS, TRUE
from sat.sink import Sink


class Clauses(Flat):
    """The variables of a span are first[span] up to first[span + 1] - 1, in rising order."""

    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self._number_variables()

    def _number_variables(self) -> None:
        reach = self.reach
        self.first = self.ints(reach.span_count + 1, 1)
        for span in range(reach.span_count):
            self.first[span + 1] = self.first[span] + reach.span_size(span)
        self.span_in_gap = self.ints(reach.board.area, -1)

    def _in_span(self, span: int, number: int) -> int:
        if span < 0:
            return -TRUE
        reach = self.reach
        offset = number - reach.span_low[span]
        if offset < 0 or number > reach.span_high[span] or offset & (reach.stride - 1):
            return -TRUE
        return self.first[span] + (offset >> (reach.stride - 1))

    def at(self, cell: int, number: int) -> int:
        if self.reach.number[cell] == number:
            return TRUE
        return self._in_span(self.reach.span_with(cell, number), number)

    def meaning(self, index: int) -> str:
        reach = self.reach
        span = bisect_right(range(reach.span_count), index + 1, key=self._first_variable) - 1
        number = reach.span_low[span] + (index + 1 - self.first[span]) * reach.stride
        return f"{number} is at {reach.board.cell_words(reach.span_cell[span])}"

    def _first_variable(self, span: int) -> int:
        return self.first[span]

    def write(self, sink: Sink) -> None:
        sink.new_variables(self.reach.candidate_count, self.meaning)
        self.each_number_has_one_cell(sink)
        self.each_cell_has_one_number(sink)
        self.consecutive_numbers_touch(sink)

    def each_number_has_one_cell(self, sink: Sink) -> None:
        """For each missing n, exactly one of at(cell, n)"""
        sink.rule("each missing number is in exactly one cell")
        reach = self.reach
        for gap in range(reach.gap_count):
            for number in range(reach.gap_low[gap] + 1, reach.gap_high[gap]):
                for span in range(reach.gap_start[gap], reach.gap_start[gap + 1]):
                    sink.add(self._in_span(span, number))
                sink.end_exactly_one()

    def each_cell_has_one_number(self, sink: Sink) -> None:
        """For each empty cell, exactly one of at(cell, n)"""
        sink.rule("each empty cell holds exactly one number")
        reach = self.reach
        for cell in range(reach.board.area):
            if not reach.number[cell]:
                span = reach.first_span[cell]
                while span >= 0:
                    for variable in range(self.first[span], self.first[span + 1]):
                        sink.add(variable)
                    span = reach.next_span[span]
                sink.end_exactly_one()

    def consecutive_numbers_touch(self, sink: Sink) -> None:
        """at(cell, n) → ∨ at(neighbour, n + 1), and the same for n − 1

        Next to a clue no clause is needed: only the clue's neighbours have a variable.
        """
        sink.rule("the next number, and the one before, is in a neighbouring cell")
        reach = self.reach
        for gap in range(reach.gap_count):
            start, end = reach.gap_start[gap], reach.gap_start[gap + 1]
            for span in range(start, end):
                self.span_in_gap[reach.span_cell[span]] = span
            for span in range(start, end):
                number = reach.span_low[span]
                for variable in range(self.first[span], self.first[span + 1]):
                    if number + 1 < reach.gap_high[gap]:
                        self._has_neighbour(sink, variable, reach.span_cell[span], number + 1)
                    if number - 1 > reach.gap_low[gap]:
                        self._has_neighbour(sink, variable, reach.span_cell[span], number - 1)
                    number += reach.stride
            for span in range(start, end):
                self.span_in_gap[reach.span_cell[span]] = -1

    def _has_neighbour(self, sink: Sink, variable: int, cell: int, number: int) -> None:
        board = self.reach.board
        sink.add(-variable)
        for k in range(8 * cell, 8 * cell + board.degree[cell]):
            literal = self._in_span(self.span_in_gap[board.near[k]], number)
            if literal > 0:
                sink.add(literal)
        sink.end_clause()

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """∨ ¬at(cell, n)"""
        return [-self.at(cell, number) for cell, number, _ in moves]

    def numbers(self, model: bytes) -> list[int]:
        reach = self.reach
        numbers = reach.numbers()
        for span in range(reach.span_count):
            for variable in range(self.first[span], min(self.first[span + 1], len(model))):
                if model[variable] == HOLDS:
                    offset = (variable - self.first[span]) * reach.stride
                    numbers[reach.span_cell[span]] = reach.span_low[span] + offset
        return numbers
