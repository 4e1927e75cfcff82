"""How time and memory grow with the board."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from benchmarks import boards, grids, judge, processes, report
from benchmarks.cases import Case
from benchmarks.report import duration, factor, memory
from benchmarks.settings import Settings

SIZES = (60, 100, 140, 200)
LIMIT = 10
HEADER = (
    *("board", "islands", "in all", "outside search", "in search"),
    *("propagations", "conflicts", "memory"),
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


def run(settings: Settings) -> list[Point]:
    seeds = settings.seeds(5)
    report.heading("Growth")
    report.paragraph(
        f"Scattered Hashi, each in a fresh process: CPU time, as medians over seeds {seeds[0]} to "
        f"{seeds[-1]}. Search is the time inside `Engine.search`; pre-checks and local search "
        "count as outside. Memory is the peak above that of a process with the same imports "
        "and no puzzle."
    )
    points: list[Point] = []
    undecided: list[str] = []
    report.table(HEADER, _rows(settings, seeds, points, undecided))
    if undecided:
        report.paragraph(f"Gave up at {LIMIT} s, and counted so: {', '.join(undecided)}.")
    return points


def _rows(
    settings: Settings, seeds: range, points: list[Point], undecided: list[str]
) -> Iterator[list[str]]:
    idle = median(processes.call("probe.solve", [])[1].megabytes for _ in range(3))
    for size in SIZES:
        name = f"{size}×{size}"
        cases = [Case(f"{name} #{s}", "hashi", boards.scattered_hashi(size, s)) for s in seeds]
        points.append(_measure(cases, idle, undecided))
        yield [name, *_cells(points[-1])]
    yield [
        f"from {SIZES[0]} to {SIZES[-1]}",
        *(factor(b / a) if a > 0 else "n/a" for a, b in zip(points[0], points[-1], strict=True)),
    ]
    if settings.corpus and (cases := settings.corpus.cases("hashi/bridgen/200x200_*")):
        point = _measure(list(settings.sample(cases)), idle, undecided)
        yield ["bridgen 200×200, from the corpus", *_cells(point)]


def _measure(cases: list[Case], idle: float, undecided: list[str]) -> Point:
    found = []
    for case in cases:
        (profile,), process = processes.call("probe.solve", [(case, LIMIT)])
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
    return Point(*map(median, zip(*found, strict=True)))


def _cells(point: Point) -> list[str]:
    return [
        f"{point.islands:,.0f}",
        *map(duration, (point.total, point.outside, point.in_search)),
        *(f"{point.propagations:,.0f}", f"{point.conflicts:,.0f}", memory(point.megabytes)),
    ]
