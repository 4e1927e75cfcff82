"""The title that a file gives each of its puzzles."""

import pickle

import pytest

import hashi
import hidato

pytestmark = pytest.mark.once
A, B = "3..2\n....\n1...", "2.2\n...\n2.2"
PATH = "2 3\n1 -- **\n-- -- 5"
SAVE = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :7:Bridges\n"
SAVE += "CPARAMS :5:4x3m2\nDESC    :6:3b2d1c\nSTATEPOS:1:1"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (A, [None]),
        (f"Harbour lights\nby Ann\n\n{A}", ["Harbour lights"]),
        (f"{A}\n\nHarbour lights", ["Harbour lights"]),
        (f"# made on Monday\nHarbour\n=======\n{A}", ["Harbour"]),
        (f"# hashi: --rules classic\n// Title: Harbour\n{A}", ["Harbour"]),
        (f"=== #3: <b>Tom & Jo</b> ===\n{A}", ["#3: <b>Tom & Jo</b>"]),
        (f"Café – 橋\n{A}", ["Café – 橋"]),
        (f"Café\n{A}".encode("cp1252"), ["Café"]),
        (f"{'word ' * 90}\n{A}", ["word " * 39 + "word…"]),
        ('"Over, and ""out""",,,\n3,,,2\n,,,\n1,,,', ['Over, and "out"']),
        (f"3 4\nHarbour\n{A}", ["Harbour"]),
        (f"My collection\n\nFirst:\n{A}\n\n{B}\n\nThird\n{A}", ["First", None, "Third"]),
        (f"{A}\n\nSecond\n{B}", [None, "Second"]),
        (f"{A}\nFirst\n\n{B}\nSecond", ["First", "Second"]),
        (f"{A}\nFirst\n\n{B}", ["First", None]),
        ("# First\n4x3m2:3b2d1c\n3x3m2:2a2c2a2\nThird\n4x3m2:3b2d1c", ["First", None, "Third"]),
        ("Harbour\nhttps://puzz.link/p?hashi/4/3/3h2j1i", ["Harbour"]),
        ('{"title": "Harbour",\n"grid": [[1, 0, 1], [0, 0, 0]]}', ["Harbour"]),
        ("# Harbour\nimport numpy\ngrid = [[1, 0, 1], [0, 0, 0]]", ["Harbour"]),
        ("begin\npuzzle hashi\ntitle Harbour\nrows 1\ncols 3\nproblem\n1 - 1\nend", ["Harbour"]),
        (f"Author: Bob\nTitle: Harbour\n{A}", ["Harbour"]),
        (f"# Copyright Bob\n# Title: Harbour\n{A}", ["Harbour"]),
        (f"Harbour\n\nby Bob\n{A}", ["Harbour"]),
        (f"Either/or\n{A}", ["Either/or"]),
        (f"Title, the second\n{A}", ["Title, the second"]),
        # None of these has a title.
        (f"==> my puzzles/a.txt <==\n{A}\n==> seed 5 <==\n{B}", [None, None]),
        (f"# games/a.txt\n# https://example.org/\n# 1..1\n```text\n{A}\n```", [None]),
        ("3..2\n# a remark\n....\n1...\n# another", [None]),
        (f"[Problem]\n{A}\n[Solution]\nEasy enough", [None]),
        (f"{SAVE}\n{SAVE}", [None, None]),
        ("pzprv3\nhashikake\n1\n3\n1 . 1", [None]),
        ("# 4:3 (xy)\n0,0,3\n3,0,2\n0,2,1", [None]),
        ("# 4:3 (plain)\n3  2\n\n1", [None]),
        ("row,col,value\n0,0,3\n0,3,2\n2,0,1", [None]),
    ],
)
def test_a_hashi_keeps_its_title(text, names):
    assert [puzzle.name for puzzle in hashi.read_all(text)] == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Zigzag\n{PATH}\nlink 1,1 1,2\n\nRing\n{PATH}", ["Zigzag", "Ring"]),
        (f"{PATH}\nlink 1,1 1,2", [None]),
        ("# 1 .\n. . 5", [None]),
        ("Q,CA,2,3\n1,?,#\n?,?,5\nTRUE\nQ,CA,2,3\n1,?,#\n?,?,5\nTRUE", [None, None]),
    ],
)
def test_a_hidato_keeps_its_title(text, names):
    assert [puzzle.name for puzzle in hidato.read_all(text)] == names


def test_a_title_is_no_part_of_the_puzzle_but_travels_with_it():
    titled, plain = hashi.read(f"Harbour\n{A}"), hashi.read(A)
    assert (titled, hash(titled), str(titled)) == (plain, hash(plain), str(plain))
    assert pickle.loads(pickle.dumps(titled)).name == "Harbour"
