"""Serve the page until Ctrl-C, or write it as one file."""

import os
import webbrowser
from collections.abc import Sequence
from functools import partial
from threading import Thread
from typing import Any

from hashi_hidato.budget import Budget
from hashi_hidato.cli import sources
from hashi_hidato.cli.batch import Batch, output_of
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands.entries import CAPTIONS, appraised
from hashi_hidato.cli.flags import Flag, Group, UsageError, port, switch, value
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.report import DONE, Report
from hashi_hidato.cli.wording import worded
from hashi_hidato.play import keeping, prepared, runtime, saving, server, standalone
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.prepared import Prepared
from hashi_hidato.play.question import ADAPTERS, Reply
from hashi_hidato.render.items import heading
from hashi_hidato.tasks.explain import MULTIPLE
from puzzle_model.base import Answer, P, Puzzle
from puzzle_model.errors import PuzzleError
from sat.support import process
from sat.support.options import Settings, part

TIME_LIMIT, TIME_LIMIT_IN_FILE = 20, 120  # seconds; a browser runs the interpreted back end


def _runtime(text: str) -> str:
    try:
        return runtime.folder(text)
    except ValueError:
        examples = "such as pyodide/ or https://example.org/pyodide/"
        raise process.bad_value(f"{text!r} is not the address of a folder, {examples}") from None


class Play(Reporting[P]):
    purpose = "play and edit puzzles in the browser"
    examples = (
        "play",
        "play puzzle.txt progress.txt --port 8000 --no-browser",
        "play -o game.html",
        "play week/*.txt --title 'This week' --runtime pyodide/ -o index.html",
    )
    files = Flag[Sequence[str]](
        (),
        nargs="*",
        metavar="PUZZLE",
        help=f"{PUZZLE}. Without -o, a second file is the progress so far",
    )
    port = value("--port", "N", port, "listen here; 0 takes any free port")
    no_browser = switch("--no-browser", "only print the page's address")
    output = value("-o --output", "PATH", str, "write the page as one file, and start no server")
    title = value("--title", "TEXT", str, "with -o: the heading of the list of puzzles")
    runtime = value("--runtime", "URL", _runtime, "with -o: the folder of Pyodide; may be relative")

    def flags(self) -> list[Flag[Any] | Group[Any]]:
        return [
            flag for flag in super().flags() if flag.dest not in ("format", "jobs", "measuring")
        ]

    def inputs(self) -> Sequence[str | None]:
        return self.files

    def check(self) -> None:
        self.is_file, self.format = self.output is not None, "html"
        super().check()
        if self.is_file and (self.port is not None or self.no_browser):
            raise UsageError("-o starts no server, so --port and --no-browser do not go with it")
        if not self.is_file and (self.title or self.runtime or self.files[2:]):
            what = "--title" if self.title else "--runtime" if self.runtime else "a list of puzzles"
            raise UsageError(f"{what} is for the page as a file; add -o game.html")

    def run(self) -> int:
        self.adapter: Adapter[P] = ADAPTERS[self.program.name]
        start: dict[str, object] = {"kind": self.program.name, "game": None}
        rules = part(self.puzzle_type.rule_options, self.puzzle_options)
        if rules:  # for a new puzzle, and to find an earlier one with the same rules
            empty = self.adapter.empty(3, 3, rules)
            rules = self.adapter.rules(empty)
            start |= {"rules": rules, "empty": self.adapter.text(empty)}
        else:
            rules = self.adapter.usual_rules
        return self._write(start, rules) if self.is_file else self._serve(start)

    def _serve(self, start: Reply) -> int:
        name = self.program.name
        game = self._game(*self.files) if self.files else None
        if self.files and not game:
            return process.BAD_INPUT
        time_limit = self.timeout or TIME_LIMIT
        with server.listen(self.port, {**start, "game": game}, time_limit) as listening:
            print(listening.address, flush=True)
            if self.port == 0:
                process.tell(
                    f"{name}: the browser keeps games by address, so with --port 0 each run "
                    "starts with a new, empty storage. Use the same port to find your games again"
                )
            elif self.port is None and listening.port != server.DEFAULT_PORT:
                process.tell(
                    f"{name}: port {server.DEFAULT_PORT} is in use. The browser keeps "
                    "games by address, so those from that port do not show on this one"
                )
            process.tell(f"{name}: serving the page; Ctrl-C stops")
            if not self.no_browser:
                os.environ.pop("TERM", None)  # or, with no display, it starts a text browser
                # In a thread, since it waits for some browsers to end.
                Thread(target=webbrowser.open, args=[listening.address], daemon=True).start()
            listening.serve_forever()
        return DONE

    def _game(self, puzzle_file: str, progress_file: str | None = None) -> Reply | None:
        """None after telling what is wrong with the files."""
        program = self.program
        source = culprit = sources.from_argument(program, puzzle_file)
        try:
            if not progress_file and (saved := saving.game_in(source.content(), None, Budget())):
                return saved
            puzzle = program.puzzle_type.read(source.content(), self.puzzle_options)
            LIMITS.check(puzzle.rows, puzzle.cols)
            progress = (
                (culprit := sources.from_file(progress_file)).content() if progress_file else None
            )
            game = keeping.game(self.adapter, puzzle, progress, Budget())
        except PuzzleError as error:
            cause = worded(error.message(), program.name)
            process.tell(f"{program.name}: {process.printable(culprit.name)}: {cause}")
            return None
        return {**game, "title": game["title"] or self._name(source)}

    def _name(self, source: sources.Source) -> str | None:
        return None if self.program.is_inline(source.name) else heading(source.name)

    def _write(self, start: Reply, rules: Settings) -> int:
        self.files = sources.expanded(self.files)
        games: list[Prepared] = []
        with output_of(self) as output:
            batch = Batch(output, len(self.files))
            if not self.files:
                first = standalone.first_game(self.adapter, rules)
                output.begin(self.program.name, is_headed=False)
                output.write(self._page({**start, "first": first.game}, [first]))
                output.end(is_result=True)
                return batch.finish()
            files = sources.from_arguments(self.program, self.files)
            puzzles = (sources.puzzles_in(file, self) for file in files)
            task = partial(self._list_alone, start) if self.folder else partial(self._list, games)
            batch.run([Job(self, puzzle, task) for puzzle in each] for each in puzzles)
            if games:
                output.write(self._page_of_list(start, games))
            return batch.finish()

    def _page(self, start: Reply, games: list[Prepared]) -> str:
        title, folder = self.title or "Hashi and Hidato", self.runtime or runtime.DEFAULT_ADDRESS
        return standalone.html(start, games, title, folder, self.timeout or TIME_LIMIT_IN_FILE)

    def _page_of_list(self, start: Reply, games: list[Prepared]) -> str:
        listed = [each.game for each in games]
        return self._page({**start, "game": listed[0], "games": listed, "title": self.title}, games)

    def _list_alone(self, start: Reply, job: Job[P]) -> list[Report[P]]:
        games: list[Prepared] = []
        self._list(games, job)
        job.emit(Output.write, self._page_of_list(start, games))
        return []

    def _list(self, games: list[Prepared], job: Job[P]) -> list[Report[P]]:
        """A listed game has no moves, even if its file has the solution."""
        puzzle = job.puzzle()
        LIMITS.check(puzzle.rows, puzzle.cols)
        meant = job.meant(job.guess(puzzle))
        appraisal = appraised(job, meant)
        solutions: Sequence[Answer[Puzzle]] = [appraisal.solution] if appraisal.solution else []
        if appraisal.status == MULTIPLE:
            solutions, are_all = prepared.solutions(self.puzzle_type, meant, job.budget)
            if not are_all:
                job.note(
                    "warning: the file cannot know all the solutions, so a player "
                    "may have to wait for Python to learn that the puzzle is solved"
                )
        elif solutions and not solutions[0].moves():
            job.note("warning: nothing is left to fill in, so the file shows the solution")
        game: Reply = {
            "kind": self.program.name,
            "title": puzzle.name or self._name(job.source) or f"Puzzle {len(games) + 1}",
            "size": [puzzle.rows, puzzle.cols],
            "puzzle": self.adapter.text(meant),
            "moves": {},
            "grade": CAPTIONS.get(appraisal.status) or appraisal.grade,
        }
        games.append(Prepared(game, solutions))
        return []
