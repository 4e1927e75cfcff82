"""Us beside CP-SAT."""

from collections.abc import Iterator
from statistics import geometric_mean, median
from typing import NamedTuple

from benchmarks import commands, judge, ours, processes, report
from benchmarks.cases import Case, Outcome
from benchmarks.families import families
from benchmarks.report import duration, factor, memory
from benchmarks.settings import Settings

LIMIT = 10  # seconds for each puzzle
HEADER = (
    *("family", "puzzles", "our median", "CP-SAT median", "speed-up", "worst", "`--method sat`"),
    *("decided by", "our memory", "CP-SAT memory", "whole process"),
)


class Pair(NamedTuple):
    """Both sides' CPU seconds on one puzzle."""

    family: str
    ours: float
    theirs: float


def run(settings: Settings) -> list[Pair]:
    report.heading("Beside CP-SAT")
    report.paragraph(
        "CPU time from text to solution, imports excluded, in one process for each side and "
        "family, with no warm-up. Our time includes our checker; CP-SAT has one worker. The "
        "speed-up is the geometric mean of CP-SAT's time over ours. Memory is the peak of the "
        "process. `--method sat` is the speed-up of the engine alone on the plain formula. "
        "The last column is the speed-up of a fresh process, imports included, on the "
        "puzzle with the median speed-up."
    )
    pairs: list[Pair] = []
    notes: list[str] = []
    report.table(HEADER, _rows(settings, pairs, notes))
    for note in notes:
        report.paragraph(note)
    return pairs


def _rows(settings: Settings, pairs: list[Pair], notes: list[str]) -> Iterator[list[object]]:
    for family, cases in families(settings):
        mine, our_memory = _side("ours.solve", "Our solver", family, cases, notes)
        plain, _ = _side("ours.solve", "`--method sat`", family, cases, notes, "sat")
        theirs, their_memory = _side("cpsat.solve", "CP-SAT", family, cases, notes)
        found = [Pair(family, *times) for times in zip(mine, theirs, strict=True)]
        pairs += found
        ratios = [pair.theirs / pair.ours for pair in found]
        typical = cases[sorted(range(len(cases)), key=ratios.__getitem__)[len(cases) // 2]]
        yield [
            *(family, len(cases), duration(median(mine)), duration(median(theirs))),
            *(factor(geometric_mean(ratios)), factor(min(ratios))),
            factor(geometric_mean(b / a for a, b in zip(plain, theirs, strict=True))),
            ours.tally(ours.solve_and_tell(case, LIMIT).decider for case in cases),
            *(memory(our_memory), memory(their_memory), factor(_whole_process(typical))),
        ]


def _side(
    function: str, solver: str, family: str, cases: list[Case], notes: list[str], *method: str
) -> tuple[list[float], float]:
    """The seconds for each puzzle, and the peak memory."""
    outcomes: list[Outcome]
    outcomes, process = processes.call(function, [(case, LIMIT, *method) for case in cases])
    for case, outcome in zip(cases, outcomes, strict=True):
        judge.check(case, outcome, solver)
    if undecided := sum(not outcome.decided for outcome in outcomes):
        notes.append(
            f'{solver} gave up at {LIMIT} s on {undecided} of "{family}"; '
            "the time spent until then is counted."
        )
    return [outcome.seconds for outcome in outcomes], process.megabytes


def _whole_process(case: Case) -> float:
    (outcome,), theirs = processes.call("cpsat.solve", [(case, LIMIT)])
    judge.check(case, outcome, "CP-SAT")
    mine = median(commands.solve(case, LIMIT, "--no-unique")[1].cpu for _ in range(3))
    return theirs.cpu / mine
