"""Print one solution, and say whether there is another."""

from hashi_hidato.cli.job import DONE, GAVE_UP, NO_SOLUTION, SEVERAL, Job, gave_up_words
from hashi_hidato.render.items import Marks
from hashi_hidato.tasks.published import published_solution
from hashi_hidato.tasks.solve import OutOfWork, Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp

DEFAULT_CHECK = 10_000_000  # work; about a tenth of a second when compiled
ONLY_ONE = "the solution is unique"


def run(job: Job) -> int:
    puzzle = job.puzzle()
    is_plain = job.options.method == "sat"
    published = None if is_plain else published_solution(job.puzzle_type, puzzle, job.clock)
    search = published[1] if published else job.search(puzzle)
    try:
        solution = published[0] if published else search.find()
        if solution is None:
            return no_solution(job, search)
        job.text(solution)
        if job.program.advice and (advice := job.program.advice(solution)):
            job.note(advice, "advice")
        if job.options.unique or (job.options.unique is None and job.program.checks_uniqueness):
            return _look_for_another(job, job.search(puzzle) if published else search, solution)
        return solved(job, solution, None)
    finally:
        job.stats = search.stats()


def solved(job: Job, solution: Answer, unique: bool | None, code: int = DONE) -> int:
    job.record(solution, status="solved", unique=unique)
    job.figure(solution)
    return code


def no_solution(job: Job, search: Search, shown: str = "No solution.", **keys: object) -> int:
    search.puzzle.raise_doubt()
    try:
        cause = search.why_not()
    except GaveUp:  # the verdict stands without its cause
        cause = None
    job.text(shown)
    reason = cause.text if cause else "The search ruled out every possibility."
    job.note(f"no solution. {reason} For repairs, run '{job.program.name} explain'.")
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


def _look_for_another(job: Job, search: Search, solution: Answer) -> int:
    asked = job.options.unique
    try:
        search.exclude(solution.facts())
        other = search.find() if asked else search.find(DEFAULT_CHECK)
    except (GaveUp, MemoryError) as error:
        ran_out = isinstance(error, OutOfWork)
        why = "the quick check gave up; --unique has no budget" if ran_out else gave_up_words(error)
        job.note(f"whether there is a second solution is not settled: {why}")
        return solved(job, solution, None, DONE if ran_out else GAVE_UP)
    if other:
        several(job, solution, other)
        return SEVERAL if asked else DONE
    if asked:
        job.note(ONLY_ONE)
    return solved(job, solution, True)
