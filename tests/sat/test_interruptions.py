"""A solver that was interrupted or re-entered is right, or refuses."""

import signal
import sys
from contextlib import suppress
from itertools import count, product
from random import Random

import pytest
from oracles import all_models
from support import pigeonhole

from sat import Solver
from sat.support import backend

VARIABLES = 8
POINTS = 60  # at which each call is interrupted, spread over all the lines that it runs


def three_sat(seed):
    random = Random(seed)
    picks = (random.sample(range(1, VARIABLES + 1), 3) for _ in range(26))
    return [[random.choice((-1, 1)) * variable for variable in pick] for pick in picks]


CLAUSES = three_sat(3)
MODELS = set(all_models(VARIABLES, CLAUSES))
# Each call, with what it asks of a model once it has taken effect.
CALLS = {
    "solve": (lambda solver: solver.solve([2, -5]), None),
    "solve_limited": (lambda solver: solver.solve_limited([-1], conflicts=50), None),
    "propagate": (lambda solver: solver.propagate([1, 2, 3]), None),
    "set_phases": (lambda solver: solver.set_phases([1, -2, 3]), None),
    "add_clause": (lambda solver: solver.add_clause([1, 5, -3]), lambda m: {1, 5, -3} & m),
    "add_unit": (lambda solver: solver.add_clause([2]), lambda m: 2 in m),
    "add_atmost": (
        lambda solver: solver.add_atmost([1, 2, 3, 4, 5], 3),
        lambda m: len({1, 2, 3, 4, 5} & m) <= 3,
    ),
    "add_at_most_one": (
        lambda solver: solver.add_at_most_one([1, 2, 3]),
        lambda m: len({1, 2, 3} & m) <= 1,
    ),
}


def at_line(number, action, call):
    """Makes the call, and acts as a signal handler might before its so-manyth line."""
    lines = count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == number:
            action()
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(previous)
    return next(lines)


def press_ctrl_c():
    raise KeyboardInterrupt


def used_solver(method="sat", **options):
    solver = Solver(CLAUSES, method=method, **options)
    solver.solve()
    return solver


def points_in(call, method):
    solver = used_solver(method)
    total = at_line(-1, None, lambda: call(solver))
    return range(0, total, 1 + total // POINTS)


def models_left(solver):
    """Or None, if it refuses."""
    try:
        return sorted(map(tuple, solver.enum_models()))
    except RuntimeError:
        return None


@pytest.mark.parametrize("method", ["sat", "dpll"])
@pytest.mark.parametrize("name", CALLS)
def test_an_interrupted_call_has_its_whole_effect_or_none(name, method):
    call, condition = CALLS[name]
    after = sorted(model for model in MODELS if not condition or condition(set(model)))
    assert after and (len(after) < len(MODELS)) == bool(condition)
    outcomes = []
    for point in points_in(call, method):
        solver = used_solver(method)
        at_line(point, press_ctrl_c, lambda solver=solver: call(solver))
        outcomes.append(models_left(solver))
        assert outcomes[-1] in (None, sorted(MODELS), after), point
    assert any(outcomes)
    if backend.BACKEND == "python":
        assert None in outcomes  # so some points lay inside the engine


@pytest.mark.parametrize("method", ["sat", "dpll"])
def test_an_interrupted_enumeration_loses_at_most_the_model_in_hand(method):
    for point in points_in(lambda solver: list(solver.enum_models()), method):
        solver, found = used_solver(method), []
        models = map(tuple, solver.enum_models())
        at_line(point, press_ctrl_c, lambda found=found, models=models: found.extend(models))
        in_hand = tuple(solver.get_model() or ())
        if (rest := models_left(solver)) is not None:
            assert len({*found, *rest}) == len(found) + len(rest)
            assert {*found, *rest} in (MODELS, MODELS - {in_hand})


def is_barred(literals):
    return not any(set(literals) <= set(model) for model in MODELS)


def test_a_search_inside_a_search_changes_neither_answer():
    assumed = next(list(each) for each in product((1, -1), (2, -2), (3, -3)) if is_barred(each))
    for point in points_in(lambda solver: solver.solve(assumed), "sat"):
        solver, inner, outer = used_solver(), [], []

        def search_too(solver=solver, inner=inner):
            with suppress(RuntimeError):
                inner.append(solver.solve())

        at_line(point, search_too, lambda s=solver, outer=outer: outer.append(s.solve(assumed)))
        assert outer == [False] and all(inner)
        assert models_left(solver) == sorted(MODELS)


@pytest.mark.parametrize("name", sorted(CALLS.keys() - {"add_atmost"}))
def test_an_observer_may_read_but_is_refused_any_change(name):
    solvers, sizes = [], []

    def observe(event):
        for solver in solvers:
            sizes.append(solver.nof_vars())
            with pytest.raises(RuntimeError, match="until its last call has returned"):
                CALLS[name][0](solver)

    solvers.append(Solver(CLAUSES, observer=observe))
    assert models_left(solvers[0]) == sorted(MODELS)
    assert set(sizes) == {VARIABLES}


@pytest.mark.parametrize("error", [MemoryError, KeyboardInterrupt, ValueError])
def test_after_an_observer_raises_every_call_is_refused(error):
    def observe(event):
        if event["event"] == "learn":
            raise error

    solver = Solver(pigeonhole(3), observer=observe)
    with pytest.raises(error):
        solver.solve()
    assert (solver.get_status(), solver.get_model(), solver.get_core()) == (None, None, None)
    for call, _ in CALLS.values():
        with pytest.raises(RuntimeError, match=r"make a new solver|or an observer"):
            call(solver)


def test_a_generator_of_clauses_may_use_the_solver():
    solver = Solver([[1, 2]])
    solver.append_formula([v] for v in (1, -1, 2) if solver.solve([v]))
    assert list(solver.enum_models()) == [[1, 2]]


@pytest.mark.once
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="no timer signal")
def test_a_real_signal_leaves_the_compiled_solver_usable(compiled):
    solver = Solver([*clause, 1000] for clause in pigeonhole(20))  # which never ends

    def interrupt(*_):
        if solver.accum_stats()["conflicts"] > conflicts:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            raise KeyboardInterrupt

    previous = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        for _ in range(5):
            conflicts = solver.accum_stats()["conflicts"]
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.01)
            with pytest.raises(KeyboardInterrupt):
                solver.solve([-1000])
            assert solver.solve([1000])
    finally:
        signal.signal(signal.SIGVTALRM, previous)
