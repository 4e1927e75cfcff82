"""Incremental solving: one engine answers many questions that differ only in which clues hold.

The formula is that of the puzzle without those clues. The clauses of each are then added with one
more literal, ¬selector, so the clue holds just while the engine assumes its selector. A clause that
is learnt from it inherits ¬selector, and so stays true for every later question (Eén and Sörensson,
2003). So do the cuts that connect a Hashi, which a fresh engine would have to find again.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Generic

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio.schedule import FIRST_TURN
from puzzle_model.base import Answer, Cell, Move, P
from puzzle_model.errors import OutOfWork


class Selectors(Generic[P]):
    """`undecided` has the selectors of the clues that are neither kept nor dropped yet."""

    def __init__(
        self, puzzle_type: PuzzleType[P], puzzle: P, clues: Mapping[Cell, int], budget: Budget
    ) -> None:
        loose = puzzle.with_clues(dict.fromkeys(clues))
        self.encoding = puzzle_type.instance(loose).encode()
        self.pipeline = Pipeline(self.encoding, budget)
        self.engine = self.pipeline.engine
        self.undecided = {cell: self.engine.new_variables(1, None) for cell in clues}
        for cell, selector in self.undecided.items():
            self.encoding.write_clue(self.engine, cell, clues[cell], selector)

    def find_with(self, cells: Iterable[Cell], work: float) -> tuple[Answer[P] | None, set[Cell]]:
        """A solution under the kept clues and these; or else those of these that the proof used."""
        cell_of = {self.undecided[cell]: cell for cell in cells}
        solution, core = self.pipeline.find_assuming(list(cell_of), work)
        return solution, {cell_of[selector] for selector in core}

    def rival_without(
        self, cell: Cell, known: Answer[P], moves: Sequence[Move]
    ) -> Answer[P] | None:
        """A solution under all but the dropped clues and this one, that breaks one of the moves."""
        differs = self.engine.new_variables(1, None)
        self.engine.clause([-differs, *self.encoding.excluding(moves)])
        others = [selector for other, selector in self.undecided.items() if other != cell]
        self.pipeline.start_from(known)
        rival, _ = self.pipeline.find_assuming([*others, differs], inf)
        self.engine.clause([-differs])
        return rival

    def decide(self, cell: Cell, is_kept: bool) -> None:
        selector = self.undecided.pop(cell)
        self.engine.clause([selector if is_kept else -selector])


def keeping_most(
    puzzle_type: PuzzleType[P], guess: Answer[P], barred: Sequence[Sequence[Move]], budget: Budget
) -> Answer[P] | None:
    """As `Grader.closest`.

    A search that fails names a core: some of the clues, which cannot all hold. Cores are set aside
    until the rest has a solution. Then each of their clues comes back if it fits.
    """
    clues = guess.puzzle.clues()
    selectors = Selectors(puzzle_type, guess.puzzle, clues, budget)
    search, rng = selectors.pipeline, Rng("cores")
    for moves in barred:
        search.exclude(moves)
    search.start_from(guess)
    work = FIRST_TURN + WORK_PER_VARIABLE * selectors.encoding.size
    held, solution = list(clues), None
    while solution is None:
        try:
            solution, suspects = selectors.find_with(held, work if held else inf)
            if not solution and not suspects:
                return None
        except OutOfWork:  # counting is hard for the engine, and any free island may end that
            suspects = set(rng.shuffled(held)[: 1 + len(held) // 10])
            search.start_from(guess)
        held = [cell for cell in held if cell not in suspects]
    for cell in held:
        selectors.decide(cell, True)
    for cell in list(selectors.undecided):
        found = None
        with suppress(OutOfWork):
            found, _ = selectors.find_with([cell], work)
        selectors.decide(cell, found is not None)
        solution = found or solution
        search.start_from(solution)
    return solution
