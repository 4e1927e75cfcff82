"""Print one solution, and say whether there is another; or count, or hand the formula on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hashi_hidato.cli import batch, sources
from hashi_hidato.cli.command import PUZZLE, Reporting
from hashi_hidato.cli.commands.verdicts import ONLY_ONE, no_solution, several, solved
from hashi_hidato.cli.flags import Flag, UsageError, choice, positive, switch, value, yes_or_no
from hashi_hidato.cli.job import DONE, GAVE_UP, SEVERAL, Job, gave_up_words
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from hashi_hidato.tasks.portfolio import Search, search_by
from hashi_hidato.tasks.published import published_solution
from puzzle_model.base import Answer, Puzzle
from puzzle_model.errors import GaveUp, OutOfWork
from sat.methods import AUTO, CDCL, METHODS, TECHNIQUES, Method
from sat.support.files import is_same
from sat.support.process import whole_number

DEFAULT_CHECK = 10_000_000  # work; about a tenth of a second when compiled
SearchFor = Callable[[Job, Puzzle], Search]


class Solve(Reporting):
    purpose = "solve puzzles (the default)"
    examples = (
        "< puzzle.txt",
        "puzzle.txt --unique",
        "puzzle.txt --method dpll --trace-to search.html",
        "*.txt --jobs 4 --format json",
        "puzzle.txt --emit-cnf | cadical | {command} puzzle.txt --model -",
    )
    files = Flag[Sequence[str]]((), nargs="*", metavar="FILE", help=PUZZLE)
    unique = yes_or_no("--unique", "prove that there is no second")
    count = switch("--count", "count the solutions")
    all = switch("--all", "list the solutions")
    limit = value("--limit", "N", positive, "stop counting or listing at N")
    method = choice("--method", METHODS, "auto (default); sat, the CDCL engine alone; or dpll")
    without = Flag[Sequence[str]](
        [],
        "--without",
        action="append",
        metavar="NAME,...",
        help=f"sat less some of {', '.join(TECHNIQUES)}",
    )
    seed = value("--seed", "N", int, "shuffle the search's first order and phases")
    trace = switch("--trace", "tell each step of the search on stderr; implies sat")
    trace_to = value("--trace-to", "FILE", str, "write the steps as .html, .jsonl, .dot or text")
    trace_limit = value("--trace-limit", "N", whole_number, "in lines or frames; 0 for none")
    emit_cnf = switch("--emit-cnf", "write the DIMACS formula instead of solving")
    model = value("--model", "FILE", str, "decode another solver's answer to --emit-cnf")

    def __init__(self, program: Program, files: Sequence[str] = ()) -> None:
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
        modes = ["--emit-cnf"] * self.emit_cnf + ["--model"] * bool(self.model)
        if modes and len(self.files) > 1:
            hint = ", and no value: name the output with -o" * self.emit_cnf
            raise UsageError(f"{modes[0]} takes one puzzle{hint}")
        self._choose_method(modes)
        modes += ["--count, --all or --limit"] * (self.count or self.all)
        if modes[1:]:
            raise UsageError(f"{modes[0]} does not go with {modes[1]}")
        if self.emit_cnf and self.format != "text":
            raise UsageError(f"--emit-cnf writes DIMACS, not {self.format}")

    def _choose_method(self, modes: list[str]) -> None:
        self.trace |= self.trace_limit is not None and not self.trace_to
        for_engine = ["--trace"] * self.trace + ["--trace-to"] * bool(self.trace_to)
        for_engine += ["--without"] * bool(self.without)
        if for_engine and (refused := modes + ["--method auto"] * (self.method == AUTO)):
            raise UsageError(
                f"{for_engine[0]} is for our engine alone, and does not go with {refused[0]}"
            )
        if self.trace_to and len(self.files) > 1:
            raise UsageError("--trace-to takes one puzzle")
        if is_same(self.trace_to, self.output):
            raise UsageError("--trace-to and -o name the same file")
        name = self.method or (CDCL if for_engine else AUTO)
        try:
            self.how = Method(name, ",".join(self.without), self.seed)
        except ValueError as error:
            raise UsageError(f"argument --without: {error}") from None

    def judges_all_solutions(self) -> bool:
        return bool(self.unique or self.count or self.all) and not (self.emit_cnf or self.model)

    def is_shown_in_part(self) -> bool:
        return super().is_shown_in_part() and not self.emit_cnf

    def run(self) -> int:
        count = len(self.files) or 1
        files: Iterator[Source] = sources.from_arguments(self.program, self.files)
        if self.program.prompts and not self.files:
            typed = sources.from_prompt(self)
            self.files, files = [typed.name, "-"], iter([typed])
        if self.emit_cnf or self.model:
            from hashi_hidato.cli.commands import dimacs

            round_trip = partial(dimacs.run, is_blocking=bool(self.unique), model_path=self.model)
            return batch.for_one_puzzle(self, next(files), round_trip)
        task = self.enumerate if self.count or self.all else self.solve
        if self.trace or self.trace_to:
            from hashi_hidato.cli.commands.tracing import Tracing

            tracing = Tracing(self.how, self.trace, self.trace_to, self.trace_limit)
            return tracing.run(self, files, count, task)
        return batch.for_each_puzzle(self, files, count, partial(task, self._search))

    def solve(self, search_for: SearchFor, job: Job) -> int:
        puzzle = job.puzzle()
        published = self.how.is_default() and published_solution(job.puzzle_type, puzzle, job.clock)
        search = published[1] if published else search_for(job, puzzle)
        job.watch(search)
        solution = published[0] if published else search.find()
        if solution is None:
            return no_solution(job, search)
        job.text(solution)
        if job.program.advice and (advice := job.program.advice(solution)):
            job.note(advice, Output.advise)
        if not (job.program.checks_uniqueness if self.unique is None else self.unique):
            return solved(job, solution, None)
        if published:  # whose rules are stricter
            job.watch(search := search_for(job, puzzle))
        return _look_for_another(job, search, solution, asked=bool(self.unique))

    def enumerate(self, search_for: SearchFor, job: Job) -> int:
        from hashi_hidato.cli.commands import count

        job.watch(search := search_for(job, job.puzzle()))
        return count.run(job, search, self.limit, lists=self.all, unique=bool(self.unique))

    def _search(self, job: Job, puzzle: Puzzle) -> Search:
        return search_by(self.how, job.puzzle_type, puzzle, job.clock)


def _look_for_another(job: Job, search: Search, solution: Answer, *, asked: bool) -> int:
    try:
        search.exclude(solution.facts())
        other = search.find() if asked else search.find(DEFAULT_CHECK)
    except (GaveUp, MemoryError) as error:
        ran_out = isinstance(error, OutOfWork)
        why = "the quick check gave up; --unique has no budget" if ran_out else gave_up_words(error)
        job.note(f"whether there is a second solution is not settled: {why}")
        return solved(job, solution, None, DONE if ran_out else GAVE_UP)
    if other:
        several(job, solution, other)
        return SEVERAL if asked else DONE
    if asked:
        job.note(ONLY_ONE)
    return solved(job, solution, True)
