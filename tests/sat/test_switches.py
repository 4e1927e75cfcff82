"""DPLL, and CDCL with techniques left out: the search differs, and the verdict never does."""

import pytest
from dratify import check_proof, parse_dimacs
from hypothesis import given, settings
from oracles import all_models, satisfies
from strategies import EVERY_METHOD, METHODS, SEEDS, random_formula
from support import dimacs, pigeonhole, printed_model, run

from sat import Solver
from sat.methods import TECHNIQUES, Method


@settings(max_examples=15)
@given(SEEDS)
def test_every_method_and_seed_counts_the_same(seed):
    clauses = random_formula(seed, 9)[: 20 + seed % 20]
    expected = len(all_models(9, clauses))
    for number, method in enumerate(EVERY_METHOD):
        for shuffle in None, number, -seed:
            engine = Method(method["method"], method.get("without", ()), shuffle).engine()
            engine.new_variables(9, None)
            for clause in clauses:
                engine.clause(clause)
            while not engine.count_models(20, 1000):
                pass
            assert engine.models == expected


@given(SEEDS, METHODS)
def test_assumptions_and_cores_hold_from_call_to_call(seed, method):
    clauses = random_formula(seed, 8)[:24]
    solver, models = Solver(clauses, **method), all_models(8, clauses)
    for assumed in [*random_formula(seed + 1, 8)[:6], []]:
        assert solver.solve(assumed) == any(set(assumed) <= set(model) for model in models)
        if solver.get_status():
            assert satisfies(solver.get_model(), clauses + [[each] for each in assumed])
        else:
            core = set(solver.get_core() or ())
            assert core <= set(assumed) and not any(core <= set(model) for model in models)


@pytest.mark.once
@pytest.mark.parametrize("method", EVERY_METHOD, ids=str)
def test_proofs_check(method):
    for clauses in pigeonhole(5), random_formula(3, 40) + random_formula(4, 40):
        solver = Solver(clauses, with_proof=True, seed=len(clauses) % 2 or None, **method)
        assert not solver.solve([1, -2]) and not solver.solve()
        assert check_proof(parse_dimacs(dimacs(clauses)), "\n".join(solver.get_proof()) + "\n").ok


def events_of(clauses, **method):
    events = []
    Solver(clauses, observer=events.append, **method).solve()
    return events


@pytest.mark.once
@pytest.mark.parametrize("technique", TECHNIQUES[:-1])
def test_each_switch_changes_the_search(technique):
    whole, less = (Solver(pigeonhole(7), without=each) for each in ((), technique))
    assert not whole.solve() and not less.solve()
    assert whole.accum_stats() != less.accum_stats()
    for counter, name in ("restarts", "restarts"), ("reductions", "reduction"):
        assert whole.accum_stats()[counter] > 0
        assert less.accum_stats()[counter] == 0 or technique != name


@pytest.mark.parametrize("method", [{"method": "dpll"}, {"without": TECHNIQUES}])
def test_with_nothing_on_the_lowest_free_variable_is_made_false(method):
    levels = {}
    for event in events_of(pigeonhole(4), **method):
        if event["event"] == "decide" and not event["flipped"]:
            assert event["literal"] == -min(set(range(1, 21)) - set(levels))
        if "literal" in event:
            levels[abs(event["literal"])] = event["level"]
        if event["event"] == "backtrack":
            levels = {v: level for v, level in levels.items() if level <= event["level"]}
        assert not event.get("dropped")


def test_dpll_flips_the_last_decision_and_learns_nothing():
    told = [
        (event["event"], event.get("literal", event.get("level")))
        for event in events_of([[2, 3], [2, -3], [1, -2, 3], [1, -2, -3]], method="dpll")
        if event["event"] != "propagate"
    ]
    assert told == [
        *[("decide", -1), ("decide", -2), ("conflict", None), ("backtrack", 1)],
        *[("decide", 2), ("conflict", None), ("backtrack", 0), ("decide", 1)],
        *[("decide", -2), ("conflict", None), ("backtrack", 1), ("decide", 2)],
        *[("decide", -3), ("model", None)],
    ]


def test_a_seed_gives_another_model_and_the_same_one_again():
    def model(seed):
        solver = Solver([list(range(1, 30))], seed=seed)
        assert solver.solve()
        return tuple(solver.get_model())

    assert len({model(seed) for seed in (None, 0, 1, -1, 1)}) == 4


@pytest.mark.parametrize(
    "keywords",
    [
        {"method": "walk"},
        {"without": "luck"},
        {"method": "dpll", "without": "vsids"},
        {"seed": "1"},
    ],
)
def test_an_unknown_method_is_refused(keywords):
    with pytest.raises(ValueError, match=r"is one of|not one of|DPLL has no|whole number"):
        Solver(**keywords)


@pytest.mark.once
def test_the_command_takes_the_same_choices(tmp_path):
    for flags in ["--method", "dpll"], ["--without", "vsids,phases", "--seed", "3"]:
        proof = tmp_path / f"{len(flags)}.drat"
        assert run("sat", "--proof", proof, *flags, stdin=dimacs(pigeonhole(4))).returncode == 20
        assert check_proof(parse_dimacs(dimacs(pigeonhole(4))), proof.read_text()).ok
        model = printed_model(run("sat", *flags, stdin=dimacs(pigeonhole(4)[1:])).stdout)
        assert satisfies(model, pigeonhole(4)[1:])
    refusal = run("sat", "--without", "luck")
    assert refusal.returncode == 2 and "'luck' is not one of vsids" in refusal.stderr
