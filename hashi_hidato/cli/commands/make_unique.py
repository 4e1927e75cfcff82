"""Print a puzzle that is close to a draft, and tell the changes."""

from collections.abc import Iterator
from functools import partial

from hashi_hidato.cli.commands.revising import revise
from hashi_hidato.cli.job import Job
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.revision import Revision, change_words
from puzzle_model.words import counted


def run(job: Job) -> int:
    return revise(job, make_unique, partial(_remarks, job.options.difficulty))


def _remarks(wanted: str | None, revision: Revision) -> Iterator[str]:
    yield from map(change_words, revision.changes)
    grade = f"Grade: {revision.grade}"
    if not revision.changes:
        yield f"It has one solution already, and is unchanged. {grade}."
        return
    if wanted not in (None, revision.grade):
        grade += f"; nothing {wanted} was found close to the draft"
    yield f"One solution, after {counted(len(revision.changes), 'change')}. {grade}."
