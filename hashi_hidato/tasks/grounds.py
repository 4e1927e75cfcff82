"""Where no short argument works, the engine names the clues and moves that a verdict rests on.

Each is taken away in turn, and stays away if the verdict still holds: a minimal unsatisfiable
subset by deletion. Those furthest from the place in question go first, so the rest is near it.
The proofs for one fact and the next are much the same, so a batch of facts shares an engine.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import Instance, PuzzleType
from hashi_hidato.deduction.base import Grounds, Step
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio.schedule import FIRST_TURN
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.base import Answer, Cell, Move, P, Puzzle
from puzzle_model.errors import GaveUp, OutOfWork
from sat.support.backend import BACKEND

# For one set: a second or a few. It is the only budget that depends on the back end, since
# nobody waits minutes for a hint. It changes which set is named, and never the verdict.
WORK = 150_000_000 if BACKEND == "native" else 3_000_000
BATCH = 6  # facts; a formula without any of them must stay small
LOCAL_WORK = 1_000_000  # that a turn of local search has more than the engine's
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
    puzzle, clues = progress.puzzle, progress.puzzle.clues()
    moves = [move for move in progress.moves() if move not in against]
    if len(progress.values) > most or budget.expired:
        return None
    row, column = puzzle.slot_cells([*forcing, *against][0][0])[0]
    facts = [_Fact(cell, None) for cell in clues]
    facts += [_Fact(puzzle.slot_cells(move[0])[0], move) for move in moves]
    facts.sort(key=lambda fact: -((fact.cell[0] - row) ** 2 + (fact.cell[1] - column) ** 2))
    deletion = _Deletion(puzzle_type, puzzle, facts, forcing, against, budget)
    try:
        deletion.run(budget.spent + WORK)
    except GaveUp:  # the verdict is proved already, and so is what is kept
        deletion.is_minimal = False
    kept_clues = {cell: clue for cell, clue in clues.items() if _Fact(cell, None) in deletion.kept}
    kept_moves = {fact.move for fact in deletion.kept}
    return Grounds(kept_clues, [move for move in moves if move in kept_moves], deletion.is_minimal)


class _Fact(NamedTuple):
    cell: Cell
    move: Move | None  # None for the cell's clue


class _Deletion(Generic[P]):
    """With the `kept` facts and the moves `against`, no solution breaks a `forcing` move."""

    def __init__(
        self,
        puzzle_type: PuzzleType[P],
        puzzle: P,
        facts: list[_Fact],
        forcing: Sequence[Move],
        against: Sequence[Move],
        budget: Budget,
    ) -> None:
        self.puzzle_type, self.puzzle, self.budget = puzzle_type, puzzle, budget
        self.facts, self.forcing, self.against = facts, forcing, against
        self.kept, self.is_minimal = set(facts), True

    def run(self, stop: float) -> None:
        waiting = self.facts
        while waiting:
            self.budget.check(stop)
            batch, waiting = waiting[:BATCH], waiting[BATCH:]
            instance = self.puzzle_type.instance(*self._without(batch))
            if instance.domains.clash or instance.fix_forced():
                self.kept.difference_update(batch)
            else:
                self._try_each(batch, self._pipeline(instance), stop, len(waiting))

    def _without(self, facts: Iterable[_Fact]) -> tuple[P, list[Move]]:
        kept = self.kept.difference(facts)
        gone = {fact.cell: None for fact in self.facts if not fact.move and fact not in kept}
        given = [fact.move for fact in self.facts if fact.move and fact in kept]
        return self.puzzle.with_clues(gone), [*given, *self.against]

    def _pipeline(self, instance: Instance[P]) -> Pipeline[P]:
        encoding = instance.encode().easiest()
        if not encoding.can_exclude(self.forcing or self.against):
            encoding = instance.encode()
        self.budget.spend(WORK_PER_VARIABLE * encoding.size)
        pipeline = Pipeline(encoding, self.budget)
        if self.forcing:
            pipeline.exclude(self.forcing)
        return pipeline

    def _try_each(self, batch: list[_Fact], pipeline: Pipeline[P], stop: float, later: int) -> None:
        """The pipeline has none of the batch. Each gets a selector, as in `selectors.py`."""
        engine, encoding, clues = pipeline.engine, pipeline.encoding, self.puzzle.clues()
        selectors = {fact: engine.new_variables(1, None) for fact in reversed(batch)}
        for fact, selector in selectors.items():
            if fact.move:
                for denial in encoding.excluding([fact.move]):
                    engine.clause([-selector, -denial])
            else:
                encoding.write_clue(engine, fact.cell, clues[fact.cell], selector)
        while selectors:
            self.budget.check(stop)
            work = self.budget.left(stop) / min(4, len(selectors) + later)
            fact, selector = selectors.popitem()
            core = self._core(fact, pipeline, list(selectors.values()), work)
            if core is None:
                engine.clause([selector])
                continue
            selectors[fact] = selector
            for spare in [each for each in selectors if selectors[each] not in core]:
                self.kept.remove(spare)
                engine.clause([-selectors.pop(spare)])

    def _core(
        self, fact: _Fact, pipeline: Pipeline[P], others: list[int], work: float
    ) -> list[int] | None:
        """Selectors that do without this fact; or None if it is needed, or that is not settled."""
        stop, turn, helper = self.budget.spent + work, FIRST_TURN, None
        while self.budget.spent < stop:
            with suppress(OutOfWork):
                solution, core = pipeline.find_assuming(others, min(turn, self.budget.left(stop)))
                return None if solution else core
            helper = helper or self._search_without(fact)
            with suppress(OutOfWork):
                share = min(turn + LOCAL_WORK, self.budget.left(stop))
                return None if helper.find_without_engine(share) else others
            turn *= 2
        self.is_minimal = False
        return None

    def _search_without(self, fact: _Fact) -> Portfolio[P]:
        loose, given = self._without([fact])
        search = Portfolio(self.puzzle_type, loose, self.budget, given)
        if self.forcing:
            search.exclude(self.forcing)
        return search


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
