"""DIMACS formulas for the engine's section, and the check of a model against one."""

import sys
from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from benchmarks import boards, processes
from benchmarks.settings import Settings

THRESHOLD = 4.26  # clauses for each variable, where random 3-SAT is hardest


class Formula(NamedTuple):
    family: str
    name: str
    text: str
    satisfiable: bool | None


def formulas(settings: Settings) -> Iterator[Formula]:
    for seed in settings.seeds(10):
        variables = 200 + 10 * (seed % 3)
        text = random_3sat(variables, round(THRESHOLD * variables), seed)
        yield Formula("random 3-SAT", f"{variables} variables #{seed}", text, None)
    for holes in settings.sample((8, 9)):
        yield Formula("pigeonhole", f"{holes} holes", pigeonhole(holes), False)
    for seed in settings.seeds(3):
        for kind, name, puzzle, *flags in (
            ("hashi", "100×100", boards.scattered_hashi(100, seed)),
            ("hashi", "40×40 classic", boards.scattered_hashi(40, seed, 2), "--rules", "classic"),
            ("hidato", "10×10", boards.path_hidato(10, 0.12, seed)),
            ("hidato", "16×16", boards.path_hidato(16, 0.25, seed)),
        ):
            command = [sys.executable, f"{kind}.py", "-", "--emit-cnf", *flags]
            text = processes.run(command, feed=puzzle.encode()).output.decode()
            yield Formula(f"{kind.title()} dumps", f"{kind} {name} #{seed}", text, True)
    for path, satisfiable in settings.sample(settings.corpus.formulas() if settings.corpus else []):
        text = path.read_text(encoding="latin-1").partition("\n%")[0]  # MiniSat rejects that ending
        yield Formula("SATLIB", path.name, text + "\n", satisfiable)


def random_3sat(variables: int, clauses: int, seed: int) -> str:
    random = Random(seed)
    names = range(1, variables + 1)
    drawn = [[random.choice((v, -v)) for v in random.sample(names, 3)] for _ in range(clauses)]
    return _dimacs(variables, drawn)


def pigeonhole(holes: int) -> str:
    pigeons = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    apart = [[-a, -b] for hole in zip(*pigeons, strict=True) for a, b in combinations(hole, 2)]
    return _dimacs(holes * (holes + 1), pigeons + apart)


def is_model(text: str, literals: Iterable[int]) -> bool:
    true = set(literals) - {0}
    if any(-literal in true for literal in true):
        return False
    satisfied = False
    for line in text.splitlines():
        if not line.lstrip().startswith(("c", "p")):
            for literal in map(int, line.split()):
                if not literal and not satisfied:
                    return False
                satisfied = bool(literal) and (satisfied or literal in true)
    return True


def _dimacs(variables: int, clauses: list[list[int]]) -> str:
    lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    return f"p cnf {variables} {len(clauses)}\n" + "".join(lines)
