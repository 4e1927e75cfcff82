"""Print one solution, and say whether there is another."""

from puzzles.base import Answer, Marks
from puzzles.errors import GaveUp
from workbench.job import DONE, GAVE_UP, NO_SOLUTION, SEVERAL, Job, gave_up_words
from workbench.search import OutOfWork, Search

DEFAULT_CHECK = 10_000_000  # work; about a tenth of a second when compiled
ONLY_ONE = "the solution is unique"


def run(job: Job) -> int:
    search = Search(job.kind, job.puzzle(), job.clock)
    try:
        solution = search.find()
        if solution is None:
            return no_solution(job, search)
        job.text(solution)
        if advice := solution.advice():
            job.note(advice, "advice")
        if job.options.unique or (job.options.unique is None and job.kind.checks_uniqueness):
            return _look_for_another(job, search, solution)
        job.record(solution, status="solved", unique=None)
        job.figure(solution)
        return DONE
    finally:
        job.stats = search.stats()


def no_solution(job: Job, search: Search, shown: str = "No solution.", **keys: object) -> int:
    try:
        cause = search.why_not()
    except GaveUp:  # the verdict stands without its cause
        cause = None
    job.text(shown)
    reason = cause.text if cause else "The search ruled out every possibility."
    job.note(f"no solution. {reason} For repairs, run '{job.kind.command} explain'.")
    job.record(None, status="unsolvable", unique=None, reason=reason, **keys)
    marks = Marks(faults=cause.cells if cause else ())
    job.figure(search.puzzle.blank_answer(), marks, ["No solution.", reason])
    return NO_SOLUTION


def several(job: Job, solution: Answer, other: Answer) -> None:
    job.note(
        "warning: the puzzle has multiple solutions. "
        f"To see where they differ, run '{job.kind.command} explain'."
    )
    job.record(solution, status="solved", unique=False, other=other)
    job.figure(solution, lines=["The puzzle has multiple solutions."])


def _look_for_another(job: Job, search: Search, solution: Answer) -> int:
    asked = job.options.unique
    try:
        search.exclude(solution.facts())
        other = search.find() if asked else search.find(DEFAULT_CHECK)
    except (GaveUp, MemoryError) as error:
        ran_out = isinstance(error, OutOfWork)
        why = "the quick check gave up; --unique has no budget" if ran_out else gave_up_words(error)
        job.note(f"whether there is a second solution is not settled: {why}")
        job.record(solution, status="solved", unique=None)
        job.figure(solution)
        return DONE if ran_out else GAVE_UP
    if other:
        several(job, solution, other)
        return SEVERAL if asked else DONE
    if asked:
        job.note(ONLY_ONE)
    job.record(solution, status="solved", unique=True)
    job.figure(solution)
    return DONE
