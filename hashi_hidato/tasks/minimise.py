"""Taking clues away until no more can go.

Each clue is tried once. If it is needed now, it is needed later too, since fewer clues allow only
more solutions. This is the deletion method for a minimal unsatisfiable subset: the clues, with
"and it is not the known solution", have no model. Small moves show most of the needed clues with
no search, and those stay in the puzzle from the start.
"""

from collections import defaultdict
from math import inf

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.grader import SearchGrader
from hashi_hidato.tasks.revision import Revision, unsolvable
from hashi_hidato.tasks.selectors import Selectors
from puzzle_model.advice import MakeUnique, Message
from puzzle_model.base import Answer, Cell, Move, P
from puzzle_model.errors import Ambiguous, PuzzleError
from puzzle_model.grades import EXPERT, GRADES

# Clues for one engine. The others stay in the puzzle, where they keep its formula small.
BATCH = 64


def minimise(
    puzzle_type: PuzzleType[P], puzzle: P, grade: str | None, budget: Budget
) -> Revision[P]:
    ceiling = EXPERT if grade is None else GRADES.index(grade)
    grader, search = SearchGrader(puzzle_type, budget), Portfolio(puzzle_type, puzzle, budget)
    solution = search.find()
    if solution is None:
        raise unsolvable(search)
    if grader.rival(solution, inf):
        raise Ambiguous(Message("there are several solutions; to leave just one, ", MakeUnique()))
    if ceiling < EXPERT and (level := grader.level(solution)) > ceiling:
        cause = f"the puzzle is {GRADES[level]} already, which is above {grade}; first "
        raise PuzzleError(Message(cause, MakeUnique(grade)))
    # In reading order, the top of the board would lose its clues and the bottom keep them.
    cells = Rng("minimise").shuffled(list(puzzle.clues()))
    while cells:
        before, too_hard = solution, []
        cells = [cell for cell in cells if not grader.next_door(_without(solution, cell))]
        for start in range(0, len(cells), BATCH):
            solution, kept = _thinned(solution, cells[start : start + BATCH], ceiling, grader)
            too_hard += kept
        # Unlike uniqueness, a grade can improve as other clues go, so these get another turn.
        cells = too_hard if solution is not before else []
    return Revision(puzzle, solution, grader)


def _without(solution: Answer[P], cell: Cell) -> Answer[P]:
    return solution.puzzle.with_clues({cell: None}).answer(solution.values)


def _thinned(
    solution: Answer[P], cells: list[Cell], ceiling: int, grader: SearchGrader[P]
) -> tuple[Answer[P], list[Cell]]:
    """Without those of these clues that can go; and the ones that stay only for the grade."""
    clues = solution.puzzle.clues()
    batch = {cell: clues[cell] for cell in cells}
    selectors = Selectors(grader.puzzle_type, solution.puzzle, batch, grader.budget)
    known = selectors.pipeline.puzzle.answer(solution.values)
    # A second solution must break the clue that went, and so differ right beside it.
    beside: dict[Cell, list[Move]] = defaultdict(list)
    for fact in known.facts():
        for cell in known.puzzle.slot_cells(fact[0]):
            beside[cell].append(fact)
    too_hard = []
    for cell in cells:
        thinner = _without(solution, cell)
        if not (grader.next_door(thinner) or selectors.rival_without(cell, known, beside[cell])):
            if ceiling == EXPERT or grader.level(thinner, ceiling) <= ceiling:
                solution = thinner
            else:
                too_hard.append(cell)
        selectors.decide(cell, solution is not thinner)
    return solution, too_hard
