"""Setting puzzles: `make-unique`, `minimise` and `generate`, each as a whole process."""

import json
import sys
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

from benchmarks import boards, grids, processes, report
from benchmarks.cases import Case
from benchmarks.report import duration
from benchmarks.settings import Settings

SEEDS = 20
BOOK = ["-n", "60", "--difficulty", "easy,medium,hard", "--symmetry", "rotate", "--cover"]
CLASSIC = ["--rules", "classic"]


def run(settings: Settings) -> None:
    report.heading("Setting")
    report.paragraph(
        "CPU time of the whole process, on one core. `minimise` gets what `make-unique` made, and "
        "`solve --unique` must accept the results of both."
    )
    header = ("drafts", "runs", "clues", "changes, mean", "most", "median", "slowest")
    report.table(header, _draft_rows(settings))
    header = ("generate", "made", "islands a cell", "median", "slowest")
    report.table(header, _generating_rows(settings))
    report.table(("a book of 60, symmetric, in three grades", "CPU time"), _book_rows(settings))


def _draft_rows(settings: Settings) -> Iterator[list[object]]:
    seeds = settings.seeds(SEEDS)
    families = {
        "Hidato 10×10, 15% clues": [
            Case("", "hidato", boards.path_hidato(10, 0.15, seed, seed % 2 == 0)) for seed in seeds
        ],
        "Hashi like bridgen 20×20": [
            Case("", "hashi", boards.scattered_hashi(20, seed)) for seed in seeds
        ],
    }
    if settings.corpus:
        families["bridgen 20×20"] = settings.corpus.cases("hashi/bridgen/20x20_*")
    for name, cases in families.items():
        row, made = _revised("make-unique", cases)
        yield [f"`make-unique`: {name}", *row]
        yield ["then `minimise`", *_revised("minimise", made)[0]]


def _revised(command: str, cases: list[Case]) -> tuple[list[object], list[Case]]:
    """The figures of a row, and the results."""
    runs = [_run(case.kind, command, "--format", "json", feed=case.text) for case in cases]
    records: list[dict[str, Any]] = [json.loads(done.output) for done in runs]
    made = [case._replace(text=each["puzzle"]) for case, each in zip(cases, records, strict=True)]
    for case in made:
        _run(case.kind, "-", "--unique", feed=case.text)
    changes = [len(record["changes"]) for record in records]
    clues = f"{mean(map(_clue_count, cases)):.0f}"
    return [len(runs), clues, f"{mean(changes):.1f}", max(changes), *_times(runs)], made


def _clue_count(case: Case) -> int:
    clues = grids.islands(case.text) if case.kind == "hashi" else grids.numbers(case.text)
    return sum(map(bool, clues.values()))


def _generating_rows(settings: Settings) -> Iterator[list[object]]:
    for side in 7, 11, 25:
        for rules in CLASSIC, []:
            words = ["generate", str(side), "--difficulty", "expert", *rules, "--seed"]
            runs = [_run("hashi", *words, str(s), codes=(0, 3)) for s in settings.seeds(SEEDS)]
            made = [done.output.decode().split()[-side:] for done in runs if done.code == 0]
            islands = sum(len(grids.islands("\n".join(rows))) for rows in made)
            name = f"expert Hashi {side}×{side}, {'classic' if rules else 'default'} rules"
            density = f"{islands / (len(made) * side * side):.3f}" if made else ""
            yield [name, f"{len(made)} of {len(runs)}", density, *_times(runs)]


def _book_rows(settings: Settings) -> Iterator[list[object]]:
    for kind, side, rules in ("hashi", 11, CLASSIC), ("hidato", 10, []):
        seed = str(settings.first_seed)
        done = _run(kind, "generate", str(side), *rules, *BOOK, "--seed", seed, "--format", "html")
        yield [f"{kind.capitalize()} {side}×{side}", duration(done.cpu)]


def _run(kind: str, *words: str, feed: str = "", codes: tuple[int, ...] = (0,)) -> processes.Run:
    return processes.run([sys.executable, f"{kind}.py", *words], codes=codes, feed=feed.encode())


def _times(runs: list[processes.Run]) -> list[str]:
    return [duration(summary(done.cpu for done in runs)) for summary in (median, max)]
