"""Tiny formulas, followed through each step of the search. Read these beside `sat/engine.py`.

With no conflict so far, the engine decides the lowest free variable, and makes it false.
"""

import pytest
from support import loaded_engine, pigeonhole

from sat import invariants
from sat.arena import FIRST_CLAUSE, LITERALS, NO_CONFLICT
from sat.constants import SATISFIABLE, UNSATISFIABLE
from sat.support import backend


def steps_of(engine, verdict=SATISFIABLE):
    """Each step as (name, literals, level), but for propagations that force nothing."""
    steps = []
    engine.observer = lambda *step: steps.append(step)
    assert engine.search(10**9) == verdict
    return [step for step in steps if step[1] or step[0] in ("backtrack", "restart")]


def named(steps, *names):
    return [step for step in steps if step[0] in names]


def test_propagation_follows_binary_clauses_long_clauses_and_at_most_one():
    engine = loaded_engine([[1, 2], [1, -2, 3], [4, 5, 6]])
    engine.at_most_one([3, 4, 5])
    assert steps_of(engine) == [("decide", [-1], 1), ("propagate", [2, 3, -4, -5, 6], 1)]


#   level 1:  ¬1 ─────────────┐
#   level 2:  ¬2              ▼
#   level 3:  ¬3 ──► 4 ──► 5, 6 ──► conflict        Every way from ¬3 to the conflict passes 4.
FUNNEL = [[3, 4], [-4, 5], [1, -4, 6], [-5, -6, 1]]


def test_analysis_stops_at_the_first_uip_and_not_at_the_decision():
    (_, conflict, _), learning = named(steps_of(loaded_engine(FUNNEL)), "conflict", "learn")
    assert sorted(conflict) == [-6, -5, 1]
    assert learning == ("learn", [-4, 1], 3)


def test_the_backjump_passes_the_unrelated_decision_and_asserts_the_uip():
    steps = steps_of(loaded_engine(FUNNEL))
    after = steps.index(("learn", [-4, 1], 3)) + 1
    assert steps[after : after + 2] == [("backtrack", [], 1), ("propagate", [-4], 1)]


def test_a_jump_that_is_too_long_goes_back_one_level():
    engine = loaded_engine(FUNNEL)
    engine.long_jump = 1
    assert named(steps_of(engine), "backtrack") == [("backtrack", [], 2)]


def test_minimisation_drops_a_literal_that_the_others_imply():
    """Resolution gives 2 ∨ 1 ∨ ¬4. But 4 holds only because of ¬1, by way of 3."""
    steps = steps_of(loaded_engine([[1, 3], [-3, 4], [2, -4, 5], [2, 1, -5]]))
    assert named(steps, "learn") == [("learn", [2, 1], 2)]


@pytest.mark.parametrize("length", [50, 150])
def test_minimisation_keeps_a_literal_at_the_end_of_a_long_chain(length):
    """¬1 forces 4, 5, … in turn. The last is needed, as no literal of the clause implies it."""
    last, side = 3 + length, 4 + length
    chain = [[1, 4], *([-n, n + 1] for n in range(4, last))]
    clauses = [*chain, [2, -last, side], [2, -last, -side]]
    assert named(steps_of(loaded_engine(clauses)), "learn") == [("learn", [2, -last], 2)]


def test_a_variable_of_the_latest_conflict_is_decided_first_with_its_saved_phase():
    engine = loaded_engine([[1, 5, 6], [1, 5, 7], [-6, -7, 5], [2, 3, 4]])
    steps = steps_of(engine)
    after = steps.index(named(steps, "backtrack")[0])
    first, second = (literals[0] for _, literals, _ in named(steps[after:], "decide")[:2])
    assert {first, second} == {6, 7}


def test_a_later_conflict_counts_for_more_than_an_earlier_one():
    """Variables 3 and 6 are in one conflict each. Only decay puts 6, the later, first."""
    engine = loaded_engine([[1, 2, 3], [1, 2, -3], [4, 5, 6], [4, 5, -6]])
    for assumptions in [-1, -2], [-4, -5]:
        engine.assume(assumptions)
        assert engine.search(10**9) == UNSATISFIABLE
    engine.assume([1, 2, 4, 5])
    assert [abs(literals[0]) for _, literals, _ in named(steps_of(engine), "decide")[4:]] == [6, 3]


def test_a_restart_undoes_the_decisions_and_keeps_what_was_learnt():
    engine = loaded_engine(FUNNEL)
    engine.next_restart, engine.propagations = 1, 100  # it waits for both
    steps = steps_of(engine)
    assert named(steps, "restart") == [("restart", [], 0)]
    engine.assume([-1])
    assert steps_of(engine)[1] == ("propagate", [-4, 3], 1)


def test_reduction_forgets_idle_clauses_but_none_that_was_given_or_has_low_glue():
    engine = loaded_engine(pigeonhole(5))
    engine.limit = 5
    steps = steps_of(engine, UNSATISFIABLE)
    before = steps[: steps.index(named(steps, "forget")[0])]
    learnt = [set(literals) for _, literals, _ in named(before, "learn")]
    forgotten = [set(literals) for _, literals, _ in named(steps, "forget")]
    assert engine.reductions >= 1
    assert 0 < sum(clause in learnt for clause in forgotten) < len(learnt)
    assert learnt[-1] not in forgotten[:5]
    assert not any(set(clause) in forgotten for clause in pigeonhole(5))


@pytest.mark.skipif(backend.BACKEND == "native", reason="compiled without assertions")
@pytest.mark.parametrize("damage", ["watch", "level"])
def test_the_invariants_notice_damage(damage):
    engine = loaded_engine([[1, 2, 3], [1, 4]])
    steps_of(engine)
    assert invariants.hold(engine, NO_CONFLICT)
    if damage == "watch":
        engine.arena[FIRST_CLAUSE + LITERALS : FIRST_CLAUSE + LITERALS + 3] = reversed(
            engine.arena[FIRST_CLAUSE + LITERALS : FIRST_CLAUSE + LITERALS + 3]
        )
    else:
        engine.level[4] += 1
    with pytest.raises(AssertionError):
        invariants.hold(engine, NO_CONFLICT)
