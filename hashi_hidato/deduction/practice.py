"""Where a puzzle needs one technique, or how near it comes to needing it."""

from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

from hashi_hidato.deduction.base import Position, Step
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.deduction.techniques import Technique
from puzzle_model.base import Answer, Move, P, Poll, Puzzle
from puzzle_model.grades import EASY, GRADES


class Goal(NamedTuple):
    """What a new puzzle should ask of its player: a grade, and perhaps one technique."""

    level: int
    technique: Technique | None = None

    @property
    def grade(self) -> str:
        return GRADES[self.level]

    def in_words(self, noun: str) -> str:
        words = f"{self.grade} {noun}"
        return f"{words} on the technique '{self.technique}'" if self.technique else words

    def later(self) -> frozenset[Technique]:
        """A lesson on one technique does without those that are taught after it.

        Crossing comes with the rules, and no large board is solved without it.
        """
        own = self.technique
        return frozenset(each for each in Technique if own and each.rank > own.rank) - {
            Technique.CROSSING
        }

    def withheld(self) -> frozenset[Technique]:
        """What a player must be stuck without. A what-if can stand in for nearly any blocking."""
        if self.technique is Technique.BLOCKING:
            return frozenset([Technique.BLOCKING, Technique.WHAT_IF])
        return frozenset([self.technique] if self.technique else [])


class Trial(NamedTuple):
    """How near a puzzle comes to needing one technique."""

    unsolved: list[int]  # slots
    # Where the technique applies, the fewest slots in which others offer a step at the same time.
    # With none, it is needed. Infinite if it never applies.
    detours: float
    rounds: int  # in which no lower level had a step


def trial(position: Position, solution: Answer[Puzzle], goal: Goal, poll: Poll) -> Trial:
    """Solve with the goal's technique only where the others of its level are stuck."""
    detours, rounds = inf, 0
    while True:
        if goal.level == EASY or not (usable := position.findings(EASY)):
            found = position.findings(goal.level)
            others = [f for f in found if position.technique_of(f) is not goal.technique]
            if len(others) < len(found):
                detours = min(detours, len({e[0] for f in others for e in f.entries}))
            usable, rounds = others or found, rounds + 1
        if not (usable and detours):
            break
        for finding in usable:
            for entry in finding.entries:
                position.write(*entry)
    if not detours:  # it is needed; but is it enough?
        position.undo(0)
        reasoner = Reasoner(position, solution, poll, without=goal.later())
        return Trial(reasoner.attempt(goal.level).unsolved, 0, rounds)
    return Trial([slot for slot, _, _ in position.remaining(solution.values)], detours, rounds)


def key_step(
    position: Position, solution: Answer[P], goal: Goal, poll: Poll
) -> tuple[Answer[P], Step] | None:
    """A step by the goal's technique where those before it are stuck, and the board after it.

    Above the easy level, a place where all the others are stuck as well is worth waiting for.
    """
    later, withheld = goal.later(), goal.withheld()
    progress, first = solution.puzzle.blank_answer(), None

    def reasoner(without: Collection[Technique], moves: Sequence[Move] = ()) -> Reasoner:
        return Reasoner(position, solution, poll, moves, without)

    moves: Sequence[Move] = ()
    while True:
        for _, step in reasoner(later | withheld, moves).steps_up_to(goal.level):
            progress = progress.after(step.moves)
        if not (deduced := reasoner(later).deduce(goal.level)):
            return first
        _, step = deduced
        progress, moves = progress.after(step.moves), step.moves
        if step.rule is goal.technique:
            if goal.level == EASY or not reasoner(withheld).deduce(goal.level):
                return progress, step
            first = first or (progress, step)
