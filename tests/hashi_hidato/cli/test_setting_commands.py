"""The `make-unique` and `minimise` commands."""

import json

import pytest
from support import run, saved

import hashi

pytestmark = pytest.mark.once
RING = "2.2\n...\n2.2"


def test_the_puzzle_goes_to_the_output_and_the_changes_to_stderr(tmp_path):
    result = run("hashi", "make-unique", "-o", tmp_path / "out.txt", stdin=RING)
    puzzle = hashi.read((tmp_path / "out.txt").read_text())
    assert (result.returncode, result.stdout) == (0, "")
    assert hashi.is_unique(puzzle)
    changed = {cell: clue for cell, clue in puzzle.clues().items() if clue != 2}
    for (row, column), clue in changed.items():
        assert f"The 2 at row {row + 1}, column {column + 1} becomes {clue}." in result.stderr
    assert "after two changes. Grade: " in result.stderr


def test_a_unique_draft_is_unchanged_and_keeps_its_rules():
    result = run("hashi", "make-unique", "--rules", "classic", stdin=RING)
    assert result.stdout == f"# hashi: --rules classic\n{RING}\n"
    assert "unchanged" in result.stderr


def test_each_of_several_files_has_a_json_line(tmp_path):
    texts = {"none": "1 3\n1 -- 2", "many": "1 3\n-- 2 --", "full": "1 3\n1 2 3"}
    files = [saved(tmp_path, name, text) for name, text in texts.items()]
    result = run("hidato", "minimise", *files, "--format", "json")
    none, many, full = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, none["status"], many["status"]) == (1, "unsolvable", "multiple")
    assert (full["status"], full["grade"]) == ("unique", "easy")
    assert full["puzzle"].count("--") == len(full["changes"]) == 2
    assert {"cell": [0, 1], "before": 2, "after": None} in full["changes"]


def test_an_ambiguous_puzzle_is_not_minimised():
    result = run("hashi", "minimise", stdin=RING)
    assert (result.returncode, result.stdout) == (4, "")
    assert "make-unique" in result.stderr


def test_both_back_ends_make_the_same_changes(compiled):
    draft = "3 3\n1 -- --\n" + "-- -- --\n" * 2
    first = run("hidato", "make-unique", stdin=draft)
    assert (
        run("hidato", "make-unique", stdin=draft, HASHI_HIDATO_BACKEND="python").stdout
        == first.stdout
        != ""
    )


def test_a_title_outlasts_the_way_from_a_draft_to_a_book():
    text = "Sunday\n# hashi: --rules classic\n3.3\n...\n3.3"
    for command in "make-unique", "minimise":
        text = run("hashi", command, stdin=text).stdout
    puzzle = hashi.read(text)
    assert (puzzle.name, puzzle.rules.connected) == ("Sunday", True)
