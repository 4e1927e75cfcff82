"""Our command line on one puzzle, as a whole process."""

import json
import sys

from benchmarks import judge, processes
from benchmarks.cases import Case, Outcome
from benchmarks.ours import solution_in

SOLVED, NO_SOLUTION, GAVE_UP = 0, 1, 3
GRACE = 5  # seconds past its own time limit, after which a process is stopped


def solve(case: Case, limit: float, *flags: str) -> tuple[Outcome, processes.Run]:
    command = [sys.executable, f"{case.kind}.py", "-", "--format", "json", *flags]
    command += ["--timeout", str(limit), *(["--rules", "classic"] if case.classic else [])]
    done = processes.run(
        command, codes=(SOLVED, NO_SOLUTION, GAVE_UP), limit=limit + GRACE, feed=case.text.encode()
    )
    record = json.loads(done.output) if done.code is not None else {}
    decided = record.get("status") in ("solved", "unsolvable")
    outcome = Outcome(done.cpu, solution_in(record), decided)
    judge.check(case, outcome, f"{case.kind}.py")
    return outcome, done
