"""`-o DIR/`."""

import json
from pathlib import Path

import pytest
from support import run, saved

from hashi_hidato.cli.hashi import PROGRAM
from hashi_hidato.cli.main import _main

pytestmark = pytest.mark.once
PAIR, BEND = "1.1", "1.3\n...\n..2"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    """Runs `hashi` in this process, beside a.txt with one puzzle and b.txt with two."""
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, "a.txt", PAIR)
    saved(tmp_path, "b.txt", f"==> 1 <==\n{BEND}\n==> 2 <==\n2.2")
    return lambda *words: (_main(PROGRAM, list(words)), *capsys.readouterr())


def written(folder="out"):
    return {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("solve", "txt"),
        ("solve --count", "txt"),
        ("solve --emit-cnf", "cnf"),
        ("solve --format svg", "svg"),
        ("explain", "txt"),
        ("explain --format html", "html"),
        ("convert --format html", "html"),
        ("convert --format puzzlink --rules classic", "url"),
        ("make-unique", "txt"),
        ("minimise --format svg", "svg"),
        ("play", "html"),
    ],
)
def test_each_file_is_what_its_puzzle_would_get_alone(call, words, ending):
    code, out, _ = call(*words.split(), "a.txt", "b.txt", "-o", "out/")
    assert (code, out) == (0, "")
    assert sorted(written()) == [f"{stem}.{ending}" for stem in ("a", "b-001", "b-002")]
    call(*words.split(), "a.txt", "-o", "alone.txt")
    assert written()[f"a.{ending}"] == Path("alone.txt").read_text(encoding="utf-8")


def test_workers_fill_the_same_files(call):
    call("a.txt", "b.txt", "--format", "json", "-o", "out/")
    assert (
        run("hashi", "a.txt", "b.txt", "--format", "json", "-o", "two/", "--jobs", 2).stdout == ""
    )
    assert written("two") == written()
    assert json.loads(written()["b-002.json"])["source"] == "b.txt#2"


def test_no_input_and_no_other_file_is_overwritten(call, tmp_path):
    (tmp_path / "more").mkdir()
    saved(tmp_path / "more", "a.txt", "3.3")
    (tmp_path / "a~2.txt").symlink_to("nowhere")
    code, _, err = call("a.txt", "more/a.txt", "-o", ".")
    assert code == 0 and "more/a.txt: ./a.txt exists, so this is in ./a~4.txt" in err
    texts = [Path(name).read_text() for name in ("a.txt", "a~3.txt", "a~4.txt")]
    assert texts == ["1.1\n", "1-1\n", "3E3\n"]
    assert not Path("nowhere").exists()


def test_a_name_stays_in_the_folder(call, tmp_path, monkeypatch):
    names = ["..\\up.txt", "...", ".hidden", "p.1", "new\nline", "é" * 120]
    for name in names:
        saved(tmp_path, name, PAIR)
    (tmp_path / "in").mkdir()
    monkeypatch.chdir(tmp_path / "in")
    link = "https://puzz.link/p?hashi/3/1/1g1"
    assert call(*(f"../{name}" for name in names), link, "-o", "deep/out/")[0] == 0
    expected = ["_up", "hashi", "hidden", "p.1", "new_line", "é" * 56, "hashi~2"]
    assert set(written("deep/out")) == {f"{stem}.txt" for stem in expected}


def test_a_puzzle_without_a_result_gets_no_file(call, tmp_path):
    saved(tmp_path, "bad.txt", "1.!")
    saved(tmp_path, "none.txt", "1.2")
    code, _, err = call("bad.txt", "none.txt", "a.txt", "-o", "out/")
    assert code == 2 and "bad.txt: line 1" in err
    assert written() == {"none.txt": "No solution.\n", "a.txt": "1-1\n"}


def test_each_puzzle_of_a_set_gets_a_hint(call):
    assert call("hint", "b.txt", "-o", "out/")[0] == 0
    assert sorted(written()) == ["b-001.txt", "b-002.txt"]


def test_each_answer_gets_its_whole_verdict(call, tmp_path):
    saved(tmp_path, "ann.txt", "1-1")
    saved(tmp_path, "bob.txt", "1=1")
    assert call("check", "a.txt", "ann.txt", "bob.txt", "-o", "out/")[:2] == (1, "1 of 2 right\n")
    assert written()["ann.txt"].startswith("Right")
    assert written()["bob.txt"].startswith("Wrong.\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("a.txt b.txt --emit-cnf", "-o DIR/"),
        ("b.txt --emit-cnf", "-o DIR/"),
        ("b.txt -o a.txt/", "not a folder"),
    ],
)
def test_refusals(call, words, cause):
    result = run("hashi", *words.split())
    assert result.returncode == 2 and cause in result.stderr
