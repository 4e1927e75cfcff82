"""The rules of Hidato as clauses, one function for each."""

from encoders.hidato.variables import Variables
from sat.constants import TRUE
from sat.sink import Sink

ONE_CELL = "each missing number is in exactly one cell"
ONE_NUMBER = "each empty cell holds exactly one number"
TOUCHING = "the next number, and the one before, is in a neighbouring cell"
LINKED = "linked cells hold consecutive numbers"


class Clauses:
    def __init__(self, variables: Variables, is_plain: bool) -> None:
        self.is_plain = is_plain
        self.variables = variables
        self.domains = self.variables.domains
        self.board = self.domains.board

    def write(self, sink: Sink) -> None:
        sink.new_variables(self.variables.count, self.variables.meaning)
        self.each_number_has_one_cell(sink)
        self.each_cell_has_one_number(sink)
        self.consecutive_numbers_touch(sink)
        if self.board.links:
            self.linked_numbers_are_consecutive(sink)
        self.variables.suggest_a_path(sink)

    def each_number_has_one_cell(self, sink: Sink) -> None:
        """For each missing n: exactly one of at(cell, n)"""
        sink.rule(ONE_CELL)
        variables = self.variables
        for number in range(1, self.board.size + 1):
            if self._is_missing(number):
                for k in range(variables.number_start[number], variables.number_start[number + 1]):
                    sink.add(variables.by_number[k])
                sink.end_exactly_one()

    def each_cell_has_one_number(self, sink: Sink) -> None:
        """For each empty cell: exactly one of at(cell, n)"""
        sink.rule(ONE_NUMBER)
        variables = self.variables
        for cell in range(self.board.area):
            if not self.domains.number[cell]:
                for k in range(variables.cell_start[cell], variables.cell_start[cell + 1]):
                    sink.add(variables.by_cell[k])
                sink.end_exactly_one()

    def consecutive_numbers_touch(self, sink: Sink) -> None:
        """For each at(cell, n): if it holds, one neighbour has n + 1, and one has n − 1"""
        sink.rule(TOUCHING)
        for variable in range(1, self.variables.count + 1):
            self._a_neighbour_has(sink, variable, self.variables.number[variable] + 1)
            self._a_neighbour_has(sink, variable, self.variables.number[variable] - 1)

    def _a_neighbour_has(self, sink: Sink, variable: int, number: int) -> None:
        """at(cell, n) → ∨ at(neighbour, number)

        A clue needs no such clause, as only its neighbours have a variable for n. If every place
        of the number is a neighbour, the clause is needless: the first rule says more.
        """
        board, variables, cell = self.board, self.variables, self.variables.cell[variable]
        if self._is_missing(number) and (self.is_plain or variables.has_far_place(number, cell)):
            sink.add(-variable)
            for k in range(board.first[cell], board.first[cell + 1]):
                sink.add(variables.at(board.neighbour[k], number))
            sink.end_clause()

    def linked_numbers_are_consecutive(self, sink: Sink) -> None:
        """For each link, both ways round: at(cell, n) → at(other, n − 1) ∨ at(other, n + 1)"""
        sink.rule(LINKED)
        variables, size = self.variables, self.board.size
        for link in self.board.links:
            for cell, other in link, link[::-1]:
                written = self.domains.number[cell]
                for number in [written] if written else self.domains.numbers_for(cell):
                    if number <= size:  # a larger clue is a clash already
                        sink.add(-variables.at(cell, number))
                        sink.add(variables.at(other, number - 1) if number > 1 else -TRUE)
                        sink.add(variables.at(other, number + 1) if number < size else -TRUE)
                        sink.end_clause()

    def _is_missing(self, number: int) -> bool:
        return 0 < number <= self.board.size and self.domains.cell_of[number] < 0
