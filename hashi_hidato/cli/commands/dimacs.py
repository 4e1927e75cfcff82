"""The round trip through another solver: `--emit-cnf` and `--model`."""

from hashi_hidato.cli import sources
from hashi_hidato.cli.commands.verdicts import several, solved
from hashi_hidato.cli.job import DONE, NO_SOLUTION, SEVERAL, Job
from hashi_hidato.cli.output import Output
from hashi_hidato.formats.text import characters
from hashi_hidato.pipeline import TOO_LARGE
from hashi_hidato.tasks.portfolio import Portfolio
from puzzle_model.base import Answer, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.answers import read_answer
from sat.constants import UNKNOWN, UNSATISFIABLE
from sat.dimacs import ModelTester, write_dimacs
from sat.errors import DimacsError
from sat.sink import Sink

MAX_MODEL_BYTES = 1 << 28
LINES_A_WRITE = 4096
OTHER_FORMULA = "Give --model the same puzzle and flags as --emit-cnf"


class Formula:
    """A puzzle's complete formula. Under `--unique`, it blocks the solution that we find."""

    def __init__(self, job: Job, puzzle: Puzzle, is_blocking: bool) -> None:
        self.poll, self.is_blocking = job.clock.poll, is_blocking
        domains = puzzle.domains()  # with nothing fixed, so that less is taken on trust
        if domains.variable_count > MAX_VARIABLES:
            raise PuzzleError(TOO_LARGE)
        self.encoding = job.puzzle_type.encode(puzzle, domains)
        self.blocked = Portfolio(job.puzzle_type, puzzle, job.clock).find() if is_blocking else None

    def write(self, sink: Sink) -> None:
        sink.poll = self.poll
        self.encoding.write_in_full(sink)
        if self.blocked:
            sink.rule("the answer is not the solution that is shown at the top")
            sink.clause(self.encoding.excluding(self.blocked.facts()))


def run(job: Job, is_blocking: bool, model_path: str | None) -> int:
    formula = Formula(job, job.puzzle(), is_blocking)
    return _decode(job, formula, model_path) if model_path else _emit(job, formula)


def _emit(job: Job, formula: Formula) -> int:
    puzzle = formula.encoding.puzzle
    remarks = [f"{puzzle.title}. {puzzle.rules_in_words()}", *_quoted(puzzle)]
    if formula.blocked:
        remarks.append(
            "This solution is blocked, so 'unsatisfiable' means that it is the only one:"
        )
        remarks += _quoted(formula.blocked)
    lines: list[str] = []

    def write(line: str) -> None:
        lines.append(line)
        if len(lines) == LINES_A_WRITE:
            job.emit(Output.write, "".join(lines))
            lines.clear()

    write_dimacs(formula.write, remarks, write)
    job.emit(Output.write, "".join(lines))
    if formula.is_blocking and not formula.blocked:
        puzzle.raise_doubt()
        job.note("no solution, so there is none to block: this is the plain formula")
        return NO_SOLUTION
    return DONE


def _quoted(picture: object) -> list[str]:
    return [f"| {line}" for line in str(picture).split("\n")]


def _decode(job: Job, formula: Formula, path: str) -> int:
    answer = job.read(sources.from_file(path, MAX_MODEL_BYTES), lambda data: _answer(formula, data))
    if answer is None:
        return _pass_on_claim(job, formula.encoding.puzzle, formula.blocked)
    job.text(answer)
    if formula.blocked:
        several(job, answer, formula.blocked)
        return SEVERAL
    return solved(job, answer, None)


def _answer(formula: Formula, data: bytes) -> Answer | None:
    """What the other solver's model stands for, or None if it says that there is no model."""
    if len(data) > MAX_MODEL_BYTES:
        raise PuzzleError(f"a solver's answer may have at most {MAX_MODEL_BYTES >> 20} MiB")
    try:
        verdict, model = read_answer(characters(data))
    except DimacsError as error:
        raise PuzzleError(str(error)) from None
    if verdict == UNKNOWN:
        raise GaveUp("the other solver gave up")
    if verdict == UNSATISFIABLE:
        return None
    tester = ModelTester(model)
    formula.write(tester)
    if len(model) - 1 > tester.variable_count:
        sizes = f"{len(model) - 1} variables, but this puzzle's formula {tester.variable_count}"
        raise PuzzleError(f"the model does not fit: it has {sizes}. {OTHER_FORMULA}")
    if tester.broken_rule is not None:
        raise PuzzleError(
            f"the model does not fit: it breaks the rule '{tester.broken_rule}'. {OTHER_FORMULA}"
        )
    return formula.encoding.decode(model).checked()


def _pass_on_claim(job: Job, puzzle: Puzzle, blocked: Answer | None) -> int:
    if not blocked:
        puzzle.raise_doubt()
    what = "no second solution" if blocked else "no solution"
    claim = f"the other solver claims that there is {what}; we have not checked that"
    job.text(blocked or "No solution.")
    job.note(claim)
    if blocked:
        job.record(blocked, status="solved", unique=True, reason=claim)
    else:
        job.record(status="unsolvable", unique=None, reason=claim)
    job.figure(blocked or puzzle.blank_answer(), lines=[f"{claim.capitalize()}."])
    return DONE if blocked else NO_SOLUTION
