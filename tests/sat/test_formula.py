"""`sat.Formula`, and the at-most constraints of `sat.Solver`."""

import doctest
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.formula import CNF, CNFPlus
from pysat.solvers import Cadical195, Minicard
from strategies import METHODS

import sat.formula
from sat import Formula, Solver, at_most_one, cardinality

VARIABLES = 7
ASSIGNMENTS = list(product(*((-v, v) for v in range(1, VARIABLES + 1))))
LITERALS = st.lists(st.integers(-VARIABLES, VARIABLES).filter(bool), max_size=9)
BOUNDS = {"add_at_most": int.__le__, "add_at_least": int.__ge__, "add_exactly": int.__eq__}


def count(literals, assignment):
    return sum(literal in assignment for literal in literals)


def formula_of(variables, **encodings):
    formula = Formula(**encodings)
    return formula, [formula.new_variable() for _ in range(variables)]


@given(
    st.sampled_from([None, *cardinality.ENCODINGS]),
    st.sampled_from([None, *at_most_one.ENCODINGS]),
    st.lists(st.tuples(st.sampled_from(sorted(BOUNDS)), LITERALS, st.integers(-1, 5)), max_size=2),
)
def test_a_formula_has_the_models_of_its_constraints(sums, groups, constraints):
    formula, variables = formula_of(VARIABLES, cardinality=sums, at_most_one=groups)
    formula.add_clause([1, -2])
    expected = [each for each in ASSIGNMENTS if count([1, -2], each)]
    for method, literals, k in constraints:
        getattr(formula, method)(iter(literals), k)
        expected = [each for each in expected if BOUNDS[method](count(literals, each), k)]
    assert sorted(map(tuple, Solver(formula).enum_models(projection=variables))) == expected
    assert CNF(from_string=formula.dimacs()).clauses == formula.clauses == list(formula)


def test_the_encodings_are_those_that_were_named():
    sizes = set()
    for sums, groups in product(cardinality.ENCODINGS, at_most_one.ENCODINGS):
        formula, variables = formula_of(10, cardinality=sums, at_most_one=groups)
        formula.add_at_most(variables, 3)
        formula.add_exactly(variables, 1)
        sizes.add((formula.variable_count, len(formula.clauses)))
        with Cadical195(bootstrap_with=formula) as theirs:
            assert theirs.solve([4]) and not theirs.solve([4, 5])
    assert len(sizes) == 12


def test_a_dump_shows_the_callers_variables_and_names_the_others():
    formula, variables = formula_of(3, at_most_one="binary")
    formula.add_at_most(variables, 1)
    formula.add_clause([formula.new_variable()])
    lines = formula.dimacs().splitlines()
    assert lines[:2] == ["p cnf 6 7", "c p show 1 2 3 6 0"] and lines[-1] == "6 0"
    assert lines[2].startswith("c variable 4: auxiliary")


def test_the_clauses_stand_alone():
    formula, variables = formula_of(2)
    formula.add_clause(variables)
    variables.clear()
    formula.clauses[0].clear()
    next(iter(formula)).clear()
    assert formula.clauses == [[1, 2]]


@pytest.mark.parametrize(
    ("literal", "error"),
    [(0, ValueError), (-3, ValueError), (1.0, TypeError), ("1", TypeError), (True, TypeError)],
)
def test_a_bad_literal_is_refused_and_changes_nothing(literal, error):
    formula, _ = formula_of(2)
    with pytest.raises(error):
        formula.add_clause([1, literal])
    for method in BOUNDS:
        with pytest.raises(error):
            getattr(formula, method)([1, 2, literal], 1)
    assert (formula.clauses, formula.variable_count) == ([], 2)


def test_an_unknown_encoding_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="direct, sequential, totalizer, not 'pairwise'"):
        Formula(cardinality="pairwise")


@pytest.mark.parametrize(
    ("method", "k"), [("add_at_most", 1), ("add_at_most", 2500), ("add_at_least", 3)]
)
def test_an_encoding_that_would_not_fit_is_refused_at_once(method, k):
    formula, variables = formula_of(5000, cardinality="direct", at_most_one="pairwise")
    with pytest.raises(ValueError, match="sequential"):
        getattr(formula, method)(variables, k)
    assert not formula.clauses


def test_the_example_in_the_docstring():
    failed, attempted = doctest.testmod(sat.formula)
    assert attempted and not failed


@settings(max_examples=settings.default.max_examples // 2)
@given(st.lists(st.tuples(LITERALS, st.integers(0, 4)), max_size=3), LITERALS, METHODS)
def test_a_solvers_auxiliary_variables_never_show(constraints, assumed, method):
    """Variables come into use between the constraints, so the two kinds alternate."""
    solver = Solver(**method)
    for literals, k in constraints:
        solver.add_atmost(literals, k)
    used = [abs(literal) for literals, _ in constraints for literal in literals]
    assert solver.nof_vars() == max(used, default=0)
    solver.add_clause([VARIABLES, -VARIABLES])
    models = [m for m in ASSIGNMENTS if all(count(each, m) <= k for each, k in constraints)]
    fitting = [model for model in models if set(assumed) <= set(model)]
    assert all(set(solver.propagate(assumed)[1]) <= set(model) for model in fitting)
    if solver.solve(assumed):
        assert tuple(solver.get_model()) in fitting
    else:
        core = set(solver.get_core() or ())
        assert core <= set(assumed) and not any(core <= set(model) for model in models)
    assert sorted(map(tuple, solver.enum_models())) == models


def test_a_cnf_plus_gives_what_minicard_gives():
    formula = CNFPlus()
    formula.extend([[1, 2], [3, 4], [5, 6]])
    formula.append([[1, 2, 3, 4, 5, 6], 4], is_atmost=True)
    formula.append([[1, 3, 5], 1], is_atmost=True)

    def script(solver):
        solver.add_clause([-6, 7])
        models = sorted(solver.enum_models())
        return solver.supports_atmost(), solver.nof_vars(), models

    assert script(Solver("mc", formula)) == script(Minicard(formula))
    for solver in Solver([[1], [2], [3]]), Minicard([[1], [2], [3]]):
        assert solver.add_atmost(lits=[1, 2, 3], k=2, no_return=False) is False


def test_what_add_atmost_cannot_do_is_refused():
    with pytest.raises(NotImplementedError, match="weights"):
        Solver([[[1, 2], 2, [2, 1]]])
    solver = Solver(with_proof=True)
    assert not solver.supports_atmost()
    with pytest.raises(NotImplementedError, match="proof"):
        solver.add_atmost([1, 2, 3, 4], 2)
