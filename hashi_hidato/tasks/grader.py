"""The questions that setting a puzzle asks again and again: is it unique, and how hard is it?"""

from collections.abc import Collection, Container, Sequence
from itertools import chain, count
from typing import Generic

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Attempt
from hashi_hidato.deduction.practice import Goal, Trial, key_step, trial
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.generators.base import Group
from hashi_hidato.portfolio.accelerators import sweeps
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.explain import graded_steps
from hashi_hidato.tasks.repair import Repairer
from hashi_hidato.tasks.selectors import keeping_most
from puzzle_model.base import Answer, Move, P
from puzzle_model.errors import OutOfWork
from puzzle_model.grades import HARD

SHORT_SEARCH = 1_000_000  # work, besides that of writing a formula with a few variables a slot
VARIABLES_PER_SLOT = 4
LOOK_WORK, ATTEMPT_WORK = 100, 500  # for each slot: about what these cost, in the engine's units


class SearchGrader(Generic[P]):
    """Each question is about the puzzle of a known solution."""

    def __init__(self, puzzle_type: PuzzleType[P], budget: Budget) -> None:
        self.puzzle_type, self.budget = puzzle_type, budget
        self.poll, self._walks = budget.poll, count()

    def attempt(
        self,
        solution: Answer[P],
        top_level: int,
        goal: Sequence[Move] = (),
        without: Collection[Technique] = (),
    ) -> Attempt:
        self.budget.spend(ATTEMPT_WORK * len(solution.values))
        position = self.puzzle_type.position(solution.puzzle)
        return Reasoner(position, solution, self.poll, without=without).attempt(top_level, goal)

    def trial(self, solution: Answer[P], goal: Goal) -> Trial:
        self.budget.spend(ATTEMPT_WORK * len(solution.values))
        self.poll()
        return trial(self.puzzle_type.position(solution.puzzle), solution, goal, self.poll)

    def needed(
        self,
        solution: Answer[P],
        groups: Sequence[Group],
        top_level: int,
        without: Collection[Technique] = (),
    ) -> list[Group]:
        """By halves, on one position. What follows from the second half is deduced once for all
        the groups of the first, so a single group is judged on a board that is nearly full.
        """
        position = self.puzzle_type.position(solution.puzzle)

        def among(undecided: Sequence[Group], given: Sequence[Group]) -> list[Group]:
            start = position.written()
            reasoner = Reasoner(position, solution, self.poll, list(chain(*given)), without)
            reasoner.attempt(top_level, list(chain(*undecided)))
            kept = by_halves([group for group in undecided if not all(map(position.holds, group))])
            position.undo(start)
            return kept

        def by_halves(stuck: list[Group]) -> list[Group]:
            if len(stuck) < 2:
                return stuck
            first, second = stuck[: len(stuck) // 2], stuck[len(stuck) // 2 :]
            first = among(first, second)
            return first + (among(second, first) if first else by_halves(second))

        # Now and then a technique sees less on a fuller board. So what is kept is put to the test.
        needed: list[Group] = []
        while lacking := among(groups, needed):
            needed += lacking
        return needed

    def level(self, solution: Answer[P], top_level: int = HARD) -> int:
        """That of the grade which `explain` gives; or one above `top_level`, if it is higher.

        An attempt is far quicker, but it takes steps in another order, and now and then differs.
        """
        return Reasoner(self.puzzle_type.position(solution.puzzle), solution, self.poll).level(
            top_level
        )

    def meets(self, solution: Answer[P], goal: Goal) -> bool:
        """Whether `explain` gives the goal's grade; and uses its technique, which is needed."""
        if not goal.technique:
            return self.level(solution) == goal.level
        if not self.attempt(solution, goal.level, without=goal.withheld()).unsolved:
            return False
        grade, steps = graded_steps(self.puzzle_type, solution, self.poll)
        used = {step.rule for step in steps}
        if grade != goal.grade or goal.technique not in used or Technique.SEARCH in used:
            return False
        position = self.puzzle_type.position(solution.puzzle)
        return key_step(position, solution, goal, self.poll) is not None

    def open_values(self, solution: Answer[P]) -> int:
        instance = self.puzzle_type.instance(solution.puzzle)
        instance.fix_forced()
        return instance.domains.variable_count

    def next_door(self, solution: Answer[P]) -> Answer[P] | None:
        """A second solution by small moves. None proves nothing."""
        for values in sweeps(self.puzzle_type.walk(solution, str(next(self._walks))), self.budget):
            if values != solution.values:
                return solution.puzzle.answer(values).checked()
        return None

    def rival(
        self, solution: Answer[P], work: float = SHORT_SEARCH, kept: Sequence[Move] = ()
    ) -> Answer[P] | None:
        """A second solution with the `kept` moves, or None if it is proved that there is none."""
        if not kept and (other := self.next_door(solution)):
            return other
        search = Portfolio(self.puzzle_type, solution.puzzle, self.budget, kept)
        writing = WORK_PER_VARIABLE * search.size
        work += WORK_PER_VARIABLE * VARIABLES_PER_SLOT * len(solution.values)
        if writing > work:
            raise OutOfWork
        search.exclude(solution.facts())
        search.start_from(solution)
        self.budget.spend(LOOK_WORK * len(solution.values) + writing)
        return search.find(work)

    def is_unique(self, solution: Answer[P]) -> bool:
        try:
            return self.rival(solution) is None
        except OutOfWork:
            return False

    def has_rival_within(self, solution: Answer[P], slots: Container[int]) -> bool:
        kept = [fact for fact in solution.facts() if fact[0] not in slots]
        try:
            return self.rival(solution, kept=kept) is not None
        except OutOfWork:
            return False

    def closest(self, guess: Answer[P], barred: Sequence[Sequence[Move]]) -> Answer[P] | None:
        """The likeliest fault is one wrong clue, so that is looked for first."""
        puzzle, repaired = guess.puzzle, None
        for cell, value, is_unique in Repairer(self.puzzle_type, puzzle, self.budget).repairs():
            if is_unique or not repaired:
                repaired = puzzle.with_clues({cell: value})
            if is_unique:
                break
        if repaired:
            return Portfolio(self.puzzle_type, repaired, self.budget).find()
        return keeping_most(self.puzzle_type, guess, barred, self.budget)
