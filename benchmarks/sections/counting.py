"""Exact counts, each as a whole process."""

import sys
from collections.abc import Iterator

from benchmarks import boards, processes, report
from benchmarks.cases import Case
from benchmarks.report import duration, memory
from benchmarks.settings import Settings

LIMIT = 20


def run(settings: Settings) -> None:
    report.heading("Counting")
    report.paragraph(
        f"`--count` as a whole process, with a limit of {LIMIT} s. Of several boards, the row has "
        "the slowest."
    )
    report.table(("boards", "exact", "count", "CPU time", "memory"), _rows(settings))


def _rows(settings: Settings) -> Iterator[list[object]]:
    yield _row("Hidato 4×4, empty", [Case("", "hidato", boards.empty_hidato(4))])
    for size in (20, 30, 40, 50) if settings.corpus else ():
        yield _row(
            f"bridgen {size}×{size}", settings.corpus.cases(f"hashi/bridgen/{size}x{size}_*")
        )
    seeded = [Case("", "hashi", boards.scattered_hashi(40, seed)) for seed in settings.seeds(10)]
    yield _row("seeded, like bridgen 40×40", seeded)


def _row(name: str, cases: list[Case]) -> list[object]:
    runs = []
    for case in cases:
        command = [sys.executable, f"{case.kind}.py", "-", "--count", "--timeout", str(LIMIT)]
        runs.append(processes.run(command, codes=(0, 3), feed=case.text.encode()))
    slowest = max(runs, key=lambda done: done.cpu)
    *words, count = slowest.output.decode().split()
    exact = f"{sum(done.code == 0 for done in runs)} of {len(runs)}"
    shown = " ".join([*words, f"{int(count):,}" if len(count) < 10 else f"{int(count):.1e}"])
    return [name, exact, shown, duration(slowest.cpu), memory(slowest.megabytes)]
