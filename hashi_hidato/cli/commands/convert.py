"""Write a puzzle in another form."""

from hashi_hidato.catalog import load
from hashi_hidato.cli.job import DONE, Job
from puzzle_model.base import Answer, Puzzle
from puzzle_model.grades import GRADES


def run(job: Job) -> int:
    show(job, job.puzzle(), None, "")
    return DONE


def show(job: Job, puzzle: Puzzle, solution: Answer | None, note: str, **keys: object) -> None:
    """`note` is the puzzle's grade, if that is known. A booklet finds out what it is not told."""
    form = job.options.format
    if form == "html":
        grade = note if note in GRADES else None
        job.emit("collect", load("cli.entries").entry(job, puzzle, solution, grade))
    elif form in job.puzzle_type.writer.EXPORTS:
        job.emit("write", f"{job.puzzle_type.writer.EXPORTS[form](puzzle)}\n")
    elif form == "svg":
        job.figure(puzzle.blank_answer())
    else:
        job.text(puzzle)
        job.record(puzzle=f"{puzzle}\n", **keys)
