"""Walking through the models with no blocking clause."""

from random import Random

import pytest
from oracles import all_models
from test_solver import random_3_sat

from sat.constants import SATISFIABLE, UNSATISFIABLE
from sat.engine import Engine
from sat.enumeration import signed_literals


def enumerator_of(clauses, variables):
    engine = Engine()
    engine.new_variables(variables, None)
    for clause in clauses:
        engine.clause(clause)
    return engine


@pytest.mark.parametrize("seed", range(12))
def test_each_model_comes_once(seed):
    clauses = random_3_sat(Random(seed), range(1, 11), 1 + seed / 3)
    engine, found = enumerator_of(clauses, 10), []
    engine.long_jump = seed % 3
    while (status := engine.next_model(10)) != UNSATISFIABLE:
        if status == SATISFIABLE:
            found.append(tuple(signed_literals(engine.snapshot(engine.decision_level))))
            engine.leave_model()
    assert sorted(found) == sorted(all_models(10, clauses))
    assert engine.clause_count <= len(clauses)


def test_a_count_stops_at_its_limit_and_resumes():
    engine = enumerator_of([[1, 2]], 8)
    assert (engine.count_models(10**9, 100), engine.models) == (False, 100)
    assert (engine.count_models(10**9, 1000), engine.models) == (True, 192)
