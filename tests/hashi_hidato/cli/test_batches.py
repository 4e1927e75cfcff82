"""Several puzzles in a file, several answers to check, and what other systems need."""

import json
import os
import signal

import pytest
from support import capture, command_line, environment, run, saved

from hashi_hidato.cli.hashi import PROGRAM as HASHI
from hashi_hidato.cli.main import _main
from sat.answers import read_answer
from sat.constants import SATISFIABLE, UNKNOWN
from sat.support import files, process

pytestmark = pytest.mark.once
RING, SOLVED = "2.2\n...\n2.2", "2-2\n| |\n2-2"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    """Runs `hashi` in this process, in a folder with the file `ring` and the files given."""
    monkeypatch.chdir(tmp_path)

    def called(words, **texts):
        for name, text in {"ring": RING, **texts}.items():
            saved(tmp_path, name, text)
        return _main(HASHI, words.split()), *capsys.readouterr()

    return called


def test_each_puzzle_of_a_file_is_a_result_of_its_own(call):
    three = f"One\n{RING}\nTwo\n1.!\n...\nThree\n1.2\n..."
    code, out, err = call("three ring", three=three)
    assert code == 2
    assert out.split("==> ")[1:] == [
        f"three#1 <==\n{SOLVED}\n",
        "three#2 <==\n",
        "three#3 <==\nNo solution.\n",
        f"ring <==\n{SOLVED}\n",
    ]
    assert "three#2: line 6, column 3" in err


def test_workers_share_the_puzzles_of_one_file():
    result = run("hashi", "--jobs", 2, "--format", "json", stdin=f"{RING}\n\n{RING}")
    sources = [json.loads(line)["source"] for line in result.stdout.splitlines()]
    assert (result.returncode, sources) == (0, ["<stdin>#1", "<stdin>#2"])


@pytest.mark.parametrize("words", ["hint two", "check two ring ring", "two --emit-cnf"])
def test_a_task_for_one_puzzle_says_how_many_there_are(call, words):
    code, out, err = call(words, two=f"{RING}\n\n{RING}")
    assert (code, out) == (2, "")
    assert "two: the input holds 2 puzzles" in err


@pytest.mark.parametrize("words", ["", "--count", "hint", "explain", "convert --format html"])
def test_a_guess_without_a_solution_is_code_2(call, words):
    code, out, err = call(f"{words} guess", guess="1 ...\n2 1.2\n3 ...")
    assert (code, out) == (2, "")
    assert "--from rulers" in err


def test_one_unreadable_answer_does_not_stop_the_rest(call, tmp_path):
    answers = {"a": "IndexError: oops", "b": f"{SOLVED}\nTime: 1 s", "c": "No solution.", "d": RING}
    code, out, _ = call("check ring a b c d", **answers)
    assert code == 2
    assert [line.split(".")[0] for line in out.splitlines()] == [
        *("a: unreadable", "b: right", "c: wrong", "d: unfinished", "1 of 4 right")
    ]
    call("check ring ? -o marks.json", **{"marks.json": "old"})
    records = map(json.loads, (tmp_path / "marks.json").read_text().splitlines())
    assert [(each["answer"], each["status"]) for each in records] == [
        *(("a", "error"), ("b", "right"), ("c", "wrong"), ("d", "unfinished"))
    ]


def test_an_unreadable_puzzle_is_blamed_once(call):
    code, out, err = call("check bad ring ring", bad="1.!")
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_a_saved_game_is_all_that_hint_and_check_need(call):
    game = "pzprv3\nhashi\n1\n5\n1 . 2 . 1\n1 1 0 0"
    assert json.loads(call("hint game --format json", game=game)[1])["link"] == [0, 2, 0, 4]
    assert call("check game")[1].startswith("Unfinished")
    assert call("check ring")[0] == 2


@pytest.mark.parametrize("words", ["--unique", "--count", "hint", "explain"])
def test_a_verdict_that_the_classic_rules_would_change_points_to_them(call, words):
    assert "--rules classic" in call(f"{words} ring")[2]
    assert "--rules classic" not in call(f"{words} ring --rules assignment")[2]
    assert "--rules classic" not in call(f"{words} pair", pair="2.2")[2]


def test_house_rules_are_a_warning(call):
    code, out, err = call("puzz.link/p?hashi/v:/3/1/1g1")
    assert (code, out) == (0, "1-1\n")
    assert "house rules" in err


def test_answers_of_z3_and_of_cadical_at_a_limit():
    assert read_answer("s SATISFIABLE\nv 1 -2 \n") == read_answer("SAT\n1 -2 0\n")
    assert read_answer("c UNKNOWN\nc exit 0\n")[0] == UNKNOWN
    assert read_answer("c UNKNOWN\ns SATISFIABLE\nv 0\n")[0] == SATISFIABLE


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize(("command", "unbuffered"), [("hashi", "1"), ("sat", "")])
def test_a_version_that_cannot_be_written_is_code_2(command, unbuffered):
    words = ["sh", "-c", '"$@" > /dev/full', "sh", *command_line(command, "--version")]
    assert capture(words, env=environment(PYTHONUNBUFFERED=unbuffered)).returncode == 2


# Windows, simulated


def test_the_alarm_rings_without_a_timer_signal(monkeypatch):
    monkeypatch.delattr(signal, "setitimer")

    def ring():
        raise TimeoutError

    previous = signal.getsignal(signal.SIGABRT)
    with pytest.raises(TimeoutError), process.alarm(0.01, ring):
        while True:
            pass
    with process.alarm(1000, ring):
        pass
    assert signal.getsignal(signal.SIGABRT) == previous


def test_either_slash_ends_a_folder(monkeypatch):
    monkeypatch.setattr(os, "sep", "\\")
    assert [files.names_folder(path) for path in ("pz/", "pz\\", "pz")] == [True, True, False]


def test_a_name_outside_the_code_page_is_escaped(tmp_path):
    saved(tmp_path, "橋", RING)
    result = run("hashi", "橋", "橋", cwd=tmp_path, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stdout[:14]) == (0, "==> \\u6a4b <==")


REFUSED = [
    "minimise ring",
    "minimise none",
    "make-unique alone",
    "make-unique ring alone",
    "check ring bad bad",
    *(f"{command} bad" for command in ("solve", "hint", "explain", "convert", "check ring")),
    *(f"{command} ring --timeout 1e-9" for command in ("solve", "explain", "make-unique")),
    "generate 9x9 --timeout 1e-9",
]


@pytest.mark.parametrize("form", ["text", "json", "svg", "html"])
@pytest.mark.parametrize("words", REFUSED)
def test_a_file_is_replaced_only_by_a_result(call, tmp_path, words, form):
    texts = {"none": "1.2", "alone": "1..\n...\n..1", "bad": "1.!", "out": "old"}
    assert call(f"{words} --format {form} -o out", **texts)[0] != 0
    are_marks = words == "check ring bad bad" and form in ("text", "json")
    assert ((tmp_path / "out").read_text() == "old\n") != are_marks
    has_one_picture = words == "make-unique ring alone" and form in ("svg", "html")
    extra = {path.name for path in tmp_path.iterdir()} - {"ring", *texts}
    assert extra == ({"out.partial"} if has_one_picture else set())


def test_stats_tell_of_the_classic_search_and_of_the_real_one(call):
    stats = call("ring --unique --stats")[2]
    assert "decided by: forced values, then by: engine, " in stats
    assert "variables: 8" in stats


def test_a_generated_set_is_solved_explained_and_checked(call, tmp_path):
    assert call("generate 5x5 -n 3 --seed 1 -o set.jsonl")[0] == 0
    assert call("set.jsonl -o answers.jsonl")[0] == 0
    assert call("check set.jsonl answers.jsonl")[1].endswith("#3: right\n3 of 3 right\n")
    records = map(json.loads, call("explain set.jsonl --format json")[1].splitlines())
    assert [(each["source"], each["grade"]) for each in records] == [
        (f"set.jsonl#{n}", "medium") for n in (1, 2, 3)
    ]
    assert call("explain set.jsonl --format html")[1].count("<html") == 1
    first, second, _ = (tmp_path / "answers.jsonl").read_text().splitlines()
    prose = json.dumps({"answer": f"I think:\n{json.loads(second)['bridges']}"})
    mixed = "\n".join([first, prose, '{"answer": "There is no solution."}'])
    records = map(
        json.loads, call("check set.jsonl mixed --format json", mixed=mixed)[1].splitlines()
    )
    assert [(each["answer"], each["status"]) for each in records] == [
        *(("mixed#1", "right"), ("mixed#2", "right"), ("mixed#3", "wrong"))
    ]
    code, out, err = call("check set.jsonl short", short=first)
    assert (code, out) == (2, "") and "short: for 3 puzzles" in err


@pytest.mark.parametrize("command", ["convert", "make-unique", "minimise"])
@pytest.mark.parametrize("form", ["text", "json", "tatham", "puzzlink"])
def test_whatever_is_written_as_a_puzzle_reads_back(call, command, form):
    words = f"{command} small small --rules classic --format"
    written = call(f"{words} {form}", small="Corner\n3.2\n...\n1..")
    if (command, form) != ("minimise", "tatham"):  # which has no island without a number
        assert call("written --count", written=written[1])[1].splitlines()[1::2] == ["1", "1"]


@pytest.mark.parametrize("words", ["", "--count", "hint", "explain", "minimise"])
def test_no_solution_says_what_was_read(call, words):
    code, _, err = call(f"{words} none --rules classic", none="1.2\n...")
    assert code == 1
    assert "a 2x3 board with two islands" in err and "two bridges, all connected" in err
