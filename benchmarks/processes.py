"""Runs commands and functions in processes of their own, and says what they cost."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.cases import Failure

ROOT = Path(__file__).resolve().parent.parent
STOPWATCH = [sys.executable, "-I", "-S", str(ROOT / "benchmarks" / "stopwatch.py")]
MEGABYTE = 1e6


class Run(NamedTuple):
    code: int | None  # None if it was stopped at the time limit
    output: bytes
    cpu: float
    wall: float
    megabytes: float


def run(
    command: Sequence[str | Path],
    *,
    codes: Sequence[int] = (0,),
    limit: float = 0,
    feed: bytes = b"",
) -> Run:
    """Run from the top of the checkout. An exit code outside `codes` is a Failure."""
    words = [str(word) for word in command]
    # Users have cached byte code, so the processes measured here must be allowed it too.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.NamedTemporaryFile("r") as report:
        done = subprocess.run(
            [*STOPWATCH, report.name, str(limit), *words],
            input=feed,
            capture_output=True,
            cwd=ROOT,
            env=environment,
        )
        figures = [float(word) for word in report.read().split()]
    if figures:
        code, cpu, wall, peak = figures
        stopped = code < 0 and 0 < limit <= wall
        if stopped or code in codes:
            return Run(None if stopped else int(code), done.stdout, cpu, wall, peak / MEGABYTE)
    raise Failure(f"{' '.join(words)} failed:\n{done.stderr.decode(errors='replace')}")


def call(function: str, jobs: Sequence[tuple[Any, ...]]) -> tuple[list[Any], Run]:
    """What `module.function` of this package returns for each job, all in one fresh process."""
    done = run([sys.executable, "-m", "benchmarks.worker", function], feed=pickle.dumps(jobs))
    return pickle.loads(done.output), done


def program(name: str) -> str | None:
    """Where a program is installed. Debian keeps games off some users' paths."""
    return shutil.which(name) or shutil.which(name, path="/usr/games")
