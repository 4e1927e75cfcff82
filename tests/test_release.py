"""What the releases promised. 9413359 wrote `releases/1`, ef3e43f `2` and bfd976b `3`.

Those files must never change. `play/test_released_games.py` opens the stored games and links.
"""

import json
import re
from ast import literal_eval
from collections.abc import Iterator
from functools import cache
from pkgutil import resolve_name

import pytest
from support import PATIENCE, RELEASES, run

import hashi
import hidato
import sat

pytestmark = pytest.mark.once


def each_row(table, columns):
    """A test for each row of that table, in every release that has one."""
    rows = [
        pytest.param(path.parent, *cells, id=f"{path.parent.name}: {cells[0]}")
        for path in sorted(RELEASES.glob(f"*/{table}"))
        for cells in (line.split("\t") for line in path.read_text().splitlines()[1:])
    ]
    assert rows
    return pytest.mark.parametrize(f"release, {columns}", rows)


def each_file(pattern):
    paths = sorted(RELEASES.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}: {p.stem}")


def program_of(path):
    return path.name.split("-")[0]


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def assert_have(items, path):
    """`steps.cases?.text` means that some of the steps have `cases`, and all those a `text`."""
    first, _, rest = path.partition(".")
    key = first.removesuffix("?")
    values = [item[key] for item in items if key in item]
    assert values and (first.endswith("?") or len(values) == len(items)), path
    if rest:
        lists = [value if isinstance(value, list) else [value] for value in values]
        assert_have([item for each in lists for item in each], rest)


@cache
def words_of_help(command):
    options = run(*command.split(), "--help").stdout.partition("options:")[2]
    return set(re.findall(r"[\w-]+", options.partition("examples:")[0]))


@each_row("flags.tsv", "command, flags")
def test_every_flag_and_choice_is_still_offered(release, command, flags):
    assert set(flags.split()) <= words_of_help(command)


@each_row("runs.tsv", "command, code, status, keys")
def test_exit_codes_and_json_keys_stay(release, command, code, status, keys):
    result = run(*command.split(), "--format", "json", cwd=release)
    record = records(result.stdout)[0]
    assert (result.returncode, record.get("status", "-")) == (int(code), status)
    for path in keys.split():
        assert_have([record], path)


@each_row("exits.tsv", "command, code")
def test_exit_codes_without_json_stay(release, command, code):
    assert run(*command.split(), cwd=release).returncode == int(code)


@each_row("events.tsv", "command, event, keys")
def test_the_events_of_a_trace_keep_their_keys(release, command, event, keys, tmp_path):
    run(*command.split(), "--trace-to", tmp_path / "trace.jsonl", cwd=release)
    events = records((tmp_path / "trace.jsonl").read_text())
    for path in keys.split():
        assert_have([each for each in events if each["event"] == event], path)


# A value for each parameter. They differ in kind, so that a call in the wrong order fails.
SEARCH = {"timeout": PATIENCE, "method": "sat", "without": ["restarts"], "seed": 1}
PUZZLES = {"format": "svg", "split": False, "difficulty": "easy", "symmetry": "rotate", **SEARCH}
ARGUMENTS = {
    "hashi": {
        **PUZZLES,
        **dict.fromkeys(["text", "puzzle", "draft"], "2.2"),
        "answer": "2=2",
        "progress": "2-2",
        "from_": "dots",
        "rules": "classic",
        "max_bridges": 2,
        "connected": True,
        "no_loops": True,
        "rows": 3,
        "cols": 5,
        "shape": "x.x.x\n.....\nx...x",
    },
    "hidato": {
        **PUZZLES,
        **dict.fromkeys(["text", "puzzle", "draft"], "1 4\n1 -- -- 4"),
        "answer": "1 2 3 4",
        "progress": "1 2 -- 4",
        "from_": "sized",
        "moves": "orthogonal",
        "blank": "--",
        "hole": "**",
        "holes": 0.1,
        "links": True,
        "rows": 3,
        "cols": 4,
        "shape": "3 4\n" + "-- -- -- --\n" * 3,
    },
    "sat": {
        **SEARCH,
        **dict.fromkeys(["bootstrap_with", "formula"], ((1, 2), (-1, 2))),
        **dict.fromkeys(["clause", "literals", "assumptions"], (1, 2)),
        **dict.fromkeys(["with_proof", "use_timer", "incr", "warm_start"], True),
        **dict.fromkeys(["no_return", "expect_interrupt"], False),
        "name": "cadical153",
        "observer": id,
        "projection": [2],
        "phase_saving": 0,
        "conflicts": 100,
        "budget": 100,
    },
}


def outcome(name, /, *arguments, **keywords):
    """In a form that can be compared. A method is called on a new solver."""
    _, public, *method = name.split(".")
    if public == "generate":
        keywords = {"seed": 1, "difficulty": "easy", **keywords}
    function = getattr(sat.Solver([[1, 2]]), *method) if method else resolve_name(name)
    result = function(*arguments, **keywords)
    if isinstance(result, sat.Solver):
        return result.nof_clauses()
    if public == "explain":
        return result.status
    if public == "hint":
        return result.text
    return list(result) if isinstance(result, Iterator) else result


@each_row("names.tsv", "name, parameters")
def test_public_names_take_the_same_arguments(release, name, parameters):
    module, public = name.split(".")[:2]
    assert public in resolve_name(module).__all__
    if not parameters:
        assert issubclass(resolve_name(name), Exception)
        return
    values, names = ARGUMENTS[module], parameters.removeprefix("self").split()
    positional = {each: values[each] for each in names if not each.startswith("*")}
    assert outcome(name, *positional.values()) == outcome(name, **positional)
    for keyword in (each[1:] for each in names if each.startswith("*")):
        outcome(name, *positional.values(), **{keyword: values[keyword]})


@each_row("calls.tsv", "expression, value")
def test_keywords_have_the_same_effect(release, expression, value):
    assert eval(expression, {"hashi": hashi, "hidato": hidato, "sat": sat}) == literal_eval(value)


def test_results_keep_their_documented_attributes():
    step = hashi.hint("2.2")
    assert (step.link, step.min, step.max, step.rule) == ([0, 0, 0, 2], 2, 2, "counting")
    assert step.text and step.because
    assert (hidato.hint("1 2\n1 --").cell, hidato.hint("1 2\n1 --").value) == ([0, 1], 2)
    explanation = hashi.explain("2.2")
    assert (explanation.grade, len(explanation.steps)) == ("easy", 1)
    assert (explanation.score, explanation.techniques) == (1, {"counting": 1})
    assert len(hashi.explain("2.2\n...\n2.2").open) == 4
    impossible = hashi.explain("1.2")
    assert impossible.status == "unsolvable" and impossible.reason.text
    assert ((0, 0), 2, True) in [(r.cell, r.value, r.unique) for r in impossible.repairs]
    assert hashi.check("1.1", "1=1").faults[0].cells


def test_errors_keep_their_kinds_and_places():
    with pytest.raises(ValueError) as raised:
        hashi.read("1.1\n.!.\n1.1", from_="dots")
    assert isinstance(raised.value, hashi.PuzzleError)
    assert (raised.value.line, raised.value.column) == (2, 2)
    with pytest.raises(hidato.GaveUp):
        hidato.count("6 6\n" + "-- -- -- -- -- --\n" * 6, timeout=1e-9)


def test_the_result_of_check_still_unpacks_into_two():
    status, faults = hashi.check("1.1", "1-1")
    assert (status, list(faults)) == ("right", [])


@each_file("*.puzzle")
def test_a_puzzle_its_answers_and_a_model_of_its_formula_still_open(path):
    command, answers = program_of(path), [path.with_suffix(".answer"), path.with_suffix(".json")]
    picture = answers[0].read_text()
    assert run(command, "convert", path).stdout == path.read_text()
    assert run(command, path).stdout == picture
    assert run(command, path, "--model", path.with_suffix(".model")).stdout == picture
    assert run(command, "check", path, *answers).returncode == 0


@each_file("*-set.jsonl")
def test_json_lines_still_open_as_puzzles(path):
    command, answers = program_of(path), path.with_name(path.name.replace("set", "answers"))

    def values(key, text):
        return [record[key] for record in records(text)]

    converted = run(command, "convert", path, "--format", "json").stdout
    assert values("puzzle", converted) == values("puzzle", path.read_text())
    key = {"hashi": "bridges", "hidato": "grid"}[command]
    solved = run(command, path, "--format", "json").stdout
    assert values(key, solved) == values(key, answers.read_text())


def test_titles_sets_and_game_ids_still_open():
    release = RELEASES / "2"
    for module, title in (hashi, "Ring"), (hidato, "Strip"):
        puzzle = module.read((release / f"{module.__name__}-titled.txt").read_bytes())
        assert puzzle.name == title and module.is_unique(puzzle)
        puzzles = module.read_all((release / f"{module.__name__}-set.txt").read_bytes())
        assert list(map(module.is_unique, puzzles)) == [True, True]
    assert hidato.read((release / "hidato-ascent.txt").read_bytes()) == puzzle
