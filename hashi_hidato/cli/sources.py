"""Where puzzles and answers come from: files, standard input, arguments and the prompt."""

import os
import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.program import Program
from hashi_hidato.formats.text import MAX_BYTES, Text, decode, too_many
from puzzle_model.advice import Message, Words
from puzzle_model.base import P
from puzzle_model.errors import GaveUp, PuzzleError
from sat.support.process import printable, tell

STDIN = "<stdin>"
SPLITTING_GRACE = 0.5  # seconds, since the file may hold many puzzles, each with its own limit
PROMPT = "Puzzle file: "


class Source(NamedTuple):
    """Reading is kept apart from reporting, so that one bad file does not stop a batch."""

    name: str
    data: bytes = b""
    trouble: Words | None = None
    part: Text | None = None  # this puzzle's share of the file, in place of `data`
    is_alone: bool = True  # the only puzzle that the command was given
    seconds: float = 0  # that have gone into finding it in its file

    def content(self) -> bytes:
        if self.trouble:
            raise PuzzleError(self.trouble)
        return self.data


def from_file(path: str, limit: int = MAX_BYTES) -> Source:
    """One byte more than the limit is read, for the reader to refuse."""
    name = STDIN if path == "-" else path
    try:
        if path == "-":
            return Source(name, sys.stdin.buffer.read(limit + 1) if sys.stdin else b"")
        with open(path, "rb") as file:
            return Source(name, file.read(limit + 1))
    except OSError as error:
        return Source(name, trouble=f"cannot read it: {error.strerror}")
    except ValueError:
        return Source(name, trouble="that is not a file name")


def from_argument(program: Program[P], argument: str) -> Source:
    if program.is_inline(argument) and not os.path.exists(argument):
        return Source(argument, os.fsencode(argument))
    if argument == "-" and sys.stdin and sys.stdin.isatty():
        tell("Type or paste the grid, then press Ctrl-D.")
    return from_file(argument)


def from_arguments(program: Program[P], arguments: Sequence[str]) -> Iterator[Source]:
    return (from_argument(program, argument) for argument in arguments or ["-"])


def expanded(names: Sequence[str]) -> list[str]:
    """The names, with any wildcards that the shell has left, as on Windows, replaced by files."""
    found = []
    for name in names:
        if ("*" in name or "?" in name) and not os.path.lexists(name):
            from glob import glob

            found += sorted(glob(name.replace("[", "[[]"))) or [name]
        else:
            found.append(name)
    return found


def only_puzzle(source: Source, command: Reporting[P], remedy: str = "") -> Source:
    first, *others = puzzles_in(source, command)
    if not others:
        return first
    return Source(source.name, trouble=Message(too_many(1 + len(others), first.part), remedy))


def puzzles_in(source: Source, command: Reporting[P], is_alone: bool = True) -> list[Source]:
    """A source for each puzzle. Several are named NAME#1, NAME#2 and so on."""
    start, timeout = monotonic(), command.timeout
    try:
        with command.at_most(timeout and timeout + SPLITTING_GRACE):
            found = command.puzzle_type.parts(
                source.part or source.content(), command.puzzle_options
            )
    except PuzzleError as error:
        return [Source(source.name, trouble=error.message())]
    except GaveUp:  # which its job will say
        return [Source(source.name, seconds=monotonic() - start)]
    if len(found) == 1:
        seconds = source.seconds + monotonic() - start
        return [Source(source.name, part=found[0], is_alone=is_alone, seconds=seconds)]
    return [
        Source(f"{source.name}#{n}", part=part, is_alone=False) for n, part in enumerate(found, 1)
    ]


def from_prompt(command: Reporting[P]) -> Source:
    """Ask for a file's name. A pipe may hold the puzzle itself; a terminal is asked again."""
    if not sys.stdin:
        return Source(STDIN)
    program, interactive = command.program, sys.stdin.isatty()
    while True:
        print(PROMPT, end="" if interactive else "\n", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline(MAX_BYTES + 1)
        path = _typed_path(line)
        if not interactive:
            return from_file(path) if os.path.isfile(path) else _piped(program, line, path)
        if not line:
            tell("")
            return Source(STDIN, trouble="no file was named")
        if path:
            source = from_argument(program, path) if program.is_inline(path) else from_file(path)
            if not (error := reading_error(puzzles_in(source, command)[0], command)):
                return source
            from hashi_hidato.cli.wording import worded

            tell(f"{printable(path)}: {worded(error.message(), program.name)}")


def reading_error(puzzle: Source, command: Reporting[P]) -> PuzzleError | None:
    try:
        command.puzzle_type.read(puzzle.part or puzzle.content(), command.puzzle_options)
    except PuzzleError as error:
        return error
    return None


def _piped(program: Program[P], first_line: bytes, path: str) -> Source:
    data = first_line + sys.stdin.buffer.read(MAX_BYTES + 1 - len(first_line))
    is_one_line = not data[len(first_line) :].strip(b"\0 \t\r\n")
    has_letters = any(char.isalpha() and char not in "xX" for char in path[:4096])
    if is_one_line and has_letters and len(path) < 4096 and not program.is_inline(path):
        return from_file(path)
    return Source(STDIN, data)


def _typed_path(line: bytes) -> str:
    """As typed, or without the quotes and backslashes that come with a dragged-in file."""
    try:
        typed = decode(line).strip()
    except PuzzleError:
        return ""
    if os.path.exists(typed):
        return typed
    return os.path.expanduser(typed.strip("'\"").replace("\\ ", " "))
