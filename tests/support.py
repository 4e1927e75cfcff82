"""Running the commands as a user would, and finding the tools that some tests need."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

import pytest

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.solve import Solving
from sat.engine import Engine
from sat.methods import Method

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
RELEASES = ROOT / "tests" / "releases"
IN_CI = bool(os.environ.get("CI"))
PATIENCE = 120  # seconds; only there to turn a hang into a failure
TYPES = {"Hashi": HASHI, "Hidato": HIDATO}


def type_of(puzzle):
    return TYPES[puzzle.title]


def search_of(puzzle, given=()):
    return Portfolio(type_of(puzzle), puzzle, Budget(PATIENCE), given)


def solving(puzzle, method="auto", without=()):
    return Solving(type_of(puzzle), puzzle, Budget(PATIENCE), Method(method, without))


def plain_search(puzzle):
    return solving(puzzle, "sat").search()


def forced(puzzle):
    """Its instance, with the forced values in."""
    instance = type_of(puzzle).instance(puzzle)
    instance.fix_forced()
    return instance


def missing(what):
    (pytest.fail if IN_CI else pytest.skip)(f"{what} is not installed")


def program(name):
    return shutil.which(name) or missing(name)


def command_line(command, *arguments):
    """`command` is hashi, hidato or sat."""
    start = ["-m", "sat"] if command == "sat" else [str(ROOT / f"{command}.py")]
    return [sys.executable, *start, *map(str, arguments)]


def environment(**changes):
    return {**os.environ, "PYTHONPATH": str(ROOT), **changes}


def capture(words, stdin="", cwd=None, env=None, patience=PATIENCE):
    """Run to the end. `stdin` is text or bytes; stdout and stderr come back as text."""
    result = subprocess.run(
        list(map(str, words)),
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env=env,
        timeout=patience,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def run(command, *arguments, stdin="", cwd=None, **variables):
    """For example `run("hashi", "--unique", stdin="1.1")`."""
    return capture(command_line(command, *arguments), stdin, cwd, environment(**variables))


def restore_signals():
    """For `preexec_fn`. A suite started in the background would hand down ignored signals."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def serving(words, cwd=None, env=None):
    """Runs a `play` command line, and gives the page's address."""
    words = [*map(str, words), "--no-browser", *["--port", "0"] * ("--port" not in words)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=cwd, env=env) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def saved(folder, name, content):
    path = folder / name
    path.write_text(f"{content}\n", encoding="utf-8")
    return path


def dimacs(clauses):
    variables = max((abs(literal) for clause in clauses for literal in clause), default=0)
    lines = [" ".join(map(str, [*clause, 0])) for clause in clauses]
    return "\n".join([f"p cnf {variables} {len(clauses)}", *lines, ""])


def printed_model(output):
    """The literals of the `v` lines, without the closing 0."""
    lines = [line.split()[1:] for line in output.splitlines() if line.startswith("v ")]
    *model, end = [int(word) for line in lines for word in line]
    assert end == 0
    return model


def loaded_engine(clauses):
    engine = Engine()
    engine.new_variables(max(abs(literal) for clause in clauses for literal in clause), None)
    for clause in clauses:
        engine.clause(clause)
    return engine


def pigeonhole(holes):
    """One pigeon more than there are holes: small, unsatisfiable, and as hard as one likes."""
    pigeons = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    by_hole = zip(*pigeons, strict=True)
    return pigeons + [[-a, -b] for hole in by_hole for a, b in combinations(hole, 2)]
