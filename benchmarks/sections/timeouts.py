"""How long after `--timeout` each subcommand ends, in each format, on the largest boards."""

import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks import processes, report
from benchmarks.boards import lattice_hashi
from benchmarks.cases import Failure
from benchmarks.report import duration
from benchmarks.settings import Settings

LIMIT = 0.5  # seconds
FORMATS = ("text", "json", "svg", "html")
READERS = ("solve", "solve --all", "check", "hint", "explain", "make-unique", "minimise", "convert")
LARGEST_GENERATED = {"hashi": "50x50", "hidato": "30x30"}
SHOWN = 3


def run(settings: Settings) -> None:
    report.heading("Time limits")
    report.paragraph(f"Wall time of the whole process past `--timeout {LIMIT}`: the worst cases.")
    with TemporaryDirectory() as folder:
        runs = settings.sample(list(_runs(Path(folder))))
        rows = []
        for back_end in "native", "python":
            late = sorted(((_overrun(words, back_end), name) for name, words in runs), reverse=True)
            rows += [[back_end, len(late), name, duration(time)] for time, name in late[:SHOWN]]
    report.table(("back end", "runs", "command", "past the limit"), rows)


def _snake(side: int) -> str:
    """Every third number is given."""
    numbers = [range(row * side + 1, (row + 1) * side + 1) for row in range(side)]
    rows = (reversed(row) if odd % 2 else row for odd, row in enumerate(numbers))
    lines = (" ".join("--" if n % 3 else str(n) for n in row) for row in rows)
    return "\n".join([f"{side} {side}", *lines])


def _runs(folder: Path) -> Iterator[tuple[str, list[str]]]:
    for kind, text in ("hashi", lattice_hashi(1413, 1)), ("hidato", _snake(316)):
        (path := folder / kind).write_text(text)
        commands = [f"{reader} --format {form}" for reader, form in product(READERS, FORMATS)]
        commands += ["solve --emit-cnf", f"solve --trace-to {folder}/trace.html"]
        for command in commands:
            files = [path, path] if command.startswith("check") else [path]
            yield (
                f"{kind} {command}".replace(f"{folder}/", ""),
                [f"{kind}.py", *command.split(), *files],
            )
        for form in FORMATS:
            command = f"generate {LARGEST_GENERATED[kind]} --difficulty hard --format {form}"
            yield f"{kind} {command}", [f"{kind}.py", *command.split()]


def _overrun(words: list[str], back_end: str) -> float:
    start = monotonic()
    done = subprocess.run(
        [sys.executable, *words, "--timeout", str(LIMIT)],
        cwd=processes.ROOT,
        env={**os.environ, "HASHI_HIDATO_BACKEND": back_end},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    if done.returncode not in (0, 1, 2, 3, 4):
        raise Failure(f"{words}: {done.stderr.decode()}")
    return max(0, monotonic() - start - LIMIT)
