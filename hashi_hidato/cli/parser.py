"""Fills in a subcommand's options from the words of the command line."""

import argparse
from functools import partial
from typing import NoReturn

from hashi_hidato.cli import commands
from hashi_hidato.cli.command import Command
from hashi_hidato.cli.flags import Group, UsageError
from puzzle_model.base import P
from sat.support import backend
from sat.support.options import add_flags, part

BOOKLET_FLAGS = ("--cover", "--paper", "--per-page", "--order")
EXIT_CODES = """exit codes:
  0 done   1 no solution, or a wrong or unfinished answer   2 bad usage or input
  3 gave up   4 several solutions   70 internal error"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(command: Command[P], prog: str, words: list[str]) -> None:
    program = command.program
    examples = [
        f"  {program.name} {line}".format(command=program.name) for line in command.examples
    ]
    wants_list = prog == program.name and not {"-h", "--help"}.isdisjoint(words)
    parser = Parser(
        prog,
        description=_subcommands() if wants_list else f"{command.purpose.capitalize()}.",
        epilog="\n".join(["examples:", *examples, "", EXIT_CODES]),
        # A fixed width spares argparse the slow import that asks the terminal for one.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        allow_abbrev=False,
    )
    add_flags(parser, command.puzzle_group())
    for flag in command.flags():
        if isinstance(flag, Group):
            add_flags(parser, flag.options)
            continue
        keywords = {**flag.keywords, "dest": flag.dest, "default": flag.default}
        keywords["help"] = keywords["help"].format(inline_forms=program.inline_forms)
        if callable(choices := keywords.get("choices")):
            keywords["choices"] = choices(program)
        parser.add_argument(*flag.names, **keywords)
    version = f"{program.name} {backend.VERSION} ({backend.BACKEND})"
    parser.add_argument(
        "--version", action="version", version=version, help="show the version and the back end"
    )
    given, unplaced = parser.parse_known_args(words)
    if unplaced and (name := unplaced[0].partition("=")[0]) in BOOKLET_FLAGS:
        raise UsageError(f"{name} is for a booklet, which convert and generate make")
    if unplaced:  # intermixed parsing is slower, and only needed for flags between file names
        given = parser.parse_intermixed_args(words)
    _fill_in(command, vars(given))


def _fill_in(command: Command[P], given: dict[str, object]) -> None:
    # argparse turns the value "--" into an empty list.
    settings = {name: "--" if value == [] else value for name, value in given.items()}
    command.puzzle_options = part(command.puzzle_group(), settings)
    for flag in command.flags():
        value = part(flag.options, settings) if isinstance(flag, Group) else given[flag.dest]
        setattr(command, flag.dest, value)


def _subcommands() -> str:
    lines = (f"  {name:13}{commands.named(name).purpose}" for name in commands.NAMES)
    return "\n".join(["subcommands:", *lines])
