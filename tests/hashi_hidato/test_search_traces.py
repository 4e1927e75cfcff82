"""`--method`, `--without`, `--seed` and the traces, on puzzles."""

import json
import re

import pytest
from hypothesis import given, settings
from oracles import all_solutions, obeys_rules, plain
from replay import Replay
from strategies import EVERY_METHOD, METHODS, hashi_puzzles, hidato_puzzles
from support import EXAMPLES, ROOT, run, saved, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.pipeline import Pipeline
from sat.dimacs import write_dimacs
from sat.methods import Method
from sat.trace.recorder import Recorder

LESSON = EXAMPLES / "hidato_lesson.txt"
MODULES = {"Hashi": hashi, "Hidato": hidato}


def clauses_in(text):
    return [list(map(int, line.split()))[:-1] for line in text.splitlines() if line[0] not in "cp"]


@settings(max_examples=200)
@given(hashi_puzzles() | hidato_puzzles(), METHODS)
def test_any_method_solves_counts_and_proves_uniqueness(puzzle, method):
    module, expected = MODULES[puzzle.title], all_solutions(puzzle)
    assert module.count(puzzle, **method) == len(expected)
    assert sorted(map(plain, module.solutions(puzzle, **method))) == sorted(expected)
    assert module.is_unique(puzzle, **method) == (len(expected) == 1)
    solution = module.solve(puzzle, seed=method["seed"])
    assert obeys_rules(puzzle, plain(solution)) if expected else solution is None


@pytest.mark.once
@pytest.mark.parametrize("name", ["hashi_draft", "hidato_lesson", "hidato_hex"])
def test_every_set_of_switches_counts_the_same(name):
    module, text = MODULES[name.split("_")[0].title()], (EXAMPLES / f"{name}.txt").read_text()
    counts = {module.count(text, seed=seed, **how) for how in EVERY_METHOD for seed in (None, 1, 2)}
    assert counts == {module.count(text)}


@given(hashi_puzzles() | hidato_puzzles(), METHODS)
def test_a_trace_of_every_solution_replays_on_the_dump(puzzle, method):
    encoding, events, lines = type_of(puzzle).instance(puzzle).encode(), [], []
    write_dimacs(encoding.write, [], lines.append)
    engine = Method(method["method"], method.get("without", ()), method["seed"]).engine()
    Recorder(engine, events.append)
    pipeline = Pipeline(encoding, Budget(), engine)
    solutions = list(zip(range(5), pipeline.solutions(), strict=False))
    replay = Replay(clauses_in("".join(lines)), events)
    assert len(replay.models) == len(solutions) + pipeline.cut_rounds
    assert replay.is_refuted == (len(solutions) < 5)


@pytest.mark.once
@pytest.mark.parametrize("name", ["hashi_assignment", "hashi_draft", "hidato_hard"])
def test_the_events_use_the_numbers_words_and_rules_of_the_dump(tmp_path, name):
    command, path, trace = name.split("_")[0], EXAMPLES / f"{name}.txt", tmp_path / "t.jsonl"
    traced = run(command, path, "--unique", "--trace-to", trace)
    assert traced.stdout == run(command, path, "--unique", "--method", "sat").stdout
    events = list(map(json.loads, trace.read_text().splitlines()))
    dump = run(command, path, "--emit-cnf").stdout
    assert Replay(clauses_in(dump), events).models
    for event in events:
        if event.get("literal", 0) > 0:
            assert f"c variable {event['literal']}: {event['words']}\n" in dump
        if event["event"] == "propagate" and not re.match("learnt at|another sol", event["rule"]):
            assert f"c rule: {event['rule']}\n" in dump


def test_a_cut_names_its_rule():
    told = run("hashi", "--trace", "--rules", "classic", "--all", stdin="2.3.3.2\n.......\n2.3.3.2")
    assert re.search(r'^add \[[-\d ]+\] "all islands connect"$', told.stderr, re.MULTILINE)


@pytest.mark.once
def test_the_text_of_an_example_is_whole():
    told = run("hidato", EXAMPLES / "hidato_hard.txt", "--trace", "--stats").stderr
    conflicts = re.search(r"conflicts: (\d+)", told)[1]
    assert f"\nconflict {conflicts} in" in told and "\nrefuted" in told


def lesson_parts():
    """Each command of the lesson, with the text between it and the next."""
    page = (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    _, *parts = re.split(r"^    \./(.*)\n", page, flags=re.MULTILINE)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [(command, text) for command, text in pairs if re.search(r"\d", text)]


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize(("command", "text"), lesson_parts(), ids=range(len(lesson_parts())))
def test_every_number_in_the_lesson_is_that_of_the_command_above_it(tmp_path, command, text):
    script, puzzle, *flags = command.split()
    result = run(script.removesuffix(".py"), ROOT / puzzle, *flags, cwd=tmp_path)
    printed = result.stdout + result.stderr
    for page in tmp_path.iterdir():
        printed += re.sub("<[^>]*>", "", page.read_text().partition("<body>")[2])
    for block in re.findall(r"```text\n(.*?)```", text, re.S):
        for line in block.splitlines():
            assert re.search(".*".join(map(re.escape, map(str.strip, line.split("…")))), printed)
    assert set(re.findall(r"\d+", text)) <= set(re.findall(r"\d+", printed))
    for count, noun in re.findall(r"(\d+)\s(conflicts|decisions|variables)", text):
        assert re.search(
            rf"\b{count} {noun}|{noun}: {count},|c p show .* {count} 0|p cnf {count} ", printed
        )


def test_a_seed_gives_other_solutions():
    draft = EXAMPLES / "hidato_draft.txt"
    for method in [], ["--method", "dpll"]:
        assert len({run("hidato", draft, *method, "--seed", seed).stdout for seed in range(4)}) > 1


@pytest.mark.once
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--without luck", "'luck' is not one of vsids"),
        ("--without vsids --method dpll", "DPLL has no vsids"),
        ("--without vsids --method auto", "does not go with --method auto"),
        ("--trace --emit-cnf", "does not go with --emit-cnf"),
        ("--trace-limit -1", "not a whole number"),
        ("--trace-to old.txt -o old.txt", "the same file"),
        ("--trace-to old.txt bad.txt bad.txt", "takes one puzzle"),
        ("--trace-to old.txt old.txt", "also an input"),
        ("--trace-to old.txt bad.txt", "line 1"),
        ("--trace-to -", "needs a file's name"),
        ("--trace-to no/folder.html", "no/folder.html"),
    ],
)
def test_a_refusal_names_its_cause_and_replaces_nothing(tmp_path, flags, cause):
    old = saved(tmp_path, "old.txt", "1.1")
    saved(tmp_path, "bad.txt", "1.1&&1.1\n1.1")
    result = run("hashi", *flags.split(), stdin="1.1", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr
    assert old.read_text() == "1.1\n" and len(list(tmp_path.iterdir())) == 2


@pytest.mark.once
def test_several_puzzles_are_traced_in_turn_by_any_number_of_workers():
    paths = LESSON, EXAMPLES / "hidato_tiny.txt"
    alone, shared = (run("hidato", *paths, "--trace", "--jobs", jobs).stderr for jobs in (1, 2))
    assert alone == shared and alone.count("\nrefuted") == 2
