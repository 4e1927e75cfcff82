"""A subcommand is one class: its flags, which become its options, its checks, and `run`."""

import os
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from hashi_hidato.cli.flags import Flag, UsageError, positive, switch, value
from hashi_hidato.cli.program import Program
from sat.support.process import seconds

PUZZLE = "a file{inline_forms}; - is standard input"
FORMATS = ("text", "json", "svg", "html")
ENDINGS = {".json": "json", ".jsonl": "json", ".svg": "svg", ".html": "html", ".htm": "html"}
UNWRITTEN = (".png", ".jpg", ".jpeg", ".gif", ".pdf")


class Command(ABC):
    purpose: ClassVar[str]
    examples: ClassVar[Sequence[str]]

    def __init__(self, program: Program) -> None:
        self.program, self.puzzle_type = program, program.puzzle_type

    def flags(self) -> list[Flag[Any]]:
        members = ChainMap(*(dict(vars(kind)) for kind in type(self).__mro__)).values()
        return [*self.puzzle_flags(), *(each for each in members if isinstance(each, Flag))]

    def puzzle_flags(self) -> list[Flag[Any]]:
        return [*self.program.rule_flags, *self.program.reading_flags]

    def keywords(self, flags: Sequence[Flag[Any]] = ()) -> dict[str, Any]:
        """The values of these flags, or else of the puzzle's, as the Python API takes them."""
        flags = flags or self.puzzle_flags()
        given = {flag.dest: vars(self).get(flag.dest, flag.default) for flag in flags}
        # argparse turns the value "--" into an empty list.
        return {name: "--" if each == [] else each for name, each in given.items()}

    @abstractmethod
    def inputs(self) -> Sequence[str | None]:
        """The files that it reads."""

    def check(self) -> None:
        """Refuse flags that do not go together, and fill in those that follow from others."""
        if list(self.inputs()).count("-") > 1:
            raise UsageError("standard input can be read only once")

    @abstractmethod
    def run(self) -> int:
        """Gives the exit code."""


class Reporting(Command):
    """A subcommand that gives results, in one of several formats."""

    format = Flag("", "--format", choices=FORMATS, help="default: text, or by the ending of -o")
    output = value("-o --output", "PATH", str, "write the result here instead of stdout")
    title = value("--title", "TEXT", str, "the heading of an HTML page, or a booklet's title")
    jobs = value("--jobs", "N", positive, "processes, for several puzzles")
    timeout = value("--timeout", "SECONDS", seconds, "the limit for each puzzle")
    stats = switch("--stats", "report the time and the search on stderr")

    def check(self) -> None:
        super().check()
        if self.output == "-":
            self.output = None
        ending = os.path.splitext(self.output or "")[1].lower()
        if ending in UNWRITTEN and not self.format:
            raise UsageError(f"{ending} files are not written; use .svg, or .html to print")
        self.format = self.format or ENDINGS.get(ending, "text")

    def judges_all_solutions(self) -> bool:
        """If so, the result may be another under the rules of a published puzzle."""
        return True

    def is_shown_in_part(self) -> bool:
        """Whether an incomplete result is of use on a terminal."""
        return self.format not in ("svg", "html")

    def heading(self) -> str:
        return self.title or self.program.name.capitalize()

    def document(self, items: list[Any], warn: Callable[[str], None]) -> str:
        """The pictures that were collected, as one SVG or one page."""
        from hashi_hidato.render.figures import report, sheet

        return sheet(items) if self.format == "svg" else report(items, self.heading())
