"""The round trip through another solver: `--emit-cnf` and `--model`."""

from hashi_hidato.cli import sources
from hashi_hidato.cli.commands.verdicts import several, solved
from hashi_hidato.cli.job import Job
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.report import DONE, NO_SOLUTION, SEVERAL, Report, Reports, Scene
from hashi_hidato.formats.text import characters
from hashi_hidato.formula.choice import chosen, refuse_idle
from hashi_hidato.formula.complete import Complete, quoted
from hashi_hidato.options.common import Encodings
from hashi_hidato.portfolio.search import Portfolio
from puzzle_model.base import Answer, P
from puzzle_model.errors import GaveUp, PuzzleError
from sat.answers import read_answer
from sat.constants import UNKNOWN, UNSATISFIABLE
from sat.errors import DimacsError
from sat.sink import Sink

MAX_MODEL_BYTES = 1 << 28
LINES_A_WRITE = 4096
OTHER_FORMULA = "Give --model the same puzzle and flags as --emit-cnf"
# Some solvers would take the first clauses for the whole formula. None can read this line.
CUT_SHORT = "\n! gave up here, so this is only part of the formula\n"
BLOCKED = "This solution is blocked, so 'unsatisfiable' means that it is the only one:"


class Formula(Complete[P]):
    """Under `--unique`, it blocks the solution that we find."""

    def __init__(self, job: Job[P], puzzle: P, options: Encodings, is_blocking: bool) -> None:
        # With nothing fixed, so that less is taken on trust.
        usual = job.puzzle_type.instance(puzzle).encode()
        refuse_idle(usual, options, in_full=True)
        super().__init__(chosen(usual, options), self._block)
        self.poll, self.is_blocking = job.budget.poll, is_blocking
        self.blocked = (
            Portfolio(job.puzzle_type, puzzle, job.budget).find() if is_blocking else None
        )

    def _block(self, sink: Sink) -> None:
        if self.blocked:
            sink.rule("the answer is not the solution that is shown at the top")
            sink.clause(self.excluding(self.blocked.facts()))


def reports(job: Job[P], options: Encodings, is_blocking: bool, model: str | None) -> Reports[P]:
    formula = Formula(job, job.puzzle(), options, is_blocking)
    if model:
        yield from _decode(job, formula, model)
    else:
        yield _emit(job, formula)


def _emit(job: Job[P], formula: Formula[P]) -> Report[P]:
    remarks = []
    if formula.blocked:
        remarks = [BLOCKED, *quoted(formula.blocked)]
    lines: list[str] = []

    def write(line: str) -> None:
        lines.append(line)
        if len(lines) == LINES_A_WRITE:
            job.emit(Output.write, "".join(lines))
            lines.clear()

    try:
        formula.dump(write, remarks, formula.poll)
    except (GaveUp, MemoryError, KeyboardInterrupt):
        job.emit(Output.write, CUT_SHORT)
        raise
    job.emit(Output.write, "".join(lines))
    if formula.is_blocking and not formula.blocked:
        formula.puzzle.raise_doubt()
        note = "no solution, so there is none to block: this is the plain formula"
        return Report(NO_SOLUTION, notes=[note])
    return Report()


def _decode(job: Job[P], formula: Formula[P], path: str) -> Reports[P]:
    answer = job.read(sources.from_file(path, MAX_MODEL_BYTES), lambda data: _answer(formula, data))
    if answer is None:
        yield _claim(formula.puzzle, formula.blocked)
        return
    yield Report(text=answer)
    yield several(answer, formula.blocked, SEVERAL) if formula.blocked else solved(answer, None)


def _answer(formula: Formula[P], data: bytes) -> Answer[P] | None:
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
    tester = formula.test(model, formula.poll)
    if len(model) - 1 > tester.variable_count:
        sizes = f"{len(model) - 1} variables, but this puzzle's formula {tester.variable_count}"
        raise PuzzleError(f"the model does not fit: it has {sizes}. {OTHER_FORMULA}")
    if tester.broken_rule is not None:
        raise PuzzleError(
            f"the model does not fit: it breaks the rule '{tester.broken_rule}'. {OTHER_FORMULA}"
        )
    return formula.decode(model).checked()


def _claim(puzzle: P, blocked: Answer[P] | None) -> Report[P]:
    if not blocked:
        puzzle.raise_doubt()
    what = "no second solution" if blocked else "no solution"
    claim = f"the other solver claims that there is {what}; we have not checked that"
    status, unique = ("solved", True) if blocked else ("unsolvable", None)
    return Report(
        DONE if blocked else NO_SOLUTION,
        text=blocked or "No solution.",
        record={"status": status, "unique": unique, "reason": claim},
        solution=blocked,
        scenes=[Scene(blocked or puzzle.blank_answer(), [f"{claim.capitalize()}."])],
        notes=[claim],
    )
