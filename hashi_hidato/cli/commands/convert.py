"""Write a puzzle in another form."""

from hashi_hidato.cli.job import DONE, Job
from hashi_hidato.render.items import Entry
from hashi_hidato.tasks.published import published_solution
from hashi_hidato.tasks.solve import Search
from puzzle_model.base import Answer, Puzzle


def run(job: Job) -> int:
    puzzle = job.puzzle()
    solution, note = None, ""
    if job.options.format == "html":  # a booklet has the solutions at the back
        published = published_solution(job.puzzle_type, puzzle, job.clock)
        solution = published[0] if published else Search(job.puzzle_type, puzzle, job.clock).find()
        if not solution:
            puzzle.raise_doubt()
        note = "" if solution else "no solution"
    show(job, puzzle, solution, note)
    return DONE


def show(job: Job, puzzle: Puzzle, solution: Answer | None, note: str, **keys: object) -> None:
    form = job.options.format
    if form == "html":
        pictures = job.picture(puzzle.blank_answer()), job.picture(solution) if solution else None
        job.emit("collect", Entry(job.source.name, *pictures, puzzle.rules_in_words(), note))
    elif form in job.puzzle_type.writer.EXPORTS:
        job.emit("write", f"{job.puzzle_type.writer.EXPORTS[form](puzzle)}\n")
    elif form == "svg":
        job.figure(puzzle.blank_answer())
    else:
        job.text(puzzle)
        job.record(puzzle=f"{puzzle}\n", **keys)
