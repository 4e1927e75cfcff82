"""Write a puzzle in another form."""

from hashi_hidato.catalog import load
from hashi_hidato.cli.job import DONE, Job
from puzzle_model.base import Answer, Puzzle


def run(job: Job) -> int:
    show(job, job.puzzle())
    return DONE


def show(job: Job, puzzle: Puzzle, solution: Answer | None = None, **keys: object) -> None:
    """`keys` are for JSON. A booklet finds the solution and the `grade` if it is not told them."""
    form = job.options.format
    if form == "html":
        job.emit("collect", load("cli.entries").entry(job, puzzle, solution, keys.get("grade")))
    elif form in job.puzzle_type.writer.EXPORTS:
        job.emit("write", f"{job.puzzle_type.writer.EXPORTS[form](puzzle)}\n")
    elif form == "svg":
        job.figure(puzzle.blank_answer())
    else:
        job.text(puzzle)
        job.record(puzzle=f"{puzzle}\n", **keys)
