"""`python -m sat --count`, against brute force and another counter."""

import re
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_models
from pyganak import Counter
from pysat.formula import CNF
from strategies import METHODS, SEEDS
from support import EXAMPLES, dimacs, pigeonhole, run

import hashi
from sat import Formula, at_most_one, cardinality
from sat.dimacs import ClauseList
from sat.errors import DimacsError
from sat.methods import Method
from sat.scanner import Scanner


def three_sat(seed, variables, size):
    random = Random(seed)
    picks = (random.sample(range(1, variables + 1), 3) for _ in range(size))
    return [[random.choice((-1, 1)) * variable for variable in pick] for pick in picks]


def projected_count(engine, variables, clauses, shown):
    engine.new_variables(variables, None)
    for clause in clauses:
        engine.clause(clause)
    engine.project(shown)
    while not engine.count_models(7, 10**9):
        pass
    return engine.models


def ganak(variables, clauses, shown):
    counter = Counter()
    counter.new_vars(variables)
    counter.add_clauses(clauses)
    counter.set_sampling_set(shown)
    return counter.count()


@given(SEEDS, st.integers(0, 45), st.sets(st.integers(1, 9)), METHODS)
def test_a_projected_count_is_that_of_brute_force(seed, size, shown, method):
    clauses = three_sat(seed, 9, size)
    engine = Method(method["method"], method.get("without", ()), method["seed"]).engine()
    expected = {tuple(model[v - 1] for v in shown) for model in all_models(9, clauses)}
    assert projected_count(engine, 9, clauses, shown) == len(expected)


@pytest.mark.parametrize("seed", range(6))
def test_a_count_through_short_jumps_and_restarts_is_ganaks(seed):
    clauses, shown = three_sat(seed, 45, 150), Random(seed).sample(range(1, 46), 11)
    engine = Method().engine()
    engine.long_jump, engine.next_restart, engine.limit = seed % 2, 3, 2
    assert projected_count(engine, 45, clauses, shown) == ganak(45, clauses, shown) > 0


@pytest.mark.once
@pytest.mark.parametrize(
    ("sums", "groups"), zip([*cardinality.ENCODINGS, None], at_most_one.ENCODINGS, strict=True)
)
def test_a_dump_counts_the_same_here_and_in_ganak(sums, groups):
    formula = Formula(cardinality=sums, at_most_one=groups)
    variables = [formula.new_variable() for _ in range(17)]
    formula.add_at_most(variables[:9], 1)
    formula.add_exactly(variables[9:], 3)
    result = run("sat", "--count", stdin=formula.dimacs())
    assert (result.returncode, result.stdout) == (10, f"s mc {10 * comb(8, 3)}\n")
    assert ganak(formula.variable_count, formula.clauses, variables) == 10 * comb(8, 3)


@pytest.mark.once
def test_a_classic_hashis_dump_counts_its_solutions_over_the_bridges():
    path = EXAMPLES / "hashi_draft.txt"
    dump = run("hashi", path, "--emit-cnf").stdout
    shown = re.findall(r"c variable (\d+): at least", dump)
    formula, expected = CNF(from_string=dump), hashi.count(path.read_text())
    assert ganak(formula.nv, formula.clauses, list(map(int, shown))) == expected > 1
    result = run("sat", "--count", stdin=f"{dump}c p show {' '.join(shown)} 0\n")
    assert result.stdout == f"s mc {expected}\n"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("p cnf 3 1\n1 2 0\n", 6),
        ("c p show 1 0\np cnf 3 1\n1 2 0\n", 2),
        ("p cnf 3 1\r\nc ind 1 0\r\n1 2 0\r\nc  p show\t2 1 0", 3),
        ("p cnf 3 1\nc p show 0\n1 2 0\n", 1),
        ("p cnf 3 1\nc independent of 1 0\n1 2 0\n", 6),
        ("c ind 1 4 0\n1 0\n", 2),
        ("p cnf 3 2\nc p show 2 0\n1 0 -1 0\n", 0),
    ],
)
def test_the_count_is_over_the_shown_variables(text, count):
    result = run("sat", "--count", stdin=text)
    assert (result.returncode, result.stdout) == (10 if count else 20, f"s mc {count}\n")


@pytest.mark.parametrize(
    "line", ["c ind 1 2", "c ind", "c p show -1 0", "c ind 1 0 2 0", "c ind x 0"]
)
def test_a_bad_list_of_variables_is_refused_only_when_it_matters(line):
    text = f"p cnf 2 1\n{line}\n1 2 0\n".encode()
    Scanner(ClauseList()).feed(text)
    with pytest.raises(DimacsError, match=r"line 2: .*to count over"):
        Scanner(ClauseList(), reads_shown=True).feed(text)


@pytest.mark.parametrize("text", ["p cnf 200 0\n", dimacs(pigeonhole(20))], ids=["many", "hard"])
def test_a_count_that_runs_out_of_time_claims_no_total(text):
    result = run("sat", "--count", "--timeout", 0.05, stdin=text)
    assert (result.returncode, result.stdout) == (0, "s UNKNOWN\n")
    assert "it is at least" in result.stderr


def test_cdcl_is_another_name_for_sat():
    assert vars(Method("cdcl")) == vars(Method("sat"))
    assert run("hashi", "--method", "cdcl", stdin="1.1").stdout == "1-1\n"
