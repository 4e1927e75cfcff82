"""Reasons are shown in stages, and on a small screen they are in view with their words."""

import pytest
from games import HASHI, PHONE
from support import EXAMPLES

import hidato
from hashi_hidato.play.drawing import key

pytestmark = pytest.mark.everywhere

HARD = (EXAMPLES / "hidato_hard.txt").read_text()


def sees_all(player, selector):
    """Within the board's frame, once the page has followed the screen's size."""
    script = """(selector) => {
        const frame = picture.getBoundingClientRect();
        const shapes = [...picture.querySelectorAll(selector)];
        return shapes.length && shapes.map((shape) => shape.getBoundingClientRect()).every(
            ({ left, top, right, bottom }) => left >= frame.left && top >= frame.top
                && right <= frame.right && bottom <= frame.bottom);
    }"""
    player.page.wait_for_function(script, arg=selector)


def test_a_what_if_comes_into_view_and_stays_when_the_phone_is_turned(play):
    puzzle, moves = hidato.read(HARD), {}
    for step in hidato.explain(puzzle).steps:
        if step.cases:
            break
        moves |= {key(puzzle.slot_cells(slot)): low for slot, low, _ in step.moves}
    player = play(HARD, **PHONE)
    game = player.stored_game()
    player.store({f"game {game['id']}": game | {"moves": moves}})
    player.reload()
    player.click("Hint")
    player.sees("Where to look")
    player.press("+ + + +")
    player.click("Why?")
    player.sees("Suppose")
    for width, height in (360, 640), (640, 360):
        player.page.set_viewport_size({"width": width, "height": height})
        sees_all(player, ".supposed, .numbered-badge, .fault-badge")
        assert player.box(".supposing")[3] <= height


def test_an_impossible_puzzle_shows_its_forced_moves_and_offers_the_slip(play):
    player = play(HASHI.replace("1.2..", "1...."), **PHONE)
    player.click("Edit")
    player.sees("Add a 2 at row 3, column 3")
    _, top, _, bottom = player.box("#messages")
    assert bottom - top >= 160
    assert player.box("#status button")[3] <= bottom
    player.click("Add a 2 at row 3, column 3 (one solution)")
    player.sees("One solution")
    player.paste(HASHI.replace("1.4.3", "1.3.4"))
    player.click("Edit")
    player.sees("Press Why?")
    player.click("Why?")
    sees_all(player, ".numbered-badge, .fault-badge")
    assert player.status.locator("ol li").count()
    player.click("Back")
    player.sees("No solution")
    player.sees_shapes(".numbered-badge", 0)
