"""Print one solution, and say whether there is another; or count, or hand the formula on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import inf

from encoders.base import Encoding
from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands.verdicts import ONLY_ONE, no_solution, several, solved
from hashi_hidato.cli.flags import Flag, Group, UsageError, positive, switch, value, yes_or_no
from hashi_hidato.cli.job import Job, gave_up_words
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.report import DONE, GAVE_UP, SEVERAL, Report, Reports
from hashi_hidato.cli.sources import Source
from hashi_hidato.options.common import Encodings
from hashi_hidato.tasks.solve import Solving
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp, OutOfWork
from sat.enumeration import Enumerator
from sat.methods import AUTO, CDCL
from sat.options import Searching, Tracing, method_of
from sat.support.files import is_same
from sat.support.options import flag

DEFAULT_CHECK = 10_000_000  # work; about a tenth of a second when compiled
Observer = Callable[[Job[P], Encoding[P], Enumerator], None]


class Solve(Reporting[P]):
    purpose = "solve puzzles (the default)"
    examples = (
        "< puzzle.txt",
        "puzzle.txt --unique",
        "puzzle.txt --method dpll --trace-to search.html",
        "*.txt --jobs 4 --format json",
        "set.jsonl --emit-cnf -o formulas/",
        "puzzle.txt --emit-cnf | cadical | {command} puzzle.txt --model -",
    )
    files = Flag[Sequence[str]]((), nargs="*", metavar="FILE", help=PUZZLE)
    unique = yes_or_no("--unique", "prove that there is no second")
    count = switch("--count", "count the solutions")
    all = switch("--all", "list the solutions")
    limit = value("--limit", "N", positive, "stop counting or listing at N")
    searching = Group(Searching)
    encodings = Group(Encodings)
    tracing = Group(Tracing)
    emit_cnf = switch("--emit-cnf", "write the DIMACS formula instead of solving")
    model = value("--model", "FILE", str, "decode another solver's answer to --emit-cnf")

    def __init__(self, program: Program[P], files: Sequence[str] = ()) -> None:
        super().__init__(program)
        self.files = files

    def inputs(self) -> Sequence[str | None]:
        return [*(self.files or ["-"]), self.model]

    def check(self) -> None:
        if self.model == "-" and not self.files:
            raise UsageError("with --model -, name the puzzle's file")
        super().check()
        self.files = sources.expanded(self.files)
        self.all = self.all or bool(self.limit and not self.count)
        mode = "--emit-cnf" if self.emit_cnf else "--model" if self.model else None
        if self.model and self.files[1:]:
            raise UsageError("--model takes one puzzle")
        if self.emit_cnf and self.files[1:] and not self.folder:
            raise UsageError(
                "--emit-cnf takes no value: name the output with -o, or for several puzzles -o DIR/"
            )
        self._choose_method(mode)
        if self.emit_cnf and self.model:
            raise UsageError("--emit-cnf does not go with --model")
        if mode and (self.count or self.all):
            raise UsageError(f"{mode} does not go with --count, --all or --limit")
        if self.emit_cnf and self.format != "text":
            raise UsageError(f"--emit-cnf writes DIMACS, not {self.format}")

    def _choose_method(self, mode: str | None) -> None:
        for_engine = next(iter(self.tracing), "without" if "without" in self.searching else None)
        refused = "--method auto" if self.searching.get("method") == AUTO else mode
        if for_engine and refused:
            raise UsageError(
                f"{flag(for_engine)} is for our engine alone, and does not go with {refused}"
            )
        if self.encodings and self.searching.get("method") == AUTO:
            option = flag(next(iter(self.encodings)))
            raise UsageError(f"{option} is for SAT alone, and does not go with --method auto")
        if "trace_to" in self.tracing and self.files[1:]:
            raise UsageError("--trace-to takes one puzzle")
        if is_same(self.tracing.get("trace_to"), self.output):
            raise UsageError("--trace-to and -o name the same file")
        try:
            self.method = method_of(self.searching, CDCL if for_engine or self.encodings else AUTO)
        except ValueError as error:
            raise UsageError(f"argument --without: {error}") from None

    def is_shown_in_part(self) -> bool:
        return super().is_shown_in_part() and not self.emit_cnf

    def file_ending(self) -> str:
        return ".cnf" if self.emit_cnf else super().file_ending()

    def run(self) -> int:
        count = len(self.files) or 1
        files: Iterator[Source] = sources.from_arguments(self.program, self.files)
        if self.program.prompts and not self.files:
            typed = sources.from_prompt(self)
            self.files, files = [typed.name, "-"], iter([typed])
        if self.emit_cnf or self.model:
            from hashi_hidato.cli.commands import dimacs

            round_trip = partial(
                dimacs.reports,
                options=self.encodings,
                is_blocking=bool(self.unique),
                model=self.model,
            )
            if self.emit_cnf and self.folder:
                return batch.for_each_puzzle(self, files, count, round_trip)
            remedy = "; -o DIR/ writes a formula for each" if self.emit_cnf else ""
            return batch.for_one_puzzle(self, next(files), round_trip, remedy)
        if self.tracing:
            from hashi_hidato.cli.commands.tracing import traced

            return traced(self, self.tracing, self.method, files, count, self._reports)
        return batch.for_each_puzzle(self, files, count, self._reports)

    def _reports(self, job: Job[P], observe: Observer[P] | None = None) -> Reports[P]:
        observing = partial(observe, job) if observe else None
        job.solving = Solving(
            self.puzzle_type, job.puzzle(), job.budget, self.method, observing, self.encodings
        )
        if self.count or self.all:
            from hashi_hidato.cli.commands import counting

            unique = bool(self.unique)
            yield from counting.reports(job.solving, self.limit, lists=self.all, unique=unique)
            job.remark(job.solving.guess.under_each)
        else:
            yield from self._solution(job, job.solving)

    def _solution(self, job: Job[P], solving: Solving[P]) -> Reports[P]:
        solution = solving.solution()
        if solution is None:
            yield no_solution(solving)
            return
        yield Report(text=solution)
        if self.program.checks_uniqueness if self.unique is None else self.unique:
            yield _uniqueness(solving, solution, asked=bool(self.unique))
            job.remark(partial(solving.guess.under_each, solution))
        else:
            yield solved(solution, None)
            job.remark(solving.guess.typo_warning)


def _uniqueness(solving: Solving[P], solution: Answer[P], *, asked: bool) -> Report[P]:
    unsettled = "whether there is a second solution is not settled"
    try:
        other = solving.other_than(solution, inf if asked else DEFAULT_CHECK)
    except OutOfWork:
        return solved(
            solution, None, f"{unsettled}: the quick check gave up; --unique has no budget"
        )
    except (GaveUp, MemoryError) as error:
        return solved(solution, None, f"{unsettled}: {gave_up_words(error)}", code=GAVE_UP)
    if other:
        rules = None
        with suppress(GaveUp):  # the verdict stands in any case
            if solving.guess.looks_published():
                rules = solving.puzzle_type.default_rules.options
        return several(solution, other, SEVERAL if asked else DONE, rules)
    return solved(solution, True, ONLY_ONE) if asked else solved(solution, True)
