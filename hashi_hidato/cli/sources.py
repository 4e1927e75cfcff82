"""Where puzzles and answers come from: files, standard input, arguments and the prompt."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hashi_hidato.catalog import load
from hashi_hidato.cli.program import Program
from hashi_hidato.formats.text import MAX_BYTES, Text, decode
from puzzle_model.errors import PuzzleError
from sat.process import printable, tell

STDIN = "<stdin>"
PROMPT = "Puzzle file: "


class Source(NamedTuple):
    """Reading is kept apart from reporting, so that one bad file does not stop a batch."""

    name: str
    data: bytes = b""
    trouble: str | None = None
    part: Text | None = None  # this puzzle's share of the file, in place of `data`
    answer: "Source | None" = None  # for `check` and `hint`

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


def from_argument(program: Program, argument: str) -> Source:
    if program.is_inline(argument) and not os.path.exists(argument):
        return Source(argument, os.fsencode(argument))
    if argument == "-" and sys.stdin and sys.stdin.isatty():
        tell("Type or paste the grid, then press Ctrl-D.")
    return from_file(argument)


def expanded(names: list[str]) -> list[str]:
    """The names, with wildcards replaced by the files that they match."""
    found: list[str] = []
    for name in names:
        is_pattern = ("*" in name or "?" in name) and not os.path.lexists(name)
        found += load("cli.wildcards").matches(name) if is_pattern else [name]
    return found


def puzzles_in(source: Source, parts: Callable[[bytes], Sequence[Text]]) -> list[Source]:
    """A source for each puzzle. Several are named NAME#1, NAME#2 and so on."""
    try:
        found = parts(source.content())
    except PuzzleError as error:
        return [Source(source.name, trouble=str(error))]
    if len(found) == 1:
        return [Source(source.name, part=found[0])]
    return [Source(f"{source.name}#{n}", part=part) for n, part in enumerate(found, 1)]


def from_prompt(program: Program, read: Callable[[bytes], object]) -> Source:
    """Ask for a file's name. A pipe may hold the puzzle itself; a terminal is asked again."""
    if not sys.stdin:
        return Source(STDIN)
    interactive = sys.stdin.isatty()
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
            try:
                read(source.content())
            except PuzzleError as error:
                tell(f"{printable(path)}: {error}")
            else:
                return source


def _piped(program: Program, first_line: bytes, path: str) -> Source:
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
