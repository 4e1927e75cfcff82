"""The games that a release stored, and the links that it shared, still open."""

import json

import pytest
from games import HASHI, HIDATO
from hosts import write_page
from support import RELEASES, ROOT

from hashi_hidato.play.answering import respond_in_worker

THIRD = RELEASES / "3"


def test_games_that_format_1_stored_still_open(play):
    player = play(HASHI)
    stored = json.loads((ROOT / "tests/hashi_hidato/play/storage_1.json").read_text("utf-8"))
    script = (
        "(all) => Object.entries(all).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))"
    )
    player.page.evaluate(script, stored)
    player.click("Open")
    player.open_earlier("Hidato: Kept")
    player.sees_numbers(8, 9)
    assert player.notes() == "10 11"
    player.press("u u")
    player.sees_numbers(8)


def test_the_games_that_release_2_stored_still_open(play):
    player = play(HASHI)
    stored = json.loads((RELEASES / "2" / "storage.json").read_text("utf-8"))
    player.page.evaluate("(all) => void Object.assign(localStorage, all)", stored)
    player.click("Open")
    player.open_earlier("Hidato: Hive")
    player.sees_numbers(2)
    player.press("u")
    player.sees_numbers()
    player.click("Open")
    player.open_earlier("Hashi: Corner")
    player.sees_bridges(1)


def test_a_file_that_release_3_published_keeps_its_games_when_it_is_replaced(new_visitor, site):
    puzzles = (THIRD / "hidato-published.txt").read_text("utf-8")
    write_page(site.folder / "week.html", "hidato", [puzzles], "--runtime", "pyodide/")
    stored = json.loads((THIRD / "storage.json").read_text("utf-8"))
    entries = [{"name": name, "value": value} for name, value in stored.items()]
    origin = {"origin": site.address.rstrip("/"), "localStorage": entries}
    player = new_visitor(storage_state={"origins": [origin]}).visit(site.address + "week.html")
    player.sees_numbers(8, 9)
    assert player.notes() == "10"
    player.sees_listed("1×3, easy, ✓ solved")
    player.press("u u")
    player.sees_numbers(8)
    player.press("u")
    player.sees_numbers()
    player.click("Checkpoint")
    player.click("Return to the checkpoint")
    player.sees_numbers(8)
    player.click("Options")
    assert player.page.get_by_label("Dark colours").is_checked()
    player.submit("Close")
    player.click("Open")
    player.open_earlier("Hashi: Corner")
    player.sees_bridges(1)


def fragment(kind):
    return (THIRD / f"{kind}.link").read_text().strip()


@pytest.mark.parametrize(
    ("kind", "title", "puzzle", "moves"),
    [
        ("hashi", "Corner", HASHI, {"0,0 0,2": 1}),
        ("hidato", "Monday", HIDATO, {"0,0": 8, "0,1": 9}),
    ],
    ids=["hashi", "hidato"],
)
def test_a_link_that_release_3_shared_holds_the_same_game(kind, title, puzzle, moves):
    fields = json.dumps({"kind": "hashi", "fragment": fragment(kind).removeprefix("#")})
    game = json.loads(respond_in_worker("follow", fields, 60))
    assert (game["kind"], game["title"], game["moves"]) == (kind, title, moves)
    assert game["puzzle"] == puzzle


def test_the_page_opens_a_link_that_release_3_shared(new_player, server):
    new_player().visit(server.address + fragment("hidato")).sees_numbers(8, 9)
