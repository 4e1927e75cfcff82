"""Incremental solving: one engine answers many questions that differ only in which clues hold.

The formula is that of the puzzle without those clues. The clauses of each are then added with one
more literal, ¬selector, so the clue holds just while the engine assumes its selector. A clause that
is learnt from it inherits ¬selector, and so stays true for every later question (Eén and Sörensson,
2003). So do the cuts that connect a Hashi, which a fresh engine would have to find again.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.solve import FIRST_TURN, TOO_LARGE, WORK_PER_VARIABLE, OutOfWork, Search
from puzzle_model.base import Answer, Cell, Move, Puzzle
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import MAX_VARIABLES


class Selectors:
    """`undecided` has the selectors of the clues that are neither kept nor dropped yet."""

    def __init__(
        self, puzzle_type: PuzzleType, puzzle: Puzzle, clues: Mapping[Cell, int], clock: Clock
    ) -> None:
        loose = puzzle.with_clues(dict.fromkeys(clues))
        self.search = Search(puzzle_type, loose, clock, method="sat")
        self.encoding = self.search.encoding
        if self.encoding.size > MAX_VARIABLES:
            raise PuzzleError(TOO_LARGE)
        self.engine = self.search.prepared_engine()
        self.undecided = {
            cell: self._selector(self.encoding.clue_clauses(cell, clue))
            for cell, clue in clues.items()
        }

    def _selector(self, clauses: Iterable[list[int]]) -> int:
        """For each clause:  selector → clause"""
        selector = self.engine.new_variables(1, None)
        for clause in clauses:
            self.engine.clause([-selector, *clause])
        return selector

    def find_with(self, cells: Iterable[Cell], work: float) -> Answer | None:
        """A solution under the kept clues and these."""
        return self.search.find_assuming([self.undecided[cell] for cell in cells], work)

    def core(self) -> set[Cell]:
        """If the last search found nothing: those of its clues that the proof used."""
        used = set(self.search.core)
        return {cell for cell, selector in self.undecided.items() if selector in used}

    def rival_without(self, cell: Cell, known: Answer, moves: Sequence[Move]) -> Answer | None:
        """A solution under all but the dropped clues and this one, that breaks one of the moves."""
        differs = self._selector([self.encoding.excluding(moves)])
        others = [selector for other, selector in self.undecided.items() if other != cell]
        self.search.start_from(known)
        rival = self.search.find_assuming([*others, differs], inf)
        self.engine.clause([-differs])
        return rival

    def decide(self, cell: Cell, is_kept: bool) -> None:
        selector = self.undecided.pop(cell)
        self.engine.clause([selector if is_kept else -selector])


def keeping_most(
    puzzle_type: PuzzleType, guess: Answer, barred: Sequence[Sequence[Move]], clock: Clock
) -> Answer | None:
    """As `Grader.closest`.

    A search that fails names a core: some of the clues, which cannot all hold. Cores are set aside
    until the rest has a solution. Then each of their clues comes back if it fits.
    """
    clues = guess.puzzle.clues()
    selectors = Selectors(puzzle_type, guess.puzzle, clues, clock)
    search, rng = selectors.search, Rng("cores")
    for moves in barred:
        search.exclude(moves)
    search.start_from(guess)
    work = FIRST_TURN + WORK_PER_VARIABLE * search.encoding.size
    held, solution = list(clues), None
    while solution is None:
        try:
            solution = selectors.find_with(held, work if held else inf)
            suspects = selectors.core()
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
            found = selectors.find_with([cell], work)
        selectors.decide(cell, found is not None)
        solution = found or solution
        search.start_from(solution)
    return solution
