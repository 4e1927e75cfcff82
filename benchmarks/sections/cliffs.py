"""The boards on which a plain encoding stalls."""

from collections.abc import Iterator
from itertools import product
from statistics import median
from typing import Any

from benchmarks import boards, commands, cpsat, judge, ours, report
from benchmarks.cases import Case, Outcome
from benchmarks.report import duration, memory
from benchmarks.settings import Settings

LIMIT = 5
FILE_LIMIT = 60
SECOND_OPINION = 3  # seconds that CP-SAT has to confirm that there is no solution
HASHI_MAKERS = {"scattered": boards.scattered_hashi, "lattice": boards.lattice_hashi}
HIDATO_SHAPES = {
    "king": ((15, 0.1), (20, 0.1), (30, 0.3), (50, 0.3)),
    "orthogonal": ((15, 0.06), (20, 0.1), (30, 0.15)),
    "hex": ((20, 0.1),),
}
HOLED_CLUES = {
    "the ends": (0, True),
    "the ends and 3 clues": (3, True),
    "3 clues and no end": (3, False),
}
HEADER = ("boards", "decided", "median", "worst", "decided by", "no solution", "confirmed")


def run(settings: Settings) -> None:
    seeds = settings.seeds(20)
    report.heading("Cliffs")
    report.paragraph(
        f"CPU time from text to verdict on seeds {seeds[0]} to {seeds[-1]}, with a limit of "
        f"{LIMIT} s of wall time each. A verdict of no solution is confirmed by an odd total of "
        f"the clues, or by CP-SAT within {SECOND_OPINION:g} s."
    )
    report.table(HEADER, (_row(name, cases) for name, cases in _kinds(settings, seeds)))
    if settings.corpus:
        report.paragraph(
            "The corpus's cliffs, each as a whole process with default flags but for its rules, "
            f"so Hidato includes the quick check for a second solution. "
            f"The limit is {FILE_LIMIT} s."
        )
        files = settings.sample(settings.corpus.cases("*/cliffs/*"))
        report.table(("file", "verdict", "CPU time", "memory"), map(_file_row, files))


def _kinds(settings: Settings, seeds: range) -> Iterator[tuple[str, dict[str, Case]]]:
    for (style, make), size, typos in product(HASHI_MAKERS.items(), (40, 100), (1, 2)):
        name = f"Hashi {size}×{size}, {style}, {('one typo', 'two typos')[typos - 1]}"
        texts = {str(s): boards.with_typos(make(size, s), typos, s) for s in seeds}
        yield name, _cases(name, "hashi", texts, solvable=None)
    for size, no_loops in (140, False), (70, True):
        name = f"Hashi {size}×{size}, lattice, classic{', no loops' * no_loops}"
        texts = {str(s): boards.tree_hashi(size, s) for s in seeds}
        yield name, _cases(name, "hashi", texts, classic=True, no_loops=no_loops)
    for moves, shapes in HIDATO_SHAPES.items():
        for size, share in shapes:
            name = f"Hidato {size}×{size}, {moves}, {share:.0%} clues"
            texts = {str(s): boards.path_hidato(size, share, s, s % 2 == 1, moves) for s in seeds}
            yield name, _cases(name, "hidato", texts, moves=moves)
    for moves, (words, clues) in product(("orthogonal", "hex"), HOLED_CLUES.items()):
        name = f"Hidato 20×20, {moves}, 5 to 25% holes, {words}"
        texts = {str(s): boards.holed_hidato(20, (s % 5 + 1) / 20, s, moves, *clues) for s in seeds}
        yield name, _cases(name, "hidato", texts, moves=moves)
    sizes = settings.sample(range(50, 1, -1))
    name = f"Hidato, empty, {sizes[-1]}×{sizes[-1]} to {sizes[0]}×{sizes[0]}"
    texts = {f"{size}×{size}": boards.empty_hidato(size) for size in sizes}
    yield name, _cases(name, "hidato", texts)


def _cases(name: str, kind: str, texts: dict[str, str], **rules: Any) -> dict[str, Case]:
    return {k: Case(f"{name} #{k}", kind, text, **rules) for k, text in texts.items()}


def _row(name: str, cases: dict[str, Case]) -> list[object]:
    outcomes = {label: ours.solve_and_tell(case, LIMIT) for label, case in cases.items()}
    for label, outcome in outcomes.items():
        judge.check(cases[label], outcome, "our solver")
    seconds = {label: outcome.seconds for label, outcome in outcomes.items()}
    decided = [label for label, outcome in outcomes.items() if outcome.decided]
    refuted = [label for label in decided if outcomes[label].solution is None]
    confirmed = sum(_confirm(cases[label], outcomes[label]) for label in refuted)
    return [
        *(name, f"{len(decided)} of {len(cases)}"),
        *(duration(median(seconds.values())), duration(max(seconds.values()))),
        ours.tally(outcome.decider for outcome in outcomes.values()),
        *(len(refuted), confirmed),
    ]


def _confirm(case: Case, refutation: Outcome) -> bool:
    opinion = cpsat.solve(case, SECOND_OPINION, thorough=True)
    judge.check(case, opinion, "CP-SAT")
    if opinion.solution is not None:
        judge.check(case._replace(solvable=True), refutation, "our solver")
    return opinion.decided


def _file_row(case: Case) -> list[str]:
    outcome, process = commands.solve(case, FILE_LIMIT)
    verdict = "solved" if outcome.solution is not None else "no solution"
    verdict = verdict if outcome.decided else "gave up"
    return [f"`{case.name}`", verdict, duration(process.cpu), memory(process.megabytes)]
