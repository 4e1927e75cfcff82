"""The tasks on boards of ordinary size that people wait for, beside a release."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import hidato
from benchmarks import boards, processes, releases, report
from benchmarks.releases import COMPILED, INTERPRETED, Job
from benchmarks.report import duration, factor
from benchmarks.settings import Settings

RELEASE = "bfd976b"
LIMIT = 30  # seconds for each job
HEADER = ("task", "back end", "count", "ours", f"at {RELEASE}", "ratio", "target", "our slowest")


class Row(NamedTuple):
    name: str
    backend: str
    target: float
    jobs: list[Job]
    summary: Callable[[Sequence[float]], float] = sum


def rows(settings: Settings) -> Iterator[Row]:
    def sparse(task: str, sizes: Sequence[int], shares: Sequence[float], count: int) -> list[Job]:
        kinds = product(sizes, shares, settings.seeds(count))
        return [(task, boards.path_hidato(*kind)) for kind in kinds]

    def hard(task: str, size: int, count: int) -> list[Job]:
        seeds = settings.seeds(count)
        return [(task, str(hidato.generate(size, size, difficulty="hard", seed=s))) for s in seeds]

    jobs = sparse("solve", (12, 15, 20), (0.1, 0.15, 0.2), 2)
    yield Row("solve, 12×12 to 20×20, 10–20% clues", INTERPRETED, 0.25, jobs)
    yield Row("`explain`, 8×8, 15% clues", INTERPRETED, 0.3, sparse("explain", [8], [0.15], 12))
    yield Row("`hint`, 15×15, 10% clues", COMPILED, 0.25, sparse("hint", [15], [0.1], 6))
    jobs = [("generate", 30, "medium", seed) for seed in settings.seeds(5)]
    yield Row("`generate`, 30×30", COMPILED, 0.25, jobs)
    jobs = sparse("make-unique", [30], [0.25], 5)
    yield Row("`make-unique`, 30×30, 25% clues", COMPILED, 0.25, jobs)
    jobs = hard("minimise", 15, 6) + hard("minimise", 20, 6)
    yield Row("`minimise`, hard 15×15 and 20×20", COMPILED, 0.5, jobs)
    for size in 15, 20:
        yield Row(f"`explain`, hard {size}×{size}", COMPILED, 0.5, hard("explain", size, 6))
    jobs = [("explain", str(boards.minimal_hidato(15, seed))) for seed in settings.seeds(6)]
    yield Row("`explain`, 15×15 with no spare clue", COMPILED, 0.5, jobs)
    if settings.corpus:
        jobs = [("explain", case.text) for case in settings.corpus.cases("hidato/janko/*")]
        yield Row("the worst janko `explain`", COMPILED, 0.25, list(settings.sample(jobs)), max)
    jobs = [("draw", boards.published_hashi(17, seed)) for seed in settings.seeds(100)]
    yield Row("drawing a 17×17 Hashi 20 times", COMPILED, 0.33, jobs)


def run(settings: Settings) -> None:
    report.heading("Waiting")
    if settings.release:
        _compare(settings, settings.release)
        return
    with releases.unpacked(RELEASE) as release:
        if release:
            releases.build(release)
            _compare(settings, release)
        else:
            report.paragraph(f"This section needs a clone that has the commit {RELEASE}.")


def _compare(settings: Settings, release: Path) -> None:
    report.paragraph(
        f"CPU time of the Python API, in all for each row, beside the release {RELEASE}. "
        f"A job is stopped at {LIMIT} s, and counted so."
    )
    report.table(HEADER, (_measured(row, release) for row in rows(settings)))


def _measured(row: Row, release: Path) -> list[object]:
    now, then = (
        releases.seconds(row.jobs, source, row.backend, LIMIT)
        for source in (processes.ROOT, release)
    )
    ours, theirs = row.summary(now), row.summary(then)
    backend = "compiled" if row.backend == COMPILED else "interpreted"
    times = duration(ours), duration(theirs), factor(ours / theirs)
    return [row.name, backend, len(row.jobs), *times, factor(row.target), duration(max(now))]
