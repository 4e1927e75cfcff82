"""Corners of the engine that random formulas seldom reach."""

from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
from oracles import satisfies
from support import loaded_engine, pigeonhole
from test_solver import Audited, pysat_satisfiable, random_3_sat, random_literals

from sat import Solver, vsids
from sat import __main__ as command
from sat.constants import SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.engine import Engine
from sat.enumeration import signed_literals
from sat.support import backend
from sat.support.flat import Flat


@pytest.mark.parametrize("length", [3, 150, 1500])
def test_a_learnt_clause_keeps_a_literal_whose_reasons_are_too_deep_to_follow(length):
    """1 forces 2 and, by a chain, `end`. These clash with 3, but 2 alone does not."""
    end = 5 + length
    chain = [[-a, b] for a, b in pairwise([1, *range(5, end + 1)])]
    solver = Solver([[-1, 2], *chain, [-2, -end, -3, 4], [-2, -end, -3, -4]])
    assert not solver.solve([1, 3])
    assert sorted(solver.get_core()) == [1, 3]
    assert solver.solve([2, 3])


def test_at_most_one_heeds_the_literals_that_are_true_already():
    one, two = Solver([[2]]), Solver([[1], [2]])
    for solver in one, two:
        solver.add_at_most_one([1, 2, 3])
    assert list(one.enum_models()) == [[-1, 2, -3]]
    assert not two.solve()


@pytest.mark.parametrize("chosen", [1, 2, 3])
def test_one_literal_of_an_at_most_one_propagates_to_all_the_others(chosen):
    solver = Solver()
    solver.add_at_most_one([1, 2, 3])
    is_consistent, assigned = solver.propagate([chosen])
    assert is_consistent
    assert sorted(assigned, key=abs) == [v if v == chosen else -v for v in (1, 2, 3)]


def test_hundreds_of_at_most_ones_all_hold():
    solver, starts = Solver(), range(1, 1200, 3)
    for start in starts:
        solver.add_at_most_one([start, start + 1, start + 2])
    assert solver.solve(starts)
    assert [literal for literal in solver.get_model() if literal > 0] == list(starts)
    assert not solver.solve([starts[-1], starts[-1] + 2])


def test_a_clause_may_repeat_a_literal_more_often_than_there_are_variables():
    assert sorted(Solver([[1, 2] * 50, [-1] * 50]).enum_models()) == [[-1, 2]]


def test_propagation_lists_nothing_from_the_root_and_stops_at_a_conflict():
    solver = Solver([[5], [-1, 2], [-1, -2], [-3, 4]])
    assert solver.propagate([3]) == (True, [3, 4])
    assert not solver.propagate([1, 3])[0]
    assert solver.propagate([3, 4, 5]) == (True, [3, 4])
    assert Solver([[1, 2], []]).propagate([1]) == (False, [])


def test_a_learnt_binary_clause_of_high_variables_holds():
    solver = Solver([[5000, 5001, 1], [5000, 5001, -1]])
    assert not solver.solve([-5000, -5001])
    assert solver.propagate([-5000]) == (True, [-5000, 5001])


def test_new_variables_follow_the_old():
    engine = Engine()
    assert [engine.new_variables(count, None) for count in (3, 1, 40, 2)] == [1, 4, 5, 45]


@pytest.mark.parametrize("start", ["phases", "model"])
def test_a_search_may_restart_after_it_was_given_phases_or_found_a_model(start):
    engine = loaded_engine([[*clause, 31] for clause in pigeonhole(5)])
    if start == "phases":
        engine.set_phases([1, 2])
    else:
        engine.assume([31])
        assert engine.search(10**9) == SATISFIABLE
    engine.next_restart = 1
    engine.assume([-31])
    assert engine.search(10**9) == UNSATISFIABLE
    assert engine.core() == [-31]
    assert engine.counters()["restarts"] > 0


@pytest.mark.parametrize("seed", range(8))
def test_chronological_backtracking_and_early_reductions_agree_with_pysat(seed):
    random, variables = Random(seed), range(1, 41)
    clauses = random_3_sat(random, variables, 3.6)
    engine = loaded_engine(clauses)
    engine.long_jump = 0
    for _ in range(25):
        assumptions = random_literals(random, variables, random.randrange(6))
        engine.assume(assumptions)
        while (status := engine.search(20)) == UNKNOWN:
            engine.limit = 3 - engine.clause_count // 4  # so that some clauses are reasons
        if status == SATISFIABLE:
            model = signed_literals(engine.snapshot(engine.decision_level))
            assert satisfies(model, clauses + [[literal] for literal in assumptions])
        else:
            assert set(engine.core()) <= set(assumptions)
            assert not pysat_satisfiable(clauses, engine.core())
    assert engine.counters()["reductions"] > 0


@pytest.mark.skipif(backend.BACKEND == "native", reason="it is hidden in C")
@pytest.mark.parametrize("junk", [1, 3])
def test_no_verdict_rests_on_the_new_items_of_a_grown_buffer(monkeypatch, junk):
    """They are zero when interpreted, but whatever the memory held when compiled."""

    def resized(_, buffer, size):
        buffer[size:] = [junk] * (size - len(buffer))
        return buffer

    for name in "resized_ints", "resized_tiny_ints", "resized_floats":
        monkeypatch.setattr(Flat, name, resized)
    random, audited = Random(junk), Audited()
    for top in range(20, 60, 10):
        audited.add(*random_3_sat(random, range(1, top), 32 / top))
        for _ in range(25):
            audited.random_call(random, range(1, top))
    assert {True, False} <= set(audited.verdicts)


def test_a_long_encoding_is_polled_now_and_then():
    engine, polled_at = Engine(), []
    engine.poll = lambda: polled_at.append(engine.clause_count)
    engine.new_variables(2, None)
    for _ in range(9000):
        engine.clause([1, 2])
    assert polled_at == [4096, 8192]
    assert Solver([[1, 2]] * 5000).solve()


def guarded_pigeons():
    """Unsatisfiable just if 31 is false."""
    return Solver([*clause, 31] for clause in pigeonhole(5))


def test_a_search_without_a_limit_goes_on_over_many_slices(monkeypatch):
    monkeypatch.setattr("sat.solver.SLICE", 1)
    assert guarded_pigeons().solve() is True
    assert guarded_pigeons().solve_limited() is True
    assert guarded_pigeons().solve_limited([-31], conflicts=10**6, timeout=10**6) is False
    assert guarded_pigeons().solve_limited(timeout=0) is None


def test_an_interrupt_lasts_until_it_is_cleared(monkeypatch):
    monkeypatch.setattr("sat.solver.SLICE", 1)
    solver = guarded_pigeons()
    solver.interrupt()
    assert solver.solve_limited([-31]) is None
    solver.clear_interrupt()
    assert solver.solve_limited([-31]) is False


@pytest.mark.parametrize(
    ("budget", "verdict"), [(-1, False), (0, False), (1, None), (10**6, False)]
)
def test_a_budget_of_conflicts_holds_until_a_plain_solve(budget, verdict):
    solver = guarded_pigeons()
    solver.conf_budget(budget)
    assert solver.solve_limited([-31]) is verdict
    assert solver.solve([31])
    assert solver.solve_limited([-31]) is False


def test_a_proof_is_kept_only_on_request_and_has_bare_lines():
    assert Solver([[1], [-1]]).get_proof() is None
    solver = Solver([[1, 2], [1, -2], [-1, 2], [-1, -2]], with_proof=True)
    assert not solver.solve()
    assert solver.get_proof() == ["1 0", "0"]


def test_adding_clauses_gives_a_verdict_only_on_request():
    solver = Solver()
    assert (solver.add_clause([1]), solver.append_formula([[-1]])) == (None, None)


@pytest.mark.skipif(backend.BACKEND == "native", reason="it is hidden in C")
def test_activities_are_scaled_down_before_they_overflow():
    engine = loaded_engine(pigeonhole(5))
    engine.vsids.increment = vsids.TOO_LARGE / 10
    assert engine.search(10**9) == UNSATISFIABLE
    assert 0 < engine.vsids.increment < vsids.TOO_LARGE / 10**50
    assert max(engine.vsids.activity) < vsids.TOO_LARGE / 10**50


def test_the_command_gives_no_verdict_when_memory_runs_out(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["sat"])
    monkeypatch.setattr(command, "_load", Mock(side_effect=MemoryError))
    assert command.main() == UNKNOWN
    assert capsys.readouterr().out == "s UNKNOWN\n"
