"""Give one next step."""

from hashi_hidato.cli.commands import check
from hashi_hidato.cli.commands.solve import no_solution
from hashi_hidato.cli.commands.steps import step_records
from hashi_hidato.cli.job import DONE, Job
from hashi_hidato.render.items import supposing
from hashi_hidato.tasks.check import RIGHT, judge, progress_of
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.solve import Search

NOTHING_FORCED = "Nothing more is forced: there is more than one way to finish from here."


def run(job: Job) -> int:
    puzzle = job.puzzle()
    answer, misdrawn = progress_of(puzzle, check.read_answer(job, puzzle))
    judgement, completion = judge(job.puzzle_type, answer, misdrawn, job.clock)
    if completion is None:
        search = Search(job.puzzle_type, answer.puzzle, job.clock)
        if search.find() is None:
            return no_solution(job, search)
        return check.report(job, answer, judgement, "First, there is a mistake.")
    step = hint(job.puzzle_type, answer, completion, job.clock)
    if step:
        job.text(step.text)
        job.record(status="step", **step_records(job.puzzle_type.writer, answer.puzzle, step)[0])
        after = answer.after(step.moves)
        marks = supposing(puzzle, after.values, step.marks)._replace(
            causes=step.because, new_slots=[slot for slot, _, _ in step.moves]
        )
        job.figure(after, marks, [step.text])
        return DONE
    is_solved = judgement.status == RIGHT
    text = "Nothing more is needed: the puzzle is solved." if is_solved else NOTHING_FORCED
    job.text(text)
    job.record(status=RIGHT if is_solved else "multiple", text=text)
    job.figure(answer, lines=[text])
    return DONE
