"""Make puzzles. Each is a job of its own, with its grade and seed for a source."""

import os
from argparse import Namespace
from collections import abc
from contextlib import closing
from itertools import count

from hashi_hidato.cli import sources
from hashi_hidato.cli.arguments import keywords
from hashi_hidato.cli.commands.convert import show
from hashi_hidato.cli.job import DONE, GAVE_UP, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from hashi_hidato.cli.workers import Events, Outcome, outcomes, recorded
from hashi_hidato.formats.text import decode
from hashi_hidato.generators.base import Generator
from hashi_hidato.render.items import Entry, Figure
from hashi_hidato.tasks import generate as generating
from puzzle_model.errors import PuzzleError
from sat import process

MOST_REPEATS = 50  # in a row; a tiny board has only so many puzzles
FILE_ENDINGS = {"text": "txt", "tatham": "txt", "ascent": "txt", "puzzlink": "url"}


def generate(program: Program, options: Namespace) -> int:
    shape_file = getattr(options, "shape", None)
    try:
        if shape_file:
            options.shape = decode(sources.from_file(shape_file).content())
        _generator(program, options)
    except PuzzleError as error:
        place = f"{process.printable(shape_file)}: " if shape_file else ""
        process.tell(f"{program.name}: {place}{error}")
        return process.BAD_INPUT
    if options.seed is None:
        options.seed = generating.fresh_seed()
        process.tell(f"{program.name}: seed {options.seed}")
    folder = options.output if _wants_folder(options) else None
    with Output(options, None if folder else options.output, [shape_file or ""]) as output:
        made, code = _make_all(program, options, output, folder)
        output.finish(made, options.count - made)
    return code


def run(job: Job) -> int:
    grade, digits = job.source.data.decode().split()
    seed = int(digits)
    generator = _generator(job.program, job.options)
    solution = generating.generate(job.puzzle_type, generator, grade, seed, job.clock)
    job.emit("made", solution.puzzle)
    show(job, solution.puzzle, solution, seed=seed, grade=grade)
    return DONE


def _generator(program: Program, options: Namespace) -> Generator:
    flags = keywords(options, program.rule_flags, program.shape_flags)
    return program.puzzle_type.generator(*options.size, **flags)


def _wants_folder(options: Namespace) -> bool:
    path = options.output
    if not path:
        return False
    is_plain_name = not os.path.splitext(path)[1] and not os.path.exists(path)
    several_texts = options.count > 1 and options.format == "text"
    return process.names_folder(path) or os.path.isdir(path) or (is_plain_name and several_texts)


def _make_all(
    program: Program, options: Namespace, output: Output, folder: str | None
) -> tuple[int, int]:
    """How many different puzzles were made, and the exit code."""
    made: set[object] = set()
    seeds_used = repeats = 0

    def show_progress(_: float = 0) -> None:
        output.activity = f"{len(made)} of {options.count} made"
        output.show_progress()

    grades = options.difficulty or [generating.DEFAULT_GRADE]
    if options.count < len(grades):
        output.emit("note", f"{program.name}: -n {options.count} leaves none for some grades")
    for place, grade in enumerate(grades):
        # The earlier grades get what does not divide.
        goal = len(made) + len(range(place, options.count, len(grades)))
        with closing(_attempts(program, options, grade, seeds_used, show_progress)) as results:
            while len(made) < goal:
                source, code, events = next(results)
                seeds_used += 1
                puzzle = dict(events).get("made")
                events = [event for event in events if event[0] != "made"]
                if code != DONE:
                    output.replay(events)
                    return len(made), code
                repeats = repeats + 1 if puzzle in made else 0
                if repeats == MOST_REPEATS:
                    gave_up = f"gave up after {len(made)} different puzzles"
                    output.emit("note", f"{program.name}: {gave_up}")
                    return len(made), GAVE_UP
                if repeats:
                    continue
                made.add(puzzle)
                events = _numbered(events, len(made), is_alone=bool(folder))
                if folder:
                    _save(program, options, folder, len(made), events)
                    continue
                if options.count > 1 and options.format == "text":
                    output.emit("write", f"==> {source.name} <==\n")
                output.replay(events)
    return len(made), DONE


def _attempts(
    program: Program,
    options: Namespace,
    grade: str,
    start: int,
    show_progress: abc.Callable[..., None],
) -> abc.Generator[Outcome, None, None]:
    """Puzzles of one grade, without end. Workers run ahead, but the seeds come in one order."""
    seeds = (generating.nth_seed(options.seed, index) for index in count(start))
    named = (Source(f"seed {seed}", f"{grade} {seed}".encode()) for seed in seeds)
    if (workers := min(options.jobs, options.count)) > 1:
        return outcomes(run, program, options, named, workers, show_progress)
    return (recorded(run, program, options, source, show_progress) for source in named)


def _numbered(events: Events, number: int, *, is_alone: bool) -> Events:
    """Pictures are titled for readers, not by their seeds. A booklet of several counts its own."""

    def renamed(item: object) -> object:
        if isinstance(item, Figure):
            return item._replace(title=f"Puzzle {number}")
        return item._replace(number=number) if is_alone and isinstance(item, Entry) else item

    return [(channel, renamed(item)) for channel, item in events]


def _save(program: Program, options: Namespace, folder: str, number: int, events: Events) -> None:
    """Write one puzzle under the next free name: files from an earlier run stay."""
    os.makedirs(folder, exist_ok=True)
    ending = FILE_ENDINGS.get(options.format, options.format)
    paths = (os.path.join(folder, f"{program.name}-{n:03}.{ending}") for n in count(number))
    with Output(options, next(path for path in paths if not os.path.lexists(path))) as output:
        output.replay(events)
        output.finish(1, 0)
