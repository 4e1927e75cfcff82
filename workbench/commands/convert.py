"""Write a puzzle in another form."""

from puzzles.base import Answer, Puzzle
from workbench.job import DONE, Job
from workbench.search import Search


def run(job: Job) -> int:
    puzzle = job.puzzle()
    solution, note = None, ""
    if job.options.format == "html":  # a booklet has the solutions at the back
        solution = Search(job.kind, puzzle, job.clock).find()
        note = "" if solution else "no solution"
    show(job, puzzle, solution, note)
    return DONE


def show(job: Job, puzzle: Puzzle, solution: Answer | None, note: str, **keys: object) -> None:
    form = job.options.format
    if form == "html":
        from puzzles.pages import Entry

        job.emit("collect", Entry(job.source.name, puzzle, solution, note))
    elif form in job.kind.exports:
        job.emit("write", f"{job.kind.exports[form](puzzle)}\n")
    elif form == "svg":
        job.figure(puzzle.blank_answer())
    else:
        job.text(puzzle)
        job.record(puzzle=f"{puzzle}\n", **keys)
