"""The events of a search, and the forms that `python -m sat` writes them in."""

import json
import re
from math import inf

import pytest
from hypothesis import given
from replay import Replay
from strategies import METHODS, SEEDS, random_formula
from support import dimacs, loaded_engine, pigeonhole, run, saved

from sat import Solver
from sat.engine import Engine
from sat.methods import DEFAULT
from sat.trace.outputs import form_for
from sat.trace.recorder import Recorder
from sat.trace.subject import Subject

FUNNEL = [[3, 4], [-4, 5], [1, -4, 6], [-5, -6, 1]]


@given(SEEDS, METHODS)
def test_a_trace_replays(seed, method):
    clauses, events = random_formula(seed, 8 + seed % 20), []
    solver = Solver(clauses, observer=events.append, **method)
    is_satisfiable = solver.solve()
    replay = Replay(clauses, json.loads(json.dumps(events)))
    assert events[-1] == {"event": "model" if is_satisfiable else "refuted"}
    assert replay.models == [solver.get_model()] * is_satisfiable
    conflicts = [event["number"] for event in events if event["event"] == "conflict"]
    searched = solver.accum_stats()["conflicts"]  # none, if the clauses fail as they are given
    assert conflicts == list(range(1, (searched or not is_satisfiable) + 1))


@given(SEEDS, METHODS)
def test_a_trace_replays_across_calls(seed, method):
    clauses, events = random_formula(seed, 12), []
    solver = Solver(clauses[:20], observer=events.append, **method)
    solver.solve()
    for number, clause in enumerate(clauses[20:]):
        solver.add_clause(clause)
        solver.propagate(clause) if number % 3 else solver.solve([-each for each in clause[1:]])
        if number % 8 == 0:
            solver.add_at_most_one({abs(each) for each in clause})
    assert all(frozenset(clause) in Replay(clauses[:20], events).clauses for clause in clauses[-1:])


@given(SEEDS)
def test_short_jumps_and_restarts_replay_and_draw(seed):
    clauses, events, engine = random_formula(seed, 30), [], Engine()
    engine.long_jump, engine.next_restart, engine.limit = seed % 2, 3, 2
    Recorder(engine, events.append)
    engine.new_variables(30, None)
    for clause in clauses:
        engine.clause(clause)
    engine.next_model(10**9)
    Replay(clauses, events)
    conflicts = sum(event["event"] == "conflict" for event in events)
    assert written(events, "a.dot").count("digraph") == conflicts
    assert written(events, "a.html").count('<div class="graph"') == conflicts


def written(events, name, limit=None):
    lines = []
    form = form_for(name, Subject("title"), DEFAULT, lines.append, limit)
    for event in events:
        form.take(event)
    form.finish([], None, inf)
    return "\n".join(lines)


def test_watching_does_not_change_the_search():
    watched, alone = Solver(pigeonhole(5), observer=lambda _: None), loaded_engine(pigeonhole(5))
    watched.solve()
    alone.search(10**9)
    assert watched.accum_stats() == alone.counters()


def test_a_reason_is_the_clause_as_it_was_given():
    events = []
    Solver([[1], [-1, 2, 3], [-1, -2, -2]], observer=events.append).solve()
    assert [(each["literal"], each["reason"], each["rule"]) for each in events[:-1]] == [
        (1, [1], "clause 1"),
        (-2, [-1, -2, -2], "clause 3"),
        (3, [-1, 2, 3], "clause 2"),
    ]


def test_the_text_has_the_resolution_steps_and_the_uip():
    told = run("sat", "--trace", stdin=dimacs(FUNNEL)).stderr
    assert 'c conflict 1 in [-5 -6 1] "clause 4"\n' in told
    assert 'resolve on 5 with [-4 5] "clause 2", which gives [1 -4]\n' in told
    assert "c   the first UIP is 4\nc learn [-4 1]\n" in told and "c go back to level 1\n" in told
    assert "c   # So the search learns a new clause: if x1 is false, then x4 is false.\n" in told
    assert 'level 1 forces -4 by [-4 1] "learnt at conflict 1"' in told


def test_a_graph_has_only_what_led_to_the_conflict():
    events = []
    Solver(FUNNEL, observer=events.append).solve()
    arrows = re.findall(r'"(\S+)" -> "(\w+)"( \[color=red)?', written(events, "a.dot"))
    assert {(a, b) for a, b, is_cut in arrows if is_cut} == {
        *[("4", "5"), ("4", "6"), ("-1", "6"), ("-1", "conflict")]
    }
    assert {(a, b) for a, b, is_cut in arrows if not is_cut} == {
        ("5", "conflict"),
        ("6", "conflict"),
    }


@pytest.mark.once
@pytest.mark.parametrize(
    ("name", "item"),
    [("t.txt", "\n"), ("t.jsonl", "\n"), ("t.dot", "digraph"), ("t.html", "<section")],
)
def test_a_limit_is_kept_and_is_stated(tmp_path, name, item):
    for limit, is_cut in (7, True), (0, False):
        flags = "--trace-to", tmp_path / name, "--trace-limit", limit
        result = run("sat", *flags, stdin=dimacs(pigeonhole(4)))
        assert result.returncode == 20
        assert ("stops at its limit of 7" in result.stderr) == is_cut
        text = (tmp_path / name).read_text().partition('<section class="verdict"')[0]
        assert (text.count(item) == 7) == is_cut


@pytest.mark.once
def test_a_search_that_gives_up_keeps_its_page_and_says_so(tmp_path):
    flags = "--trace-to", tmp_path / "t.html", "--trace-limit", 0, "--timeout", 0.05
    assert run("sat", *flags, stdin=dimacs(pigeonhole(11))).returncode == 0
    assert "gave up at the time limit" in (tmp_path / "t.html").read_text()


@pytest.mark.once
def test_bad_input_replaces_no_trace_and_a_trace_no_input(tmp_path):
    old = saved(tmp_path, "old.txt", "p cnf 1 1\n1 0")
    assert run("sat", "--trace-to", old, stdin="1 x 0").returncode == 2
    assert run("sat", old, "--trace-to", old).returncode == 2
    assert run("sat", "--trace-to", old, "--proof", old, stdin="1 0").returncode == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["p cnf 1 1\n1 0\n"]


def test_the_verdict_keeps_to_the_limit_of_the_text():
    events = []
    Solver(FUNNEL, observer=events.append).solve()
    whole = written(events, "a.txt").splitlines()
    limit = whole.index("Verdict: satisfiable") + 1
    assert written(events, "a.txt", limit).splitlines() == whole[:limit] != whole
