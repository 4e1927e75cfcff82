"""Where no short argument works, the engine names the clues and moves that a verdict rests on.

Each is taken away in turn, and stays away if the verdict still holds: a minimal unsatisfiable
subset by deletion. Those furthest from the place in question go first, so the rest is near it.
"""

from collections.abc import Sequence

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Grounds, Step
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.base import Answer, Cell, Move, P, Puzzle
from puzzle_model.errors import GaveUp, OutOfWork
from sat.support.backend import BACKEND

# For one set: a second or a few. It is the only budget that depends on the back end, since
# nobody waits minutes for a hint. It changes which set is named, and never the verdict.
WORK = 150_000_000 if BACKEND == "native" else 3_000_000
MOST_SLOTS = 400  # on a larger board, that work takes away too little to be of use
MOST_IN_A_WALK = 150  # the same for a whole solution, which may need dozens of sets


def cells_of(found: Grounds, puzzle: Puzzle) -> list[Cell]:
    moved = (cell for slot, _, _ in found.moves for cell in puzzle.slot_cells(slot))
    return list(dict.fromkeys([*found.clues, *moved]))


def in_words(found: Grounds, puzzle: Puzzle) -> str:
    """The end of a sentence, with its space or comma, and whether they are all needed."""
    named = puzzle.facts_in_words(found.clues, found.moves)
    proviso = f", {words}," if (words := puzzle.proviso()) else ""
    if not named:
        return f"{proviso} on a board without any clue."
    spare = "None of them can be spared" if found.is_minimal else "Some of them may be spare"
    return f"{proviso} with just {named}. {spare}."


def grounds(
    puzzle_type: PuzzleType[P],
    progress: Answer[P],
    budget: Budget,
    *,
    forcing: Sequence[Move] = (),
    against: Sequence[Move] = (),
    most: int = MOST_SLOTS,
) -> Grounds | None:
    """Of the progress and its clues, a set that forces some moves, or rules out some others."""
    puzzle, stop = progress.puzzle, budget.spent + WORK
    clues = puzzle.clues()
    moves = [move for move in progress.moves() if move not in against]
    if len(progress.values) > most or budget.expired:
        return None
    row, column = puzzle.slot_cells([*forcing, *against][0][0])[0]
    facts: dict[Cell | Move, Cell] = {cell: cell for cell in clues}
    facts.update({move: puzzle.slot_cells(move[0])[0] for move in moves})
    order = sorted(facts, key=lambda f: -((facts[f][0] - row) ** 2 + (facts[f][1] - column) ** 2))
    kept, is_minimal = set(facts), True
    try:
        for index, fact in enumerate(order):
            loose = puzzle.with_clues(
                {cell: None for cell in clues if cell not in kept or cell == fact}
            )
            given = [move for move in moves if move in kept and move != fact]
            search = Portfolio(puzzle_type, loose, budget, [*given, *against])
            if fact in moves and search.is_forced(fact):  # so the formula is the same as before
                kept.remove(fact)
                continue
            if forcing:
                search.exclude(forcing)
            budget.spend(WORK_PER_VARIABLE * search.size)
            work = stop - budget.spent
            try:
                if not search.find(work / min(4, len(order) - index)):
                    kept.remove(fact)
            except OutOfWork:
                is_minimal = False
                if work < 0:
                    break
    except GaveUp:  # the time limit; the verdict is proved already, and so is what is kept
        is_minimal = False
    kept_clues = {cell: clue for cell, clue in clues.items() if cell in kept}
    return Grounds(kept_clues, [move for move in moves if move in kept], is_minimal)


def with_grounds(
    puzzle_type: PuzzleType[P],
    progress: Answer[P],
    step: Step,
    budget: Budget,
    most: int = MOST_SLOTS,
) -> Step:
    """A step that the search made, with what forces it."""
    found = grounds(puzzle_type, progress, budget, forcing=step.moves, most=most)
    if not found:
        return step
    puzzle = progress.puzzle
    text = f"{step.text} That holds{in_words(found, puzzle)}"
    return step._replace(text=text, because=cells_of(found, puzzle), grounds=found)
