"""Further variables for a board of few neighbours: edge(a, b) says that the path steps from a to b,
or back.

They add no rule, since at(cell, n) settles every edge. But a corridor forces the same edges
whichever numbers run through it, so one learnt clause about edges stands for many about numbers.
"""

from itertools import combinations

from encoders.hidato.variables import Variables
from puzzle_model.hidato.domains import Domains
from sat.constants import TRUE
from sat.sink import Sink
from sat.support.flat import Flat


class Steps(Flat):
    def __init__(self, variables: Variables, domains: Domains) -> None:
        self.variables = variables
        self.domains = domains
        self.board = self.domains.board
        self.edge = self.ints(self.board.first[self.board.area] + 1, 0)  # like `neighbour`

    def write(self, sink: Sink) -> None:
        self._number_edges(sink)
        self.edges_join_consecutive_numbers(sink)
        self.each_cell_has_two_edges(sink)

    def _number_edges(self, sink: Sink) -> None:
        board, number = self.board, self.domains.number
        for cell in range(board.area):
            for k in range(board.first[cell], board.first[cell + 1]):
                other = board.neighbour[k]
                if number[cell] and number[other]:
                    self.edge[k] = TRUE if abs(number[cell] - number[other]) == 1 else -TRUE
                elif cell < other:
                    self.edge[k] = self.edge[board.edge(other, cell)] = sink.new_variables(1, None)

    def edges_join_consecutive_numbers(self, sink: Sink) -> None:
        """at(a, n) → (edge(a, b) ↔ at(b, n − 1) ∨ at(b, n + 1))"""
        board, variables = self.board, self.variables
        for variable in range(1, variables.count + 1):
            cell, number = variables.cell[variable], variables.number[variable]
            for k in range(board.first[cell], board.first[cell + 1]):
                before = self._at(board.neighbour[k], number - 1)
                after = self._at(board.neighbour[k], number + 1)
                self._clause(sink, -variable, -self.edge[k], before, after)
                self._clause(sink, -variable, -after, self.edge[k], -TRUE)
                if before == TRUE:  # any other has written this clause from its side
                    sink.binary(-variable, self.edge[k])

    def _at(self, cell: int, number: int) -> int:
        return self.variables.at(cell, number) if 0 < number <= self.board.size else -TRUE

    def _clause(self, sink: Sink, first: int, second: int, third: int, fourth: int) -> None:
        sink.add(first)
        sink.add(second)
        sink.add(third)
        sink.add(fourth)
        sink.end_clause()

    def each_cell_has_two_edges(self, sink: Sink) -> None:
        """An end of the path counts as an edge, as in `edges.py`."""
        board = self.board
        for cell in range(board.area):
            if self.domains.number[cell] >= 0:
                literals = [self._at(cell, 1), self._at(cell, board.size)]
                for k in range(board.first[cell], board.first[cell + 1]):
                    literals.append(self.edge[k])
                exactly_two(sink, literals)


def exactly_two(sink: Sink, literals: list[int]) -> None:
    """Any three have a false one, and any all but one have a true one."""
    possible = [literal for literal in literals if literal != -TRUE]
    for three in combinations([-literal for literal in possible], 3):
        sink.clause(list(three))
    for all_but_one in combinations(possible, max(0, len(possible) - 1)):
        sink.clause(list(all_but_one))
