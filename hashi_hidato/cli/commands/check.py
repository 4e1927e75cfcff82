"""Judge an answer. Of several, each is a job of its own and gets one line."""

from hashi_hidato.cli.job import DONE, NO_SOLUTION, Job
from hashi_hidato.render.items import Marks
from hashi_hidato.tasks.check import RIGHT, UNFINISHED, WRONG, Judgement, check
from puzzle_model.base import Answer, Puzzle, Written
from puzzle_model.errors import PuzzleError

VERDICTS = {
    RIGHT: "Right: this solves the puzzle.",
    UNFINISHED: "Unfinished, but it can still be completed.",
    WRONG: "Wrong.",
}


def run(job: Job) -> int:
    puzzle = job.puzzle()
    if not (job.source.answer or puzzle.progress):
        raise PuzzleError("name an answer to check, as this is no saved game")
    written = read_answer(job, puzzle)
    answer, judgement = check(job.puzzle_type, puzzle, written, job.clock)
    is_right_claim = written is None and judgement.status == RIGHT
    verdict = "Right: the puzzle has no solution." if is_right_claim else None
    return report(job, answer, judgement, verdict)


def read_answer(job: Job, puzzle: Puzzle) -> Written | None:
    """The player's answer, or else the progress that came with the puzzle."""
    source = job.source.answer
    if source is None:
        return puzzle.written_so_far()
    job.culprit = source.name
    written = job.puzzle_type.read_answer(puzzle, source.content())
    job.culprit = job.source.name
    return written


def report(job: Job, answer: Answer, judgement: Judgement, verdict: str | None = None) -> int:
    status, faults = judgement
    lines = [verdict or VERDICTS[status], *(fault.text for fault in faults)]
    if job.is_marking:
        more = f" (and {len(faults) - 1:,} more)" * (len(faults) > 1)
        job.mark(f"{status}. {faults[0].text}{more}" if faults else status)
    else:
        job.text("\n".join(lines))
    job.record(status=status, faults=[fault._asdict() for fault in faults])
    job.figure(answer, Marks(faults=[cell for fault in faults for cell in fault.cells]), lines)
    return DONE if status == RIGHT else NO_SOLUTION
