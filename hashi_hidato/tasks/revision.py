"""What `make_unique` and `minimise` give back, and why they may refuse."""

from functools import cached_property
from typing import Generic, NamedTuple

from hashi_hidato.search import Search
from hashi_hidato.tasks.grader import SearchGrader
from puzzle_model.advice import Explain, Message
from puzzle_model.base import Answer, Cell, Notes, P, Puzzle
from puzzle_model.errors import Unsolvable
from puzzle_model.grades import GRADES
from puzzle_model.words import place

HAD_CHOICE = (
    "The draft had no solution, and several repairs would give it one. This is just one choice."
)


class Change(NamedTuple):
    """None stands for no clue."""

    cell: Cell
    before: int | None
    after: int | None


class Revision(Generic[P]):
    """`solution` is the only one of the revised puzzle, which keeps the draft's title.

    `had_choice` says that the draft had no solution, and that another, single change gives it one.
    """

    def __init__(
        self, draft: P, solution: Answer[P], grader: SearchGrader[P], had_choice: bool = False
    ) -> None:
        self.puzzle = solution.puzzle.with_notes(Notes(name=draft.name))
        self.solution = self.puzzle.answer(solution.values).checked()
        self.changes = changes_between(draft, self.puzzle)
        self._grader, self.had_choice = grader, had_choice

    @cached_property
    def grade(self) -> str:
        """It takes as long as an `explain`, and only the command line shows it."""
        return GRADES[self._grader.level(self.solution)]


def changes_between(draft: Puzzle, puzzle: Puzzle) -> list[Change]:
    """In reading order."""
    before, after = draft.clues(), puzzle.clues()
    changes = (Change(cell, before.get(cell), after.get(cell)) for cell in sorted(before | after))
    return [change for change in changes if change.before != change.after]


def change_words(change: Change) -> str:
    where = place(change.cell)
    if change.before is None:
        return f"The clue {change.after} is added at {where}."
    outcome = "is taken away" if change.after is None else f"becomes {change.after}"
    return f"The {change.before} at {where} {outcome}."


def unsolvable(search: Search[P]) -> Unsolvable:
    """After a search that found nothing."""
    search.puzzle.raise_doubt()
    cause = search.why_not()
    reason = f"{f' {cause.text}' if cause else ''} {search.puzzle.as_read()}"
    return Unsolvable(
        Message(f"there is no solution.{reason} To see which clue to change, ", Explain())
    )
