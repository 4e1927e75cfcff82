"""Judge an answer. Of several, each is a job of its own and gets one line."""

from collections.abc import Iterable, Sequence
from functools import partial

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.flags import Flag
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import DONE, NO_SOLUTION, Report, Reports, Scene
from hashi_hidato.cli.sources import Source
from hashi_hidato.formats.text import characters, check_size
from hashi_hidato.render.frames import mistake_frames, refutation_lines, refutation_marks
from hashi_hidato.render.items import Marks
from hashi_hidato.tasks.check import (
    RIGHT,
    UNFINISHED,
    WRONG,
    Judgement,
    RulesDisagree,
    check_both_ways,
)
from puzzle_model.advice import Words
from puzzle_model.base import Answer, P, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted
from sat.support import process

UNDECIDED = "undecided"
FOR_A_SET = "; a set takes one file of answers, with a line of JSON for each puzzle"
VERDICTS = {
    RIGHT: "Right: this solves the puzzle.",
    UNFINISHED: "Unfinished, but it can still be completed.",
    WRONG: "Wrong.",
}


class Check(Reporting[P]):
    purpose = "judge finished or partial answers"
    examples = (
        "check puzzle.txt answer.txt",
        "check puzzle.txt answers/*.txt",
        "check set.jsonl answers.jsonl",
    )
    puzzle = Flag("", metavar="PUZZLE", help=PUZZLE)
    answers = Flag[Sequence[str]](
        (), nargs="*", metavar="ANSWER", help="what a player or a program wrote"
    )

    def inputs(self) -> Sequence[str | None]:
        return [self.puzzle, *self.answers]

    def run(self) -> int:
        self.answers = names = sources.expanded(self.answers)
        file = sources.from_argument(self.program, self.puzzle)
        puzzles = sources.puzzles_in(file, self)
        if puzzles[1:] and len(names) == 1:
            answers = _lines_of(sources.from_file(names[0]), len(puzzles))
            if isinstance(answers, Source):
                return batch.for_one_puzzle(self, answers, partial(_check, None))
            return self._run(map(partial(MarkingJob, self), puzzles, answers), len(puzzles))
        puzzle = sources.only_puzzle(file, self, FOR_A_SET) if puzzles[1:] else puzzles[0]
        if not names or (names[1:] and sources.reading_error(puzzle, self)):  # told just once
            return batch.for_one_puzzle(self, puzzle, partial(_check, None))
        kind = MarkingJob if names[1:] else CheckJob
        return self._run(
            (kind(self, puzzle, sources.from_file(name)) for name in names), len(names)
        )

    def _run(self, jobs: Iterable[Job[P]], count: int) -> int:
        with batch.output_of(self) as output:
            marking = batch.Batch(output, count, is_headed=False)
            marking.run([job] for job in jobs)
            if count > 1 and self.format == "text":
                right = sum(ending.code == DONE for ending in marking.endings)
                undecided = sum(ending.status == UNDECIDED for ending in marking.endings)
                more = f", and {undecided} undecided" if undecided else ""
                output.write(f"{right} of {count} right{more}\n")
            return marking.finish()


def _lines_of(file: Source, count: int) -> list[Source] | Source:
    """An answer for each of so many puzzles; or else the file, with what is wrong with it."""
    try:
        check_size(file.content())
        lines = [line for line in characters(file.data).split("\n") if line.strip()]
    except PuzzleError as error:
        return Source(file.name, trouble=error.message())
    if len(lines) != count or not lines[0].lstrip().startswith("{"):
        trouble = f"for {count:,} puzzles, the answers must be {count:,} lines of JSON"
        return Source(
            file.name,
            trouble=f"{trouble}, but this has {counted(len(lines), 'line')}"
            if len(lines) != count
            else trouble,
        )
    data = (line.encode(errors="surrogateescape") for line in lines)
    return [Source(f"{file.name}#{n}", each) for n, each in enumerate(data, 1)]


class CheckJob(Job[P]):
    def __init__(self, command: Check[P], puzzle: Source, answer: Source) -> None:
        super().__init__(command, puzzle, partial(_check, answer))
        self.keys = {**self.keys, "answer": answer.name}


class MarkingJob(CheckJob[P]):
    """One of several answers. To a marker, one that cannot be read is a result like any other."""

    def __init__(self, command: Check[P], puzzle: Source, answer: Source) -> None:
        super().__init__(command, puzzle._replace(is_alone=False, seconds=0), answer)
        self.title = answer.name
        if puzzle.is_alone:
            self.name = answer.name

    def line(self, verdict: str) -> str:
        return f"{process.printable(self.title)}: {verdict}"

    def failure(self, code: int, status: str, cause: Words) -> Report[P]:
        if self.format == "text":
            word = "unreadable" if (code, status) == (process.BAD_INPUT, "error") else status
            reason = self.worded(cause)
            line = self.line(f"{word}. {reason[:1].upper()}{reason[1:]}")
            report: Report[P] = Report(code, text=line, record={"status": status})
        else:
            report = super().failure(code, status, cause)
        self._has_failed = code != process.BAD_INPUT
        return report


def _check(source: Source | None, job: Job[P]) -> Reports[P]:
    puzzle = job.puzzle()
    if not (source or puzzle.notes.progress):
        raise PuzzleError("name an answer to check, as this is no saved game")
    guess = job.guess(puzzle)
    try:
        written, answer, judgement = check_both_ways(guess, partial(read_answer, job, source))
    except RulesDisagree as error:
        yield job.failure(process.BAD_INPUT, UNDECIDED, error.message())
        return
    job.meant(guess)
    is_right_claim = written is None and judgement.status == RIGHT
    verdict = "Right: the puzzle has no solution." if is_right_claim else VERDICTS[judgement.status]
    yield judged(job, answer, judgement, verdict)


def read_answer(job: Job[P], source: Source | None, puzzle: P) -> Written | None:
    """The player's answer, or else the progress that came with the puzzle."""
    read = partial(job.puzzle_type.read_answer, puzzle)
    return job.read(source, read) if source else puzzle.written_so_far()


def judged(job: Job[P], answer: Answer[P], judgement: Judgement, verdict: str) -> Report[P]:
    status, faults, refutations = judgement
    puzzle, lines = answer.puzzle, [verdict, *(fault.text for fault in faults)]

    def page(title: str) -> str:
        from hashi_hidato.render.walkthrough import page_of_frames

        frames = mistake_frames(answer, refutations)
        return page_of_frames(job.puzzle_type.renderer(puzzle), answer, frames, title, verdict)

    where_mistakes_lead = [
        Scene(
            puzzle.answer(list(each.values)),
            [verdict, *refutation_lines(each)],
            refutation_marks(puzzle, each),
        )
        for each in refutations
    ]
    marks = Marks(faults=[cell for fault in faults for cell in fault.cells])
    return Report(
        DONE if status == RIGHT else NO_SOLUTION,
        text=job.line(_in_brief(judgement))
        if isinstance(job, MarkingJob) and not job.is_alone
        else "\n".join(lines),
        record={"status": status, "faults": [fault._asdict() for fault in faults]},
        scenes=where_mistakes_lead or [Scene(answer, lines, marks)],
        page=page if refutations else None,
    )


def _in_brief(judgement: Judgement) -> str:
    if not judgement.faults:
        return judgement.status
    first, *others = judgement.faults
    more = f" (and {len(others):,} more)" if others else ""
    return f"{judgement.status}. {first.text}{more}"
