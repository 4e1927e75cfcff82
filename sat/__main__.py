"""`python -m sat`: the engine as a solver in the style of the SAT competition."""

import argparse
import sys
from contextlib import ExitStack
from time import monotonic
from typing import TextIO

import cython_backend
from command_line import files, process
from sat.constants import SATISFIABLE, SLICE, UNKNOWN, UNSATISFIABLE
from sat.engine import Engine
from sat.errors import DimacsError
from sat.proof import drat_observer
from sat.scanner import Scanner
from sat.solver import signed_literals
from sat.streams import chunks

VERDICTS = {SATISFIABLE: "SATISFIABLE", UNSATISFIABLE: "UNSATISFIABLE", UNKNOWN: "UNKNOWN"}
LITERALS_A_LINE = 10
EXAMPLES = """\
examples:
  python -m sat formula.cnf.gz --timeout 60
  hashi puzzle.txt --emit-cnf --unique | python -m sat --proof unique.drat

exit codes: 10 satisfiable, 20 unsatisfiable, 0 unknown, 2 bad input"""


class OutOfTime(Exception):
    pass


def _give_up() -> None:
    raise OutOfTime


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m sat",
        description="Solve a DIMACS CNF file, which may be compressed with gzip, bzip2 or xz.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: stdin")
    parser.add_argument("--proof", metavar="PATH", help="if unsatisfiable, write a DRAT proof")
    parser.add_argument("--timeout", type=process.seconds, metavar="SECONDS", help="then give up")
    parser.add_argument("--stats", action="store_true", help="print the counters on stderr")
    version = f"sat {cython_backend.VERSION} ({cython_backend.BACKEND})"
    parser.add_argument("--version", action="version", version=version)
    return parser.parse_args()


def _load(name: str, engine: Engine) -> None:
    scanner = Scanner(engine)
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        for chunk in chunks(file):
            scanner.feed(chunk)
    for warning in scanner.finish():
        process.tell(f"c warning: {warning}")


def _search(engine: Engine, proof: TextIO | None, deadline: float) -> int:
    engine.observer = drat_observer(proof.write) if proof else None
    status = UNKNOWN
    while status == UNKNOWN and monotonic() < deadline:
        status = engine.search(SLICE)
    return status


def main() -> int:
    options = _arguments()
    engine = Engine()
    start = monotonic()
    with ExitStack() as stack:
        proof = None
        if options.proof:
            files.refuse_to_overwrite(options.proof, [options.file])
            proof = stack.enter_context(files.Replacement(options.proof))
        try:
            with process.alarm(options.timeout, _give_up):
                _load(options.file, engine)
                deadline = start + (options.timeout or float("inf"))
                status = _search(engine, proof.file if proof else None, deadline)
        except DimacsError as error:
            name = "<stdin>" if options.file == "-" else process.printable(options.file)
            process.tell(f"sat: {name}: {error}")
            return process.BAD_INPUT
        except OutOfTime:
            status = UNKNOWN
        except MemoryError:
            process.tell("c gave up: out of memory")
            status = UNKNOWN
        if proof and status == UNSATISFIABLE:
            proof.file.write("0\n")
            proof.commit()
        elif proof:
            process.tell("c no proof was written: only an unsatisfiable formula has one")
    print(f"s {VERDICTS[status]}")
    if status == SATISFIABLE:
        literals = [*signed_literals(engine.snapshot(engine.decision_level)), 0]
        for first in range(0, len(literals), LITERALS_A_LINE):
            print("v", *literals[first : first + LITERALS_A_LINE])
    if options.stats:
        for name, count in engine.counters().items():
            process.tell(f"c {name}: {count}")
        process.tell(f"c seconds: {monotonic() - start:.3f}")
    return status


if __name__ == "__main__":
    sys.exit(process.run("sat", main, UNKNOWN))
