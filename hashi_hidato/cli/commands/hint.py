"""Give one next step."""

from collections.abc import Sequence
from functools import partial

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands import check
from hashi_hidato.cli.commands.steps import step_records
from hashi_hidato.cli.commands.verdicts import no_solution
from hashi_hidato.cli.flags import Flag
from hashi_hidato.cli.job import DONE, Job
from hashi_hidato.cli.sources import Source
from hashi_hidato.render.items import supposing
from hashi_hidato.tasks.check import RIGHT, judge, progress_of
from hashi_hidato.tasks.hint import hint
from hashi_hidato.tasks.portfolio import Portfolio

NOTHING_FORCED = "Nothing more is forced: there is more than one way to finish from here."


class Hint(Reporting):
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
            bare := self.puzzle_type.puzzle_in_answer(puzzle.data, **self.keywords())
        ):
            puzzle, progress = Source(puzzle.name, part=bare), puzzle
        return batch.for_one_puzzle(self, puzzle, partial(_hint, progress))


def _hint(progress: Source | None, job: Job) -> int:
    puzzle = job.puzzle()
    answer, misdrawn = progress_of(puzzle, check.read_answer(job, puzzle, progress))
    judgement, completion = judge(job.puzzle_type, answer, misdrawn, job.clock)
    if completion is None:
        search = Portfolio(job.puzzle_type, answer.puzzle, job.clock)
        # A row that is out of line breaks bridges, and in a picture alone it moves islands too.
        if not misdrawn and search.find() is None:
            return no_solution(job, search)
        return check.report(job, answer, judgement, "First, there is a mistake.")
    step = hint(job.puzzle_type, answer, completion, job.clock)
    if step:
        job.text(step.text)
        job.record(status="step", **step_records(job.puzzle_type, answer.puzzle, step)[0])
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
