"""Edits a Hidato by giving away numbers of a solution. The draft's own clues all stay."""

from collections.abc import Callable

from hashi_hidato.generators.base import Grader
from hashi_hidato.generators.hidato.narrowing import Narrowing
from hashi_hidato.generators.hidato.random_solution import random_path
from hashi_hidato.generators.hidato.rigidity import Rigidity
from hashi_hidato.generators.hidato.symmetry import clue_partners
from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Answer, Cell
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK

NEAREST = 2  # one clue can stand in for two only if they are close
SWEEPS = 400  # of annealing
HOT, COLD = 2, 20  # the odds against a move for the worse, in the first sweep and in the last


class HidatoEditor:
    edits_rivals = False  # they are less rigid than the solution that it starts from

    def __init__(self, draft: Hidato) -> None:
        self.draft = draft
        self.blanks = [cell for cell, clue in enumerate(draft.cells) if clue == BLANK]
        self.partners = clue_partners(draft)  # a symmetric draft gains its clues in pairs

    def start(
        self, found: Answer[Hidato] | None, rng: Rng, grader: Grader[Hidato]
    ) -> Answer[Hidato] | None:
        """On an empty board, the search finds a plain path such as a spiral."""
        is_empty = found and not self.draft.clues()
        solution = (is_empty and random_path(self.draft, rng)) or found
        if solution is None:
            return None
        rigidity = Rigidity(self.draft.board, list(self.draft.cells), solution.values, rng)
        for sweep in range(SWEEPS):
            grader.poll()
            rigidity.sweep(HOT + (COLD - HOT) * sweep**2 // SWEEPS**2)
        return Numbering(self.draft, rigidity.values()).checked()

    def changes(self, solution: Answer[Hidato]) -> int:
        return len(self.blanks) - solution.puzzle.cells.count(BLANK)

    def tightened(self, solution: Answer[Hidato], slot: int, rng: Rng) -> Answer[Hidato] | None:
        return self._with(solution, slot, True) if solution.puzzle.cells[slot] == BLANK else None

    def gain(
        self, solution: Answer[Hidato], grader: Grader[Hidato]
    ) -> Callable[[Answer[Hidato]], int]:
        narrowing = Narrowing(self.draft.board, list(solution.puzzle.cells))
        return lambda edit: narrowing.by_clues(edit.puzzle.cells)

    def without(self, solution: Answer[Hidato], cell: Cell) -> Answer[Hidato] | None:
        return self._with(solution, cell[0] * self.draft.cols + cell[1], False)

    def varied(self, solution: Answer[Hidato], rng: Rng) -> Answer[Hidato] | None:
        """A clue goes, mostly with one near it; and mostly one comes, near it along the path."""
        added = [cell for cell in self.blanks if solution.puzzle.cells[cell]]
        if not added:
            return None
        gone = [added.pop(rng.below(len(added)))]
        if added and rng.below(4):
            added.sort(key=lambda cell: self._squared_distance(cell, gone[0]))
            gone.append(rng.pick(added[:NEAREST]))
        for cell in gone:
            solution = self._with(solution, cell, False)
        if not rng.below(4):
            return solution
        number = solution.values[gone[0]] + rng.pick([-3, -2, -1, 1, 2, 3])
        if not 1 <= number <= self.draft.board.size:
            return None
        return self.tightened(solution, solution.values.index(number), rng)

    def _squared_distance(self, cell: int, other: int) -> int:
        (row, column), (other_row, other_column) = map(self.draft.board.spot, (cell, other))
        return (row - other_row) ** 2 + (column - other_column) ** 2

    def _with(self, solution: Answer[Hidato], cell: int, is_given: bool) -> Answer[Hidato]:
        cells = list(solution.puzzle.cells)
        for each in cell, self.partners[cell]:
            cells[each] = solution.values[each] if is_given else BLANK
        return Numbering(solution.puzzle.with_cells(cells), solution.values)
