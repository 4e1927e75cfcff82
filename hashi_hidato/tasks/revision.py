"""What `make_unique` and `minimise` give back, and why they may refuse."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_hidato.tasks.portfolio import Portfolio
from puzzle_model.base import Answer, Cell, Puzzle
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


class Revision(NamedTuple):
    solution: Answer  # the only one of its puzzle, which is the result
    changes: Sequence[Change]
    grade: str
    had_choice: bool = False  # the draft had no solution, and another, single change gives it one


def revision(draft: Puzzle, solution: Answer, level: int) -> Revision:
    solution.puzzle.name = draft.name
    return Revision(solution.checked(), changes_between(draft, solution.puzzle), GRADES[level])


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


def unsolvable(search: Portfolio) -> Unsolvable:
    """After a search that found nothing."""
    search.puzzle.raise_doubt()
    cause = search.why_not()
    reason = f"{f' {cause.text}' if cause else ''} {search.puzzle.as_read()}"
    return Unsolvable(f"there is no solution.{reason} Run explain to see which clue to change")
