"""Hidato in every form that people write, and in the one that we write."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import mutated

from hashi_hidato.formats.collection import read_one
from hashi_hidato.formats.hidato.any_form import HidatoReader
from hashi_hidato.options.hidato import FORMS
from hidato import read
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

quick = settings(derandomize=True, deadline=None, max_examples=200, database=None)

PUZZLE = Hidato(3, 4, [HOLE, 1, BLANK, BLANK, BLANK, BLANK, 5, BLANK, 10, BLANK, BLANK, HOLE])
GRID = "** 1 -- --\n-- -- 5 --\n10 -- -- **\n"


def spelled(blank, hole, gap=" "):
    spelling = {"--": blank, "**": hole}
    rows = ([spelling.get(cell, cell) for cell in row.split()] for row in GRID.splitlines())
    return "".join(gap.join(row) + "\n" for row in rows)


FORMS_OF_ONE_PUZZLE = [
    "3 4\n" + GRID,
    "3 4 " + " ".join(GRID.split()) + "\n",
    "3\n4\n" + "\n".join(GRID.split()) + "\n",
    GRID,
    "4x3\n[Problem]\n" + spelled("-", "x") + "[Solution]\n1 2 3\n",
    "10 3 4\n" + spelled(".", "X"),
    "Q,CA,3,4\n" + spelled("?", "#", ","),
    spelled("?", "#"),
    spelled("__", ".."),
    spelled("0", "."),
    spelled("-1", "0"),
    spelled("0", "-1", "\t"),
    spelled("", "*", ";"),
    spelled("", "*", "\t"),
    spelled("-", "", ","),
    "[XX][01][??][??]\n[??][??][05][??]\n[10][??][??]\n",
    "[X][1][ ][ ]\n[ ][ ][5][ ]\n[10][ ][ ][X]\n",
]
WAYS_OF_SAVING = {
    "as it is": str,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: f"Rätsel – leicht\n{text}".encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last newline": lambda text: text.removesuffix("\n"),
    "empty lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "spaces around": lambda text: "  " + text.replace("\n", " \n  "),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "a title": lambda text: f"Puzzle 12\n{text}",
    "comments": lambda text: f"# from page 7\n% easy\n{text}",
    "lower case": str.lower,
    "a word processor": lambda text: text.replace("--", "–").replace("-1", "–1"),
}


@st.composite
def puzzles(draw):
    rows, cols = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    cell = st.sampled_from([HOLE, BLANK]) | st.integers(1, rows * cols) | st.integers(1, 10**9 - 1)
    cells = st.lists(cell, min_size=rows * cols, max_size=rows * cols)
    moves = draw(st.sampled_from([name for name in TILINGS if not TILINGS[name].is_centred]))
    return Hidato(rows, cols, draw(cells.filter(lambda cells: max(cells) > HOLE)), moves)


MUTATED = mutated(FORMS_OF_ONE_PUZZLE, '0134.-*?x#/,;[]"\t\r\n ')


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_each_form_saved_each_way_is_the_same_puzzle(way):
    for text in FORMS_OF_ONE_PUZZLE:
        assert read(WAYS_OF_SAVING[way](text)) == PUZZLE, text


@pytest.mark.parametrize(
    ("text", "rows", "cells"),
    [
        ("1 1 --", 1, [BLANK]),
        ("2\n1 0\n0 4", 2, [1, BLANK, BLANK, 4]),
        ("1 4\n. .", 2, [1, 4, BLANK, BLANK]),
        ("2 2\n7 7\n-- --", 2, [7, 7, BLANK, BLANK]),
        ("# my puzzle\n#\n# 1 ?\n? ? ?", 2, [HOLE, 1, BLANK, BLANK, BLANK, BLANK]),
        ("5 2 3\n1 0 x\n0 0 5", 2, [1, BLANK, HOLE, BLANK, BLANK, 5]),
        ("[[1, null], [0, 3]]", 2, [1, HOLE, BLANK, 3]),
        ("[[1, null], [2, 3]]", 2, [1, HOLE, 2, 3]),
        ("[[1, None], [None, 4]]", 2, [1, BLANK, BLANK, 4]),
        ("Q,CA,2,2\n1,0,\n?,#\nTRUE", 2, [1, BLANK, BLANK, HOLE]),
        ("Title,,\n,,\n1,,\n,,6", 2, [1, BLANK, BLANK, BLANK, BLANK, 6]),
        ("Title,\n,\n1,\n,6", 3, [BLANK, BLANK, 1, BLANK, BLANK, 6]),
        (" 1 -- --\n   --  5", 2, [1, BLANK, BLANK, HOLE, BLANK, 5]),
        ("2 3\n 1 --\n   --  4", 2, [1, BLANK, HOLE, HOLE, BLANK, 4]),
        ("1 -\n    - -\n    - 6", 3, [1, BLANK, BLANK, BLANK, BLANK, 6]),
        ("2,3,\n1,-,-\n-,-,6", 2, [1, BLANK, BLANK, BLANK, BLANK, 6]),
    ],
)
def test_small_boards(text, rows, cells):
    assert read(text) == Hidato(rows, len(cells) // rows, cells)


@pytest.mark.parametrize(
    ("text", "words", "line", "column"),
    [
        ("3 3\n1 - -\n- -\n- - 9", "two cells", 3, 4),
        ("1 - -\n- -\n- - 9", "two cells", 2, 4),
        ("3 5\n" + GRID, "five cells", 2, 11),
        ("4 4\n" + GRID, "16 cells, but found 12", 1, None),
        ("3 2\n1 --\n-- 4", "six cells, but found 4", 1, None),
        ("2 2 1 -- --", "four cells, but found 3", 1, None),
        ("11 3 4\n" + GRID, "counts 11 cells", 1, None),
        ("1 two -\n- - -\n- - 9", "'two'", 1, 3),
        ("2 2 1 2 -- 2x", "'2x'", 1, 12),
        ("1 2\n1 1000000000", "too large", 2, 3),
        ("1 2\n1 " + "9" * 5000, "too large", 2, 3),
        ("# my puzzle\n#\n1\n-", "comment or a hole", 2, None),
        ("[Xl[1][ ]\n[ ][ ][5]", "is not a number", 1, 1),
        ("# see\n# 1 2\n# 4 3\nparam p :=\n1 1 .\n2 . 3\n;", "AMPL", None, None),
        ("0 0", "no cells", 1, None),
        ("1 1\n**", "no cells", None, None),
        ("1000000000 5\n1 --", "limit", 1, None),
        ("-- " * 200_000, "limit", 1, None),
        ("3..2\n....\n1...", "hashi module", 1, 1),
        ("1 0 1\n0 0 0\n1 0 1", "hashi module", None, None),
        ("4x3m2:3b2d1c", "hashi module", 1, 1),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_name_the_cause_and_the_place(text, words, line, column):
    with pytest.raises(PuzzleError, match=words) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_two_readings_name_the_flag():
    text = "2 3 . .\n1 . . ."
    with pytest.raises(PuzzleError, match=r"from_='sized'.*from_='grid'"):
        read(text)
    assert [read(text, from_=form).cols for form in ("sized", "grid")] == [3, 4]


def test_blank_and_hole_settle_the_fillers():
    with pytest.raises(PuzzleError, match=r"blank='0', hole='\.'.*blank='\.', hole='0'"):
        read("1 0 .\n0 2 .")
    assert read("1 0 .\n. 0 2", blank=".").cells == (1, HOLE, BLANK, BLANK, HOLE, 2)
    assert read(spelled("o", "NA"), blank="o", hole="NA") == PUZZLE
    assert read(spelled("x", "-"), blank="x", hole="-") == PUZZLE


@pytest.mark.parametrize(
    "keywords",
    [{"moves": "rook"}, {"from_": "dots"}, {"blank": "-", "hole": "--"}, {"hole": "a b"}],
)
def test_bad_keywords(keywords):
    with pytest.raises(PuzzleError, match=r"takes|must name"):
        read(GRID, **keywords)


def test_the_keyword_overrides_the_moves_of_the_file():
    for text, moves in ("Q,C,1,2\n1,?", "orthogonal"), ("# hidato: --moves hex\n1 -", "hex"):
        assert read(text).moves == moves
        assert read(text, moves="king").moves == "king"


def test_a_large_board():
    puzzle = Hidato(300, 300, list(range(90_000)))
    assert read(str(puzzle)) == puzzle


@quick
@given(puzzles())
def test_what_is_written_reads_back(puzzle):
    assert read(str(puzzle)) == puzzle


@quick
@given(puzzles(), st.randoms())
def test_the_assignments_form_takes_any_white_space(puzzle, random):
    small = [min(cell, len(puzzle.cells)) for cell in puzzle.cells]
    puzzle = Hidato(puzzle.rows, puzzle.cols, small)
    gaps = [" ", " ", "  ", "\n", "\t", "\r\n", " \n\n"]
    assert read("".join(token + random.choice(gaps) for token in str(puzzle).split())) == puzzle


def outcome(reader, *arguments):
    with contextlib.suppress(PuzzleError):
        return reader(*arguments)
    return None


@quick
@given(MUTATED | puzzles().map(str))
def test_the_quick_path_agrees_with_the_general_one(text):
    assert outcome(read, text) == outcome(read_one, text, HidatoReader({}))


@quick
@given(st.binary() | st.text() | MUTATED, st.sampled_from([None, *FORMS]))
def test_any_input_gives_a_puzzle_or_our_error(data, form):
    with contextlib.suppress(PuzzleError):
        puzzle = read(data, from_=form)
        assert read(str(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "options", "is_named"),
    [
        ("2 2\n1 --\n-- 4\n", {}, False),
        ("A title\n1,,\n,,6\n", {}, False),
        ("2 2\n1 --\n-- 4\nlink 1,1 1,2\n", {}, False),
        ("+-+-+\n|1| |\n| |4|\n+-+-+\n", {}, False),
        ("2 2\n1 --\n-- 4\n", {"moves": "king"}, True),
        ("1,,\n,,6\n", {"moves": "king"}, True),
        ("# hidato: --moves king\n2 2\n1 --\n-- 4\n", {}, True),
        ("2x2mR:1b4", {}, True),
        ("Q,CA,2,2\n1,?\n?,4\n", {}, True),
        ("begin\npuzzle hidoku\nsize 2\nproblem\n1 -\n- 4\nend\n", {}, True),
    ],
)
def test_a_puzzle_knows_whether_its_moves_were_named(text, options, is_named):
    puzzle = read(text, **options)
    assert (puzzle.moves, puzzle.notes.names_rules) == ("king", is_named)
