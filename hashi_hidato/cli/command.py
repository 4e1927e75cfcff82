"""A subcommand is one class: its flags, which become its options, its checks, and `run`."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic

from hashi_hidato.budget import out_of_time
from hashi_hidato.cli.flags import Flag, Group, UsageError, positive, value
from hashi_hidato.cli.program import Program
from puzzle_model.base import P
from sat.options import Measuring, TimeLimit
from sat.support.files import names_folder
from sat.support.options import Settings
from sat.support.process import alarm

PUZZLE = "a file{inline_forms}; - is standard input"
FORMATS = ("text", "json", "svg", "html")
ENDINGS = {".json": "json", ".jsonl": "json", ".svg": "svg", ".html": "html", ".htm": "html"}
FILE_ENDINGS = {"json": ".json", "svg": ".svg", "html": ".html", "puzzlink": ".url"}
UNWRITTEN = (".png", ".jpg", ".jpeg", ".gif", ".pdf")


class Command(ABC, Generic[P]):
    purpose: ClassVar[str]
    examples: ClassVar[Sequence[str]]

    def __init__(self, program: Program[P]) -> None:
        self.program, self.puzzle_type = program, program.puzzle_type
        self.puzzle_options: Settings = {}

    def flags(self) -> list[Flag[Any] | Group[Any]]:
        members = ChainMap(*(dict(vars(kind)) for kind in type(self).__mro__)).values()
        return [each for each in members if isinstance(each, Flag | Group)]

    def puzzle_group(self) -> type[Settings]:
        """Declares the `puzzle_options`."""
        return self.puzzle_type.reading_options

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


class Reporting(Command[P]):
    """A subcommand that gives results, in one of several formats."""

    format = Flag("", "--format", choices=FORMATS, help="default: text, or by the ending of -o")
    output = value(
        "-o --output",
        "PATH",
        str,
        "write the result here instead of stdout; DIR/ gets a file for each puzzle",
    )
    title = value("--title", "TEXT", str, "the heading of an HTML page, or a booklet's title")
    jobs = value("--jobs", "N", positive, "processes, for several puzzles")
    time_limit = Group(TimeLimit)
    measuring = Group(Measuring)

    @property
    def timeout(self) -> float | None:
        return self.time_limit.get("timeout")

    def check(self) -> None:
        super().check()
        if self.output == "-":
            self.output = None
        self.folder = self.output if self.output and self.is_folder(self.output) else None
        ending = "" if self.folder else os.path.splitext(self.output or "")[1].lower()
        if ending in UNWRITTEN and not self.format:
            raise UsageError(f"{ending} files are not written; use .svg, or .html to print")
        self.format = self.format or ENDINGS.get(ending, "text")

    def is_folder(self, path: str) -> bool:
        return names_folder(path) or os.path.isdir(path)

    def file_ending(self) -> str:
        """For the files in a folder."""
        return FILE_ENDINGS.get(self.format, ".txt")

    def at_most(self, seconds: float | None) -> AbstractContextManager[None]:
        """The time limit for a stage that serves several puzzles, and so has no budget."""

        def give_up() -> None:
            raise out_of_time(self.timeout or 0)

        return alarm(seconds, give_up)

    def is_shown_in_part(self) -> bool:
        """Whether an incomplete result is of use on a terminal."""
        return self.format not in ("svg", "html")

    def heading(self) -> str:
        return self.title or self.program.name.capitalize()

    def document(self, items: list[Any], warn: Callable[[str], None]) -> str:
        """The pictures that were collected, as one SVG or one page."""
        from hashi_hidato.render.figures import report, sheet

        return sheet(items) if self.format == "svg" else report(items, self.heading())
