"""Solving with `--trace` or `--trace-to`."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from hashi_hidato.cli import batch
from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.sources import Source
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.render.items import heading
from hashi_hidato.render.search import PuzzleSubject
from puzzle_model.base import Puzzle
from sat.methods import Method
from sat.support.process import BAD_INPUT
from sat.trace.outputs import Trace

Task = Callable[[Callable[[Job, Puzzle], Pipeline], Job], int]


class Tracing(NamedTuple):
    method: Method
    on_stderr: bool
    path: str | None
    limit: int | None

    def run(self, command: Reporting, files: Iterator[Source], total: int, task: Task) -> int:
        inputs = [name for name in command.inputs() if name]
        with Trace(self.path, self.limit, inputs, monotonic() + (command.timeout or inf)) as trace:
            traced = partial(task, partial(self._pipeline, trace))
            if not self.path:
                return batch.for_each_puzzle(command, files, total, traced)
            code = batch.for_one_puzzle(command, next(files), traced)
            if code != BAD_INPUT:
                trace.finish(self.method)
            return code

    def _pipeline(self, trace: Trace, job: Job, puzzle: Puzzle) -> Pipeline:
        encoding, engine = job.puzzle_type.encode(puzzle, puzzle.domains()), self.method.engine()
        title = job.command.title or f"{puzzle.title}: {heading(job.title)}"
        subject = PuzzleSubject(title, encoding, job.puzzle_type.renderer(puzzle))
        say = partial(job.emit, Output.note) if self.on_stderr else None
        trace.follow(engine, subject, say, job.note)
        return Pipeline(encoding, job.clock.poll, engine)
