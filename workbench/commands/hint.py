"""Give one next step."""

from puzzles.base import Marks, Puzzle, Step
from workbench.checking import RIGHT
from workbench.commands import check
from workbench.commands.solve import no_solution
from workbench.job import DONE, Job
from workbench.reasoning import Reasoner
from workbench.search import Search

NOTHING_FORCED = "Nothing more is forced: there is more than one way to finish from here."


def run(job: Job) -> int:
    answer, judgement, completion = check.judged(job)
    if completion is None:
        search = Search(job.kind, answer.puzzle, job.clock)
        if search.find() is None:
            return no_solution(job, search)
        return check.report(job, answer, judgement, "First, there is a mistake.")
    step = Reasoner(answer, completion, job.clock).hint(job.kind)
    if step:
        job.text(step.text)
        job.record(status="step", **step_records(answer.puzzle, step)[0])
        marks = Marks(causes=step.because, new_slots=[slot for slot, _, _ in step.moves])
        job.figure(answer.after(step.moves), marks, [step.text])
        return DONE
    is_solved = judgement.status == RIGHT
    text = "Nothing more is needed: the puzzle is solved." if is_solved else NOTHING_FORCED
    job.text(text)
    job.record(status=RIGHT if is_solved else "multiple", text=text)
    job.figure(answer, lines=[text])
    return DONE


def step_records(puzzle: Puzzle, step: Step) -> list[dict[str, object]]:
    """In JSON a step has one move, so a sentence that gives several is repeated."""
    shared = {"text": step.text, "rule": step.rule, "because": step.because}
    return [{**shared, **puzzle.move_json(move)} for move in step.moves]
