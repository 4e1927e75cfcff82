"""Solving with `--trace` or `--trace-to`."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from time import monotonic

from encoders.base import Encoding
from hashi_hidato.cli import batch
from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.report import Reports
from hashi_hidato.cli.sources import Source
from hashi_hidato.render.items import heading
from hashi_hidato.render.subject import PuzzleSubject
from puzzle_model.base import P
from puzzle_model.errors import GaveUp
from sat.enumeration import Enumerator
from sat.methods import Method
from sat.options import Tracing, traces_on_stderr
from sat.support.process import BAD_INPUT
from sat.trace.outputs import Trace
from sat.trace.subject import Outcome

Task = Callable[[Job[P], Callable[[Job[P], Encoding[P], Enumerator], None]], Reports[P]]
# By what a solution's report says of its uniqueness.
OUTCOMES: dict[object, Outcome] = {None: Outcome.SOME, True: Outcome.UNIQUE, False: Outcome.SEVERAL}


def traced(
    command: Reporting[P],
    options: Tracing,
    method: Method,
    files: Iterator[Source],
    count: int,
    task: Task[P],
) -> int:
    path, inputs = options.get("trace_to"), [name for name in command.inputs() if name]
    deadline = monotonic() + (command.timeout or inf)
    with Trace(path, options.get("trace_limit"), method, inputs, deadline) as trace:
        followed = partial(_followed, task, trace, traces_on_stderr(options))
        if not path:
            return batch.for_each_puzzle(command, files, count, followed)
        code = batch.for_one_puzzle(command, next(files), followed)
        if code != BAD_INPUT:
            trace.finish()
        return code


def _followed(task: Task[P], trace: Trace, on_stderr: bool, job: Job[P]) -> Reports[P]:
    def follow(job: Job[P], encoding: Encoding[P], engine: Enumerator) -> None:
        puzzle = encoding.puzzle
        title = job.command.title or f"{puzzle.title}: {heading(job.title)}"
        subject = PuzzleSubject(title, encoding, job.puzzle_type.renderer(puzzle))
        say = partial(job.emit, Output.note) if on_stderr else None
        trace.follow(engine, subject, say, job.note)

    try:
        for report in task(job, follow):
            if report.record:
                trace.outcome = (
                    OUTCOMES[report.record["unique"]] if report.solution else Outcome.NONE
                )
            yield report
    except (GaveUp, MemoryError):
        trace.tell_verdict()
        raise
    trace.tell_verdict()
