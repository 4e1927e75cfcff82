"""The `hashi` and `hidato` commands."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from importlib import import_module

from encoders.kind import Kind
from native import process
from native.process import BAD_INPUT, INTERNAL_ERROR
from workbench import arguments, sources
from workbench.job import DONE, GAVE_UP, Job
from workbench.output import Output
from workbench.sources import Source


def main(kind: Kind) -> int:
    return process.run(kind.command, lambda: _main(kind, sys.argv[1:]), GAVE_UP)


def _main(kind: Kind, words: list[str]) -> int:
    options = arguments.parse(kind, words)
    if options.command == "generate":
        from workbench.commands.generate import generate

        return generate(kind, options)
    names = getattr(options, "files", None) or [getattr(options, "puzzle", "-")]
    inputs = [*names, *filter(None, (getattr(options, key, None) for key in ("answer", "model")))]
    if inputs.count("-") > 1:
        process.tell(f"{kind.command}: standard input can be read only once")
        return BAD_INPUT
    puzzles: Iterable[Source] = (sources.from_argument(kind, name) for name in names)
    if kind.prompts and options.command == "solve" and not options.files:
        flags = arguments.keywords(options, kind.rule_flags, kind.reading_flags)
        puzzles = [typed := sources.from_prompt(lambda data: kind.read(data, **flags))]
        inputs.append(typed.name)
    with ExitStack() as stack:
        target = None
        if options.output:
            process.refuse_to_overwrite(options.output, inputs)
            target = stack.enter_context(process.Replacement(options.output))
        output = Output(options, target)
        stack.callback(output.erase_progress)
        codes = _run_jobs(kind, options, puzzles, len(names), output)
        incomplete = sum(code in (BAD_INPUT, GAVE_UP, INTERNAL_ERROR) for code in codes)
        title = options.title or kind.command.capitalize()
        output.finish(title, len(codes) - incomplete, incomplete)
    return next((code for code in codes if code != DONE), DONE)


def _run_jobs(
    kind: Kind, options: Namespace, puzzles: Iterable[Source], count: int, output: Output
) -> list[int]:
    codes: list[int] = []
    task = _task(options)

    def begin(source: Source) -> None:
        if count > 1 and options.format not in ("json", "svg", "html"):
            output.emit("write", f"==> {process.printable(source.name)} <==\n")

    def show_progress(_: float = 0) -> None:
        output.activity = f"{len(codes)} of {count} done" if count > 1 else "working"
        output.show_progress()

    if min(options.jobs, count) == 1:
        for source in puzzles:
            begin(source)
            codes.append(Job(kind, options, source, output.emit, show_progress).run(task))
            show_progress()
        return codes
    from workbench.parallel import outcomes

    workers = min(options.jobs, count)
    with closing(outcomes(task, kind, options, puzzles, workers, show_progress)) as finished:
        for source, code, events in finished:
            begin(source)
            output.replay(events)
            codes.append(code)
    return codes


def _task(options: Namespace) -> Callable[[Job], int]:
    """Each is a module of `workbench.commands`, imported only when it is wanted."""
    name = options.command
    if name == "solve" and (options.emit_cnf or options.model):
        name = "dimacs"
    elif name == "solve" and (options.count or options.all):
        name = "count"
    task: Callable[[Job], int] = import_module(f"workbench.commands.{name}").run
    return task
