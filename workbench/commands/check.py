"""Judge an answer."""

from puzzles.base import Answer, Marks
from workbench import sources
from workbench.checking import RIGHT, UNFINISHED, WRONG, Judgement, judge
from workbench.job import DONE, NO_SOLUTION, Job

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
    if job.options.answer is None:
        answer = puzzle.blank_answer()
        return answer, *judge(job.kind, answer, [], job.clock)
    source = sources.from_file(job.options.answer)
    job.blamed = source.name
    answer, misdrawn = puzzle.read_answer(source.content())
    job.blamed = job.source.name
    return answer, *judge(job.kind, answer, misdrawn, job.clock)


def report(job: Job, answer: Answer, judgement: Judgement, verdict: str | None = None) -> int:
    status, faults = judgement
    lines = [verdict or VERDICTS[status], *(fault.text for fault in faults)]
    job.text("\n".join(lines))
    job.record(status=status, faults=[fault._asdict() for fault in faults])
    job.figure(answer, Marks(faults=[cell for fault in faults for cell in fault.cells]), lines)
    return DONE if status == RIGHT else NO_SOLUTION
