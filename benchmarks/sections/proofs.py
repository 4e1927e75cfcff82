"""Where people wait longest: Hidato with no spare clue, and a huge Hashi with no rules named."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean, median
from time import process_time
from typing import Any

import hashi
import hidato
from benchmarks import boards, processes, report
from benchmarks.cases import Failure
from benchmarks.formulas import Formula
from benchmarks.report import duration, factor
from benchmarks.sections.engine import PEERS, in_a_process
from benchmarks.settings import Settings

LIMIT = 20  # seconds
MOVES = ("king", "hex", "orthogonal")
HEADER = (
    *("boards", "count", "median proof", "over a peer that only refutes", "worst"),
    *("over a peer that also solves", "worst"),
    *("over `--method sat`", "worst", "median `explain`", "worst"),
)


def run(settings: Settings) -> None:
    report.heading("Hard proofs")
    report.paragraph(
        "CPU time on Hidato from `generate --difficulty hard` and then `minimise`, less any that "
        f"takes over {LIMIT} s to make. The proof is the whole of `is_unique`: encoding, finding "
        "the solution and refuting a second. The peer is the faster of MiniSat and CaDiCaL. It "
        "only refutes the dump of `--emit-cnf --unique`; or it solves that of `--emit-cnf`, blocks "
        "the model and refutes the rest. Ratios are geometric means."
    )
    report.table(HEADER, _rows(settings))
    text = boards.lattice_hashi(99 if settings.quick else 499, settings.first_seed)
    unnamed, named = (
        min(_seconds(partial(hashi.solve, hashi.read(text, rules=rules))) for _ in range(3))
        for rules in (None, "assignment")
    )
    report.paragraph(
        f"A large Hashi lattice with no rules named takes {factor(unnamed / named)} its time under "
        f"`--rules assignment`, which is {duration(named)}."
    )


def _rows(settings: Settings) -> Iterator[list[object]]:
    every: list[list[float]] = []
    for size, count in (15, 4), (20, 0 if settings.quick else 3):
        for moves in MOVES:
            made = (_made(size, seed, moves) for seed in settings.seeds(count) if count)
            if figures := [_measured(puzzle) for puzzle in made if puzzle]:
                every += figures
                yield _row(f"{size}×{size}, {moves}", figures)
    yield _row("all", every)


def _made(size: int, seed: int, moves: str) -> Any:
    try:
        return boards.minimal_hidato(size, seed, moves, LIMIT)
    except hidato.GaveUp:
        return None


def _measured(puzzle: Any) -> list[float]:
    ours, alone = (_seconds(partial(hidato.is_unique, puzzle, method=m)) for m in ("auto", "sat"))
    rivals = _faster_peer(puzzle, "--unique"), _faster_peer(puzzle), alone
    return [ours, *(ours / each for each in rivals), _seconds(partial(hidato.explain, puzzle))]


def _faster_peer(puzzle: Any, *flags: str) -> float:
    """Without --unique, the dump does not rule the solution out, so the peer must find it first."""
    command = [sys.executable, "hidato.py", "-", "--emit-cnf", *flags]
    dump = processes.run(command, feed=str(puzzle).encode()).output.decode()
    clauses = Formula("", "", dump, False).clauses()
    peers = PEERS["MiniSat 2.2"], PEERS["CaDiCaL 3"]
    races = [in_a_process(peer, clauses, second=not flags) for peer in peers]
    if any(model for _, model in races):
        raise Failure(f"a peer found a second solution of\n{puzzle}")
    return min(seconds for seconds, _ in races)


def _seconds(task: Callable[..., object]) -> float:
    start = process_time()
    try:
        if not task(timeout=LIMIT):
            raise Failure("a puzzle with one solution got another verdict")
    except hidato.GaveUp:
        return LIMIT
    return process_time() - start


def _row(name: str, figures: list[list[float]]) -> list[object]:
    proofs, *over, explained = zip(*figures, strict=True)
    ratios = (factor(f(each)) for each in over for f in (geometric_mean, max))
    explaining = map(duration, (median(explained), max(explained)))
    return [name, len(figures), duration(median(proofs)), *ratios, *explaining]
