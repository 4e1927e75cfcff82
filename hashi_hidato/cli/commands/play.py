"""Serve the page until Ctrl-C."""

import webbrowser
from argparse import Namespace
from threading import Thread

from hashi_hidato.cli import sources
from hashi_hidato.cli.arguments import keywords
from hashi_hidato.cli.job import DONE
from hashi_hidato.cli.program import Program
from hashi_hidato.play import keeping, server
from hashi_hidato.play.base import LIMITS
from hashi_hidato.play.question import ADAPTERS, Reply
from hashi_hidato.render.items import heading
from hashi_hidato.tasks.clock import Clock
from puzzle_model.errors import PuzzleError
from sat import process

TIME_LIMIT = 20  # seconds


def play(program: Program, options: Namespace) -> int:
    adapter, rules = ADAPTERS[program.name], keywords(options, program.rule_flags)
    start = {"kind": program.name, "game": _game(program, options) if options.puzzle else None}
    if any(rules.values()):  # for a new puzzle, and to find an earlier one with the same rules
        empty = adapter.empty(3, 3, rules)
        start |= {"rules": adapter.rules(empty), "empty": adapter.text(empty)}
    if options.puzzle and not start["game"]:
        return process.BAD_INPUT
    with server.listen(options.port, start, options.timeout or TIME_LIMIT) as listening:
        print(listening.address, flush=True)
        if options.port is None and listening.port != server.DEFAULT_PORT:
            process.tell(
                f"{program.name}: port {server.DEFAULT_PORT} is in use. The browser keeps games "
                "by address, so those from that port do not show on this one"
            )
        process.tell(f"{program.name}: serving the page; Ctrl-C stops")
        if not options.no_browser:  # a browser in the terminal would never return
            Thread(target=webbrowser.open, args=[listening.address], daemon=True).start()
        listening.serve_forever()
    return DONE


def _game(program: Program, options: Namespace) -> Reply | None:
    """None after telling what is wrong with the files."""
    flags = keywords(options, program.rule_flags, program.reading_flags)
    source = culprit = sources.from_argument(program, options.puzzle)
    try:
        puzzle = program.puzzle_type.read(source.content(), **flags)
        LIMITS.check(puzzle.rows, puzzle.cols)
        progress = (
            (culprit := sources.from_file(options.answer)).content() if options.answer else None
        )
        game = keeping.game(ADAPTERS[program.name], puzzle, progress, Clock())
    except PuzzleError as error:
        process.tell(f"{program.name}: {process.printable(culprit.name)}: {error}")
        return None
    name = None if program.is_inline(source.name) else heading(source.name)
    return {**game, "title": game["title"] or name}
