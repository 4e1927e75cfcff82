"""Write puzzles in another form. The subcommands that make puzzles print them in the same way."""

from collections.abc import Callable, Sequence
from typing import Any

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import FORMATS, PUZZLE, Reporting
from hashi_hidato.cli.flags import Flag, UsageError, choice, per_page, switch, value
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.report import Report, Reports, Scene
from hashi_hidato.render.items import DEFAULT_PAPER, PAPERS, Entry
from hashi_hidato.tasks.published import exact_text
from puzzle_model.base import Answer, P


class Printing(Reporting[P]):
    """A subcommand whose results are puzzles. Its HTML is a booklet."""

    format = Flag(
        "",
        "--format",
        choices=lambda program: [*FORMATS, *program.puzzle_type.exports()],
        help="default: text, or by the ending of -o",
    )
    cover = switch("--cover", "booklet: begin with a cover and the contents")
    paper = choice("--paper", PAPERS, f"booklet: default {DEFAULT_PAPER}", type=str.lower)
    per_page = value("--per-page", "N", per_page, "booklet: so many puzzles to a page")
    order = choice("--order", ["difficulty"], "booklet: the easiest puzzle first")

    def check(self) -> None:
        super().check()
        layout = {"--cover": self.cover, "--paper": self.paper, "--per-page": self.per_page}
        for flag, given in {**layout, "--order": self.order}.items():
            if given and self.format != "html":
                raise UsageError(f"{flag} is for a booklet; add -o book.html, or --format html")

    def document(self, items: list[Any], warn: Callable[[str], None]) -> str:
        from hashi_hidato.render.booklet import booklet

        if not (entries := [item for item in items if isinstance(item, Entry)]):
            return super().document(items, warn)
        layout = self.paper, self.per_page, self.order, self.cover
        return booklet(entries, self.heading(), *layout, warn)

    def shown(
        self,
        job: Job[P],
        puzzle: P,
        solution: Answer[P] | None = None,
        grade: str | None = None,
        /,
        **keys: object,
    ) -> Report[P]:
        """`keys` are for JSON. A booklet finds the solution and the grade if it is not told."""
        if self.format == "html":
            from hashi_hidato.cli.commands.entries import entry

            return Report(entry=entry(job, puzzle, solution, grade, bool(self.order)))
        if export := self.puzzle_type.exports().get(self.format):
            return Report(text=export(puzzle))
        text = str(puzzle) if solution else exact_text(self.puzzle_type, puzzle, job.budget)
        record = {"puzzle": f"{text}\n", **keys, **({"grade": grade} if grade else {})}
        if puzzle.notes.technique:
            record["technique"] = puzzle.notes.technique
        return Report(text=text, record=record, scenes=[Scene(puzzle.blank_answer())])


class Rewriting(Printing[P]):
    """One that prints a puzzle for each that it reads."""

    files = Flag[Sequence[str]]((), nargs="*", metavar="FILE", help=PUZZLE)

    def inputs(self) -> Sequence[str | None]:
        return self.files or ["-"]

    def run(self) -> int:
        self.files = sources.expanded(self.files)
        files = sources.from_arguments(self.program, self.files)
        return batch.for_each_puzzle(self, files, len(self.files) or 1, self.rewrite)

    def rewrite(self, job: Job[P]) -> Reports[P]:
        yield self.shown(job, job.puzzle())


class Convert(Rewriting[P]):
    purpose = "rewrite or draw puzzles without solving them"
    examples = (
        "convert messy.csv -o clean.txt",
        "convert puzzle.txt --format svg",
        "convert *.txt --order difficulty --per-page 4 -o book.html",
    )
