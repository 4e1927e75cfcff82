"""The interpreted back end, which a bare checkout and the page as a file run, beside a release."""

from pathlib import Path
from statistics import median

from benchmarks import boards, processes, releases, report
from benchmarks.releases import INTERPRETED, Job
from benchmarks.report import duration, factor
from benchmarks.settings import Settings

RELEASE = "ef3e43f"
LIMIT = 20  # seconds for each puzzle
HEADER = ("task", "count", "median", f"at {RELEASE}", "ratio", "in all", f"at {RELEASE}", "ratio")


def run(settings: Settings) -> None:
    report.heading("Interpreted")
    tasks: dict[str, list[Job]] = {}
    if settings.corpus:
        published = settings.sample(settings.corpus.cases("hidato/janko/*"))
        tasks["`explain`, janko Hidato"] = [("explain", case.text) for case in published]
    else:
        seeded = (boards.path_hidato(8, 0.4, seed) for seed in settings.seeds(20))
        tasks["`explain`, seeded"] = [("explain", text) for text in seeded]
    tasks["`generate`, hard 10×10 Hidato"] = [
        ("generate", 10, "hard", seed) for seed in settings.seeds(10)
    ]
    with releases.unpacked(RELEASE) as release:
        if not release:
            report.paragraph(f"This section needs a clone that has the commit {RELEASE}.")
            return
        report.paragraph(
            f"CPU time under CPython with nothing compiled, beside the source of {RELEASE}. "
            f"A puzzle is stopped at {LIMIT} s, and counted so."
        )
        report.table(HEADER, (_row(name, jobs, release) for name, jobs in tasks.items()))


def _row(name: str, jobs: list[Job], release: Path) -> list[object]:
    now, then = (
        releases.seconds(jobs, source, INTERPRETED, LIMIT) for source in (processes.ROOT, release)
    )
    row: list[object] = [name, len(jobs)]
    for ours, theirs in (median(now), median(then)), (sum(now), sum(then)):
        row += [duration(ours), duration(theirs), factor(ours / theirs)]
    return row
