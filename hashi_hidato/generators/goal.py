"""Turns the names of a grade and a technique into a goal, or says why it cannot be met."""

from collections.abc import Mapping

from hashi_hidato.deduction.practice import Goal
from hashi_hidato.deduction.techniques import Technique
from puzzle_model.advice import Message, Pass
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import EXPERT, GRADES, MEDIUM
from puzzle_model.words import listed

DEFAULT_GRADE = GRADES[MEDIUM]


def goal_of(grade: str | None, name: str | None, levels: Mapping[Technique, int]) -> Goal:
    """`levels` has the techniques of this kind of puzzle."""
    if name is None:
        return Goal(GRADES.index(grade or DEFAULT_GRADE))
    technique = _named(name, levels)
    level = levels[technique]
    if grade in (None, GRADES[level]):
        return Goal(level, technique)
    if technique is Technique.WHAT_IF and grade == GRADES[EXPERT]:
        return Goal(EXPERT, technique)
    grades = "hard or expert" if technique is Technique.WHAT_IF else GRADES[level]
    raise PuzzleError(f"a puzzle on the technique '{technique}' is {grades}, and not {grade}")


def refuse_if_small(technique: Technique, cells: int, fewest: Mapping[Technique, int]) -> None:
    if cells < fewest.get(technique, 0):
        raise PuzzleError(
            f"the technique '{technique}' needs a board of at least {fewest[technique]} cells, "
            f"and this has {cells}"
        )


def _named(name: str, levels: Mapping[Technique, int]) -> Technique:
    """In a shell, only-link is easier to type than "only link"."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    for technique in levels:
        if letters(technique) == letters(name):
            return technique
    if letters(name) == Technique.SEARCH:
        cause = "a search is the engine's last resort, and no technique to practise; use "
        raise PuzzleError(Message(cause, Pass({"difficulty": GRADES[EXPERT]})))
    names = [technique.replace(" ", "-") for technique in Technique if technique in levels]
    raise PuzzleError(f"there is no technique {name!r}; the names are {listed(names)}")
