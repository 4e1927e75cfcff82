"""Hashi in every form that people write, and in those that we write."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import mutated

from hashi import read
from hashi_hidato.formats.collection import read_one
from hashi_hidato.formats.hashi.any_form import HashiReader
from hashi_hidato.formats.hashi.reading import is_inline
from hashi_hidato.formats.hashi.writing import as_puzzlink, as_tatham
from hashi_hidato.formats.text import MAX_BYTES
from hashi_hidato.options.hashi import FORMS
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED, Rules

quick = settings(derandomize=True, deadline=None, max_examples=200, database=None)

DOTS = "3..2\n....\n1...\n"
SHAPE = (3, 4, bytes([3, 0, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0]))
FORMS_OF_ONE_PUZZLE = [
    DOTS,
    "3002\n0000\n1000\n",
    "3--2\n----\n1---\n",
    "3  2\n    \n1   \n",
    "3,0,0,2\n0,0,0,0\n1,0,0,0\n",
    "3 , 0 , 0 , 2\n0 , 0 , 0 , 0\n1 , 0 , 0 , 0\n",
    "3;;;2\n;;;\n1;;;\n",
    "3\t\t\t2\n\t\t\t\n1\t\t\t\n",
    "3 - - 2\n- - - -\n1 - - -\n",
    "3**2\n****\n1***\n",
    "3 _ _ 2\n_ _ _ _\n1 _ _ _\n",
    "3.0,0.0,0.0,2.0\n0.0,0.0,0.0,0.0\n1.0,0.0,0.0,0.0\n",
    "3 4\n" + DOTS,
    "4, 3\n" + DOTS,
    "4x3\n" + DOTS,
    "3002/0000/1000\n",
    "4 3 3\n3 0 0 2\n0 0 0 0\n1 0 0 0\n",
    "4x3m2:3b2d1c\n",
    "https://puzz.link/p?hashi/4/3/3h2j1i\n",
]
WAYS_OF_SAVING = {
    "as it is": str,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: f"Brücken für Anfänger\n{text}".encode("cp1252"),
    "Windows-1252, a short title": lambda text: f"Été\n{text}".encode("cp1252"),
    "Windows-1252 stand-ins": lambda text: (
        text.replace("...", "…").replace("--", "–").replace(" ", "\xa0").encode("cp1252")
    ),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.removesuffix("\n"),
    "empty lines": lambda text: f"\n\n{text}\n\n",
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "a title": lambda text: f"Sunday puzzle 12\n\n{text}",
    "comments": lambda text: f"# from page 7\n% easy\n{text}# the end\n",
    "a word processor": lambda text: text.replace("...", "…").replace("--", "\u2014"),
}


def shape(puzzle):
    return puzzle.rows, puzzle.cols, puzzle.grid


@st.composite
def puzzles(draw, clues=UNNUMBERED):
    rows, cols = draw(st.integers(1, 6)), draw(st.integers(1, 9))
    islands = st.integers(1, clues)
    cell = draw(st.sampled_from([st.just(0), islands, st.just(0) | islands]))
    grid = bytes(draw(st.lists(cell, min_size=rows * cols, max_size=rows * cols)))
    rules = Rules(draw(st.integers(1, 4)), draw(st.booleans()), draw(st.booleans()))
    return Hashi(rows, cols, grid, draw(st.sampled_from([ASSIGNMENT, CLASSIC, rules])))


MUTATED = mutated(FORMS_OF_ONE_PUZZLE, '0139.-?agx#/,;:[]"\t\r\n ')


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_each_form_saved_each_way_is_the_same_puzzle(way):
    for text in FORMS_OF_ONE_PUZZLE:
        assert shape(read(WAYS_OF_SAVING[way](text))) == SHAPE, text


@pytest.mark.parametrize(
    "text",
    [
        "  3..2  \n\n  ....\n\t1...\t\n   ",
        "3  2\n\n1",
        f"```text\n{DOTS}```",
        "Easy\n3..2\n....\n1...\nby Ann",
        "My puzzle,,,\n3,4,,\n3,0,0,2\n0,0,0,0\n1,0,0,0\n,,,",
        ",3,0,0,2,\n,0,0,0,0,\n,1,0,0,0,",
        '"3","","","2"\n"","","",""\n"1","","",""',
        "3 – – 2\n– – – –\n1 – – –",
        "http://pzv.jp/p.html?type=player&hashikake/4/3/3h2j1/",
        "https://puzz.link/p?hashi_edit/4/3/3h2j1i",
        "https://puzz.link/p?hashi_play/4/3/3h2j1i/",
        "https://puzz.link/p?hashi%2F4%2F3%2F3h2j1i",
        "https://puzz.link/p?pzprv3/hashikake/3/4/3%20.%20.%202%20/.%20.%20.%20./1%20.%20.%20./",
        "https://example.org/bridges.html#4x3m2%3a3b2d1c",
        f"{DOTS}Set at 12:30",
        "3,0;;;2,0\n;;;\n1,0;;;",
        "My puzzle,,,\n,,,\n3,,,2\n,,,\n1,,,\n,,,\nby Ann,,,",
        "3..2\n\n....\n1...",
        "A,B,C,D\n3,0,0,2\n0,0,0,0\n1,0,0,0",
        ",1,2,3,4,\n1,3,,,2,\n2,,,,,\n3,1,,,,",
        "3.000e+00 0.000e+00 0.000e+00 2.000e+00\n0 0 0 0\n1E+00 0 0 0",
        "  1234\n1 3..2\n2 ....\n3 1...",
        "int g[3][4] = {{3, 0, 0, 2}, // top\n {0, 0, 0, 0},\n {1, 0, 0, 0}};",
        "[[3. 0. 0. 2.]\n [0. 0. 0. 0.]\n [1. 0. 0. 0.]]",
        "[3, None, None, 2]\n[0, 0, 0, 0]\n['1', '.', '', '.']",
        '{"grid": [[3,0,0,2],[0,0,0,0],[1,0,0,0]], "bridges": [[0,0,0,3,2]], "at": [[1,2]]}',
        "n;row;col\n3;0;0\n2;0;3\n1;2;0",
        "# 4:3 (xy)\nx,y,n\n0,0,3\n3,0,2\n0,2,1",
    ],
)
def test_untidy_files(text):
    assert shape(read(text)) == SHAPE


@pytest.mark.parametrize("text", ["a.G?", "A.g?", "10 0 16 ?", "10,,16,?"])
def test_large_and_unnumbered_islands(text):
    assert read(text).grid == bytes([10, 0, 16, UNNUMBERED])


@pytest.mark.parametrize(
    ("text", "words", "line", "column"),
    [
        ("3..2\n...\n1...", "three cells", 2, 4),
        ("3.2\n....\n1...", "three cells", 1, 4),
        ("3oo2\n....\n1...", "'o'", 1, 2),
        ("3lO2\n....\n1...", "'l'", 1, 2),
        ("#..2\n....\n1...", "'#'", 1, 1),
        ("3..2\n....\n1.no", "'n'", 3, 3),
        ("3..2 top row\n....\n1...", "space", 1, 5),
        ("3002/00x0/1000", "'x'", 1, 8),
        ("1, 0, 17", "too large", 1, 7),
        ("3 5\n" + DOTS, "sizes are 3 and 5", 1, None),
        ("4x3m2#12345", "seed", 1, None),
        ("4x3m2:3b2d1", "ends after 9", 1, None),
        ("4x3m2:3b2d1z", "more cells", 1, None),
        ("4x3m5:3b2d1c", "bridge limit", 1, None),
        ("4x3m2:3b!d1c", "'!'", 1, 9),
        ("https://puzz.link/p?nurikabe/3/3/o", "nurikabe", 1, None),
        ("https://puzz.link/p?hashi/4/3/3h\n2j1i", "only comments", 2, None),
        ("# hashi: --rules modern\n1.1", "assignment or classic", 1, None),
        ("1000000000 1000000000\n1.1", "limit", 1, None),
        ("9" * 5000 + "x3m2:a", "limit", 1, None),
        ("https://puzz.link/p?hashi/99999/99999/", "limit", 1, None),
        ("3  2\n  # \n1   ", "'#'", 2, 3),
        ("3;;;2\n;;;\n%;;;", "'%'", 3, 1),
        ("/", "no grid", None, None),
        ("", "empty", None, None),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary", None, None),
        ("3.*2\n....\n1...", "'\\*'", 1, 3),
        ("[[3, 0],\n [0,\n  z]]", "'z'", 3, 3),
        ("[[3, 0],\n [0]]", "one cell", 2, 4),
        ("[[1, 1]]\n[[3, 0], [0", "whole rows", None, None),
        ("[" * 99 + "1,1" + "]" * 99, "nested", 1, None),
        ("[[1, __import__('os').getpid()]]", "whole rows", None, None),
        ("# 3:3 (xy)\n0,0,1\n3,0,1", "outside", 3, None),
        ("x,y,n\n0,0,1\n0,0,1", "at this place too", 3, None),
        ("x,y,n\n0,0,1\n2,0", "two coordinates", 3, None),
        ("x,y,n\n#DIV/0!,0,1\n2,0,1", "not a row or a column", 2, 1),
        ("# 3:1 (plain)\n1  1", "outside", 2, None),
        ("begin\npuzzle hashicrypt\nsize 1\nproblem\n-\nend", "hashicrypt", 2, None),
        ("begin\npuzzle hashi\nsize 2\nproblem\n1 1\nend", "one row", 5, None),
        ("pzprv3\nnurikabe\n1\n1\n.", "nurikabe", 2, None),
        ("pzprv3\nhashi\n2\n2\n1 1", "too soon", 5, None),
        ("SAVEFILE:999999999:Simon", "its length says", 1, None),
        ("SAVEFILE:5:Simon\nGAME    :3:Net", "no CPARAMS", 2, None),
        ('{"islands": []}', "JSON", None, None),
        ("2 2\n1 --\n** 3", "hidato module", 3, 1),
        ("2 2\n1 --\n-- 4", "hidato module", None, None),
        ("[[4,0,16,1],[6,5,0,0],[8,0,0,0],[0,0,0,0]]", "hidato module", None, None),
        ("# hidato: --moves hex\n1 2", "hidato module", 1, None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_name_the_cause_and_the_place(text, words, line, column):
    with pytest.raises(PuzzleError, match=words) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == (line, column)


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("2 2\n   \n2 2", {"spaces": (3, 3), "cells": (2, 2)}),
        ("2 2\n1 0\n1 0", {"cells": (3, 2), "sized": (2, 2)}),
        ("3 2 2\n? 0 ?\n0 0 0", {"cells": (3, 3), "has": (2, 3)}),
        ("0,0,1\n2,0,1", {"xy": (1, 3), "rowcol": (3, 1)}),
        ("11\n\n11", {"dots": (2, 2), "spaces": (3, 2)}),
    ],
)
def test_two_readings_name_the_flags_that_settle_them(text, sizes):
    for form, size in sizes.items():
        with pytest.raises(PuzzleError, match=f"from_='{form}'"):
            read(text)
        assert shape(read(text, from_=form))[:2] == size


@pytest.mark.parametrize(
    ("text", "keywords", "rules", "chosen"),
    [
        ("1.1", {}, ASSIGNMENT, False),
        ("Title\n1.1", {}, ASSIGNMENT, False),
        ("1.1", {"connected": False}, ASSIGNMENT, True),
        ("# hashi: --rules assignment\n1.1", {}, ASSIGNMENT, True),
        ("# hashi: --rules classic\n1.1", {"max_bridges": 1}, Rules(1, True), True),
        ("4 1 2\n1 0 0 1", {}, CLASSIC, True),
        ("3:1a1f", {}, CLASSIC, True),
        ("3m1:1a1f", {}, Rules(1, True), True),
        ("x,y,n\n0,0,1", {}, ASSIGNMENT, False),
        ("3x1m4L:1a1", {}, Rules(4, True, True), True),
        ("3x1m4L:1a1", {"no_loops": False}, Rules(4, True), True),
        ("3x1m4L:1a1", {"rules": "assignment"}, ASSIGNMENT, True),
    ],
)
def test_keywords_override_the_file(text, keywords, rules, chosen):
    puzzle = read(text, **keywords)
    assert (puzzle.rules, puzzle.notes.names_rules) == (rules, chosen)


@pytest.mark.parametrize(
    "keywords",
    [{"rules": "x"}, {"max_bridges": 0}, {"max_bridges": True}, {"from_": []}, {"connected": "no"}],
)
def test_bad_keywords(keywords):
    with pytest.raises(PuzzleError, match="takes"):
        read("1.1", **keywords)


def test_inline_arguments():
    assert all(map(is_inline, ["4x3m2:3b2d1c", "7x7i30e10m2d0#1", "puzz.link/p?hashi/1/1/"]))
    assert not any(map(is_inline, ["4x3.txt", "-", "C:\\4x3m2.txt", "puzzles/a#1.txt"]))


def test_the_size_limits():
    rows = [", ".join(["10", "0"] * 500)] * 1000
    assert read("\r\n".join(rows).encode("utf-16")).grid == bytes([10, 0]) * 500_000
    for text in b"1" * (MAX_BYTES + 1), ("1" * 1500 + "\n") * 1500, "\n" * 10**6:
        with pytest.raises(PuzzleError, match="limit"):
            read(text)


@quick
@given(puzzles())
def test_what_is_written_reads_back(puzzle):
    assert read(str(puzzle)) == puzzle
    islands = {divmod(cell, puzzle.cols) for cell, clue in enumerate(puzzle.grid) if clue}
    touch = any({(r + 1, c), (r, c + 1)} & islands for r, c in islands)
    is_roomy = min(puzzle.rows, puzzle.cols) >= 3 and len(islands) >= 2 and not touch
    fits_tatham = puzzle.rules.connected and UNNUMBERED not in puzzle.grid and is_roomy
    for write, fits in (as_tatham, fits_tatham), (as_puzzlink, puzzle.rules == CLASSIC):
        if fits:
            assert read(write(puzzle)) == puzzle
        else:
            with pytest.raises(PuzzleError, match=r"; use |, use "):
                write(puzzle)


@pytest.mark.parametrize("text", ["11\n11", "33\n..\n..\n..", "1\n1", ".", "face", "." * 60 + "1"])
def test_degenerate_grids_read_back(text):
    puzzle = read(text, rules="classic")
    assert str(puzzle) == f"# hashi: --rules classic\n{text}"
    assert {read(write(puzzle)) for write in (str, as_puzzlink)} == {puzzle}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("11.\n...\n...", "touch"), ("1.1\n...", "three rows"), ("1..\n...\n...", "two islands")],
)
def test_we_write_no_id_that_tathams_program_refuses(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        as_tatham(read(text, rules="classic"))


def test_a_url_does_not_end_in_a_dot():
    assert as_puzzlink(read("1.?", rules="classic")).endswith("/3/1/1g./")


def outcome(reader, *arguments):
    with contextlib.suppress(PuzzleError):
        puzzle = reader(*arguments)
        return puzzle, puzzle.notes.names_rules
    return None


def as_has(puzzle):
    cells = [f"{cell:2}" for cell in puzzle.grid]
    rows = [" ".join(cells[at : at + puzzle.cols]) for at in range(0, len(cells), puzzle.cols)]
    islands = len(cells) - puzzle.grid.count(0)
    return "\r\n".join([f"{puzzle.cols} {puzzle.rows} {islands}", *rows, ""])


@quick
@given(MUTATED | puzzles().map(str) | puzzles(9).map(as_has) | puzzles(12).map(as_has))
def test_the_quick_paths_agree_with_the_general_one(text):
    assert outcome(read, text) == outcome(read_one, text, HashiReader({}))


@quick
@given(st.binary() | st.text() | MUTATED, st.sampled_from([None, *FORMS]))
def test_any_input_gives_a_puzzle_or_our_error(data, form):
    with contextlib.suppress(PuzzleError):
        puzzle = read(data, from_=form)
        assert read(str(puzzle)) == puzzle
