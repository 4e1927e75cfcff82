"""The `hashi` and `hidato` commands."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from hashi_hidato.catalog import load
from hashi_hidato.cli import arguments, sources
from hashi_hidato.cli.batch import Batch, task_name
from hashi_hidato.cli.job import GAVE_UP
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from hashi_hidato.formats.text import Part, Text, too_many
from puzzle_model.errors import PuzzleError
from sat import process
from sat.process import BAD_INPUT


def run(program: Program) -> int:
    return process.run(program.name, lambda: _main(program, sys.argv[1:]), GAVE_UP)


def _main(program: Program, words: list[str]) -> int:
    options = arguments.parse(program, words)
    if options.command == "generate":
        code: int = load("cli.commands.generate").generate(program, options)
        return code
    names = getattr(options, "files", None) or [getattr(options, "puzzle", "-")]
    answers = getattr(options, "answers", None) or [getattr(options, "answer", None)]
    inputs = [*names, *filter(None, [*answers, getattr(options, "model", None)])]
    if inputs.count("-") > 1:
        process.tell(f"{program.name}: standard input can be read only once")
        return BAD_INPUT
    if options.command == "play":
        return int(load("cli.commands.play").play(program, options))
    flags = arguments.keywords(options, program.rule_flags, program.reading_flags)
    parts = partial(program.puzzle_type.parts, **flags)
    read = partial(program.puzzle_type.read, **flags)
    files: Iterable[Source] = (sources.from_argument(program, name) for name in names)
    if program.prompts and options.command == "solve" and not options.files:
        files = [typed := sources.from_prompt(program, lambda data: read(parts(data)[0]))]
        inputs.append(typed.name)
    with Output(options, options.output, inputs) as output:
        batch = Batch(program, options, output, len(names))
        found = (sources.puzzles_in(file, parts) for file in files)
        if hasattr(options, "files") and task_name(options) != "dimacs":
            batch.run(found)
        else:
            puzzle = _only(next(found))
            if len(answers) > 1 and not _is_readable(puzzle, read):
                answers = options.answers = []  # its fault is told once
            batch.mark(puzzle, [name for name in answers if name])
        return batch.finish()


def _only(puzzles: list[Source]) -> Source:
    if len(puzzles) == 1:
        return puzzles[0]
    part = puzzles[0].part
    trouble = too_many(len(puzzles), isinstance(part, Part) and bool(part.doubt))
    return Source(puzzles[0].name.removesuffix("#1"), trouble=trouble)


def _is_readable(puzzle: Source, read: Callable[[Text], object]) -> bool:
    try:
        read(puzzle.part or puzzle.content())
    except PuzzleError:
        return False
    return True
