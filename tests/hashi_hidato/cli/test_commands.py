"""`hashi.py` and `hidato.py` as subprocesses: solving, counting, converting and their endings."""

import json
import os
import stat
import sys
from random import Random
from xml.etree import ElementTree

import pytest
from oracles import all_solutions, obeys_rules
from strategies import planted_hidato
from support import EXAMPLES, ROOT, capture, environment, run, saved

import hashi
from sat.support import backend

HASHI_EXAMPLE = EXAMPLES / "hashi_assignment.txt"
HIDATO_EXAMPLE = EXAMPLES / "hidato_assignment.txt"
HASHI_SPEC_PICTURE = """\
 1---6EEE7====4=4=2 |
  4-2" 2 " 3E8EEE6 2|
  # |2 " "   "   # "|
5EcE7EEaEa==5"6EE8=5|
" #    " #  #2#    ||
" #5===9Ea--8=bE8E4||
4=5#   " #  " # " |3|
   #2==4 #1-5 # 2 |"|
 2=7=4===7=2" 5===3"|
            4==3-1 2|
""".replace("|\n", "\n")
HIDATO_SPEC_PICTURE = """\
** ** 67 66 69 70 71 61 75 76
** ** ** 68 65 72 62 74 60 77
13 ** ** ** 64 63 73 59 58 78
14 12 ** **  4  1 48 49 57 79
15 16 11  3  2  5 45 47 50 56
17 25 10  9  6 44 43 46 51 55
24 18 26  8  7 42 ** ** 52 54
19 23 27 29 41 40 ** ** ** 53
20 22 28 30 33 35 39 ** ** **
** 21 31 32 34 36 37 38 ** **
"""
DEFAULT_RULES = {"hashi": "--rules assignment", "hidato": "--moves king"}
PUZZLES = {
    "hashi": {"one": "3.2\n...\n1..", "many": "2.2\n...\n2.2", "none": "1.3", "bad": "1.1\n.!."},
    "hidato": {
        "one": "1 3\n1 -- --",
        "many": "2 2\n1 --\n-- 4",
        "none": "1 3\n1 -- 2",
        "bad": "2 2\n1 --\n-- 4z",
    },
}
PICTURES = {"hashi": "3=2\n|  \n1  \n", "hidato": " 1  2  3\n"}
EMPTY_3X3 = "3 3\n" + "-- -- --\n" * 3
COUNTLESS = "4 5\n" + "-- -- -- -- --\n" * 4


@pytest.fixture(params=PUZZLES)
def command(request):
    return request.param


@pytest.fixture
def call(command, tmp_path):
    """Runs the command in a folder that has the files one, many, none and bad."""
    for name, text in PUZZLES[command].items():
        saved(tmp_path, name, text)
    return lambda *arguments, **options: run(command, *arguments, cwd=tmp_path, **options)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def outcome(result):
    return result.returncode, result.stdout


# The two assignments


def test_hashi_prints_a_picture_of_the_assignment_and_nothing_else():
    result = run("hashi", stdin=HASHI_EXAMPLE.read_text())
    assert (result.returncode, result.stderr) == (0, "")
    pictures = run("hashi", HASHI_EXAMPLE, "--all").stdout.removesuffix("\n").split("\n\n")
    assert len(set(pictures)) == 6
    assert {result.stdout, HASHI_SPEC_PICTURE} <= {f"{picture}\n" for picture in pictures}


@pytest.mark.parametrize("piped", [f"{HIDATO_EXAMPLE}\n", HIDATO_EXAMPLE.read_text()], ids=len)
def test_hidato_prompts_and_takes_a_name_or_the_puzzle_from_a_pipe(piped):
    result = run("hidato", stdin=piped)
    assert outcome(result) == (0, HIDATO_SPEC_PICTURE)
    assert result.stderr.strip() == "Puzzle file:"


def test_the_scripts_are_executable(command):
    script = ROOT / f"{command}.py"
    assert os.access(script, os.X_OK)
    assert script.read_text().startswith("#!/usr/bin/env python3\n")


def test_no_package_is_needed(command):
    words = [sys.executable, "-S", ROOT / f"{command}.py", "-"]
    result = capture(words, PUZZLES[command]["one"], env=environment(PYTHONPATH=""))
    assert outcome(result) == (0, PICTURES[command])


# Verdicts and exit codes


def test_a_unique_solution(call, command):
    result = call("solve", "one", "--unique")
    assert outcome(result) == (0, PICTURES[command])
    assert "is unique" in result.stderr


def test_several_solutions_are_code_4_under_unique(call):
    result = call("many", "--unique")
    assert outcome(result) == (4, call("many").stdout)
    assert "multiple solutions" in result.stderr


def test_only_hidato_warns_of_several_solutions_unasked(call, command):
    by_default, unchecked = call("many"), call("many", "--no-unique")
    assert by_default.returncode == unchecked.returncode == 0
    assert ("multiple solutions" in by_default.stderr) == (command == "hidato")
    assert unchecked.stderr == ""


def test_no_solution_is_code_1_with_the_cause(call):
    result = call("none")
    assert outcome(result) == (1, "No solution.\n")
    assert "row 1, column" in result.stderr


def test_malformed_input_is_code_2_with_its_place(call, command):
    result = call("bad")
    assert outcome(result) == (2, "")
    assert {"hashi": "line 2, column 2", "hidato": "line 3, column 4"}[command] in result.stderr


@pytest.mark.parametrize("stdin", [b"", bytes(range(256))], ids=["empty", "binary"])
def test_input_that_is_no_puzzle_is_code_2(command, stdin):
    result = run(command, "-", stdin=stdin)
    assert outcome(result) == (2, "")
    assert result.stderr.startswith(f"{command}: <stdin>: ")


def test_the_other_puzzle_gets_a_pointer_to_the_other_command():
    for command, other, path in [
        ("hashi", "hidato", HIDATO_EXAMPLE),
        ("hidato", "hashi", HASHI_EXAMPLE),
    ]:
        result = run(command, "-", stdin=path.read_text())
        assert result.returncode == 2
        assert other in result.stderr


@pytest.mark.once
@pytest.mark.parametrize(
    "words",
    [
        "--frobnicate",
        "--uniq",
        "--timeout 0",
        "--timeout nan",
        "--jobs 0",
        "--limit -1",
        "--max-bridges 5",
        "--moves hex",
        "--format tatham",
        "--count --emit-cnf",
        "--emit-cnf --format json",
        "--model -",
        "- -",
        "no-such-file",
        ".",
    ],
)
def test_bad_usage_is_code_2_and_one_line(words):
    result = run("hashi", *words.split(), stdin="1.1")
    assert outcome(result) == (2, "")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("sabotage", "code", "words"),
    [
        ("Encoding.decode = lambda self, _: self.puzzle.blank_answer()", 70, "internal"),
        ("Encoding.write = lambda *_: 1 / 0", 70, "internal"),
        ("Encoding.write = lambda *_: bytearray(2**62)", 3, "out of memory"),
    ],
    ids=["wrong solution", "crash", "memory"],
)
def test_our_own_failure_never_passes_for_a_verdict(sabotage, code, words):
    script = "import hashi; from encoders.hashi.encoding import HashiEncoding as Encoding; "
    script += f"{sabotage}; exit(hashi.main())"
    command = [sys.executable, "-c", script, "--rules", "assignment"]
    result = capture(command, PUZZLES["hashi"]["many"], env=environment())
    assert outcome(result) == (code, "")
    assert words in result.stderr
    assert "Traceback" not in result.stderr


def test_a_time_limit_is_code_3():
    result = run("hashi", HASHI_EXAMPLE, "--timeout", "1e-9", "--format", "json")
    (record,) = records(result)
    assert (result.returncode, record["status"]) == (3, "unknown")
    assert "time limit" in record["reason"]


@pytest.mark.once
def test_a_count_that_is_cut_short_keeps_what_it_found():
    result = run("hidato", "-", "--count", "--timeout", "2", stdin=COUNTLESS)
    assert result.returncode == 3
    assert result.stdout.startswith("at least ")


def test_a_formula_too_large_for_memory_is_refused():
    result = run("hidato", "-", "--emit-cnf", stdin="50 50\n" + "-- " * 2500)
    assert outcome(result) == (2, "")
    assert "limit" in result.stderr


# Counting


@pytest.mark.parametrize(
    ("command", "puzzle", "count"),
    [
        ("hashi", HASHI_EXAMPLE.read_text(), 6),
        ("hidato", HIDATO_EXAMPLE.read_text(), 1),
        ("hidato", EMPTY_3X3, 784),
    ],
    ids=["6", "1", "784"],
)
def test_known_counts(command, puzzle, count):
    assert outcome(run(command, "-", "--count", stdin=puzzle)) == (0, f"{count}\n")


def test_counting_nothing_is_code_1(call):
    assert outcome(call("none", "--count")) == (1, "0\n")
    assert outcome(call("none", "--all")) == (1, "No solution.\n")


def test_a_limit_says_at_least_only_when_it_is_reached():
    assert run("hashi", HASHI_EXAMPLE, "--count", "--limit", 4).stdout == "at least 4\n"
    assert run("hashi", HASHI_EXAMPLE, "--count", "--limit", 7).stdout == "6\n"
    (record,) = records(run("hashi", HASHI_EXAMPLE, "--count", "--limit", 4, "--format", "json"))
    assert (record["count"], record["exact"]) == (4, False)
    assert len(records(run("hashi", HASHI_EXAMPLE, "--limit", 4, "--format", "json"))) == 4


def test_all_lists_each_solution_on_a_line_of_json():
    text = PUZZLES["hashi"]["many"]
    found = records(run("hashi", "--all", "--format", "json", stdin=text))
    bridges = [tuple(map(tuple, record["bridges"])) for record in found]
    assert sorted(bridges) == sorted(all_solutions(hashi.read(text)))


def test_unique_counts_only_solutions_that_obey_all_the_rules():
    ring = PUZZLES["hashi"]["many"]
    assert outcome(run("hashi", "--unique", "--connected", stdin=ring)) == (0, "2-2\n| |\n2-2\n")
    assert run("hashi", "--unique", "--connected", "--no-loops", stdin=ring).returncode == 1


# Several files


def test_every_file_is_tried_in_order_and_the_first_trouble_is_the_code(call, command):
    result = call("one", "none", "bad", "--unique", "one")
    picture = PICTURES[command]
    expected = f"==> one <==\n{picture}==> none <==\nNo solution.\n==> bad <==\n==> one <==\n"
    assert outcome(result) == (1, expected + picture)
    assert call("one", "bad", "none").returncode == 2


def test_jobs_change_nothing_in_the_output(call):
    names = ["many", "bad", "one", "absent", "none"] * 5
    alone, together = call(*names, "--unique"), call(*names, "--unique", "--jobs", 2)
    assert (*outcome(together), together.stderr) == (*outcome(alone), alone.stderr)
    assert alone.returncode == 4


def test_json_has_one_line_for_each_puzzle(call, command):
    key = {"hashi": "bridges", "hidato": "grid"}[command]
    one, many, none, bad = records(call(*PUZZLES[command], "--unique", "--format", "json"))
    answer = {"hashi": [[0, 0, 0, 2, 2], [0, 0, 2, 0, 1]], "hidato": [[1, 2, 3]]}[command]
    assert one == {
        "source": "one",
        "rules": DEFAULT_RULES[command],
        "status": "solved",
        "unique": True,
        key: answer,
    }
    assert many["unique"] is False
    assert many["other"] != many[key]
    assert (none["status"], bad["status"]) == ("unsolvable", "error")
    assert none["reason"]
    assert bad["reason"]
    assert records(call("one", "--no-unique", "--format", "json"))[0]["unique"] is None


@pytest.mark.once
def test_both_back_ends_print_the_same_solution_of_a_sparse_board(compiled):
    puzzle = planted_hidato(Random(0), 11, 11, "king", clues=12)
    words = ["hidato", "-", "--no-unique", "--format", "json"]
    fast = run(*words, stdin=str(puzzle))
    assert obeys_rules(puzzle, records(fast)[0]["grid"])
    assert run(*words, stdin=str(puzzle), HASHI_HIDATO_BACKEND="python").stdout == fast.stdout


# -o


def test_output_replaces_a_file_and_keeps_its_mode(call, command, tmp_path):
    target = saved(tmp_path, "out", "old")
    target.chmod(0o640)
    assert outcome(call("one", "-o", "out")) == (0, "")
    assert target.read_text() == PICTURES[command]
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


@pytest.mark.parametrize("words", ["bad", "one bad", "many --timeout 1e-9"])
def test_an_incomplete_result_leaves_the_old_file_and_no_litter(call, tmp_path, words):
    target = saved(tmp_path, "out", "old")
    before = set(tmp_path.iterdir())
    assert call(*words.split(), "-o", "out").returncode in (2, 3)
    assert target.read_text() == "old\n"
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize("words", ["one -o ./one", "one -o link", "convert many one -o one"])
def test_an_input_is_never_overwritten(call, command, tmp_path, words):
    (tmp_path / "link").symlink_to("one")
    assert call(*words.split()).returncode == 2
    assert (tmp_path / "one").read_text() == PUZZLES[command]["one"] + "\n"


def test_a_file_named_at_the_prompt_is_never_overwritten(tmp_path):
    path = saved(tmp_path, "puzzle", PUZZLES["hidato"]["one"])
    assert run("hidato", "-o", path, stdin=f"{path}\n").returncode == 2
    assert path.read_text() == PUZZLES["hidato"]["one"] + "\n"


def test_a_file_on_standard_input_is_never_overwritten(command, tmp_path):
    path = saved(tmp_path, "puzzle", PUZZLES[command]["one"])
    words = ["sh", "-c", '"$0" "$1" -o "$2" < "$2"', sys.executable, ROOT / f"{command}.py", path]
    assert capture(words).returncode == 2
    assert path.read_text() == PUZZLES[command]["one"] + "\n"


def test_emit_cnf_takes_no_value_that_it_could_overwrite(call, command, tmp_path):
    assert outcome(call("many", "--emit-cnf", "one")) == (2, "")
    assert (tmp_path / "one").read_text() == PUZZLES[command]["one"] + "\n"


def test_an_unwritable_output_is_code_2(call):
    result = call("one", "-o", "absent/out")
    assert outcome(result) == (2, "")
    assert "absent/out" in result.stderr


def test_the_ending_of_the_output_chooses_the_format(call, tmp_path):
    for name in ("out.json", "out.svg", "out.html"):
        assert call("one", "-o", name).returncode == 0
    assert json.loads((tmp_path / "out.json").read_text())["status"] == "solved"
    assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")
    assert "<svg" in (tmp_path / "out.html").read_text()


# About the program


def test_stats_go_to_stderr(call, command):
    result = call("one", "--stats")
    assert outcome(result) == (0, PICTURES[command])
    assert all(word in result.stderr for word in ("decided by", "conflicts", "seconds"))


def test_version_names_the_back_end(command):
    expected = f"{command} {backend.VERSION} ({backend.BACKEND})\n"
    assert outcome(run(command, "--version")) == (0, expected)


@pytest.mark.once
@pytest.mark.parametrize("words", [[], ["solve"], ["convert"]])
def test_help_has_examples(command, words):
    result = run(command, *words, "--help")
    assert result.returncode == 0
    assert f"examples:\n  {command} " in result.stdout


# convert


def test_convert_writes_the_clean_form_with_its_rules():
    result = run("hashi", "convert", "--rules", "classic", stdin="3,0,2\n0,0,0\n1,0,0\n")
    assert outcome(result) == (0, "# hashi: --rules classic\n3.2\n...\n1..\n")
    result = run("hidato", "convert", "-", "--moves", "orthogonal", stdin="1,.,.\n.,.,6\n")
    assert outcome(result) == (0, "# hidato: --moves orthogonal\n2 3\n 1 -- --\n-- --  6\n")


@pytest.mark.parametrize("form", ["tatham", "puzzlink"])
def test_a_converted_puzzle_can_stand_for_a_file(form):
    puzzle = PUZZLES["hashi"]["one"]
    code = run("hashi", "convert", "--rules", "classic", "--format", form, stdin=puzzle).stdout
    assert outcome(run("hashi", code.strip())) == (0, PICTURES["hashi"])


@pytest.mark.parametrize("form", ["tatham", "puzzlink"])
def test_convert_refuses_a_form_that_cannot_hold_the_rules(form):
    assert outcome(run("hashi", "convert", HASHI_EXAMPLE, "--format", form)) == (2, "")


def test_convert_does_not_judge_the_puzzle(call, command):
    result = call("convert", "none", "--format", "json")
    assert result.returncode == 0
    assert records(result) == [
        {
            "source": "none",
            "rules": DEFAULT_RULES[command],
            "puzzle": call("convert", "none").stdout,
        }
    ]
