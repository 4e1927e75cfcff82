"""What makes and edits puzzles of one kind. It is lent a grader, since it knows no solver."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import Protocol

from hashi_hidato.deduction.base import Attempt
from hashi_hidato.deduction.practice import Goal, Trial
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Answer, Cell, Move, P, Poll

Group = tuple[Move, ...]  # given or withheld together, as a clue and its mirror image are


class Grader(Protocol[P]):
    poll: Poll  # for long loops; it raises GaveUp at the time limit

    def attempt(
        self,
        solution: Answer[P],
        top_level: int,
        goal: Sequence[Move] = (),
        without: Collection[Technique] = (),
    ) -> Attempt:
        """Solve this solution's puzzle with the techniques up to a level."""

    def trial(self, solution: Answer[P], goal: Goal) -> Trial:
        """Solve it with the goal's technique, which makes no marks, and with those before it."""

    def needed(
        self,
        solution: Answer[P],
        groups: Sequence[Group],
        top_level: int,
        without: Collection[Technique] = (),
    ) -> list[Group]:
        """The groups that the techniques must be given to solve this solution's puzzle.

        All of them together are enough. Each in turn is dropped if the rest lead to it.
        """

    def open_values(self, solution: Answer[P]) -> int:
        """How many variables are left once the forced values are in."""

    def is_unique(self, solution: Answer[P]) -> bool:
        """Whether a short search proves that this solution's puzzle has no other."""

    def has_rival_within(self, solution: Answer[P], slots: Container[int]) -> bool:
        """Whether a short search finds another solution that differs only in these slots."""

    def closest(self, guess: Answer[P], barred: Sequence[Sequence[Move]]) -> Answer[P] | None:
        """A solution that keeps most of the clues of this guess's puzzle, and in which no barred
        set of moves holds. None if it is proved that there is none, even with no clue at all.
        """


class Generator(Protocol[P]):
    tries: int  # how many proposals are worth making for a grade before giving up

    def goal(self, grade: str | None, technique: str | None) -> Goal:
        """Raises PuzzleError if the rules or the size leave no room for the technique."""

    def fingerprint(self, puzzle: P) -> int:
        """The same for puzzles that a player would call the same, turned or mirrored."""

    def propose(self, goal: Goal, rng: Rng, grader: Grader[P]) -> Answer[P] | None:
        """The solution of a puzzle that should be unique and meet the goal; None if it failed."""


class Editor(Protocol[P]):
    """Makes small edits to one draft. Each takes a solution, and gives one whose puzzle has other
    clues; or None, if that edit would break a rule.
    """

    edits_rivals: bool  # whether a second solution is as good to edit as the first

    def start(self, found: Answer[P] | None, rng: Rng, grader: Grader[P]) -> Answer[P] | None:
        """Where editing begins, given a solution of the draft or None. None if nothing mends it."""

    def changes(self, solution: Answer[P]) -> int:
        """How many clues are not as in the draft."""

    def tightened(self, solution: Answer[P], slot: int, rng: Rng) -> Answer[P] | None:
        """A random edit that may leave this slot fewer values."""

    def gain(self, solution: Answer[P], grader: Grader[P]) -> Callable[[Answer[P]], int]:
        """A measure of the edits that tighten this puzzle: about how many values each rules out."""

    def without(self, solution: Answer[P], cell: Cell) -> Answer[P] | None:
        """Without the clue that was added at this cell."""

    def varied(self, solution: Answer[P], rng: Rng) -> Answer[P] | None:
        """A random edit that moves a change elsewhere, or takes it back."""
