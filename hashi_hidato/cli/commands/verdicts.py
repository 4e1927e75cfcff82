"""The reports that a puzzle is solved, has no solution, or has several."""

from __future__ import annotations

from hashi_hidato.cli.report import DONE, NO_SOLUTION, Report, Scene
from hashi_hidato.tasks.solve import Solving
from puzzle_model.advice import Explain, Message, Words
from puzzle_model.base import Answer, P
from sat.support.options import Settings

ONLY_ONE = "the solution is unique"


def solved(solution: Answer[P], unique: bool | None, *notes: Words, code: int = DONE) -> Report[P]:
    """Without the text, which need not wait for the verdict on a second solution."""
    record = {"status": "solved", "unique": unique}
    return Report(code, record=record, solution=solution, scenes=[Scene(solution)], notes=notes)


def several(
    solution: Answer[P], other: Answer[P], code: int, rules: Settings | None = None
) -> Report[P]:
    """`rules` are those that `explain` must be told, if it would guess others."""
    warning = "warning: the puzzle has multiple solutions. To see where they differ, "
    return Report(
        code,
        record={"status": "solved", "unique": False, "other": other},
        solution=solution,
        scenes=[Scene(solution, ["The puzzle has multiple solutions."])],
        notes=[Message(warning, Explain(rules), ".")],
    )


def no_solution(solving: Solving[P], text: str = "No solution.", **keys: object) -> Report[P]:
    from hashi_hidato.render.items import Marks

    puzzle, cause = solving.puzzle, solving.why_not()
    reason = cause.text if cause else "The search ruled out every possibility."
    marks = Marks(faults=cause.cells if cause else ())
    return Report(
        NO_SOLUTION,
        text=text,
        record={"status": "unsolvable", "unique": None, "reason": reason, **keys},
        scenes=[Scene(puzzle.blank_answer(), ["No solution.", reason], marks)],
        notes=[Message(f"no solution. {reason} {puzzle.as_read()} For repairs, ", Explain(), ".")],
    )
