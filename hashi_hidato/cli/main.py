"""The `hashi` and `hidato` commands."""

from __future__ import annotations

import gc
import os
import sys

from hashi_hidato.cli import commands
from hashi_hidato.cli.commands.solve import Solve
from hashi_hidato.cli.flags import UsageError
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.report import GAVE_UP
from puzzle_model.base import P
from sat.support import process


def run(program: Program[P]) -> int:
    gc.freeze()  # what has been imported stays, so no collection need look at it
    gc.enable()
    return process.run(program.name, lambda: _main(program, sys.argv[1:]), GAVE_UP)


def _main(program: Program[P], words: list[str]) -> int:
    name, words = _take_name(words)
    prog = f"{program.name} {name}".strip()
    solve = Solve(program, words)
    command = commands.named(name)(program) if name else solve
    try:
        # Importing argparse takes longer than solving a puzzle, and bare file names need none.
        if name or any(word.startswith("-") for word in words):
            from hashi_hidato.cli.parser import parse

            parse(command, prog, words)
        if not name and solve.files:
            _catch_misspelling(solve.files[0])
        command.check()
    except UsageError as error:
        process.tell(f"{prog}: {process.printable(str(error))} (see {prog} --help)")
        return process.BAD_INPUT
    return command.run()


def _take_name(words: list[str]) -> tuple[str, list[str]]:
    """The subcommand may be left out, or stand after flags."""
    for index, word in enumerate(words):
        is_value = index and words[index - 1] in ("-o", "--output", "--title", "--model")
        if word in commands.NAMES and not is_value and not (index and os.path.exists(word)):
            return word, words[:index] + words[index + 1 :]
    return "", words


def _catch_misspelling(word: str) -> None:
    """Otherwise `chek PUZZLE ANSWER` would print the solution."""
    if word.replace("-", "").isalpha() and not os.path.exists(word):
        from difflib import get_close_matches

        for name in get_close_matches(word.lower(), commands.NAMES, 1, 0.75):
            raise UsageError(f"there is no file or subcommand {word!r}; did you mean {name!r}?")
