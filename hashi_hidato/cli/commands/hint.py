"""Give one next step."""

from collections.abc import Sequence
from functools import partial

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands import check
from hashi_hidato.cli.commands.steps import step_records
from hashi_hidato.cli.commands.verdicts import no_solution
from hashi_hidato.cli.flags import Flag
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import Report, Reports, Scene
from hashi_hidato.cli.sources import Source
from hashi_hidato.deduction.base import Step
from hashi_hidato.render.frames import step_marks
from hashi_hidato.tasks.check import RIGHT, judge, progress_of
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Answer, P

NOTHING_FORCED = "Nothing more is forced: there is more than one way to finish from here."


class Hint(Reporting[P]):
    purpose = "give one next step, and why"
    examples = ("hint puzzle.txt", "hint puzzle.txt progress.txt -o hint.svg")
    puzzle = Flag("-", nargs="?", metavar="PUZZLE", help=PUZZLE)
    progress = Flag("", nargs="?", metavar="PROGRESS", help="the picture so far")

    def inputs(self) -> Sequence[str | None]:
        return [self.puzzle, self.progress]

    def run(self) -> int:
        puzzle = sources.from_argument(self.program, self.puzzle)
        progress = sources.from_file(self.progress) if self.progress else None
        if not progress and (
            bare := self.puzzle_type.puzzle_in_answer(puzzle.data, self.puzzle_options)
        ):
            puzzle, progress = Source(puzzle.name, part=bare), puzzle
        if self.folder and not progress:
            return batch.for_each_puzzle(self, [puzzle], 1, partial(_hint, None))
        return batch.for_one_puzzle(self, puzzle, partial(_hint, progress))


def _hint(progress: Source | None, job: Job[P]) -> Reports[P]:
    puzzle = job.meant(job.guess(job.puzzle()))
    answer, misdrawn = progress_of(puzzle, check.read_answer(job, progress, puzzle))
    judgement, completion = judge(job.puzzle_type, answer, misdrawn, job.budget)
    if completion is None:
        solving = Solving(job.puzzle_type, puzzle, job.budget)
        # A row that is out of line breaks bridges, and in a picture alone it moves islands too.
        if not misdrawn and solving.solution() is None:
            yield no_solution(solving)
        else:
            yield check.judged(job, answer, judgement, "First, there is a mistake.")
    elif step := hint(job.puzzle_type, answer, completion, job.budget):
        yield _step(answer, step)
    elif judgement.status == RIGHT:
        yield _no_step(answer, RIGHT, "Nothing more is needed: the puzzle is solved.")
    else:
        yield _no_step(answer, "multiple", NOTHING_FORCED)


def _step(answer: Answer[P], step: Step) -> Report[P]:
    after = answer.after(step.moves)
    marks = step_marks(after, step)
    record = {"status": "step", **step_records(answer.puzzle, step)[0]}
    return Report(text=step.text, record=record, scenes=[Scene(after, [step.text], marks)])


def _no_step(answer: Answer[P], status: str, text: str) -> Report[P]:
    return Report(
        text=text, record={"status": status, "text": text}, scenes=[Scene(answer, [text])]
    )
