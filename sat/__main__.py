"""`python -m sat`: the engine as a solver in the style of the SAT competition."""

import argparse
import os
import sys
from contextlib import ExitStack
from math import inf
from time import monotonic

from sat.constants import SATISFIABLE, SLICE, UNKNOWN, UNSATISFIABLE
from sat.enumeration import Enumerator, signed_literals
from sat.errors import DimacsError
from sat.methods import Method
from sat.options import Measuring, Searching, TimeLimit, Tracing, method_of, traces_on_stderr
from sat.proof import drat_observer
from sat.scanner import Scanner
from sat.streams import chunks
from sat.support import backend, files, process
from sat.support.options import add_flags, part

VERDICTS = {SATISFIABLE: "SATISFIABLE", UNSATISFIABLE: "UNSATISFIABLE", UNKNOWN: "UNKNOWN"}
LITERALS_A_LINE = 10
NO_LIMIT = 1 << 62  # of models
EXAMPLES = """\
examples:
  python -m sat formula.cnf.gz --timeout 60
  python -m sat formula.cnf --method dpll --trace-to search.html
  python -m sat formula.cnf --count
  hashi puzzle.txt --emit-cnf --unique | python -m sat --proof unique.drat

exit codes: 10 satisfiable, 20 unsatisfiable, 0 unknown, 2 bad input"""


class OutOfTime(Exception):
    pass


def _give_up() -> None:
    raise OutOfTime


class Arguments(argparse.Namespace):
    file: str
    proof: str | None
    count: bool
    timeout: float | None
    stats: bool | None
    tracing: Tracing


def _arguments() -> tuple[Arguments, Method]:
    parser = argparse.ArgumentParser(
        prog="python -m sat",
        description="Solve a DIMACS CNF file, which may be compressed with gzip, bzip2 or xz.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="default: stdin")
    add("--proof", metavar="PATH", help="if unsatisfiable, write a DRAT proof")
    add("--count", action="store_true", help="count the models, over any `c p show` variables")
    for group in TimeLimit, Measuring, Searching, Tracing:
        add_flags(parser, group)
    version = f"sat {backend.VERSION} ({backend.BACKEND})"
    add("--version", action="version", version=version)
    options, others = parser.parse_known_args(namespace=Arguments())
    if others:
        parser.error(f"unrecognized arguments: {process.printable(' '.join(others))}")
    options.tracing = part(Tracing, vars(options))
    if files.is_same(options.proof, options.tracing.get("trace_to")):
        parser.error("--proof and --trace-to name the same file")
    try:
        return options, method_of(part(Searching, vars(options)))
    except ValueError as error:
        parser.error(f"argument --without: {error}")


def _comment(text: str) -> None:
    process.tell(f"c {text}")


def _load(name: str, engine: Enumerator, is_counting: bool) -> bool:
    """Whether the file shows only some of its variables."""
    scanner = Scanner(engine, reads_shown=is_counting)
    engine.poll = lambda: None  # the alarm can ring only in Python code
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        for chunk in chunks(file):
            scanner.feed(chunk)
    for warning in scanner.finish():
        _comment(f"warning: {warning}")
    if scanner.shown is not None:
        engine.project(scanner.shown)
    return scanner.shown is not None


def _search(engine: Enumerator, deadline: float) -> int:
    status = UNKNOWN
    while status == UNKNOWN and monotonic() < deadline:
        status = engine.next_model(SLICE)
    return status


def _count(engine: Enumerator, deadline: float) -> int:
    while monotonic() < deadline:
        if engine.count_models(SLICE, NO_LIMIT):
            return SATISFIABLE if engine.models else UNSATISFIABLE
    return UNKNOWN


def _print_verdict(engine: Enumerator, status: int) -> None:
    print(f"s {VERDICTS[status]}")
    if status == SATISFIABLE:
        literals = [*signed_literals(engine.snapshot(engine.decision_level)), 0]
        for first in range(0, len(literals), LITERALS_A_LINE):
            print("v", " ".join(map(str, literals[first : first + LITERALS_A_LINE])))


def _print_count(engine: Enumerator, status: int) -> None:
    if status == UNKNOWN:
        _comment(f"the count is unfinished: it is at least {engine.models}")
        print(f"s {VERDICTS[status]}")
    else:
        print(f"s mc {engine.models}")


def main() -> int:
    options, method = _arguments()
    name = "<stdin>" if options.file == "-" else process.printable(options.file)
    engine = method.engine()
    start = monotonic()
    deadline = start + (options.timeout or inf)
    with ExitStack() as stack:
        proof = trace = None
        if options.proof:
            files.refuse_to_overwrite(options.proof, [options.file])
            proof = stack.enter_context(files.Replacement(options.proof))
            engine.observer = drat_observer(proof.file.write)
        if tracing := options.tracing:
            from sat.trace.outputs import Trace
            from sat.trace.subject import Outcome, Subject

            path, limit = tracing.get("trace_to"), tracing.get("trace_limit")
            trace = stack.enter_context(Trace(path, limit, method, [options.file], deadline))
            subject = Subject(os.path.basename(name))
            trace.follow(engine, subject, _comment if traces_on_stderr(tracing) else None, _comment)
        try:
            with process.alarm(options.timeout, _give_up):
                if _load(options.file, engine, options.count) and trace:
                    subject.remark = "Models count as one if they agree on the shown variables."
                status = _count(engine, deadline) if options.count else _search(engine, deadline)
        except DimacsError as error:
            process.tell(f"sat: {name}: {error}")
            return process.BAD_INPUT
        except OutOfTime:
            status = UNKNOWN
        except MemoryError:
            _comment("gave up: out of memory")
            status = UNKNOWN
        if trace:
            trace.outcome = {SATISFIABLE: Outcome.SOME, UNSATISFIABLE: Outcome.NONE}.get(status)
            trace.tell_verdict()
            trace.finish()
        if proof and status == UNSATISFIABLE:
            proof.file.write("0\n")
            proof.commit()
        elif proof:
            _comment("no proof was written: only an unsatisfiable formula has one")
    if options.count:
        _print_count(engine, status)
    else:
        _print_verdict(engine, status)
    if options.stats:
        for counter, count in engine.counters().items():
            _comment(f"{counter}: {count}")
        _comment(f"seconds: {monotonic() - start:.3f}")
    return status


if __name__ == "__main__":
    sys.exit(process.run("sat", main, UNKNOWN))
