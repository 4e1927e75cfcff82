"""`--cardinality` and `--at-most-one`, and `--stats` as JSON, by which they are compared."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_solutions, obeys_rules, plain
from strategies import hashi_puzzles, hidato_puzzles
from support import EXAMPLES, capture, program, run, saved

import hashi
import hidato
from hashi_hidato.cli.stats import COUNTERS
from sat import at_most_one, cardinality

SUMS = [{"cardinality": name} for name in cardinality.ENCODINGS]
GROUPS = [{"at_most_one": name} for name in at_most_one.ENCODINGS]
FLAGS = [
    *(("hashi", f"--cardinality={name}") for name in cardinality.ENCODINGS),
    *(("hidato", f"--at-most-one={name}") for name in at_most_one.ENCODINGS),
]
SEVERAL = {"hashi": EXAMPLES / "hashi_lattice.txt", "hidato": EXAMPLES / "hidato_loop.txt"}
UNIQUE = {"hashi": EXAMPLES / "hashi_classic.txt", "hidato": EXAMPLES / "hidato_hard.txt"}
MODULES = {"hashi": hashi, "hidato": hidato}


def records(command, *words, stdin=""):
    result = run(command, *words, "--stats", "--format=json", stdin=stdin)
    return list(map(json.loads, result.stdout.splitlines()))


@given(
    st.tuples(st.just(hashi), hashi_puzzles(), st.sampled_from(SUMS))
    | st.tuples(st.just(hidato), hidato_puzzles(), st.sampled_from(GROUPS)),
    st.sampled_from([None, "dpll"]),
)
def test_verdicts_and_counts_are_those_of_brute_force(case, method):
    module, puzzle, options = case
    expected, options = sorted(all_solutions(puzzle)), {**options, "method": method}
    assert sorted(map(plain, module.solutions(puzzle, **options))) == expected
    assert module.count(puzzle, **options) == len(expected)
    assert module.is_unique(puzzle, **options) == (len(expected) == 1)


@pytest.mark.parametrize("options", SUMS + GROUPS, ids=str)
def test_a_count_past_the_first_hundred(options):
    module, puzzle = (hashi, "3443\n4554\n3443") if options in SUMS else (hidato, [[0] * 3] * 3)
    assert module.count(puzzle, **options) == module.count(puzzle) > 100


@pytest.mark.once
@pytest.mark.parametrize(("command", "flag"), FLAGS)
def test_the_round_trip(command, flag, tmp_path):
    def through_cadical(path, *flags):
        dump = saved(tmp_path, "dump", run(command, path, "--emit-cnf", *flags).stdout)
        answer = capture([program("cadical"), dump]).stdout
        return answer, records(command, path, "--model=-", *flags, stdin=answer)[0]

    answer, record = through_cadical(SEVERAL[command], flag)
    solution = record.get("grid") or record["bridges"]
    puzzle = MODULES[command].read(SEVERAL[command].read_text())
    assert obeys_rules(puzzle, tuple(map(tuple, solution)))
    (usual,) = records(command, SEVERAL[command], "--model=-", stdin=answer)
    assert solution in usual.values() or "same puzzle and flags" in usual["reason"]
    assert through_cadical(UNIQUE[command], flag, "--unique")[1]["unique"] is True


@pytest.mark.parametrize(("module", "choices"), [(hashi, SUMS), (hidato, GROUPS)])
def test_the_formulas_differ_but_not_the_puzzles_own_variables(module, choices):
    def own(dump):
        lines = [line for line in dump.splitlines() if line.startswith(("c variable", "c p show"))]
        return [line for line in lines if "auxiliary" not in line]

    text = UNIQUE[module.__name__].read_text()
    usual, dumps = (
        module.encode(text).dimacs(),
        [module.encode(text, **c).dimacs() for c in choices],
    )
    assert len(set(dumps)) == len(choices) and usual in dumps
    assert all(own(dump) == own(usual) for dump in dumps)


@pytest.mark.once
@pytest.mark.parametrize(("command", "flag"), [FLAGS[2], FLAGS[-1]])
@pytest.mark.parametrize("name", ["trace.html", "trace.dot", "trace.jsonl", "trace.txt"])
def test_a_trace_has_the_auxiliary_variables(command, flag, name, tmp_path):
    result = run(command, UNIQUE[command], flag, "--unique", "--trace-to", tmp_path / name)
    assert result.returncode == 0
    assert "auxiliary" in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.once
@pytest.mark.parametrize(
    ("command", "flags", "words"),
    [
        ("hidato", "--cardinality=totalizer", "has no sum; its encoding is set by --at-most-one"),
        ("hidato", "--cardinality=direct --emit-cnf", "--cardinality would change nothing"),
        ("hashi", "--at-most-one=binary --connected", "--at-most-one would change nothing"),
        ("hashi", "--at-most-one=binary --emit-cnf", "--at-most-one would change nothing"),
        ("hashi", "--cardinality=direct --method=auto", "does not go with --method auto"),
        ("hashi", "--cardinality=adder", "totalizer"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(command, flags, words):
    result = run(command, SEVERAL[command], *flags.split())
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr


def test_so_is_a_keyword():
    with pytest.raises(hashi.PuzzleError, match="at_most_one would change nothing"):
        hashi.count("1.1", at_most_one="binary")
    with pytest.raises(hashi.PuzzleError, match="does not go with method='auto'"):
        hashi.solve("1.1", cardinality="direct", method="auto")


@pytest.mark.once
@pytest.mark.parametrize(("command", "flag"), [FLAGS[1], FLAGS[-1]])
def test_stats_have_the_size_of_the_dump(command, flag):
    (record,) = records(command, SEVERAL[command], flag, "--no-unique")
    stats, dump = record["stats"], run(command, SEVERAL[command], flag, "--emit-cnf").stdout
    assert f"\np cnf {stats['variables']} {stats['clauses']}\n" in dump
    assert stats["decided_by"] == "engine" and stats["decisions"] > 0 < stats["seconds"]


@pytest.mark.once
def test_stats_always_have_the_same_keys():
    counters = [name.replace(" ", "_") for name in COUNTERS]
    solved = [
        *records("hashi", stdin="1.1"),
        *records("hashi", stdin="1.2"),
        *records("hashi", SEVERAL["hashi"], "--limit=2"),
        *records("hashi", SEVERAL["hashi"], UNIQUE["hashi"], "--count", "--jobs=2"),
        *records("hidato", SEVERAL["hidato"], "--method=dpll"),
    ]
    others = [
        *records("hashi", stdin="no puzzle"),
        *records("hashi", "hint", "-", stdin="1.1"),
        *records("hidato", "generate", "3x3"),
    ]
    assert (len(solved), len(others)) == (7, 3)
    for record in solved + others:
        assert list(record["stats"]) == ["decided_by", "then_by", *counters, "seconds"]
    assert all(type(record["stats"][name]) is int for record in solved for name in counters)
    assert all(record["stats"]["conflicts"] is None for record in others)
    assert "stats" not in json.loads(run("hashi", "--format=json", stdin="1.1").stdout)
