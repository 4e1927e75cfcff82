"""Print a puzzle without the clues that it can spare."""

from hashi_hidato.cli.commands.revising import revise
from hashi_hidato.cli.job import Job
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.revision import Revision
from puzzle_model.words import counted, number


def run(job: Job) -> int:
    return revise(job, minimise, _remarks)


def _remarks(revision: Revision) -> list[str]:
    gone, left = len(revision.changes), len(revision.solution.puzzle.clues())
    outcome = (
        f"Took away {counted(gone, 'clue')}, and kept {number(left) if left else 'none'}"
        if gone
        else "No clue can go"
    )
    return [f"{outcome}. Grade: {revision.grade}."]
