"""PySAT's own programs run unchanged with our Solver in place of theirs, and give the same."""

from importlib import import_module
from unittest.mock import patch

import pytest
from pysat.formula import WCNF, CNFPlus
from strategies import random_formula

from sat import Solver

pytestmark = pytest.mark.once


def weighted(seed, heaviest=1):
    formula = WCNF()
    clauses = [clause for clause in random_formula(seed, 8) if clause]
    formula.extend(clause for clause in clauses[:8] if len(clause) > 2)
    for number, clause in enumerate(clauses[8:18]):
        formula.append(clause[:1], weight=1 + number % heaviest)
    formula.extend([[1], [-1]], weights=[1, 1])
    return formula


def rc2(program, seed, _):
    options = {"adapt": True, "exhaust": True, "minz": True, "trim": 2} if seed % 2 else {}
    with program.RC2(weighted(seed, 3), **options) as search:
        return bool(search.compute()), search.cost, search.oracle_time() >= 0


def lsu(program, seed, _):
    with program.LSU(weighted(seed)) as search:
        return search.solve(), search.cost, search.found_optimum()


def fm(program, seed, _):
    with program.FM(weighted(seed, 3), verbose=0) as search:
        return search.compute(), search.cost


def correction_sets(search):
    found = []
    for each in search.enumerate():
        search.block(each)
        found.append(sorted(each))
    return sorted(found)


def mcsls(program, seed, _):
    return correction_sets(program.MCSls(weighted(seed), use_cld=seed % 2, use_timer=True))


def lbx(program, seed, _):
    return correction_sets(program.LBX(weighted(seed), use_cld=seed % 2, use_timer=True))


def musx(program, seed, _):
    """There may be several minimal cores, so this checks the one that is found."""
    formula = weighted(seed)
    core = [formula.soft[number - 1] for number in program.MUSX(formula, verbosity=0).compute()]
    parts = [core[:k] + core[k + 1 :] for k in range(len(core) + 1)]
    return [Solver(formula.hard + part).solve() for part in parts] == [True] * len(core) + [False]


def models(program, seed, capsys):
    formula = CNFPlus()
    formula.extend([*weighted(seed).hard, list(range(1, 9))])
    program.enumerate_models(formula, "all", "g3", projection=[4, 2] * (seed % 2))
    return sorted(line for line in capsys.readouterr().out.splitlines() if "time" not in line)


@pytest.mark.parametrize("use", [rc2, lsu, fm, mcsls, lbx, musx, models])
def test_a_program_gives_the_same(use, capsys):
    program = import_module(f"pysat.examples.{use.__name__}")
    for seed in range(6):
        theirs = use(program, seed, capsys)
        with patch.object(program, "Solver", Solver):
            assert theirs and use(program, seed, capsys) == theirs
