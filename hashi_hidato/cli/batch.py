"""A command's jobs, in the order of its input, and the exit code that they come to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import Any

from hashi_hidato.cli import sources
from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.job import Ending, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.report import DONE, GAVE_UP, Report
from hashi_hidato.cli.sources import Source
from puzzle_model.base import P

Task = Callable[[Job[P]], Iterable[Report[P]]]


def output_of(command: Reporting[P]) -> Output:
    if not command.folder:
        return Output(command, command.output)
    from hashi_hidato.cli.folder import Folder

    return Folder(command, command.folder)


def for_each_puzzle(
    command: Reporting[P], files: Iterable[Source], count: int, task: Task[P]
) -> int:
    """`count` is that of the files."""
    with output_of(command) as output:
        puzzles = (sources.puzzles_in(file, command, count == 1) for file in files)
        batch = Batch(output, count)
        batch.run([Job(command, puzzle, task) for puzzle in each] for each in puzzles)
        return batch.finish()


def for_one_puzzle(command: Reporting[P], file: Source, task: Task[P], remedy: str = "") -> int:
    """The `remedy` ends the message for a file of several."""
    return for_each_puzzle(command, [sources.only_puzzle(file, command, remedy)], 1, task)


class Batch:
    def __init__(self, output: Output, count: int, *, is_headed: bool = True) -> None:
        self.output, self.command = output, output.command
        self.count = count  # of jobs, as far as is known: a file may turn out to hold several
        self.is_headed = is_headed and self.command.format not in ("json", "svg", "html")
        self.endings: list[Ending] = []

    def run(self, files: Iterator[Sequence[Job[Any]]]) -> None:
        first = self._counted(next(files))
        jobs = chain(first, chain.from_iterable(map(self._counted, files)))
        if (workers := min(self.command.jobs or 1, self.count)) == 1:
            for job in jobs:
                self._begin(job.name)
                self._end(job.run(self.output, self._show))
                self._show()
            return
        from hashi_hidato.cli.workers import outcomes

        with closing(outcomes(jobs, workers, self._show)) as finished:
            for ending, recording in finished:
                self._begin(ending.name)
                self.output.replay(recording)
                self._end(ending)

    def finish(self) -> int:
        complete = sum(ending.is_result for ending in self.endings)
        if not self.output.finish(complete, len(self.endings) - complete):
            return GAVE_UP
        return next((ending.code for ending in self.endings if ending.code != DONE), DONE)

    def _counted(self, jobs: Sequence[Job[Any]]) -> Sequence[Job[Any]]:
        self.count += len(jobs) - 1
        return jobs

    def _begin(self, name: str) -> None:
        self.output.begin(name, is_headed=self.is_headed and self.count > 1)

    def _end(self, ending: Ending) -> None:
        self.output.end(is_result=ending.is_result)
        self.endings.append(ending)

    def _show(self) -> None:
        done = f"{len(self.endings)} of {self.count} done"
        self.output.show_progress(done if self.count > 1 else "working")
