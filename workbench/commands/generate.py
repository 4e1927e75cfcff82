"""Make puzzles. Each is a job of its own, with its seed for a source."""

import os
from argparse import Namespace
from contextlib import ExitStack, closing
from itertools import count
from typing import Any

from encoders.kind import Kind
from native import process
from puzzles.errors import PuzzleError
from puzzles.setter import Setter
from puzzles.text import decode
from workbench import generating, sources
from workbench.arguments import keywords
from workbench.commands.convert import show
from workbench.job import DONE, GAVE_UP, Job
from workbench.output import Output
from workbench.parallel import outcomes, recorded
from workbench.sources import Source

MOST_REPEATS = 50  # in a row; a tiny board has only so many puzzles
FILE_ENDINGS = {"text": "txt", "tatham": "txt", "puzzlink": "url"}


def generate(kind: Kind, options: Namespace) -> int:
    shape_file = getattr(options, "shape", None)
    try:
        if shape_file:
            options.shape = decode(sources.from_file(shape_file).content())
        _setter(kind, options)
    except PuzzleError as error:
        place = f"{process.printable(shape_file)}: " if shape_file else ""
        process.tell(f"{kind.command}: {place}{error}")
        return process.BAD_INPUT
    if options.seed is None:
        options.seed = generating.fresh_seed()
        process.tell(f"{kind.command}: seed {options.seed}")
    with ExitStack() as stack:
        folder = options.output if _wants_folder(options) else None
        target = None
        if options.output and not folder:
            process.refuse_to_overwrite(options.output, [shape_file or ""])
            target = stack.enter_context(process.Replacement(options.output))
        output = Output(options, target)
        stack.callback(output.erase_progress)
        made, code = _make_all(kind, options, output, folder)
        output.finish(options.title or kind.command.capitalize(), made, options.count - made)
    return code


def run(job: Job) -> int:
    seed = int(job.source.data)
    grade = job.options.difficulty or generating.DEFAULT_GRADE
    setter = _setter(job.kind, job.options)
    solution = generating.generate(job.kind, setter, grade, seed, job.clock)
    job.emit("made", solution.puzzle)
    show(job, solution.puzzle, solution, grade, seed=seed, grade=grade)
    return DONE


def _setter(kind: Kind, options: Namespace) -> Setter:
    return kind.setter(*options.size, **keywords(options, kind.rule_flags, kind.shape_flags))


def _wants_folder(options: Namespace) -> bool:
    path = options.output
    if not path:
        return False
    is_plain_name = not os.path.splitext(path)[1] and not os.path.exists(path)
    several_texts = options.count > 1 and options.format == "text"
    return path.endswith(os.sep) or os.path.isdir(path) or (is_plain_name and several_texts)


def _make_all(
    kind: Kind, options: Namespace, output: Output, folder: str | None
) -> tuple[int, int]:
    """How many different puzzles were made, and the exit code."""
    made: set[object] = set()
    repeats = 0

    def show_progress(_: float = 0) -> None:
        output.activity = f"{len(made)} of {options.count} made"
        output.show_progress()

    seeds = (generating.nth_seed(options.seed, index) for index in count())
    named = (Source(f"seed {seed}", str(seed).encode()) for seed in seeds)
    workers = min(options.jobs, options.count)
    if workers > 1:
        results = outcomes(run, kind, options, named, workers, show_progress)
    else:
        results = (recorded(run, kind, options, source, show_progress) for source in named)
    with closing(results):
        for source, code, events in results:
            puzzle = dict(events).get("made")
            events = [event for event in events if event[0] != "made"]
            if code != DONE:
                output.replay(events)
                return len(made), code
            repeats = repeats + 1 if puzzle in made else 0
            if repeats == MOST_REPEATS:
                output.emit("note", f"{kind.command}: gave up after {len(made)} different puzzles")
                return len(made), GAVE_UP
            if not repeats:
                made.add(puzzle)
                events = [(channel, _numbered(item, len(made))) for channel, item in events]
                if folder:
                    _save(kind, options, folder, len(made), events)
                else:
                    if options.count > 1 and options.format == "text":
                        output.emit("write", f"==> {source.name} <==\n")
                    output.replay(events)
            if len(made) == options.count:
                break
    return len(made), DONE


def _numbered(item: Any, number: int) -> object:
    """A page's entry or figure, titled for readers rather than by its seed."""
    return item._replace(title=f"Puzzle {number}") if hasattr(item, "_replace") else item


def _save(
    kind: Kind, options: Namespace, folder: str, number: int, events: list[tuple[str, object]]
) -> None:
    """Write one puzzle under the next free name: files from an earlier run stay."""
    os.makedirs(folder, exist_ok=True)
    ending = FILE_ENDINGS.get(options.format, options.format)
    paths = (os.path.join(folder, f"{kind.command}-{n:03}.{ending}") for n in count(number))
    with process.Replacement(next(path for path in paths if not os.path.lexists(path))) as target:
        output = Output(options, target)
        output.replay(events)
        output.finish(options.title or kind.command.capitalize(), 1, 0)
