"""The CDCL engine, against brute force and against PySAT."""

import doctest
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_models, satisfies
from pysat.solvers import Minisat22
from support import ROOT, capture, environment, loaded_engine, pigeonhole

import sat.solver
from sat import Solver
from sat.constants import MAX_VARIABLE, UNKNOWN, UNSATISFIABLE

FEW = 7  # variables, for brute force


def random_literals(random, variables, size):
    return [random.choice((-1, 1)) * variable for variable in random.sample(variables, size)]


def random_3_sat(random, variables, ratio):
    return [random_literals(random, variables, 3) for _ in range(int(ratio * len(variables)))]


def pysat_satisfiable(clauses, assumptions):
    with Minisat22(bootstrap_with=clauses) as reference:
        return reference.solve(assumptions=assumptions)


def brute_force_satisfiable(clauses, assumptions):
    return bool(all_models(FEW, clauses + [[literal] for literal in assumptions]))


class Audited:
    """Our solver, with each verdict, model and core checked against a reference."""

    def __init__(self, satisfiable=pysat_satisfiable):
        self.solver = Solver()
        self.satisfiable = satisfiable
        self.clauses = []
        self.verdicts = []

    def add(self, *clauses):
        for clause in clauses:
            self.solver.add_clause(clause)
            self.clauses.append(clause)

    def at_most_one(self, literals):
        self.solver.add_at_most_one(literals)
        self.clauses += [[-a, -b] for a, b in combinations(literals, 2)]

    def phases(self, literals):
        self.solver.set_phases(literals)

    def solve(self, assumptions=(), conflicts=None):
        solver = self.solver
        verdict = solver.solve_limited(assumptions, conflicts=conflicts)
        model, core = solver.get_model(), solver.get_core()
        if verdict is None:
            assert conflicts is not None
            assert (model, core) == (None, None)
        elif verdict:
            assert core is None
            assert list(map(abs, model)) == list(range(1, solver.nof_vars() + 1))
            assert satisfies(model, self.clauses + [[literal] for literal in assumptions])
        else:
            assert model is None and core != []
            core = core or []
            assert set(core) <= set(assumptions)
            assert not self.satisfiable(self.clauses, core)
        self.verdicts.append(verdict)
        return verdict

    def random_call(self, random, variables):
        """One call between solves, or a solve."""
        call = random.randrange(8)
        if call == 0:
            self.add(*random_3_sat(random, variables, 2 / len(variables)))
        elif call == 1:
            self.at_most_one(random_literals(random, variables, random.randint(2, 3)))
        elif call == 2:
            self.phases(random_literals(random, variables, len(variables) // 2))
        else:
            assumptions = random_literals(random, variables, random.randint(0, 6))
            if self.solve(assumptions, random.choice((None, None, None, 5, 200))) and call == 3:
                self.add([-literal for literal in random.sample(self.solver.get_model(), 12)])


literals = st.sampled_from([sign * v for v in range(1, FEW + 1) for sign in (1, -1)])
calls = st.one_of(
    st.tuples(st.just("add"), st.lists(literals, min_size=2, max_size=4)),
    st.tuples(st.just("add"), st.lists(literals, min_size=1, max_size=3)),
    st.tuples(st.just("at_most_one"), st.lists(literals, max_size=5, unique_by=abs)),
    st.tuples(st.just("phases"), st.lists(literals, max_size=FEW)),
    st.tuples(st.just("solve"), st.lists(literals, max_size=5), st.sampled_from([None, 0, 1])),
)


@settings(max_examples=200)
@given(st.lists(calls, min_size=8, max_size=40))
def test_any_sequence_of_calls_agrees_with_brute_force(sequence):
    audited = Audited(brute_force_satisfiable)
    for method, *arguments in sequence:
        getattr(audited, method)(*arguments)
    assert audited.solve() == brute_force_satisfiable(audited.clauses, [])


@pytest.mark.parametrize("seed", range(4))
def test_blocking_each_model_in_turn_finds_them_all(seed):
    random, variables = Random(seed), range(1, 11)
    audited = Audited()
    audited.add(*random_3_sat(random, variables, 1.5), [10, -10])
    audited.at_most_one(random_literals(random, variables, 3))
    expected, found = all_models(10, audited.clauses), []
    while audited.solve():
        found.append(tuple(audited.solver.get_model()))
        audited.add([-literal for literal in found[-1]])
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize("seed", range(20))
def test_growing_formulas_agree_with_pysat(seed):
    random, audited = Random(seed), Audited()
    for top in range(20, 70, 10):
        variables = range(1, top)
        audited.add(*random_3_sat(random, variables, 32 / top))
        for _ in range(25):
            audited.random_call(random, variables)
    assert audited.solve() == pysat_satisfiable(audited.clauses, [])


def long_session(seed):
    """Incremental calls near the threshold, until the engine has reduced several times."""
    random, audited, variables = Random(seed), Audited(), range(1, 171)
    audited.add(*random_3_sat(random, variables, 3.8))
    for _ in range(2000):
        audited.random_call(random, variables)
        if audited.solver.accum_stats()["reductions"] >= 2 and False in audited.verdicts:
            break
    return audited


@pytest.mark.parametrize("seed", range(2))
def test_sessions_long_enough_to_restart_and_reduce_agree_with_pysat(seed):
    audited = long_session(seed)
    stats = audited.solver.accum_stats()
    assert stats["restarts"] >= 2
    assert stats["reductions"] >= 2
    assert set(audited.verdicts) == {True, False, None}


def deep_session(seed):
    """Hard parts scattered among free variables, so that a backjump would cross many levels."""
    random, audited, top = Random(seed), Audited(), 6000
    scattered = random.sample(range(1, top), 240)
    planted = random_literals(random, scattered, len(scattered))  # keeps the start satisfiable
    audited.add([top, -top])
    for start in range(0, len(scattered), 40):
        part = scattered[start : start + 40]
        clauses = random_3_sat(random, part, 3.6)
        clauses += [random_literals(random, part, 2) for _ in range(6)]
        audited.add(*(clause for clause in clauses if satisfies(planted, [clause])))
        audited.at_most_one([-each for each in random.sample(planted, 4)])
    links = random_3_sat(random, scattered, 0.2)
    audited.add(*(clause for clause in links if satisfies(planted, [clause])))
    audited.solve()
    for _ in range(12):
        audited.random_call(random, scattered)
        # Assumptions come first however active the hard parts are, so the levels stay far apart.
        spread = random_literals(random, range(1, top), 250) + random_literals(random, scattered, 9)
        audited.solve(random.sample(spread, len(spread)))
    return audited


@pytest.mark.parametrize("seed", range(12))
def test_searches_hundreds_of_levels_deep_agree_with_pysat(seed):
    audited = deep_session(seed)
    assert audited.solve() == pysat_satisfiable(audited.clauses, [])
    assert {True, False} <= set(audited.verdicts)
    assert audited.solver.accum_stats()["conflicts"] > 10


def test_a_long_backjump_keeps_the_unrelated_decisions():
    """Every 300th variable starts a conflict with the first, which a backjump would undo."""
    audited, top = Audited(), 6000
    for variable in range(300, top, 300):
        audited.add([1, variable, variable + 1], [1, variable, -variable - 1])
    audited.add([top, -top])
    assert audited.solve([-1])
    stats = audited.solver.accum_stats()
    assert stats["conflicts"] >= 10
    assert stats["decisions"] < 2 * top


@pytest.mark.once
def test_reduction_frees_memory(compiled):
    engine = loaded_engine(pigeonhole(12))
    sizes = []
    engine.observer = lambda step, literals, _: step == "learn" and sizes.append(len(literals))
    while engine.reductions < 40:
        assert engine.search(100_000) == UNKNOWN
    assert engine.arena_capacity < sum(sizes) / 2


def test_the_size_of_the_slices_does_not_change_the_search():
    counters = []
    for work in (1, 997, 10**9):
        engine = loaded_engine(pigeonhole(6))
        while (status := engine.search(work)) == UNKNOWN:
            pass
        assert status == UNSATISFIABLE
        counters.append(engine.counters())
    assert counters[0] == counters[1] == counters[2]


def fingerprint():
    sessions = [long_session(2), deep_session(0), deep_session(1)]
    return [
        [each.verdicts, each.solver.accum_stats(), each.solver.get_model()] for each in sessions
    ]


@pytest.mark.once
def test_both_back_ends_make_the_same_search(compiled, request):
    script = (
        "import json, test_solver; from sat.support import backend\n"
        "print(json.dumps([backend.BACKEND, test_solver.fingerprint()]))"
    )
    env = environment(HASHI_HIDATO_BACKEND="python", PYTHONPATH=f"{ROOT}{os.pathsep}{ROOT}/tests")
    result = capture([sys.executable, "-c", script], cwd=request.path.parent, env=env)
    assert json.loads(result.stdout) == ["python", fingerprint()]


def test_nothing_to_solve_is_satisfiable():
    with Solver() as solver:
        assert (solver.get_model(), solver.get_core()) == (None, None)
        assert solver.solve()
        assert solver.get_model() == []


def test_the_empty_clause_is_final_and_blames_no_assumption():
    solver = Solver([[1, 2], []])
    solver.add_clause([3])
    assert not solver.solve([1])
    assert solver.get_core() is None


def test_a_core_leaves_out_unrelated_assumptions():
    solver = Solver([[-1, 2], [-2, -3]])
    assert not solver.solve([4, 1, 5, 3, 6])
    assert sorted(solver.get_core()) == [1, 3]
    assert solver.solve()


def test_phases_choose_the_model():
    solver = Solver([[1, 2, 3, 4]])
    for phases in ([1, -2, 3, -4], [-1, 2, 3, 4]):
        solver.set_phases(phases)
        assert solver.solve()
        assert solver.get_model() == phases


@pytest.mark.parametrize("budget", [{"conflicts": 50}, {"timeout": 0}])
def test_a_spent_budget_gives_no_verdict_and_leaves_the_solver_usable(budget):
    solver = Solver([*clause, 1000] for clause in pigeonhole(12))
    assert solver.solve_limited([-1000], **budget) is None
    assert solver.solve([1000])


@pytest.mark.parametrize("method", ["add_clause", "add_at_most_one", "set_phases", "solve"])
@pytest.mark.parametrize(
    ("literal", "error"),
    [
        (0, ValueError),
        (MAX_VARIABLE + 1, ValueError),
        (-(2**70), ValueError),
        (1.5, TypeError),
        ("1", TypeError),
    ],
)
def test_a_bad_literal_is_refused_and_changes_nothing(method, literal, error):
    solver = Solver([[1]])
    with pytest.raises(error):
        getattr(solver, method)([-1, literal])
    assert solver.solve()
    assert solver.get_model() == [1]


def test_at_most_one_refuses_a_repeated_variable():
    with pytest.raises(ValueError, match="twice"):
        Solver().add_at_most_one([1, 2, -1])


def test_the_example_in_the_docstring():
    failed, attempted = doctest.testmod(sat.solver)
    assert attempted
    assert not failed


def test_threads_may_share_a_solver():
    solver = Solver(pigeonhole(6)[1:])

    def grow_and_solve(start):
        for variable in range(start, start + 2_000, 100):
            solver.add_clause([variable, variable + 1, -1])
            assert solver.solve([-variable])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(grow_and_solve, range(100, 140, 10)))
    assert solver.nof_clauses() == len(pigeonhole(6)) - 1 + 80
