"""Make puzzles. Each is a job of its own."""

import os
from collections import abc
from contextlib import closing
from functools import partial
from itertools import count, product
from typing import Generic

from hashi_hidato.cli import sources
from hashi_hidato.cli.commands.convert import Printing
from hashi_hidato.cli.commands.entries import practises
from hashi_hidato.cli.flags import Flag, Group, UsageError, grades, positive, size, value
from hashi_hidato.cli.folder import Folder
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output, Recording
from hashi_hidato.cli.report import DONE, GAVE_UP, Report, Reports
from hashi_hidato.cli.sources import Source
from hashi_hidato.cli.wording import worded
from hashi_hidato.cli.workers import Outcome, outcomes, recorded
from hashi_hidato.deduction.practice import Goal
from hashi_hidato.deduction.score import score, tally
from hashi_hidato.formats.text import decode
from hashi_hidato.generators.base import Generator
from hashi_hidato.generators.goal import DEFAULT_GRADE
from hashi_hidato.options.common import Seeding
from hashi_hidato.render.items import Entry, Figure
from hashi_hidato.tasks.explain import graded_steps
from hashi_hidato.tasks.generate import OutOfTries, fresh_seed, generate, nth_seed
from puzzle_model.base import P
from puzzle_model.errors import PuzzleError
from puzzle_model.grades import GRADES
from sat.support import process
from sat.support.options import Settings

MOST_REPEATS = 200  # in a row; a tiny board has only so many puzzles
MOST_FAILURES = 5  # seeds in a row that make no puzzle, in a set
WORTH_WORKERS = 10  # puzzles
ANY: abc.Sequence[str | None] = [None]  # grade or technique


class Generate(Printing[P]):
    purpose = "make a puzzle with exactly one solution"
    examples = (
        "generate 9x9 --difficulty hard",
        "generate 10x10 -n 60 --difficulty easy,medium,hard --cover --paper a5 -o book.html",
        "generate 8x8 -n 6 --technique what-if -o worksheet.html",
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
    technique = value(
        "--technique",
        "NAME[,NAME...]",
        lambda text: text.split(","),
        "a rule of explain that the puzzle needs, with nothing harder. Several share -n",
    )
    seeding = Group(Seeding)
    count = Flag(
        0, "-n", type=positive, metavar="COUNT", help="how many; default: 1 a grade or technique"
    )
    shape = value("--shape", "FILE", str, "take the layout from this puzzle, or from a mask: x..x")
    jobs = value(
        "--jobs", "N", positive, f"processes; default: every core, from -n {WORTH_WORKERS}"
    )

    def puzzle_group(self) -> type[Settings]:
        return self.puzzle_type.making_options

    def inputs(self) -> abc.Sequence[str | None]:
        return [self.shape]

    def check(self) -> None:
        self.wishes = list(product(self.difficulty or ANY, self.technique or ANY))
        self.count = self.count or len(self.wishes)
        super().check()
        if not (self.size[0] or self.shape):
            raise UsageError("give a size such as 9x12, or --shape")
        if not self.jobs and self.count >= WORTH_WORKERS:
            affinity = getattr(os, "sched_getaffinity", None)  # a container may have fewer cores
            self.jobs = len(affinity(0)) if affinity else os.cpu_count()

    def is_folder(self, path: str) -> bool:
        is_plain_name = not os.path.splitext(path)[1] and not os.path.exists(path)
        is_implied = is_plain_name and self.count > 1 and self.format in ("", "text")
        return is_implied or super().is_folder(path)

    def run(self) -> int:
        try:
            self.layout = decode(sources.from_file(self.shape).content()) if self.shape else None
            generator = self._generator()
            goals = [generator.goal(grade, technique) for grade, technique in self.wishes]
        except PuzzleError as error:
            place = f"{process.printable(self.shape)}: " if self.shape else ""
            self._tell(f"{place}{worded(error.message(), self.program.name)}")
            return process.BAD_INPUT
        if (seed := self.seeding.get("seed")) is None:
            seed = fresh_seed()
            self._tell(f"seed {seed}")
        if self.count < len(goals):
            self._tell(f"-n {self.count} leaves none for some grades or techniques")
        with self._output() as output:
            made = _Set(self, output, seed)
            try:
                code = made.fill(goals)
            except (KeyboardInterrupt, process.Terminated):
                if made.prints and (kept := output.rescue()):
                    some = f"{len(made.prints)} of {self.count} puzzles"
                    output.note(
                        f"{self.program.name}: stopped; {process.printable(kept)} has {some}"
                    )
                raise
            is_written = output.finish(len(made.prints), self.count - len(made.prints))
            return code if is_written else GAVE_UP

    def _tell(self, remark: str) -> None:
        process.tell(f"{self.program.name}: {remark}")

    def _generator(self) -> Generator[P]:
        rows, cols = self.size
        return self.puzzle_type.generator(rows, cols, self.layout, self.puzzle_options)

    def _output(self) -> Output:
        """In a folder, the numbers go on after those of an earlier run."""
        if not self.folder:
            return Output(self, self.output)
        stems = (f"{self.program.name}-{n:03}" for n in count(1))
        return Folder(self, self.folder, lambda _: stems)

    def make(self, goal: Goal, seed: int, job: Job[P]) -> Reports[P]:
        generator = self._generator()
        try:
            solution = generate(self.puzzle_type, generator, goal, seed, job.budget)
        except OutOfTries:
            job.emit(_made, None)
            raise
        puzzle, technique = solution.puzzle, goal.technique
        job.follows(puzzle)
        job.emit(_made, generator.fingerprint(puzzle))
        puzzle = puzzle.with_notes(puzzle.notes._replace(technique=technique))
        report = self.shown(job, puzzle, solution, goal.grade, seed=seed)
        if self.format == "json":
            _, steps = graded_steps(self.puzzle_type, solution, job.budget.poll)
            record = {**(report.record or {}), "score": score(steps), "techniques": tally(steps)}
            report = Report(record=record, solution=solution)
        elif technique and self.format == "text":
            yield Report(text=f"# Title: {practises(technique)}")
        yield report


class _Set(Generic[P]):
    """Takes the puzzles of one seed after another, and writes those that are new."""

    def __init__(self, command: Generate[P], output: Output, seed: int) -> None:
        self.command, self.output, self.seed = command, output, seed
        self.prints: set[int] = set()  # the fingerprints of the puzzles so far
        self._seeds_used = 0

    def fill(self, goals: abc.Sequence[Goal]) -> int:
        """Gives the exit code. The earlier goals get what does not divide."""
        wanted = self.command.count
        for place, goal in enumerate(goals):
            if code := self._add(goal, len(range(place, wanted, len(goals)))):
                return code
        return DONE if len(self.prints) == wanted else GAVE_UP

    def _add(self, goal: Goal, share: int) -> int:
        """Up to so many puzzles. Any code but DONE ends the whole set."""
        found = late = repeats = failures = 0
        most_failures = MOST_FAILURES if self.command.count > 1 else 1
        with closing(self._attempts(goal)) as results:
            while found + late < share and repeats < MOST_REPEATS and failures < most_failures:
                ending, recording = next(results)
                self._seeds_used += 1
                fingerprint = dict(recording).get(_made, 0)
                if fingerprint is None:
                    failures += 1
                elif ending.code != DONE:
                    self.output.replay(recording)
                    if ending.code != GAVE_UP:
                        return ending.code
                    late += 1  # that puzzle has had its time, so no other takes its place
                elif fingerprint in self.prints:
                    repeats, failures = repeats + 1, 0
                else:
                    found, repeats, failures = found + 1, 0, 0
                    self._write(ending.name, fingerprint, recording)
        summary = f"{self.command.program.name}: made {found} of {share} {goal.in_words('puzzles')}"
        if failures and not found:
            self.output.replay(recording)
        elif found + late < share:
            self.output.note(
                f"{summary}, and found no others that differ even when turned or mirrored"
            )
        elif late and share > 1:
            self.output.note(summary)
        return DONE

    def _attempts(self, goal: Goal) -> abc.Generator[Outcome, None, None]:
        """Without end. Workers run ahead, but the seeds come in one order."""
        command = self.command
        seeds = (nth_seed(self.seed, index) for index in count(self._seeds_used))
        jobs = (Job(command, Source(f"seed {n}"), partial(command.make, goal, n)) for n in seeds)
        if (workers := min(command.jobs or 1, command.count)) > 1:
            return outcomes(jobs, workers, self._show_progress)
        return (recorded(job, self._show_progress) for job in jobs)

    def _write(self, name: str, fingerprint: int, recording: Recording) -> None:
        command = self.command
        self.output.begin(name, is_headed=command.count > 1 and command.format == "text")
        self.output.replay(
            _numbered(recording, len(self.prints) + 1, is_alone=bool(command.folder))
        )
        self.output.end(is_result=True)
        self.prints.add(fingerprint)

    def _show_progress(self) -> None:
        self.output.show_progress(f"{len(self.prints)} of {self.command.count} made")


def _made(_: Output, fingerprint: int | None) -> None:
    """A channel that prints nothing. It tells of a worker's puzzle, or that its tries ran out."""


def _numbered(recording: Recording, number: int, *, is_alone: bool) -> Recording:
    """Pictures are titled for readers, not by their seeds. A booklet of several counts its own."""

    def renamed(item: object) -> object:
        if isinstance(item, Figure):
            return item._replace(title=f"Puzzle {number}")
        return item._replace(number=number) if is_alone and isinstance(item, Entry) else item

    return Recording((channel, renamed(item)) for channel, item in recording)
