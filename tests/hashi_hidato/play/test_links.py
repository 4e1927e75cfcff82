"""A shared link holds a game, and a damaged one says so."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest
from games import HASHI, HIDATO

from hashi_hidato.play import links
from hashi_hidato.play.answering import respond_in_worker

# As the first release with links wrote it, which every later one must open.
RELEASED = (
    "game1=eNo9jDEOgCAQBL9CzhYvilS0fsOGIAlERMOphcS_CxZus5kpJsPi4wwKnCbngcN-3newRTTsU4q1bTqDJWaC"
    "JvJmij1KHKaIdZVEvZ8QRckc_vgq45aiTUWs22UJVIaOC9ZxCUo8zwuH1iT2"
)


def ask(question, **fields):
    return json.loads(respond_in_worker(question, json.dumps({"kind": "hashi", **fields}), 60))


def link_of(text):
    return links.PREFIX + urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize(
    ("kind", "puzzle", "moves"), [("hashi", HASHI, {"0,0 0,2": 1}), ("hidato", HIDATO, {"0,0": 8})]
)
def test_a_link_holds_the_puzzle_its_title_and_if_wanted_the_moves(kind, puzzle, moves):
    for progress in {}, {"moves": moves}:
        shared = ask("share", kind=kind, puzzle=puzzle, title="<b>橋</b>", **progress)
        game = ask("follow", **shared)
        assert (game["kind"], game["title"]) == (kind, "<b>橋</b>")
        assert (game["puzzle"].split(), game["moves"]) == (
            puzzle.split(),
            progress.get("moves", {}),
        )


def test_a_released_link_still_opens():
    game = ask("follow", fragment=RELEASED)
    assert (game["puzzle"], game["title"], game["moves"]) == (HASHI, "Corner", {"0,2 0,4": 2})


def test_open_takes_a_link_to_any_copy_of_the_page():
    def paste(text):
        return ask("open", kind="hidato", data=b64encode(text.encode()).decode())

    assert paste(f" file:///home/game.html#{RELEASED}\n") == ask("follow", fragment=RELEASED)
    assert "damaged or cut short" in paste(f"https://a.example/#{RELEASED[:-9]}")["error"]
    assert paste(f"#{RELEASED}\n{HIDATO}")["kind"] == "hidato"


def test_a_link_that_is_cut_or_mistyped_never_opens_another_game():
    whole = ask("follow", fragment=RELEASED)
    for k in range(len(RELEASED)):
        assert "damaged or cut short" in ask("follow", fragment=RELEASED[:k])["error"]
        for typo in "A", "é", "%20":
            reply = ask("follow", fragment=RELEASED[:k] + typo + RELEASED[k + 1 :])
            assert reply == whole or "damaged or cut short" in reply["error"]


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (links.PREFIX + "A" * 40_000, "longer than the limit of 32,000"),
        (link_of(" " * 2**22), "more than the limit of 1 MiB"),
        (link_of("[" * 100_000), "damaged"),
        (link_of("[]"), "holds no game"),
        (link_of('{"kind": "hashi", "puzzle": "1.1", "moves": {"0,0 0,2": -1}}'), "holds no game"),
        (link_of('{"kind": "hashi", "puzzle": "1.1", "title": 7}'), "holds no game"),
        (link_of(json.dumps({"kind": "hashi", "puzzle": "1" + "." * 20_000 + "1"})), "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused(fragment, words):
    assert words in ask("follow", fragment=fragment)["error"]


def test_no_link_is_made_that_would_be_refused(monkeypatch):
    monkeypatch.setattr(links, "LONGEST", 50)
    assert "too large for a link; use Save" in ask("share", puzzle=HASHI)["error"]
