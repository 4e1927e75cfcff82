"""Grader an answer."""

from hashi_hidato.cli import sources
from hashi_hidato.cli.job import DONE, NO_SOLUTION, Job
from hashi_hidato.render.items import Marks
from hashi_hidato.tasks.check import RIGHT, UNFINISHED, WRONG, Judgement, judge, read_answer
from puzzle_model.base import Answer

VERDICTS = {
    RIGHT: "Right: this solves the puzzle.",
    UNFINISHED: "Unfinished, but it can still be completed.",
    WRONG: "Wrong.",
}


def run(job: Job) -> int:
    answer, judgement, _ = judged(job)
    return report(job, answer, judgement)


def judged(job: Job) -> tuple[Answer, Judgement, Answer | None]:
    """The player's answer, the judgement, and a solution that completes it."""
    puzzle = job.puzzle()
    source = None if job.options.answer is None else sources.from_file(job.options.answer)
    job.culprit = (source or job.source).name
    answer, misdrawn = read_answer(job.puzzle_type, puzzle, source and source.content())
    job.culprit = job.source.name
    return answer, *judge(job.puzzle_type, answer, misdrawn, job.clock)


def report(job: Job, answer: Answer, judgement: Judgement, verdict: str | None = None) -> int:
    status, faults = judgement
    lines = [verdict or VERDICTS[status], *(fault.text for fault in faults)]
    job.text("\n".join(lines))
    job.record(status=status, faults=[fault._asdict() for fault in faults])
    job.figure(answer, Marks(faults=[cell for fault in faults for cell in fault.cells]), lines)
    return DONE if status == RIGHT else NO_SOLUTION
