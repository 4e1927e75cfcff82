"""A player's answers: every picture that we print, and the faults that values cannot express."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import type_of
from test_reading_hashi import DOTS, FORMS_OF_ONE_PUZZLE
from test_reading_hashi import puzzles as hashi_puzzles
from test_reading_hidato import FORMS_OF_ONE_PUZZLE as HIDATO_FORMS
from test_reading_hidato import PUZZLE as HIDATO
from test_reading_hidato import puzzles as hidato_puzzles

from hashi import read as read_hashi
from hashi_hidato.formats.hashi.answers import read_answer as read_bridges
from hashi_hidato.formats.hidato.answers import read_answer as read_numbers
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.rules import Rules
from puzzle_model.hidato.rules import BLANK

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)

HASHI = read_hashi("3...2\n.....\n.....\n1....")
PICTURE = "3===2\n|    \n|    \n1    \n"


@st.composite
def hashi_answers(draw):
    puzzle = draw(hashi_puzzles())
    counts = [draw(st.integers(0, 4)) for _ in range(puzzle.board.link_count)]
    for link in draw(st.permutations(range(len(counts)))):
        if any(counts[other] for other in puzzle.board.crossed_links(link)):
            counts[link] = 0
    return puzzle.answer(counts)


@st.composite
def hidato_answers(draw):
    puzzle = draw(hidato_puzzles())
    return puzzle.answer([cell or draw(st.integers(BLANK, 30)) for cell in puzzle.cells])


def printed_forms(answer):
    picture = str(answer)
    stripped = "\n".join(row.rstrip() for row in picture.split("\n"))
    return [
        picture,
        stripped + "\n",
        stripped.strip("\n"),
        f"\n==> a.txt <==\n{picture}\n\n",
        f"{picture}\n".replace("\n", "\r\n").encode("utf-16"),
        json.dumps({"source": "a.txt", "status": "solved", **answer.json()}),
    ]


@quick
@given(hashi_answers())
def test_every_hashi_picture_reads_back(answer):
    if 4 in answer.values:  # or else an H would be two
        answer = answer.puzzle.with_rules(Rules(4)).answer(answer.values)
    for data in [*printed_forms(answer), str(answer).replace(" ", ".")]:
        assert read_bridges(answer.puzzle, data) == (answer.values, []), data


@quick
@given(hidato_answers())
def test_every_hidato_picture_reads_back(answer):
    puzzle = answer.puzzle
    for data in [*printed_forms(answer), f"{puzzle.rows} {puzzle.cols}\n{answer}"]:
        assert read_numbers(puzzle, data) == (answer.values, []), data


@quick
@given(hashi_puzzles(), hidato_puzzles())
def test_a_puzzle_that_we_write_is_an_empty_answer(hashi, hidato):
    assert read_bridges(hashi, str(hashi)) == (hashi.blank_answer().values, [])
    assert read_numbers(hidato, str(hidato)) == (list(hidato.cells), [])


def test_the_puzzle_in_any_form_is_an_empty_answer():
    for text in FORMS_OF_ONE_PUZZLE:
        assert read_bridges(read_hashi(DOTS), text) == ([0, 0], []), text
    for text in HIDATO_FORMS:
        assert read_numbers(HIDATO, text) == (list(HIDATO.cells), []), text


def test_open_slots_are_empty():
    assert read_bridges(HASHI, HASHI.answer([2, 1]).text([0])) == ([0, 1], [])
    assert read_numbers(HIDATO, HIDATO.blank_answer().text([2])) == (list(HIDATO.cells), [])


def test_bridges_drawn_into_the_puzzles_file():
    text = "# hashi: --rules classic\nMy puzzle\n4 5\n3---2\n.....\n.....\n1....\n"
    assert read_bridges(HASHI, text) == ([1, 0], [])


def test_a_bridge_drawn_through_another_keeps_both_counts():
    puzzle = read_hashi("..1..\n.....\n2...2\n..1..")
    assert read_bridges(puzzle, "  1\n  |\n2===2\n  1") == ([2, 1], [])


@pytest.mark.parametrize(
    ("text", "words", "cells"),
    [
        ("3== 2\n\n\n1", "stops in open water", [(0, 0), (0, 4)]),
        ("3-..2\n.....\n.....\n1....", "stops in open water", [(0, 0), (0, 4)]),
        ("3=--2\n\n\n1", "changes its count", [(0, 0), (0, 4)]),
        ("3   2\n    |\n    |\n1", "at row 2, column 5 stops in open water", [(1, 4)]),
        ("3===4\n\n\n1", "at row 1, column 5 is 2, not 4", [(0, 4)]),
        ("3   2\n\n\n     ", "at row 4, column 1 is missing", [(3, 0)]),
        ("3   2\n  5\n\n1", "no island at row 2, column 3", [(1, 2)]),
        ('{"bridges": [[3, 0, 0, 4, 1]]}', "see each other", [(0, 4), (3, 0)]),
    ],
)
def test_hashi_faults(text, words, cells):
    [fault] = read_bridges(HASHI, text)[1]
    assert words in fault.text
    assert list(fault.cells) == cells


@pytest.mark.parametrize(
    ("text", "words", "line", "column"),
    [
        (PICTURE.replace("===", "=w="), "'w'", 1, 3),
        (PICTURE + "1", "too large", 5, 1),
        (PICTURE.replace("2", "2-1"), "too large", 1, 6),
        ("3===2\n|", "ends too soon", 2, 2),
        ("3\n|\n|\n1", "too narrow", 1, 2),
        (f"==> a <==\n{PICTURE}==> b <==\n{PICTURE}", "one answer", 6, None),
        ('{"bridges": [[0, 0, 0, 4]]}', "five numbers", 1, None),
        ('{"bridges": [[0, 0, 0, 5, 1]]}', "column from 0 to 4", 1, None),
        ('{"bridges": [[0, 0, 0, 4, 1], [0, 4, 0, 0, 1]]}', "twice", 1, None),
        ('{"status": "unknown"}', "no answer", 1, None),
        ('{"bridges": [', "not JSON", 1, 14),
        ('{"bridges": ' + "[" * 100_000, "nested", 1, None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_unreadable_hashi_answers(text, words, line, column):
    with pytest.raises(PuzzleError, match=words) as caught:
        read_bridges(HASHI, text)
    assert (caught.value.line, caught.value.column) == (line, column)


@pytest.mark.parametrize(
    "text",
    [
        f"Enter the grid:\n{PICTURE}Time: 0.3s",
        f"Enter the grid: {PICTURE}0.0031",
        f"Puzzle:\n3...2\n.....\n.....\n1....\n\n{PICTURE}",
        f"==========\n{PICTURE}----------\nSolved in 3 steps, no other solution",
        f"\x1b[1;32m{PICTURE}\x1b[0m",
        "3═══2\n│\n│\n1",
        "3 = = = 2\n| . . . .\n| . . . .\n1 . . . .",
        "3 ======2\n|\n|\n1",
        "  3  =  =  =  2\n  |\n  |\n  1",
        "3===2\n|   x\n|   x\n1",
        "[[0, 0, 0, 4, 2], [0, 0, 3, 0, 1]]",
    ],
)
def test_a_picture_is_found_in_what_a_program_prints(text):
    assert read_bridges(HASHI, text) == ([2, 1], [])


def test_dashes_before_a_time_are_bridges():
    assert read_bridges(read_hashi("1.2.1"), "1-2-1\nTime: 0.3s") == ([1, 1], [])


def test_a_wrong_picture_after_the_echoed_puzzle_is_the_answer():
    text = "3...2\n.....\n.....\n1....\nSolution:\n3===4\n|\n|\n1\nTime: 1 s"
    assert "is 2, not 4" in read_bridges(HASHI, text)[1][0].text


@pytest.mark.parametrize(
    "text",
    [
        "File name: ** 1 2 3\n7 6 5 4\n10 9 8 **\nTime: 0.3s",
        f"{HIDATO}\n\nSolution:\n** 1 2 3\n7 6 5 4\n10 9 8 **",
        "+--+--+--+--+\n|**| 1| 2| 3|\n| 7| 6| 5| 4|\n+--+--+--+--+\n|10| 9| 8|**|",
        "    1  2  3\n 7  6  5  4\n10  9  8",
        "Solved: [[None, 1, 2, 3], [7, 6, 5, 4], [10, 9, 8, None]]",
    ],
)
def test_a_grid_is_found_in_what_a_program_prints(text):
    assert read_numbers(HIDATO, text) == ([-1, 1, 2, 3, 7, 6, 5, 4, 10, 9, 8, -1], [])


@pytest.mark.parametrize("puzzle", [HASHI, HIDATO], ids=["hashi", "hidato"])
def test_an_output_without_a_grid(puzzle):
    read = type_of(puzzle).read_answer
    for text in "No solution.", f"{puzzle}\nno solution found", '{"status": "unsolvable"}':
        assert read(puzzle, text) is None
    crash = 'Traceback (most recent call last):\n  File "a.py", line 9\nValueError: no solution'
    for text in crash, f"{puzzle}\n{crash}", "Reading\nValueError: sorry":
        with pytest.raises(PuzzleError, match=r"no grid was found.*'ValueError: "):
            read(puzzle, text)


def test_two_different_pictures_are_no_answer():
    with pytest.raises(PuzzleError, match="second, different grid"):
        read_bridges(HASHI, f"{PICTURE}\n{PICTURE.replace('=', '-')}")


def save(*moves, made):
    records = [("SAVEFILE", "Simon"), ("GAME", "Bridges"), ("CPARAMS", "5x4m2"), ("DESC", "3c2j1d")]
    records += [("STATEPOS", str(made + 1)), *(move.split() for move in moves)]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (save("MOVE L0,0,4,0,1", "MOVE L4,0,0,0,2;M0,0", "MOVE L0,0,0,3,1", made=2), [2, 0]),
        (save("MOVE L0,0,4,0,1", "RESTART 3c2j1d", "MOVE N0,0,4,0;L0,3,0,0,1", made=3), [0, 1]),
        (save("SOLVE S;L0,0,4,0,2;L0,0,0,3,1", made=1), [2, 1]),
        (
            "pzprv3\nhashi\n4\n5\n3 . . . 2\n. . . . .\n. . . . .\n1 . . . .\n2 2 2 2\n"
            + "0 0 0 0\n" * 3
            + "-1 0 0 0 0\n" * 3
            + 'info:{\n"a": 1}',
            [2, 0],
        ),
    ],
    ids=["undo", "restart", "solve", "pzprv3"],
)
def test_a_saved_game_is_a_puzzle_and_an_answer(text, counts):
    assert read_bridges(HASHI, text) == read_hashi(text).notes.progress == (counts, [])
    with pytest.raises(PuzzleError, match="another puzzle"):
        read_bridges(read_hashi("1.1"), text)


def test_faults_in_a_saved_game():
    with pytest.raises(PuzzleError, match="no move between two islands"):
        read_hashi(save("MOVE L0,0,1,1,1", made=1))
    with pytest.raises(PuzzleError, match="STATEPOS"):
        read_hashi(save(made=1))
    [fault] = read_hashi("pzprv3\nhashi\n1\n3\n1 . 1\n1 0").notes.progress[1]
    assert "stops in open water" in fault.text


def test_a_hole_where_the_puzzle_has_none():
    values, [fault] = read_numbers(HIDATO, "** 1 ** -\n- - 5 -\n10 - - **")
    assert (values, list(fault.cells)) == (list(HIDATO.cells), [(0, 2)])


@pytest.mark.parametrize(
    ("text", "words", "line", "column"),
    [
        ("** 1 2 3\n- - 5\n10 - - **", "three cells", 2, 6),
        ("** 1 2\n3 - -\n5 - 10\n- - **", "three cells", 1, 7),
        ("** 1 2 3\n- - 5 -", "ends too soon", 2, 8),
        ("** 1 2 3\n" * 4, "too long", 4, 1),
        ("** 1 2 3\n- l 5 -\n10 - - **", "'l'", 2, 3),
        ("** 1 2 3\n- 1000000000 5 -\n10 - - **", "too large", 2, 3),
        ('{"grid": [[1]]}', "wrong size", 1, None),
    ],
)
def test_unreadable_hidato_answers(text, words, line, column):
    with pytest.raises(PuzzleError, match=words) as caught:
        read_numbers(HIDATO, text)
    assert (caught.value.line, caught.value.column) == (line, column)


@quick
@given(hashi_answers() | hidato_answers(), st.data())
def test_any_input_gives_an_answer_or_our_error(answer, data):
    text = data.draw(st.sampled_from([str(answer), printed_forms(answer)[-1]]))
    start = data.draw(st.integers(0, len(text)))
    insert = data.draw(st.text('12-=|"#+*.,[]{é\t\n ', max_size=4))
    damaged = text[:start] + insert + text[start + data.draw(st.integers(0, 4)) :]
    for attempt in damaged, data.draw(st.binary()):
        with contextlib.suppress(PuzzleError):
            values, _ = type_of(answer.puzzle).read_answer(answer.puzzle, attempt)
            answer.puzzle.answer(values).faults()
