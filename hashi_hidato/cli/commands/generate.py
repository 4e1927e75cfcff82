"""Make puzzles. Each is a job of its own."""

import os
from collections import abc
from contextlib import closing
from functools import partial
from itertools import count

from hashi_hidato.cli import sources
from hashi_hidato.cli.commands.convert import Printing
from hashi_hidato.cli.flags import Flag, Group, UsageError, grades, positive, size, value
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output, Recording
from hashi_hidato.cli.report import DONE, GAVE_UP, Reports
from hashi_hidato.cli.sources import Source
from hashi_hidato.cli.wording import worded
from hashi_hidato.cli.workers import Outcome, outcomes, recorded
from hashi_hidato.formats.text import decode
from hashi_hidato.generators.base import Generator
from hashi_hidato.options.common import Seeding
from hashi_hidato.render.items import Entry, Figure
from hashi_hidato.tasks.generate import DEFAULT_GRADE, fresh_seed, generate, nth_seed
from puzzle_model.base import P, Poll, Puzzle
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import GRADES
from sat.support import files, process
from sat.support.options import Settings

MOST_REPEATS = 50  # in a row; a tiny board has only so many puzzles
WORTH_WORKERS = 10  # puzzles
FILE_ENDINGS = {"text": "txt", "tatham": "txt", "ascent": "txt", "puzzlink": "url"}


class Generate(Printing[P]):
    purpose = "make a puzzle with exactly one solution"
    examples = (
        "generate 9x9 --difficulty hard",
        "generate 10x10 -n 60 --difficulty easy,medium,hard --cover --paper a5 -o book.html",
    )
    size = Flag[tuple[int | None, int | None]](
        (None, None), nargs="?", type=size, metavar="ROWSxCOLS", help="or one number for both"
    )
    difficulty = value(
        "--difficulty",
        "GRADE[,GRADE...]",
        grades,
        f"what explain gives: {', '.join(GRADES)}; default: {DEFAULT_GRADE}. Several share -n",
    )
    seeding = Group(Seeding)
    count = Flag(0, "-n", type=positive, metavar="COUNT", help="how many; default: 1 a grade")
    shape = value("--shape", "FILE", str, "take the layout from this puzzle, or from a mask: x..x")
    jobs = value(
        "--jobs", "N", positive, f"processes; default: every core, from -n {WORTH_WORKERS}"
    )

    def puzzle_group(self) -> type[Settings]:
        return self.puzzle_type.making_options

    def inputs(self) -> abc.Sequence[str | None]:
        return [self.shape]

    def check(self) -> None:
        super().check()
        if not (self.size[0] or self.shape):
            raise UsageError("give a size such as 9x12, or --shape")
        self.grades = self.difficulty or [DEFAULT_GRADE]
        self.count = self.count or len(self.grades)
        if not self.jobs and self.count >= WORTH_WORKERS:
            affinity = getattr(
                os, "sched_getaffinity", None
            )  # a container may have only some cores
            self.jobs = len(affinity(0)) if affinity else os.cpu_count()

    def run(self) -> int:
        try:
            self.layout = decode(sources.from_file(self.shape).content()) if self.shape else None
            self._generator()
        except PuzzleError as error:
            place = f"{process.printable(self.shape)}: " if self.shape else ""
            process.tell(
                f"{self.program.name}: {place}{worded(error.message(), self.program.name)}"
            )
            return process.BAD_INPUT
        if (seed := self.seeding.get("seed")) is None:
            seed = fresh_seed()
            process.tell(f"{self.program.name}: seed {seed}")
        folder = self._folder()
        with Output(self, None if folder else self.output) as output:
            made: set[Puzzle] = set()
            try:
                code = self._make_all(made, seed, output, folder)
            except (KeyboardInterrupt, process.Terminated):
                if made and (kept := folder or output.rescue()):
                    tally = f"{len(made)} of {self.count} puzzles"
                    output.note(
                        f"{self.program.name}: stopped; {process.printable(kept)} has {tally}"
                    )
                raise
            return code if output.finish(len(made), self.count - len(made)) else GAVE_UP

    def _generator(self) -> Generator[P]:
        rows, cols = self.size
        return self.puzzle_type.generator(rows, cols, self.layout, self.puzzle_options)

    def _folder(self) -> str | None:
        path = self.output or ""
        is_plain_name = not os.path.splitext(path)[1] and not os.path.exists(path)
        is_implied = is_plain_name and self.count > 1 and self.format == "text"
        return (
            self.output if files.names_folder(path) or os.path.isdir(path) or is_implied else None
        )

    def make(self, grade: str, seed: int, job: Job[P]) -> Reports[P]:
        solution = generate(self.puzzle_type, self._generator(), grade, seed, job.budget)
        job.follows(solution.puzzle)
        job.emit(_made, solution.puzzle)
        yield self.shown(job, solution.puzzle, solution, grade, seed=seed)

    def _make_all(self, made: set[Puzzle], seed: int, output: Output, folder: str | None) -> int:
        """Adds to `made`, and gives the exit code."""
        seeds_used = repeats = 0

        def show_progress() -> None:
            output.show_progress(f"{len(made)} of {self.count} made")

        if self.count < len(self.grades):
            output.note(f"{self.program.name}: -n {self.count} leaves none for some grades")
        for place, grade in enumerate(self.grades):
            # The earlier grades get what does not divide.
            goal = len(made) + len(range(place, self.count, len(self.grades)))
            seeds = (nth_seed(seed, index) for index in count(seeds_used))
            with closing(self._attempts(grade, seeds, show_progress)) as results:
                while len(made) < goal:
                    ending, recording = next(results)
                    seeds_used += 1
                    if ending.code != DONE:
                        output.replay(recording)
                        return ending.code
                    puzzle = dict(recording)[_made]
                    repeats = repeats + 1 if puzzle in made else 0
                    if repeats == MOST_REPEATS:
                        output.note(
                            f"{self.program.name}: gave up after {len(made)} different puzzles"
                        )
                        return GAVE_UP
                    if repeats:
                        continue
                    made.add(puzzle)
                    recording = _numbered(recording, len(made), is_alone=bool(folder))
                    if folder:
                        if not self._save(folder, len(made), recording):
                            return GAVE_UP
                        continue
                    if self.count > 1 and self.format == "text":
                        output.write(f"==> {ending.name} <==\n")
                    output.replay(recording)
        return DONE

    def _attempts(
        self, grade: str, seeds: abc.Iterator[int], show_progress: Poll
    ) -> abc.Generator[Outcome, None, None]:
        """Puzzles of one grade, without end. Workers run ahead, but the seeds come in one order."""
        jobs = (Job(self, Source(f"seed {n}"), partial(self.make, grade, n)) for n in seeds)
        if (workers := min(self.jobs or 1, self.count)) > 1:
            return outcomes(jobs, workers, show_progress)
        return (recorded(job, show_progress) for job in jobs)

    def _save(self, folder: str, number: int, recording: Recording) -> bool:
        """Write one puzzle under the next free name: files from an earlier run stay."""
        os.makedirs(folder, exist_ok=True)
        name, ending = self.program.name, FILE_ENDINGS.get(self.format, self.format)
        paths = (os.path.join(folder, f"{name}-{n:03}.{ending}") for n in count(number))
        with Output(self, next(path for path in paths if not os.path.lexists(path))) as output:
            output.replay(recording)
            return output.finish(1, 0)


def _made(_: Output, puzzle: Puzzle) -> None:
    """A channel that prints nothing. It brings the puzzle back from a worker, to spot repeats."""


def _numbered(recording: Recording, number: int, *, is_alone: bool) -> Recording:
    """Pictures are titled for readers, not by their seeds. A booklet of several counts its own."""

    def renamed(item: object) -> object:
        if isinstance(item, Figure):
            return item._replace(title=f"Puzzle {number}")
        return item._replace(number=number) if is_alone and isinstance(item, Entry) else item

    return Recording((channel, renamed(item)) for channel, item in recording)
