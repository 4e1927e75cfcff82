"""Editing a draft until it has exactly one solution.

Counterexamples guide it. While the engine finds a second solution, an edit is made where the two
differ: of a few, the one that leaves the least freedom for the clues that it costs. Later edits
make some earlier ones needless, so a local search then takes back as many as it can.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Generic

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Attempt
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.grader import SHORT_SEARCH, SearchGrader
from hashi_hidato.tasks.repair import Repairer
from hashi_hidato.tasks.revision import Revision, changes_between, unsolvable
from puzzle_model.base import Answer, Cell, P
from puzzle_model.errors import GaveUp, OutOfWork
from puzzle_model.grades import EASY, EXPERT, GRADES, HARD, MEDIUM

MOST_ROUNDS, ROUNDS_WORK = 6, 15 * SHORT_SEARCH  # a small draft is done afresh a few times
DRAFT_WORK = 30 * SHORT_SEARCH  # to see that the draft is unique as it stands
CHOICE_WORK = 50 * SHORT_SEARCH  # to see whether an impossible draft has several repairs
EDITS_COMPARED = 40
MOST_EDITS = 300  # and two for each slot
VARIATIONS, MOST_VARIATIONS = 150, 5_000  # for each change, or one a slot if fewer; and in all
VARYING_WORK = 20 * SHORT_SEARCH
HARDENING_EDITS, HARDENING_WORK = 30, 45 * SHORT_SEARCH  # the edits are for each slot
CLUES_PER_CHANGE = 3  # reaching for a grade changes no more than a third of the clues


def make_unique(
    puzzle_type: PuzzleType[P], puzzle: P, grade: str | None, budget: Budget
) -> Revision[P]:
    reviser = Reviser(puzzle_type, puzzle, EXPERT if grade is None else GRADES.index(grade), budget)
    grader, search = reviser.grader, Portfolio(puzzle_type, puzzle, budget)
    found = search.find()
    if found and reviser.is_finished(found):
        return Revision(puzzle, found, grader)
    if not found:
        puzzle.raise_doubt()
    start = reviser.editor.start(found, reviser.rng, grader)
    if start is None:
        raise unsolvable(search)
    wanted = reviser.ceiling if grade else EASY
    rounds = list(reviser.rounds(found, start, wanted))
    if not rounds:
        limit = f" and at most {grade}" if reviser.ceiling < EXPERT else ""
        raise GaveUp(
            f"gave up: none of the clues that were tried make this layout unique{limit}. "
            "It may be that none do"
        )
    _, solution = min(rounds, key=lambda each: (-each[0], reviser.editor.changes(each[1])))
    repairer = Repairer(puzzle_type, puzzle, budget, CHOICE_WORK)
    had_choice = not found and repairer.has_other_than(solution.puzzle)
    return Revision(puzzle, solution, grader, had_choice)


class Reviser(Generic[P]):
    def __init__(self, puzzle_type: PuzzleType[P], draft: P, ceiling: int, budget: Budget) -> None:
        self.draft, self.ceiling = draft, ceiling
        self.editor, self.grader = puzzle_type.editor(draft), SearchGrader(puzzle_type, budget)
        self.rng = Rng("make unique")
        self.rivals: dict[Cell, list[int]] = {}  # the latest that was found without each clue

    def is_finished(self, solution: Answer[P]) -> bool:
        with suppress(OutOfWork):
            return not self.grader.rival(solution, DRAFT_WORK) and self._is_graded(solution, EASY)
        return False

    def rounds(
        self, found: Answer[P] | None, start: Answer[P], wanted: int
    ) -> Iterator[tuple[int, Answer[P]]]:
        """Finished puzzles, each with its level, up to the wanted one."""
        for _ in self._turns(MOST_ROUNDS, ROUNDS_WORK):
            if not (unique := self._tightened(start)):
                # Edits stay close to their start, and a bare layout has many others.
                start = self.editor.start(found, self.rng, self.grader) or start
                continue
            solution = self._reverted(unique, EASY)
            level = self.grader.level(solution) if wanted > EASY else EASY
            if level < wanted:
                harder = self._hardened(solution)
                if level < (reached := self.grader.level(harder)) <= self.ceiling:
                    solution = self._reverted(harder, reached)
                    level = self.grader.level(solution)
            yield min(level, wanted), solution

    def _is_graded(self, solution: Answer[P], floor: int) -> bool:
        if (floor, self.ceiling) == (EASY, EXPERT):
            return True
        return floor <= self.grader.level(solution, min(self.ceiling, HARD)) <= self.ceiling

    def _tightened(self, solution: Answer[P]) -> Answer[P] | None:
        """Edited until it is unique, and no harder than the ceiling."""
        for _ in range(MOST_EDITS + 2 * len(solution.values)):
            solutions, slots = self._trouble(solution)
            if not slots:
                return solution
            solution = self._best_edit(solutions, slots) or solution
        return None

    def _trouble(self, solution: Answer[P]) -> tuple[list[Answer[P]], list[int]]:
        """Solutions to edit, and the slots that are still ambiguous or too hard."""
        try:
            if rival := self.grader.rival(solution):
                pairs = enumerate(zip(solution.values, rival.values, strict=True))
                slots = [slot for slot, (one, other) in pairs if one != other]
                return [solution, rival] if self.editor.edits_rivals else [solution], slots
            if self._is_graded(solution, EASY):
                return [solution], []
            top_level = self.ceiling
        except OutOfWork:
            top_level = min(self.ceiling, MEDIUM)
        stuck = self.grader.attempt(solution, top_level).unsolved
        return [solution], stuck or [slot for slot, _, _ in solution.facts()]

    def _best_edit(self, solutions: list[Answer[P]], slots: list[int]) -> Answer[P] | None:
        editor, grader, rng = self.editor, self.grader, self.rng
        gain, changes = editor.gain(solutions[0], grader), editor.changes(solutions[0])

        def worth(edit: Answer[P]) -> float:
            grader.poll()
            cost = max(1 + 2 * (editor.changes(edit) - changes), 0.5)
            return (1 + gain(edit)) / cost

        edits = (
            editor.tightened(rng.pick(solutions), rng.pick(slots), rng)
            for _ in range(EDITS_COMPARED)
        )
        distinct: dict[P, Answer[P]] = {}
        for edit in filter(None, edits):
            distinct.setdefault(edit.puzzle, edit)
        return max(distinct.values(), key=worth, default=None)

    def _reverted(self, solution: Answer[P], floor: int) -> Answer[P]:
        """With fewer changes, where a grade from the floor to the ceiling allows."""
        editor = self.editor
        best = solution = first = self._thinned(solution, floor)
        fewest = editor.changes(solution)
        turns = fewest * min(VARIATIONS, len(solution.values))
        for _ in self._turns(min(turns, MOST_VARIATIONS), VARYING_WORK):
            edit = editor.varied(solution, self.rng)
            # An edit that gains nothing is kept too, as it may lead to one that does.
            if edit and editor.changes(edit) <= fewest and self._seems_fit(edit, floor):
                solution = edit
                if editor.changes(edit) < fewest and self._is_graded(edit, floor):
                    best, fewest = edit, editor.changes(edit)
        return best if best is first else self._thinned(best, floor)

    def _thinned(self, solution: Answer[P], floor: int) -> Answer[P]:
        """Without the added clues that it can spare."""
        for change in changes_between(self.draft, solution.puzzle):
            fewer = self.editor.without(solution, change.cell) if change.before is None else None
            if not fewer or not self._is_unique_without(change.cell, fewer):
                continue
            if self._seems_graded(fewer, floor) and self._is_graded(fewer, floor):
                solution = fewer
        return solution

    def _is_unique_without(self, cell: Cell, solution: Answer[P]) -> bool:
        """The second solution that showed a clue to be needed mostly shows it again next time."""
        known = self.rivals.get(cell)
        if known and known != solution.values and not solution.puzzle.answer(known).faults():
            return False
        with suppress(OutOfWork):
            if rival := self.grader.rival(solution):
                self.rivals[cell] = rival.values
            return rival is None
        return False

    def _hardened(self, solution: Answer[P]) -> Answer[P]:
        """Hill climbing on a player's effort, which ends if the grade reaches the ceiling."""
        editor, rng = self.editor, self.rng
        most = max(editor.changes(solution), len(solution.puzzle.clues()) // CLUES_PER_CHANGE)
        slots = list(range(len(solution.values)))
        best = self._attempt(solution)[1]
        for _ in self._turns(HARDENING_EDITS * len(slots), HARDENING_WORK):
            if rng.below(2):
                edit = editor.varied(solution, rng)
            else:
                edit = editor.tightened(solution, rng.pick(best.crux or slots), rng)
            if not edit or editor.changes(edit) > most or not self.grader.is_unique(edit):
                continue
            level, attempt = self._attempt(edit)
            if level == self.ceiling and self._is_graded(edit, level):
                return edit
            if level < self.ceiling and attempt.effort >= best.effort:
                solution, best = edit, attempt
        return solution

    def _turns(self, count: int, work: int) -> Iterator[None]:
        """So many turns, or fewer if they take more than this work."""
        stop = self.grader.budget.spent + work
        for _ in range(count):
            self.grader.poll()
            if self.grader.budget.spent > stop:
                return
            yield

    def _seems_fit(self, solution: Answer[P], floor: int) -> bool:
        """Unique for certain, and within the grades by a quick attempt."""
        return self.grader.is_unique(solution) and self._seems_graded(solution, floor)

    def _seems_graded(self, solution: Answer[P], floor: int) -> bool:
        if (floor, self.ceiling) == (EASY, EXPERT):
            return True
        return floor <= self._attempt(solution)[0] <= self.ceiling

    def _attempt(self, solution: Answer[P]) -> tuple[int, Attempt]:
        top_level = min(self.ceiling, HARD)
        attempt = self.grader.attempt(solution, top_level)
        return top_level + 1 if attempt.unsolved else attempt.level, attempt
