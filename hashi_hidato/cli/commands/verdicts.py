"""Says that a puzzle is solved, has no solution, or has several."""

from hashi_hidato.cli.job import DONE, NO_SOLUTION, Job
from hashi_hidato.tasks.portfolio import Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp

ONLY_ONE = "the solution is unique"


def solved(job: Job, solution: Answer, unique: bool | None, code: int = DONE) -> int:
    job.record(solution, status="solved", unique=unique)
    job.figure(solution)
    return code


def no_solution(job: Job, search: Search, shown: str = "No solution.", **keys: object) -> int:
    from hashi_hidato.render.items import Marks

    search.puzzle.raise_doubt()
    try:
        cause = search.why_not()
    except GaveUp:  # the verdict stands without its cause
        cause = None
    job.text(shown)
    reason = cause.text if cause else "The search ruled out every possibility."
    advice = f"For repairs, run '{job.program.name} explain'."
    job.note(f"no solution. {reason} {search.puzzle.as_read()} {advice}")
    job.record(None, status="unsolvable", unique=None, reason=reason, **keys)
    marks = Marks(faults=cause.cells if cause else ())
    job.figure(search.puzzle.blank_answer(), marks, ["No solution.", reason])
    return NO_SOLUTION


def several(job: Job, solution: Answer, other: Answer) -> None:
    job.note(
        "warning: the puzzle has multiple solutions. "
        f"To see where they differ, run '{job.program.name} explain'."
    )
    job.record(solution, status="solved", unique=False, other=other)
    job.figure(solution, lines=["The puzzle has multiple solutions."])
