"""The interpreted back end, which a bare checkout and the page as a file run, beside a release."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks import boards, processes, report
from benchmarks.report import duration, factor
from benchmarks.settings import Settings

RELEASE = "ef3e43f"
LIMIT = 20  # seconds for each puzzle
# It uses only the public API, so that it runs on either source.
TIMER = f"""
import contextlib, json, os, sys, time
os.environ["HASHI_HIDATO_BACKEND"] = "python"
sys.path.insert(0, sys.argv[1])
import hidato
for job in json.load(sys.stdin):
    start = time.process_time()
    with contextlib.suppress(hidato.GaveUp):
        if isinstance(job, int):
            hidato.generate(10, 10, difficulty="hard", seed=job, timeout={LIMIT})
        else:
            hidato.explain(job, timeout={LIMIT})
    print(time.process_time() - start)
"""
HEADER = ("task", "count", "median", f"at {RELEASE}", "ratio", "in all", f"at {RELEASE}", "ratio")


def run(settings: Settings) -> None:
    report.heading("Interpreted")
    archive = subprocess.run(["git", "archive", RELEASE], cwd=processes.ROOT, capture_output=True)
    if archive.returncode:
        report.paragraph(f"This section needs a clone that has the commit {RELEASE}.")
        return
    report.paragraph(
        f"CPU time under CPython with nothing compiled, beside the source of {RELEASE}. "
        f"A puzzle is stopped at {LIMIT} s, and counted so."
    )
    tasks: dict[str, list[str] | list[int]] = {}
    if settings.corpus:
        published = settings.sample(settings.corpus.cases("hidato/janko/*"))
        tasks["`explain`, janko Hidato"] = [case.text for case in published]
    else:
        tasks["`explain`, seeded"] = [boards.path_hidato(8, 0.4, s) for s in settings.seeds(20)]
    tasks["`generate`, hard 10×10 Hidato"] = list(settings.seeds(10))
    with tempfile.TemporaryDirectory() as folder:
        processes.run(["tar", "-x", "-C", folder], feed=archive.stdout)
        report.table(HEADER, (_row(name, jobs, Path(folder)) for name, jobs in tasks.items()))


def _row(name: str, jobs: list[str] | list[int], release: Path) -> list[object]:
    now, then = (_seconds(jobs, source) for source in (processes.ROOT, release))
    row: list[object] = [name, len(jobs)]
    for ours, theirs in (median(now), median(then)), (sum(now), sum(then)):
        row += [duration(ours), duration(theirs), factor(ours / theirs)]
    return row


def _seconds(jobs: list[str] | list[int], source: Path) -> list[float]:
    done = processes.run([sys.executable, "-c", TIMER, source], feed=json.dumps(jobs).encode())
    return [float(line) for line in done.output.split()]
