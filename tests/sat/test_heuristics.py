"""The engine gives right answers without any of these, so each needs a test of its own."""

from itertools import pairwise

import pytest
from support import loaded_engine, pigeonhole
from test_textbook import FUNNEL, named, steps_of

from sat import engine as search
from sat.constants import SATISFIABLE, UNSATISFIABLE
from sat.support import backend

interpreted = pytest.mark.skipif(backend.BACKEND == "native", reason="it is hidden in C")


def decisions(steps):
    return [literals[0] for _, literals, _ in named(steps, "decide")]


@interpreted
def test_an_encoder_can_say_what_to_try_first():
    engine = loaded_engine([[1, 2, 3, 4]])
    for variable in 3, 1:
        engine.suggest(variable)
    assert [abs(literal) for literal in decisions(steps_of(engine))[:2]] == [3, 1]


def test_a_variable_gets_the_value_that_it_last_had():
    engine = loaded_engine([[1, 2, 3, 4]])
    engine.probe([2, 3])
    assert decisions(steps_of(engine)) == [-1, 2, 3, -4]


def test_the_last_model_outranks_the_saved_phases():
    engine = loaded_engine([[1, 2, 3, 4]])
    engine.assume([1])
    assert engine.search(10**9) == SATISFIABLE
    engine.probe([-1, 2, 3])
    assert decisions(steps_of(engine)) == [1, -2, -3, -4]


def test_so_does_the_longest_trail_without_a_conflict():
    engine = loaded_engine(FUNNEL)
    engine.assume([-1, -2, -3])
    assert engine.search(10**9) == UNSATISFIABLE
    engine.probe([2])
    assert -2 in decisions(steps_of(engine))


def test_a_restart_waits_until_it_is_cheap_beside_the_work_done():
    engine = loaded_engine([[1], *([v, v + 1] for v in range(2, 9))])
    engine.next_restart = 0
    assert not named(steps_of(engine), "restart")


@interpreted
def test_restarts_follow_lubys_sequence():
    engine, due = loaded_engine(pigeonhole(5)), []

    def hurry(step, *_):
        if step == "restart":
            due.append(None)
        elif due and due[-1] is None:
            due[-1] = round((engine.next_restart - engine.conflicts) / search.RESTART_UNIT)
            engine.next_restart = engine.conflicts + 5

    engine.next_restart, engine.observer = 1, hurry
    assert engine.search(10**9) == UNSATISFIABLE
    assert due[:7] == [1, 2, 1, 1, 2, 4, 1]


@interpreted
def test_activity_fades_quickly_until_there_has_been_a_conflict_for_each_variable():
    engine, increments = loaded_engine(pigeonhole(5)), []
    engine.observer = lambda step, *_: step == "learn" and increments.append(engine.vsids.increment)
    assert engine.search(10**9) == UNSATISFIABLE
    decays = [round(before / after, 2) for before, after in pairwise(increments)]
    assert decays[:40] == [search.FAST_DECAY] * 29 + [search.SLOW_DECAY] * 11


def forgotten_among(sizes, reuse_first=False):
    """Learn a clause of each size, with that much glue. Which does a reduction then forget?"""
    groups = [list(range(10 * k + 1, 10 * k + 1 + size)) for k, size in enumerate(sizes)]
    engine = loaded_engine([[*group, sign * 100] for group in groups for sign in (1, -1)])
    for group in groups:
        engine.assume([-variable for variable in group])
        assert engine.search(10**9) == UNSATISFIABLE
    if reuse_first:
        engine.clause([2, -3, 99])
        engine.clause([2, -3, -99])
        engine.assume([-1, -2])
        assert engine.search(10**9) == UNSATISFIABLE
    engine.assume([])
    steps = []
    engine.observer = lambda *step: steps.append(step)
    engine.limit = len(sizes) - engine.clause_count // 4
    assert engine.search(10**9) == SATISFIABLE
    forgotten = [sorted(literals) for _, literals, _ in named(steps, "forget")]
    return [group in forgotten for group in groups]


def test_the_clauses_that_were_used_last_are_kept():
    assert forgotten_among([3, 3, 3]) == [True, True, False]
    assert forgotten_among([3, 3, 3], reuse_first=True) == [False, True, True]


def test_glue_counts_for_more_than_a_little_age():
    assert forgotten_among([3, 5, 4]) == [False, True, True]


def test_a_clause_of_two_levels_is_kept_for_good():
    """The conflict gives 2 ∨ 3 ∨ 4, in which ¬3 and ¬4 both follow from the decision ¬1."""
    engine = loaded_engine([[1, -3], [1, -4], [2, 3, 4, 5], [2, 3, 4, -5]])
    engine.limit = 0
    steps = steps_of(engine)
    assert [sorted(literals) for _, literals, _ in named(steps, "learn")] == [[2, 3, 4]]
    assert engine.reductions == 0


def test_a_true_blocker_leaves_the_clause_unread_and_the_watch_in_place():
    engine = loaded_engine([[1, 2, 3, 4]])
    engine.probe([-2])  # 3 is watched now, but 2 is still the blocker in the watch of 1
    work = []
    for _ in range(3):
        work.append(engine.work)
        engine.probe([2, -1])
    assert work[2] - work[1] == work[1] - work[0]
