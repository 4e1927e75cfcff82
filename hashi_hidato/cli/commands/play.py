"""Serve the page until Ctrl-C."""

import os
import webbrowser
from collections.abc import Sequence
from threading import Thread

from command_line import process
from hashi_hidato.cli import sources
from hashi_hidato.cli.command import PUZZLE, Command
from hashi_hidato.cli.flags import Flag, port, switch, value
from hashi_hidato.cli.job import DONE
from hashi_hidato.play import keeping, server
from hashi_hidato.play.base import LIMITS
from hashi_hidato.play.question import ADAPTERS, Reply
from hashi_hidato.render.items import heading
from hashi_hidato.tasks.clock import Clock
from puzzle_model.errors import PuzzleError

TIME_LIMIT = 20  # seconds


class Play(Command):
    purpose = "play and edit puzzles in the browser"
    examples = ("play", "play puzzle.txt", "play puzzle.txt progress.txt --port 8000 --no-browser")
    puzzle = Flag("", nargs="?", metavar="PUZZLE", help=PUZZLE)
    progress = Flag("", nargs="?", metavar="PROGRESS", help="the picture so far")
    port = value("--port", "N", port, "listen here; 0 takes any free port")
    no_browser = switch("--no-browser", "only print the page's address")
    timeout = value("--timeout", "SECONDS", process.seconds, "the limit for each search")

    def inputs(self) -> Sequence[str | None]:
        return [self.puzzle, self.progress]

    def run(self) -> int:
        program = self.program
        adapter, rules = ADAPTERS[program.name], self.keywords(program.rule_flags)
        start = {"kind": program.name, "game": self._game() if self.puzzle else None}
        if any(rules.values()):  # for a new puzzle, and to find an earlier one with the same rules
            empty = adapter.empty(3, 3, rules)
            start |= {"rules": adapter.rules(empty), "empty": adapter.text(empty)}
        if self.puzzle and not start["game"]:
            return process.BAD_INPUT
        with server.listen(self.port, start, self.timeout or TIME_LIMIT) as listening:
            print(listening.address, flush=True)
            if self.port is None and listening.port != server.DEFAULT_PORT:
                process.tell(
                    f"{program.name}: port {server.DEFAULT_PORT} is in use. The browser keeps "
                    "games by address, so those from that port do not show on this one"
                )
            process.tell(f"{program.name}: serving the page; Ctrl-C stops")
            if not self.no_browser:
                os.environ.pop("TERM", None)  # or, with no display, it starts a text browser
                # In a thread, since it waits for some browsers to end.
                Thread(target=webbrowser.open, args=[listening.address], daemon=True).start()
            listening.serve_forever()
        return DONE

    def _game(self) -> Reply | None:
        """None after telling what is wrong with the files."""
        program, flags = self.program, self.keywords()
        source = culprit = sources.from_argument(program, self.puzzle)
        try:
            puzzle = program.puzzle_type.read(source.content(), **flags)
            LIMITS.check(puzzle.rows, puzzle.cols)
            progress = (
                (culprit := sources.from_file(self.progress)).content() if self.progress else None
            )
            game = keeping.game(ADAPTERS[program.name], puzzle, progress, Clock())
        except PuzzleError as error:
            process.tell(f"{program.name}: {process.printable(culprit.name)}: {error}")
            return None
        name = None if program.is_inline(source.name) else heading(source.name)
        return {**game, "title": game["title"] or name}
