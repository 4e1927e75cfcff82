"""How time and memory grow with the board."""

from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from benchmarks import boards, grids, judge, ours, processes, report
from benchmarks.cases import Case
from benchmarks.report import duration, factor, memory
from benchmarks.settings import Settings

SIZES = (60, 100, 140, 200)
LIMIT = 10
METHODS: dict[str, tuple[Any, ...]] = {
    "`--method auto`": ("auto",),
    "`--method sat`": ("sat",),
    "`sat`, always backjumping": ("sat", False),
}
HEADER = (
    *("islands", "in all", "outside search", "in search"),
    *("propagations", "conflicts", "memory", "decided by"),
)


class Point(NamedTuple):
    """The medians over the boards of one size."""

    islands: float
    total: float
    outside: float
    in_search: float
    propagations: float
    conflicts: float
    megabytes: float


def run(settings: Settings) -> dict[str, list[Point]]:
    seeds = settings.seeds(9)
    report.heading("Growth")
    report.paragraph(
        f"Scattered Hashi, each in a fresh process: CPU time, as medians over seeds {seeds[0]} to "
        f"{seeds[-1]}. Search is the engine, the pre-checks and local search; reading, encoding "
        "and checking are outside. Memory is the peak above that of a process with the same "
        "imports and no puzzle."
    )
    curves: dict[str, list[Point]] = {method: [] for method in METHODS}
    for method, points in curves.items():
        undecided: list[str] = []
        report.table((method, *HEADER), _rows(settings, method, points, undecided))
        if undecided:
            report.paragraph(f"Gave up at {LIMIT} s, and counted so: {', '.join(undecided)}.")
    return curves


def _rows(
    settings: Settings, method: str, points: list[Point], undecided: list[str]
) -> Iterator[list[str]]:
    idle = median(processes.call("probe.solve", [])[1].megabytes for _ in range(3))
    for size in SIZES:
        name = f"{size}×{size}"
        cases = [
            Case(f"{name} #{seed}", "hashi", boards.scattered_hashi(size, seed))
            for seed in settings.seeds(9)
        ]
        point, deciders = _measure(cases, method, idle, undecided)
        points.append(point)
        yield [name, *_cells(point), deciders]
    yield [
        f"from {SIZES[0]} to {SIZES[-1]}",
        *(
            factor(b / a) if a * b > 0 else "n/a"
            for a, b in zip(points[0], points[-1], strict=True)
        ),
        "",
    ]
    if settings.corpus and (cases := settings.corpus.cases("hashi/bridgen/200x200_*")):
        point, deciders = _measure(list(settings.sample(cases)), method, idle, undecided)
        yield ["bridgen 200×200", *_cells(point), deciders]


def _measure(
    cases: list[Case], method: str, idle: float, undecided: list[str]
) -> tuple[Point, str]:
    deciders = []
    found = []
    for case in cases:
        (profile,), process = processes.call("probe.solve", [(case, LIMIT, *METHODS[method])])
        deciders.append(profile.decider)
        judge.check(case, profile.outcome, "our solver")
        if not profile.outcome.decided:
            undecided.append(case.name)
        total = profile.outcome.seconds
        found.append(
            Point(
                islands=len(grids.islands(case.text)),
                total=total,
                outside=total - profile.in_search,
                in_search=profile.in_search,
                propagations=profile.propagations,
                conflicts=profile.conflicts,
                megabytes=process.megabytes - idle,
            )
        )
    return Point(*map(median, zip(*found, strict=True))), ours.tally(deciders)


def _cells(point: Point) -> list[str]:
    return [
        f"{point.islands:,.0f}",
        *map(duration, (point.total, point.outside, point.in_search)),
        *(f"{point.propagations:,.0f}", f"{point.conflicts:,.0f}", memory(point.megabytes)),
    ]
