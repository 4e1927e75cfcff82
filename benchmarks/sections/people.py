"""Hints, explanations, repairs and new puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any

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


def run(settings: Settings) -> None:
    report.heading("Hints, explanations and new puzzles")
    if settings.corpus:
        published = {}
        for kind in ours.MODULES:
            cases = settings.sample(settings.corpus.cases(f"{kind}/janko/*"))
            if small := [c for c in cases if max((p := ours.read(c)).rows, p.cols) <= LARGEST]:
                published[f"janko {kind.title()}"] = small
        report.paragraph(
            f"CPU time on published boards up to {LARGEST}×{LARGEST}, with a limit of {LIMIT} s "
            "each, and the share of each grade. An expert puzzle needs a search step."
        )
        report.table(
            ("puzzles", "count", "worst hint", "worst explanation", *GRADES, "gave up"),
            ([name, *_explained(cases)] for name, cases in published.items()),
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


def _explained(cases: Sequence[Case]) -> list[object]:
    hint_times, explain_times = [], []
    grades: Counter[str] = Counter()
    gave_up = 0
    for case in cases:
        module = ours.MODULES[case.kind]
        hint, seconds = _timed(module.hint, ours.read(case))
        hint_times.append(seconds)
        explanation, seconds = _timed(module.explain, ours.read(case))
        explain_times.append(seconds)
        if hint is GaveUp or explanation is GaveUp:
            gave_up += 1
            continue
        if hint is None or explanation.status != "unique":
            raise Failure(f"{case.name} has one solution, but got no hint or no steps")
        solution = _solution(case)
        moves = [move for step in explanation.steps for move in step.moves]
        if not all(map(solution.satisfies, [*hint.moves, *moves])):
            raise Failure(f"a step on {case.name} contradicts the solution")
        if solution.puzzle.blank_answer().after(moves) != solution:
            raise Failure(f"the steps on {case.name} do not finish it")
        grades[explanation.grade] += 1
    shares = (f"{grades[grade] / len(cases):.1%}" for grade in GRADES)
    return [len(cases), duration(max(hint_times)), duration(max(explain_times)), *shares, gave_up]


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
