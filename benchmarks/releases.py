"""The source of an earlier release, and the same jobs timed on it and on ours."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks import processes
from benchmarks.cases import Failure

Job = tuple[str | int, ...]  # a task of `timed.py`, and its arguments
COMPILED, INTERPRETED = "native", "python"


@contextmanager
def unpacked(commit: str) -> Iterator[Path | None]:
    """None if this is no clone that has the commit."""
    archive = subprocess.run(["git", "archive", commit], cwd=processes.ROOT, capture_output=True)
    if archive.returncode:
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:
        processes.run(["tar", "-x", "-C", folder], feed=archive.stdout)
        yield Path(folder)


def build(source: Path) -> None:
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    if done.returncode:
        raise Failure(f"the release did not build:\n{done.stderr}")


def seconds(jobs: Sequence[Job], source: Path, backend: str, limit: float) -> list[float]:
    """The CPU time of each job, all in one process. One that reaches the limit is counted so."""
    command = [sys.executable, processes.ROOT / "benchmarks" / "timed.py", source, backend]
    done = processes.run([*map(str, command), str(limit)], feed=json.dumps(jobs).encode())
    return [float(line) for line in done.output.split()]
