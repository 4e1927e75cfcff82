"""What `make-unique` and `minimise` share: the refusals, and printing the result."""

from collections.abc import Callable, Iterable

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.cli.commands.convert import show
from hashi_hidato.cli.job import DONE, NO_SOLUTION, SEVERAL, Job
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from hashi_hidato.tasks.revision import Revision
from puzzle_model.base import Puzzle
from puzzle_model.errors import Ambiguous, Unsolvable

Task = Callable[[PuzzleType, Puzzle, str | None, Clock], Revision]


def revise(job: Job, task: Task, remarks: Callable[[Revision], Iterable[str]]) -> int:
    try:
        revision = task(job.puzzle_type, job.puzzle(), job.options.difficulty, job.clock)
    except Unsolvable as error:
        return job.fail(NO_SOLUTION, UNSOLVABLE, str(error))
    except Ambiguous as error:
        return job.fail(SEVERAL, MULTIPLE, str(error))
    solution, grade = revision.solution, revision.grade
    changes = [change._asdict() for change in revision.changes]
    if title := solution.puzzle.name:  # for the book that it is on its way to
        job.text(f"# Title: {title}")
    show(job, solution.puzzle, solution, status=UNIQUE, grade=grade, changes=changes)
    for remark in remarks(revision):
        job.note(remark)
    return DONE
