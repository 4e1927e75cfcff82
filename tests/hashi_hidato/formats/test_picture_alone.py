"""`hint` on a Hashi picture, without its puzzle."""

import pytest
from support import run, saved

import hashi
from hashi_hidato.catalog.hashi import HashiType


@pytest.mark.parametrize("rules", ["classic", "assignment"])
def test_each_picture_on_the_way_gives_the_same_hint_alone(rules):
    puzzle = hashi.generate(9, 9, rules=rules, difficulty="medium", seed=3)
    progress = puzzle.blank_answer()
    while step := hashi.hint(puzzle, str(progress)):
        assert hashi.hint(f"# hashi: --rules {rules}\n{progress}") == step
        progress = progress.after(step.moves)
    assert not progress.faults()


@pytest.mark.parametrize(
    "picture", ["2-1\n\n1", "2-1\n...\n1..", "2─1\r\n\r\n1\r\n", "My game\n2-1\n   \n1  \n"]
)
def test_the_command_takes_a_picture(picture, tmp_path):
    done = run("hashi", "hint", saved(tmp_path, "picture.txt", picture))
    assert (done.returncode, done.stdout) == (0, run("hashi", "hint", stdin=picture).stdout)
    assert done.stdout.strip() == hashi.hint("2.1\n...\n1..", "2-1\n\n1").text


def test_a_mistake_in_the_picture_is_pointed_out():
    done = run("hashi", "hint", stdin="2=1\n   \n1  ")
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "First, there is a mistake.")


@pytest.mark.parametrize("picture", ["2- 2\n|\n2  2", "2-2\n|\n 2 2"])
def test_a_broken_bridge_in_the_picture_is_pointed_out(picture):
    done = run("hashi", "hint", stdin=picture)
    assert done.returncode == 1 and "stops in open water" in done.stdout


@pytest.mark.parametrize(
    "text", ["2-2", "2-2\n---\n2-2", "2 - 2\n- - -\n2 - 2", "|2|.|2|", "4E4\n...", "2.2", "", "\0"]
)
def test_a_puzzle_is_not_taken_for_a_picture(text):
    assert HashiType().puzzle_in_answer(text, {}) is None
