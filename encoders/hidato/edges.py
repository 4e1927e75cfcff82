"""A Hidato with no clue but its ends is a Hamiltonian path, and the numbers need no variables.

edge(a, b) says that the path steps between two neighbours, and first(cell) and last(cell) that it
starts or ends there. With exactly two of these at each cell, a model is a path and perhaps some
cycles, which are cut lazily. Unlike at(cell, n), an edge stays true when the path before it changes
length, so a learnt clause holds for every way of getting there.
"""

from collections.abc import Sequence
from itertools import count, pairwise

from encoders.base import Encoding
from encoders.hidato.steps import exactly_two
from puzzle_model.base import Answer, Move
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, HOLE
from sat.constants import HOLDS, TRUE
from sat.sink import Sink


class EdgeEncoding(Encoding[Hidato]):
    lazy_rule = "the path has no cycle beside it"

    def __init__(self, puzzle: Hidato, domains: Domains) -> None:
        self.puzzle, self.domains = puzzle, domains
        board, clues = domains.board, domains.clues
        self.cells = [cell for cell, clue in enumerate(clues) if clue != HOLE]
        variables = count(1)
        self.edges: dict[int, dict[int, int]] = {cell: {} for cell in self.cells}
        for cell in self.cells:
            for other in board.neighbours(cell):
                self.edges[cell][other] = self.edges[other].get(cell) or next(variables)
        self.first, self.last = (
            {clues.index(end): TRUE} if end in clues else {c: next(variables) for c in self.cells}
            for end in (1, board.size)
        )
        self.size = next(variables) - 1

    def write_rules(self, sink: Sink) -> None:
        sink.new_variables(self.size, None)
        self.the_path_has_two_ends(sink)
        self.each_cell_has_two_edges(sink)
        self.each_link_is_an_edge(sink)

    def the_path_has_two_ends(self, sink: Sink) -> None:
        """Exactly one of first(cell), and exactly one of last(cell)"""
        for end in self.first, self.last:
            sink.at_most_one(list(end.values()))
            sink.clause(list(end.values()))

    def each_cell_has_two_edges(self, sink: Sink) -> None:
        """Exactly two of a cell's edges and ends"""
        for cell in self.cells:
            ends = [end[cell] for end in (self.first, self.last) if cell in end]
            exactly_two(sink, [*self.edges[cell].values(), *ends])

    def each_link_is_an_edge(self, sink: Sink) -> None:
        """For each link: edge(a, b)"""
        for cell, other in self.puzzle.links:
            sink.clause([self.edges[cell][other]])

    def decode(self, model: bytes) -> Numbering:
        """Cells on cycles stay blank."""
        numbers = [min(clue, BLANK) for clue in self.puzzle.cells]
        for number, cell in enumerate(self._path_in(model), 1):
            numbers[cell] = number
        return self.puzzle.answer(numbers)

    def cuts(self, model: bytes) -> list[list[int]]:
        """For each cycle:  ∨ edge(a, b), over the edges that leave it"""
        seen, cuts = self._path_in(model), []
        for cell in self.cells:
            if cell not in seen:
                cycle = self._walk(model, cell)
                seen |= cycle
                cuts.append([e for a in cycle for b, e in self.edges[a].items() if b not in cycle])
        return cuts

    def _path_in(self, model: bytes) -> dict[int, None]:
        (start,) = (cell for cell, end in self.first.items() if end == TRUE or model[end] == HOLDS)
        return self._walk(model, start)

    def _walk(self, model: bytes, start: int) -> dict[int, None]:
        """The cells in the order of a walk along the model's edges."""
        walk = {start: None}
        while True:
            for other, edge in self.edges[start].items():
                if model[edge] == HOLDS and other not in walk:
                    walk[start := other] = None
                    break
            else:
                return walk

    def can_exclude(self, moves: Sequence[Move]) -> bool:
        return len(moves) == self.puzzle.cells.count(BLANK)

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return [-literal for literal in self._path(self.puzzle.blank_answer().after(moves))]

    def literals(self, answer: Answer[Hidato]) -> list[int]:
        true = set(self._path(answer))
        return [each if each in true else -each for each in range(1, self.size + 1)]

    def _path(self, answer: Answer[Hidato]) -> list[int]:
        path = sorted(self.cells, key=answer.values.__getitem__)
        steps = [self.edges[cell][following] for cell, following in pairwise(path)]
        return [*steps, self.first.get(path[0], -TRUE), self.last.get(path[-1], -TRUE)]
