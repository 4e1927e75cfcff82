"""The `hashi` and `hidato` commands."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from hashi_hidato.catalog import load
from hashi_hidato.cli import arguments, sources
from hashi_hidato.cli.job import DONE, GAVE_UP, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from sat import process
from sat.process import BAD_INPUT, INTERNAL_ERROR


def run(program: Program) -> int:
    return process.run(program.name, lambda: _main(program, sys.argv[1:]), GAVE_UP)


def _main(program: Program, words: list[str]) -> int:
    options = arguments.parse(program, words)
    if options.command == "generate":
        code: int = load("cli.commands.generate").generate(program, options)
        return code
    names = getattr(options, "files", None) or [getattr(options, "puzzle", "-")]
    inputs = [*names, *filter(None, (getattr(options, key, None) for key in ("answer", "model")))]
    if inputs.count("-") > 1:
        process.tell(f"{program.name}: standard input can be read only once")
        return BAD_INPUT
    puzzles: Iterable[Source] = (sources.from_argument(program, name) for name in names)
    if program.prompts and options.command == "solve" and not options.files:
        flags = arguments.keywords(options, program.rule_flags, program.reading_flags)
        puzzles = [typed := sources.from_prompt(partial(program.puzzle_type.read, **flags))]
        inputs.append(typed.name)
    with Output(options, options.output, inputs) as output:
        codes = _run_jobs(program, options, puzzles, len(names), output)
        incomplete = sum(code in (BAD_INPUT, GAVE_UP, INTERNAL_ERROR) for code in codes)
        output.finish(len(codes) - incomplete, incomplete)
    return next((code for code in codes if code != DONE), DONE)


def _run_jobs(
    program: Program, options: Namespace, puzzles: Iterable[Source], count: int, output: Output
) -> list[int]:
    codes: list[int] = []
    task = _task(options)

    def begin(source: Source) -> None:
        if count > 1 and options.format not in ("json", "svg", "html"):
            output.emit("write", f"==> {process.printable(source.name)} <==\n")

    def show_progress(_: float = 0) -> None:
        output.activity = f"{len(codes)} of {count} done" if count > 1 else "working"
        output.show_progress()

    if (workers := min(options.jobs, count)) == 1:
        for source in puzzles:
            begin(source)
            codes.append(Job(program, options, source, output.emit, show_progress).run(task))
            show_progress()
        return codes
    outcomes = load("cli.workers").outcomes
    with closing(outcomes(task, program, options, puzzles, workers, show_progress)) as finished:
        for source, code, events in finished:
            begin(source)
            output.replay(events)
            codes.append(code)
    return codes


def _task(options: Namespace) -> Callable[[Job], int]:
    name = options.command
    if name == "solve" and (options.emit_cnf or options.model):
        name = "dimacs"
    elif name == "solve" and (options.count or options.all):
        name = "count"
    task: Callable[[Job], int] = load(f"cli.commands.{name}").run
    return task
