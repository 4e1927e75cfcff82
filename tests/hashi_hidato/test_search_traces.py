"""`--method`, `--without`, `--seed` and the traces, on puzzles."""

import json
import re

import pytest
from hypothesis import given, settings
from oracles import all_solutions, obeys_rules, plain
from replay import Replay
from strategies import EVERY_METHOD, METHODS, hashi_puzzles, hidato_puzzles
from support import EXAMPLES, ROOT, dimacs, run, saved, type_of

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


@pytest.mark.once
def test_the_lesson_quotes_what_is_printed():
    page = (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    printed = ""
    for command in re.findall(r"^    \./hidato\.py examples/hidato_lesson\.txt(.*)", page, re.M):
        if "--trace-to" not in command:
            result = run("hidato", LESSON, *command.split())
            printed += result.stdout + result.stderr
    quoted = [
        line
        for block in re.findall(r"```text\n(.*?)```", page, re.S)
        for line in block.splitlines()
    ]
    assert len(quoted) > 20
    for line in quoted:
        assert all(part.strip() in printed for part in line.split("…")), line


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


@pytest.fixture
def opened(browser, tmp_path):
    page, errors = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("pageerror", errors.append)

    def open_page(command, *arguments, stdin=""):
        run(command, *arguments, "--trace-to", tmp_path / "search.html", stdin=stdin)
        page.goto((tmp_path / "search.html").as_uri())
        return page

    yield open_page
    assert not errors


def shown(page, selector):
    return page.locator(f"{selector} >> visible=true").all_text_contents()


@pytest.mark.once
def test_the_page_jumps_to_a_conflict_and_marks_a_node_on_the_board(opened):
    page = opened("hidato", LESSON, "--title", "<b>mine</b>")
    assert shown(page, "h1") == ["<b>mine</b>"]
    page.click("#next-conflict")
    assert shown(page, "h2") == ["Conflict 1"]
    assert sorted(shown(page, ".board .decision-badge")) == list("123456")
    assert len(shown(page, "#trail li")) == 7
    assert {"UIP", "the cut", "conflict"} <= set(shown(page, ".graph text"))
    assert shown(page, ".learnt button") == ["-42", "54"]
    assert not shown(page, "[data-place]")
    page.click(".graph g[data-literal='42'] >> visible=true")
    assert shown(page, "#chosen") == ["42: 19 is at row 2, column 4"]
    mark = page.locator(".new [data-place] >> visible=true").bounding_box()
    number = page.locator(".numbers text:text-is('19') >> visible=true").bounding_box()
    assert 0 < number["x"] - mark["x"] < mark["width"] > number["y"] - mark["y"] > 0
    page.keyboard.press("ArrowRight")
    assert shown(page, "h2") == ["Back to level 2"] and len(shown(page, "#trail li")) == 3
    page.keyboard.press("ArrowUp")
    assert shown(page, "h2") == ["Conflict 1"]
    page.keyboard.press("Home")
    assert not shown(page, ".board .numbers text") and not shown(page, "#trail button")


@pytest.mark.once
@pytest.mark.parametrize("method", ["sat", "dpll"])
def test_the_last_frame_shows_the_solution(opened, method):
    page = opened("hashi", EXAMPLES / "hashi_assignment.txt", "--method", method)
    page.keyboard.press("End")
    solution = hashi.solve((EXAMPLES / "hashi_assignment.txt").read_text(), method=method)
    drawn = page.locator(".bridges > line, .bridges > [display=inline] line").count()
    assert shown(page, "h2") == ["A model"] and drawn == sum(solution.values)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.once
def test_a_formula_shows_its_clauses_in_place_of_a_board(opened):
    page = opened("sat", stdin=dimacs([[3, 4], [-4, 5], [1, -4, 6], [-5, -6, 1]]))
    assert len(shown(page, "#clauses li")) == 4
    page.keyboard.press("ArrowDown")
    assert shown(page, "#clauses .true") == ["4", "5", "6"]
    assert shown(page, "#clauses .new .false") == ["-4", "1"]


@pytest.mark.once
def test_a_decision_against_a_number_is_not_drawn_as_one_for_another(opened):
    page = opened("hidato", LESSON, "--method", "dpll")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    assert "≠19" in shown(page, ".board .pencil text")


@pytest.mark.once
def test_every_graph_is_in_view_and_no_arrow_crosses_a_box(opened):
    page = opened("hidato", LESSON)
    crossings = """graph => [...graph.querySelectorAll("path[data-ends]")].filter((path) =>
        [.2, .4, .6].map((share) => path.getPointAtLength(share * (path.getTotalLength() - 24)))
            .some((at) => [...graph.querySelectorAll("rect")].some((r) => r.isPointInFill(at)))
    ).length"""
    for _ in range(page.locator(".graph").count()):
        page.keyboard.press("ArrowDown")
        graph = page.locator(".graph >> visible=true")
        assert graph.evaluate("graph => graph.scrollWidth <= graph.clientWidth")
        assert graph.evaluate(crossings) == 0
