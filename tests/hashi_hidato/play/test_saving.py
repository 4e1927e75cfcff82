"""What Save writes opens as what it was."""

import json
from base64 import b64encode
from random import Random
from urllib.request import Request, urlopen
from xml.etree import ElementTree

import pytest
from games import HASHI, HIDATO
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import SEEDS, hashi_puzzles, hidato_puzzles
from support import command_line, saved, serving

import hashi
from hashi_hidato.play.answering import respond_in_worker
from hashi_hidato.play.question import ADAPTERS

TITLES = ["Sunday, page 7", "No solution.", "<answer>[[1, 2]]</answer>", "橋 & --no-loops", None]
PROGRESS = {"kind": "hidato", "puzzle": HIDATO, "moves": {"0,0": 8}, "format": "text"}


def ask(question, **fields):
    return json.loads(respond_in_worker(question, json.dumps(fields), 60))


def opened(text, progress="", encoding="utf-8"):
    data, progress = (
        b64encode(each).decode() for each in (text.encode(encoding), progress.encode())
    )
    return ask("open", kind="hashi", data=data, progress=progress)


@settings(max_examples=30)
@given(hashi_puzzles() | hidato_puzzles(), st.sampled_from(TITLES), SEEDS)
def test_every_form_opens_as_the_game_that_was_saved(puzzle, title, seed):
    random, kind = Random(seed), puzzle.title.lower()
    game = {"kind": kind, "puzzle": ADAPTERS[kind].text(puzzle), "title": title}
    board = ask("board", **game)
    most = 5 if kind == "hashi" and random.random() < 0.1 else min(3, board["largest"])
    moves = {slot: random.randint(1, most) for slot in board["slots"] if random.random() < 0.6}
    notes = dict.fromkeys(board["slots"][::3], "?" if kind == "hashi" else "2 10")
    saves = [(form, {}) for form in board["formats"]]
    saves += [(form, {"moves": moves, "notes": notes}) for form in ("text", "svg")]
    for form, progress in saves:
        reply = ask("save", **game, **progress, format=form)
        if "error" in reply:
            assert form not in ("text", "svg")
            continue
        again = {"notes": {}, **opened(reply.get("file", reply["text"]) + "\n")}
        expected = {**game, "moves": {}, "notes": {}, **progress}
        assert {name: again.get(name) for name in expected} == expected, (form, again)


def test_progress_that_was_changed_by_hand_or_by_an_editor_counts_as_it_stands():
    text = ask("save", **PROGRESS)["text"].replace(" 8 --", " 8  9").replace("\n", "\r\n")
    assert opened(text, encoding="utf-16")["moves"] == {"0,0": 8, "0,1": 9}


def test_bridges_that_an_earlier_release_saved_are_sent_to_the_right_field():
    assert "this under “With saved progress”" in opened("2--3=2\n|\n1")["error"]


def test_a_damaged_game_is_not_taken_for_a_puzzle():
    assert "is damaged" in opened(ask("save", **PROGRESS)["text"][:-9])["error"]


def test_a_picture_stays_a_picture_and_takes_other_progress():
    picture = ask("save", kind="hidato", puzzle=HIDATO, format="svg", title="<b>")["text"]
    assert ElementTree.fromstring(picture)[0].text == "<b>"
    assert opened(picture, ask("save", **PROGRESS)["text"])["moves"] == {"0,0": 8}


@pytest.mark.parametrize("form", ["tatham", "puzzlink"])
def test_another_program_gets_the_bare_id_and_the_command_line_the_title(form):
    reply = ask("save", kind="hashi", puzzle=HASHI, format=form, title="Corner")
    assert reply["text"].split() == [reply["text"]]
    puzzle = hashi.read(reply["file"])
    assert (puzzle, puzzle.name) == (hashi.read(HASHI), "Corner")
    assert opened(f"{reply['file']}\n{reply['file']}") == {"count": 2}


def test_the_command_plays_saved_progress(tmp_path):
    file = saved(tmp_path, "so far.txt", ask("save", **PROGRESS, title="Sunday")["text"])
    with serving(command_line("hidato", "play", file)) as address:
        question = Request(f"{address}start", b'{"kind": "hashi"}', {"Origin": address[:-1]})
        game = json.load(urlopen(question))["game"]
    assert (game["title"], game["puzzle"], game["moves"]) == ("Sunday", HIDATO, {"0,0": 8})


@pytest.mark.parametrize("note", [7, "<b>", "1" * 99])
def test_only_pencil_marks_pass_for_notes(note):
    assert "pencil mark" in ask("save", **PROGRESS, notes={"0,1": note})["error"]
