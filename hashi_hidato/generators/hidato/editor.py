"""Edits a Hidato by giving away numbers of a solution. The draft's own clues all stay."""

from hashi_hidato.generators.base import Grader
from hashi_hidato.generators.hidato.random_solution import random_path
from hashi_hidato.generators.hidato.symmetry import clue_partners
from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Answer, Cell
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK


class HidatoEditor:
    def __init__(self, draft: Hidato) -> None:
        self.draft = draft
        self.blanks = [cell for cell, clue in enumerate(draft.cells) if clue == BLANK]
        self.partners = clue_partners(draft)  # a symmetric draft gains its clues in pairs

    def start(
        self, found: Answer[Hidato] | None, rng: Rng, grader: Grader[Hidato]
    ) -> Answer[Hidato] | None:
        """On an empty board, the search finds a plain path such as a spiral."""
        is_empty = found and not self.draft.clues()
        return (is_empty and random_path(self.draft, rng)) or found

    def changes(self, solution: Answer[Hidato]) -> int:
        return len(self.blanks) - solution.puzzle.cells.count(BLANK)

    def tightened(self, solution: Answer[Hidato], slot: int, rng: Rng) -> Answer[Hidato] | None:
        return self._with(solution, slot, True) if solution.puzzle.cells[slot] == BLANK else None

    def without(self, solution: Answer[Hidato], cell: Cell) -> Answer[Hidato] | None:
        return self._with(solution, cell[0] * self.draft.cols + cell[1], False)

    def varied(self, solution: Answer[Hidato], rng: Rng) -> Answer[Hidato] | None:
        """One clue goes, or two do; and mostly one comes, near the first along the path."""
        added = [cell for cell in self.blanks if solution.puzzle.cells[cell]]
        gone = rng.shuffled(added)[: 1 + rng.below(2)]
        for cell in gone:
            solution = self._with(solution, cell, False)
        if not gone or not rng.below(4):
            return solution if gone else None
        number = solution.values[gone[0]] + rng.pick([-3, -2, -1, 1, 2, 3])
        if not 1 <= number <= self.draft.board.size:
            return None
        return self.tightened(solution, solution.values.index(number), rng)

    def _with(self, solution: Answer[Hidato], cell: int, is_given: bool) -> Answer[Hidato]:
        cells = list(solution.puzzle.cells)
        for each in cell, self.partners[cell]:
            cells[each] = solution.values[each] if is_given else BLANK
        return Numbering(solution.puzzle.with_cells(cells), solution.values)
