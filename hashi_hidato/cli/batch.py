"""A command's jobs, in the order of its input, and the exit code that they come to."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain

from hashi_hidato.catalog import load
from hashi_hidato.cli import sources
from hashi_hidato.cli.job import DONE, GAVE_UP, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from sat import process
from sat.process import BAD_INPUT, INTERNAL_ERROR


class Batch:
    def __init__(self, program: Program, options: Namespace, output: Output, count: int) -> None:
        self.program, self.options, self.output = program, options, output
        self.count = count  # of jobs, as far as is known: a file may turn out to hold several
        self.codes: list[int] = []
        self.is_marking = False

    def run(self, files: Iterator[list[Source]]) -> None:
        first = self._counted(next(files))
        self._run(chain(first, chain.from_iterable(map(self._counted, files))))

    def mark(self, puzzle: Source, answers: list[str]) -> None:
        """The one puzzle, with each of the answers if there are any."""
        self.count, self.is_marking = len(answers) or 1, len(answers) > 1
        paired = (puzzle._replace(answer=sources.from_file(name)) for name in answers)
        self._run(paired if answers else [puzzle])
        if self.is_marking and self.options.format == "text":
            self.output.emit("write", f"{self.codes.count(DONE)} of {self.count} right\n")

    def finish(self) -> int:
        # To a marker, an answer that cannot be read is a result like any other.
        failures = (GAVE_UP, INTERNAL_ERROR, *[BAD_INPUT] * (not self.is_marking))
        incomplete = sum(code in failures for code in self.codes)
        self.output.finish(len(self.codes) - incomplete, incomplete)
        return next((code for code in self.codes if code != DONE), DONE)

    def _counted(self, puzzles: list[Source]) -> list[Source]:
        self.count += len(puzzles) - 1
        return puzzles

    def _run(self, jobs: Iterable[Source]) -> None:
        program, options, output = self.program, self.options, self.output
        task = load(f"cli.commands.{task_name(options)}").run
        if (workers := min(options.jobs, self.count)) == 1:
            for source in jobs:
                self._begin(source)
                self.codes.append(Job(program, options, source, output.emit, self._show).run(task))
                self._show()
            return
        outcomes = load("cli.workers").outcomes
        with closing(outcomes(task, program, options, jobs, workers, self._show)) as finished:
            for source, code, events in finished:
                self._begin(source)
                output.replay(events)
                self.codes.append(code)

    def _begin(self, source: Source) -> None:
        is_headed = self.count > 1 and not self.is_marking
        if is_headed and self.options.format not in ("json", "svg", "html"):
            self.output.emit("write", f"==> {process.printable(source.name)} <==\n")

    def _show(self, _: float = 0) -> None:
        done = f"{len(self.codes)} of {self.count} done"
        self.output.activity = done if self.count > 1 else "working"
        self.output.show_progress()


def task_name(options: Namespace) -> str:
    if options.command == "solve" and (options.emit_cnf or options.model):
        return "dimacs"
    if options.command == "solve" and (options.count or options.all):
        return "count"
    return str(options.command).replace("-", "_")
