"""Hints, explanations, repairs and new puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import correlation, mean, median
from time import process_time
from typing import Any, NamedTuple

from benchmarks import judge, ours, processes, report
from benchmarks.cases import Case, Failure, Outcome
from benchmarks.report import duration
from benchmarks.settings import Settings
from puzzle_model.errors import GaveUp

LARGEST = 25
LIMIT = 10
MISTYPED = 30
GRADES = ("easy", "medium", "hard", "expert")
TATHAM_HARD = "15x15i30e10m2d2"


class Explained(NamedTuple):
    explanation: Any  # None if it gave up
    hint_seconds: float
    seconds: float


def run(settings: Settings) -> None:
    report.heading("Hints, explanations and new puzzles")
    if settings.corpus:
        published = {}
        for kind in ours.MODULES:
            cases = settings.sample(settings.corpus.cases(f"{kind}/janko/*"))
            if small := [c for c in cases if max((p := ours.read(c)).rows, p.cols) <= LARGEST]:
                published[f"janko {kind.title()}"] = small
        explained = {name: list(map(_explained, cases)) for name, cases in published.items()}
        report.paragraph(
            f"CPU time on published boards up to {LARGEST}×{LARGEST}, with a limit of {LIMIT} s "
            "each, and the share of each grade. The worst hint is of those on the blank "
            "board and before each step that needs marks or cases."
        )
        report.table(
            ("puzzles", "count", "worst hint", "worst explanation", *GRADES, "gave up"),
            ([name, *_times_and_grades(results)] for name, results in explained.items()),
        )
        report.paragraph("Their what-ifs, with the words of each one's `text`, and their searches.")
        report.table(
            (
                "puzzles",
                "what-ifs a puzzle",
                "median words",
                "longest",
                "over 120",
                "with a search",
            ),
            ([name, *_what_ifs(results)] for name, results in explained.items()),
        )
        if levelled := sorted(settings.corpus.folder.glob("hashi/conceptis/*.txt")):
            report.paragraph(
                "Spearman's rank correlation with the publisher's level, which is Conceptis's."
            )
            report.table(
                ("puzzles", "count", "score", "grade", "Easy puzzles that are easy"),
                _levels(levelled),
            )
        report.paragraph(
            "A seeded sample of them, with one clue changed so that no solution is left."
        )
        report.table(
            ("puzzles", "count", "true clue among the repairs", "median", "worst"),
            ([name, *_repaired(settings, cases)] for name, cases in published.items()),
        )
    report.paragraph(
        "CPU time to make a hard puzzle. `sgt-bridges` runs as a process for each puzzle, and has "
        "its own idea of hard."
    )
    report.table(
        ("generator", "count", "median", "mean", "worst", "gave up"), _generated(settings.seeds(11))
    )


def _timed(task: Callable[..., Any], *arguments: object, **keywords: object) -> tuple[Any, float]:
    """The result, which is GaveUp itself at the time limit, and the CPU seconds."""
    start = process_time()
    try:
        result = task(*arguments, **keywords, timeout=LIMIT)
    except GaveUp:
        result = GaveUp
    return result, process_time() - start


def _solution(case: Case) -> Any:
    answer = ours.MODULES[case.kind].solve(ours.read(case))
    judge.check(case, Outcome(0, ours.solution_of(answer)), "our solver")
    return answer


def _explained(case: Case) -> Explained:
    module, puzzle = ours.MODULES[case.kind], ours.read(case)
    explanation, seconds = _timed(module.explain, ours.read(case))
    if explanation is GaveUp:
        return Explained(None, 0, seconds)
    if explanation.status != "unique":
        raise Failure(f"{case.name} has one solution, but got no steps")
    solution, progress, worst = _solution(case), puzzle.blank_answer(), 0.0
    for index, step in enumerate(explanation.steps):
        moves = [*step.moves, *step.marks]
        if not index or step.marks or step.cases or step.grounds:
            hint, hint_seconds = _timed(module.hint, puzzle, progress)
            if hint is None or hint is GaveUp:
                raise Failure(f"{case.name} got no hint before step {index + 1}")
            worst = max(worst, hint_seconds)
            moves += hint.moves
        if not all(map(solution.satisfies, moves)):
            raise Failure(f"a step on {case.name} contradicts the solution")
        progress = progress.after(step.moves)
    if progress != solution:
        raise Failure(f"the steps on {case.name} do not finish it")
    return Explained(explanation, worst, seconds)


def _times_and_grades(results: Sequence[Explained]) -> list[object]:
    grades = Counter(each.explanation and each.explanation.grade for each in results)
    return [
        len(results),
        duration(max(each.hint_seconds for each in results)),
        duration(max(each.seconds for each in results)),
        *(f"{grades[grade] / len(results):.1%}" for grade in GRADES),
        grades[None],
    ]


def _what_ifs(results: Sequence[Explained]) -> list[object]:
    steps = [step for each in results if each.explanation for step in each.explanation.steps]
    words = [len(step.text.split()) for step in steps if step.cases]
    return [
        f"{len(words) / len(results):.2f}",
        f"{median(words or [0]):g}",
        max(words, default=0),
        sum(count > 120 for count in words),
        sum("search" in each.explanation.techniques for each in results if each.explanation),
    ]


def _levels(paths: Sequence[Path]) -> Iterator[list[object]]:
    """A file's name starts with its level. Those of level 5 are larger than the rest."""
    hashi = ours.MODULES["hashi"]
    rated = [
        (int(path.name[0]), hashi.explain(hashi.read(path.read_bytes(), rules="classic")))
        for path in paths
    ]
    easy = [explanation.grade == "easy" for level, explanation in rated if level == 1]
    for name, top in (("Conceptis Hashi", 5), ("the 9×13 ones", 4)):
        levels = [level for level, _ in rated if level <= top]
        scores = [each.score for level, each in rated if level <= top]
        grades = [GRADES.index(each.grade) for level, each in rated if level <= top]
        figures = (_rank_correlation(levels, rating) for rating in (scores, grades))
        yield [name, len(levels), *figures, f"{sum(easy)} of {len(easy)}"]


def _rank_correlation(first: list[int], second: list[int]) -> str:
    """Ties share the mean of their ranks."""
    if len(set(first)) < 2 or len(set(second)) < 2:
        return ""
    ranks = [[sorted(row).index(n) + row.count(n) / 2 for n in row] for row in (first, second)]
    return f"{correlation(ranks[0], ranks[1]):.3f}"


def _repaired(settings: Settings, cases: Sequence[Case]) -> list[object]:
    times = []
    found = 0
    for seed in settings.seeds(MISTYPED):
        random = Random(seed)
        case = random.choice(cases)
        broken, cell, clue = _mistyped(case, random)
        explanation, seconds = _timed(ours.MODULES[case.kind].explain, broken)
        times.append(seconds)
        if explanation is not GaveUp:
            if explanation.status != "unsolvable":
                raise Failure(f"explain and solve disagree on {case.name} with {cell} changed")
            found += any((tuple(r.cell), r.value) == (cell, clue) for r in explanation.repairs)
    return [len(times), found, duration(median(times)), duration(max(times))]


def _mistyped(case: Case, random: Random) -> tuple[Any, tuple[int, int], int]:
    """An unsolvable puzzle, the cell that was changed, and its true clue."""
    puzzle = ours.read(case)
    clues = puzzle.clues()
    largest = 8 if case.kind == "hashi" else puzzle.board.size
    while True:
        cell = random.choice(sorted(clues))
        broken = puzzle.with_clues({cell: random.randint(1, largest)})
        if ours.MODULES[case.kind].solve(broken) is None:
            return broken, cell, clues[cell]


def _generated(seeds: range) -> Iterator[list[object]]:
    yield _ours("hashi", 15, seeds, rules="classic")
    if tatham := processes.program("sgt-bridges"):
        runs = [processes.run([tatham, "--generate", "1", f"{TATHAM_HARD}#{s}"]) for s in seeds]
        yield _spread(f"`sgt-bridges --generate 1 {TATHAM_HARD}`", [done.cpu for done in runs], 0)
    else:
        yield ["`sgt-bridges` is not installed", 0, "", "", "", ""]
    yield _ours("hidato", 10, seeds)


def _ours(kind: str, size: int, seeds: range, **rules: str) -> list[object]:
    module = ours.MODULES[kind]
    name = ", ".join([f"{kind.title()} {size}×{size}", *rules.values()])
    times = []
    gave_up = 0
    for seed in seeds:
        puzzle, seconds = _timed(module.generate, size, size, difficulty="hard", seed=seed, **rules)
        times.append(seconds)
        if puzzle is GaveUp:
            gave_up += 1
            continue
        _solution(Case(f"{name} #{seed}", kind, str(puzzle), classic=bool(rules)))
        if not module.is_unique(puzzle) or module.explain(puzzle).grade != "hard":
            raise Failure(f"{name} #{seed} is not a hard puzzle with one solution")
    return _spread(name, times, gave_up)


def _spread(name: str, times: list[float], gave_up: int) -> list[object]:
    return [name, len(times), *map(duration, (median(times), mean(times), max(times))), gave_up]
