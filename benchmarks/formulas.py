"""The formulas of the engine's section."""

import sys
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from benchmarks import boards, processes
from benchmarks.settings import Settings

THRESHOLD = 4.26  # clauses for each variable, where random 3-SAT is hardest
MAIN_FAMILIES = ("random 3-SAT", "Hidato dumps", "Numbrix dumps", "Hashi dumps")


class Formula(NamedTuple):
    family: str
    name: str
    text: str
    satisfiable: bool | None

    def clauses(self) -> list[list[int]]:
        clauses: list[list[int]] = [[]]
        for line in self.text.splitlines():
            for literal in () if line.lstrip().startswith(("c", "p")) else map(int, line.split()):
                if literal:
                    clauses[-1].append(literal)
                else:
                    clauses.append([])
        return clauses[:-1]


def formulas(settings: Settings) -> Iterator[Formula]:
    random_family, hidato, numbrix, hashi = MAIN_FAMILIES
    for seed in settings.seeds(24):
        text = random_3sat(200, round(THRESHOLD * 200), seed)
        yield Formula(random_family, f"3-SAT #{seed}", text, None)
        yield _dump(hidato, seed, "hidato", boards.path_hidato(11, 0.15, seed))
        board = boards.path_hidato(12, 0.08, seed, moves="orthogonal")
        yield _dump(numbrix, seed, "hidato", board, "--moves", "orthogonal")
        if seed % 2:
            yield _dump(hashi, seed, "hashi", boards.scattered_hashi(100, seed))
        else:
            yield _dump(
                hashi, seed, "hashi", boards.scattered_hashi(40, seed, 2), "--rules=classic"
            )
    yield Formula("pigeonhole", "8 holes", pigeonhole(8), False)
    for path, satisfiable in settings.sample(settings.corpus.formulas() if settings.corpus else []):
        text = path.read_text(encoding="latin-1").partition("\n%")[0]
        yield Formula("SATLIB", path.name, text + "\n", satisfiable)


def _dump(family: str, seed: int, kind: str, puzzle: str, *flags: str) -> Formula:
    command = [sys.executable, f"{kind}.py", "-", "--emit-cnf", *flags]
    text = processes.run(command, feed=puzzle.encode()).output.decode()
    return Formula(family, f"{family} #{seed}", text, True)


def random_3sat(variables: int, clauses: int, seed: int) -> str:
    random = Random(seed)
    names = range(1, variables + 1)
    drawn = [[random.choice((v, -v)) for v in random.sample(names, 3)] for _ in range(clauses)]
    return _dimacs(variables, drawn)


def pigeonhole(holes: int) -> str:
    pigeons = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    apart = [[-a, -b] for hole in zip(*pigeons, strict=True) for a, b in combinations(hole, 2)]
    return _dimacs(holes * (holes + 1), pigeons + apart)


def _dimacs(variables: int, clauses: list[list[int]]) -> str:
    lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    return f"p cnf {variables} {len(clauses)}\n" + "".join(lines)
