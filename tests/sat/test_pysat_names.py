"""A script written for PySAT does the same with our Solver."""

import threading

import pytest
from oracles import all_models
from pysat.solvers import Glucose4
from support import pigeonhole

from sat import Solver

CHAIN = [[-1, 2], [-2, 3], [-3, -4, 5], [4, 5, 6]]


def propagating(solver):
    return [solver.propagate(assumptions=[1, 4])[0], solver.propagate(assumptions=[1, -3])[0]]


def enumerating(solver):
    return sorted(solver.enum_models(assumptions=[1])), solver.solve([1]), solver.solve()


def asking_the_status(solver):
    return solver.get_status(), solver.solve(), solver.get_status(), solver.solve([1, -3])


def adding(solver):
    sizes = solver.nof_vars(), solver.nof_clauses()
    return sizes, solver.add_clause([1], no_return=False), solver.add_clause([-3], no_return=False)


def spending_a_budget(solver):
    solver.append_formula([[v + 6 if v > 0 else v - 6 for v in c] for c in pigeonhole(9)])
    solver.conf_budget(20)
    return solver.solve_limited(), solver.get_status()


def asking_for_cores(solver):
    cores = [solver.get_core(), solver.solve([1, -3]), sorted(solver.get_core())]
    solver.append_formula([[1], [-3]])
    return [*cores, solver.solve([4]), solver.get_core(), solver.solve(), solver.get_core()]


@pytest.mark.parametrize(
    "script",
    [propagating, enumerating, asking_the_status, adding, spending_a_budget, asking_for_cores],
)
def test_a_script_gives_the_same(script):
    with Solver(name="g4", bootstrap_with=CHAIN) as ours, Glucose4(bootstrap_with=CHAIN) as theirs:
        assert script(ours) == script(theirs)


def test_propagate_lists_what_follows_and_leaves_nothing_behind():
    solver = Solver(CHAIN)
    assert solver.propagate([1, 4]) == (True, [1, 2, 3, 4, 5])
    assert sorted(map(tuple, solver.enum_models())) == sorted(all_models(6, CHAIN))


def test_another_thread_can_interrupt():
    solver = Solver([*clause, 1000] for clause in pigeonhole(14))
    threading.Timer(0.01, solver.interrupt).start()
    assert solver.solve_limited([-1000], expect_interrupt=True) is None
    solver.clear_interrupt()
    assert solver.solve_limited([1000])


def test_each_line_of_a_proof_follows_by_propagation():
    solver, checker = Solver(pigeonhole(4), with_proof=True), Glucose4(pigeonhole(4))
    assert not solver.solve()
    *lemmas, last = solver.get_proof()
    assert (bool(lemmas), last) == (True, "0")
    for lemma in lemmas:
        clause = [int(word) for word in lemma.split()[:-1]]
        assert not checker.propagate(assumptions=[-literal for literal in clause])[0]
        checker.add_clause(clause)


def test_a_deleted_solver_says_so():
    solver = Solver(CHAIN)
    solver.delete()
    with pytest.raises(ValueError, match="deleted"):
        solver.solve()


def test_the_clauses_come_first_or_second_or_by_name():
    for solver in (
        Solver(CHAIN),
        Solver(CHAIN, name="g4"),
        Solver("g4", CHAIN),
        Solver("g4", CHAIN, True),
        Solver("g4", bootstrap_with=CHAIN, use_timer=True, incr=True),
        Solver(bootstrap_with=iter(CHAIN), with_proof=True),
    ):
        assert solver.nof_clauses() == len(CHAIN)


def test_an_interrupt_before_the_search_stops_only_a_limited_one():
    solver = Solver(CHAIN)
    solver.interrupt()
    assert (solver.solve_limited(), solver.get_status(), solver.solve()) == (None, None, True)


def test_a_budget_of_propagations_stops_the_search_and_its_time_is_kept():
    solver = Solver(pigeonhole(9))
    for _ in range(2):
        solver.prop_budget(500)
        assert solver.solve_limited() is None
    assert 1000 <= solver.accum_stats()["propagations"] < 2000
    assert 0 <= solver.time() <= solver.time_accum()
