"""check, hint and explain as commands: exit codes, JSON and pictures."""

import json
from xml.etree import ElementTree

import pytest
from support import EXAMPLES, run, saved

pytestmark = pytest.mark.once
CORNER = "3..2\n....\n1..."
SOLVED = "3==2\n|   \n1   "


def record(*words, stdin=""):
    result = run(*words, "--format", "json", stdin=stdin)
    return result.returncode, json.loads(result.stdout)


@pytest.mark.parametrize(
    ("answer", "code", "status"),
    [(SOLVED, 0, "right"), ("3--2\n\n1", 1, "unfinished"), ("3EE2\n\n1", 1, "wrong")],
)
def test_check(tmp_path, answer, code, status):
    got, line = record("hashi", "check", saved(tmp_path, "p", CORNER), "-", stdin=answer)
    assert (got, line["status"]) == (code, status)
    assert [fault["cells"] for fault in line["faults"]] == [[[0, 3]]] * (status == "wrong")


def test_an_unreadable_answer_is_blamed_on_its_own_file(tmp_path):
    result = run("hashi", "check", saved(tmp_path, "p", CORNER), saved(tmp_path, "mine", "3$$2"))
    assert result.returncode == 2
    assert "mine: " in result.stderr


@pytest.mark.parametrize("command", ["hashi", "hidato"])
def test_check_accepts_what_solve_prints(command):
    puzzle = EXAMPLES / f"{command}_assignment.txt"
    assert run(command, "check", puzzle, "-", stdin=run(command, puzzle).stdout).returncode == 0


def test_hint(tmp_path):
    code, step = record("hashi", "hint", "-", stdin=CORNER)
    assert (code, step["rule"], step["because"]) == (0, "counting", [[0, 3]])
    assert (step["link"], step["min"], step["max"]) == ([0, 0, 0, 3], 2, 2)
    code, step = record("hidato", "hint", "-", stdin="1 3\n1 -- --")
    assert (code, step["cell"], step["value"]) == (0, [0, 1], 2)
    puzzle = saved(tmp_path, "p", CORNER)
    assert "solved" in run("hashi", "hint", puzzle, "-", stdin=SOLVED).stdout
    mistake = run("hashi", "hint", puzzle, "-", stdin="3EE2\n\n1")
    assert mistake.returncode == 1
    assert "mistake" in mistake.stdout
    assert "Nothing more is forced" in run("hashi", "hint", "-", stdin="2.2\n...\n2.2").stdout
    assert run("hashi", "hint", "-", stdin="1.2").stdout == "No solution.\n"


def test_explain():
    code, line = record("hashi", "explain", "-", stdin=CORNER)
    assert (code, line["status"], line["grade"], len(line["steps"])) == (0, "unique", "easy", 2)
    code, line = record("hidato", "explain", "-", stdin="2 2\n1 --\n-- 4")
    assert (code, line["status"], line["open"]) == (4, "multiple", [[0, 1], [1, 0]])
    code, line = record("hashi", "explain", "-", stdin="1.2")
    assert (code, line["status"]) == (1, "unsolvable")
    repairs = [(repair["cell"], repair["value"]) for repair in line["repairs"]]
    assert repairs == [([0, 0], 2), ([0, 2], 1)]


def test_explain_marks_what_differs_on_the_grid():
    assert " 1 ??\n??  4" in run("hidato", "explain", "-", stdin="2 2\n1 --\n-- 4").stdout
    assert "2~2\n: :\n2~2" in run("hashi", "explain", "-", stdin="2.2\n...\n2.2").stdout


@pytest.mark.parametrize("puzzle", [CORNER, "1.2", "2.2\n...\n2.2"])
@pytest.mark.parametrize("task", ["solve", "hint", "explain", "convert"])
def test_every_task_draws(tmp_path, task, puzzle):
    source = saved(tmp_path, "<b>&.txt", puzzle)
    picture = ElementTree.fromstring(run("hashi", task, source, "--format", "svg").stdout)
    assert picture.tag.endswith("svg")
    page = run("hashi", task, source, "--format", "html").stdout
    assert "<svg" in page
    assert "<b>&" not in page


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        (["hashi", "chek", "a", "b"], "", "did you mean 'check'"),
        (["hashi", "-o", "picture.png"], CORNER, "use .svg"),
        (["hashi", "explain"], SOLVED, "looks like an answer"),
        (["hashi", "hint"], "==> a <==\n1.1\n==> b <==\n2.2\n", "holds 2 puzzles"),
        (["hashi", "--timeout", "0"], CORNER, "seconds above 0"),
    ],
)
def test_a_slip_gets_a_message_that_names_it(tmp_path, words, stdin, message):
    result = run(*words, stdin=stdin, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_line_of_rules_needs_no_colon():
    assert "classic" in run("hashi", "convert", stdin="# hashi --rules classic\n1.1").stdout


def test_two_dashes_can_be_named_as_a_token():
    assert run("hidato", "-", "--hole=--", stdin="1 . --").stdout == " 1  2 **\n"


def test_a_cause_says_when_it_rests_on_forced_bridges():
    _, line = record("hashi", stdin=".1.\n1.1\n.1.")
    assert line["reason"].startswith("Once the forced bridges are in")
    assert "without crossing" in line["reason"]


def test_json_has_the_score_the_cases_and_the_marks():
    line = record("hashi", "explain", "-", stdin=CORNER)[1]
    assert (line["score"], line["techniques"]) == (2, {"counting": 2})
    step = record("hidato", "hint", "-", stdin="3 4\n-- -- 6 --\n-- 4 -- 2\n-- -- -- --")[1]
    (case,) = step["cases"]
    assert case["move"] == {"cell": [1, 2], "value": 5}
    assert [(each["cell"], each["value"]) for each in case["steps"]] == [([2, 2], 3)]
    assert case["fault"]["cells"] == [[0, 2]]
    assert "no route" in case["fault"]["text"]
    step = record("hidato", "hint", "-", stdin="3 4\n-- 12 9 10\n-- -- 11 8\n-- 4 -- --")[1]
    assert step["marks"] == [{"cell": [1, 1], "min": 5, "max": 7}]
