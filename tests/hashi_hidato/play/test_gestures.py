"""A finger makes only the moves that it means. The touches are Chromium's own, sent over CDP."""

from math import cos, sin, tau
from random import Random

import pytest
from games import HASHI, HIDATO, PHONE

SIDE = 25
ROW = ".".join("4" * 13)
ISLANDS = "# hashi: --rules classic\n" + f"\n{'.' * SIDE}\n".join([ROW] * 13)
# Every other cell has a clue, and the number after each clue is still to place.
NUMBERS = f"{SIDE} {SIDE}\n" + "\n".join(
    " ".join("--" if n % 2 else str(n + 1) for n in range(row * SIDE, (row + 1) * SIDE))
    for row in range(SIDE)
)
DENSE = pytest.mark.parametrize("text", [ISLANDS, NUMBERS], ids=["hashi", "hidato"])
EACH = 30  # gestures of each kind


def away(point, angle, distance):
    return point[0] + distance * cos(angle), point[1] + distance * sin(angle)


def history(player):
    return player.stored_game()["undo"]


@DENSE
def test_no_pan_pinch_nudge_or_tap_on_a_ruler_makes_a_move(play, text):
    player, random = play(text, **PHONE), Random(1)
    left, top, right, bottom = player.box("#picture")
    player.press("+ + + +")
    views = set()

    def somewhere():
        return random.uniform(left + 2, right - 2), random.uniform(top + 2, bottom - 2)

    def line(start, *distances):
        angle = random.choice([random.uniform(0, tau), random.randrange(4) * tau / 4])
        return [away(start, angle, distance) for distance in (0, *distances)]

    def pan():
        player.swipe(line(somewhere(), random.uniform(20, 150)), rest=random.choice([0, 1, 5]))

    def nudge():
        player.swipe(line(somewhere(), random.uniform(11, 15)), rest=random.choice([0, 1]))

    def pinch():
        """The first finger is under way, perhaps even drawing, when the second comes down."""
        first, second = line(somewhere(), 45, 45), somewhere()
        spread = away(second, random.uniform(0, tau), 8)
        player.swipe([*first, first[-1]], [None, None, second, spread], rest=random.choice([0, 1]))

    def tap_on_a_ruler():
        (x, y), inset = somewhere(), random.uniform(1, 8)
        player.swipe([random.choice([(left + inset, y), (x, top + inset)])])

    for number in range(EACH):
        if number % 10 == 0:
            player.press("f + + + + p")
        for gesture in pan, nudge, pinch, tap_on_a_ruler:
            gesture()
        views.add(tuple(player.view()))
    assert history(player) == []
    assert len(views) > EACH * 0.9


@DENSE
def test_on_a_zoomed_board_a_finger_that_lingers_pans_unless_it_is_to_draw(play, text):
    player = play(text, **PHONE)
    player.press("+ + + +")
    player.sees("Tap")
    view = player.view()
    player.swipe([player.place((12, 12))])  # which is no reason to draw either
    player.swipe([player.place((12, 12)), player.place((12, 13))], rest=2)
    assert history(player) == [] and player.view() != view
    player.switch("draw with one finger", True)
    view = player.view()
    player.swipe([player.place((12, 12)), player.place((12, 13))])
    assert player.stored_game()["moves"] in ({"12,12 12,14": 1}, {"12,13": 314})
    assert player.view() == view


def test_on_a_whole_board_a_nudge_a_slant_and_a_pinch_build_nothing(play):
    player = play(HASHI, **PHONE)
    for x, y in player.place((0, 0)), player.place((0, 1)):
        player.swipe([(x, y), (x + 12, y)])
        player.swipe([(x, y), (x + 50, y + 45)])
        player.swipe([(x, y), (x + 40, y), (x + 40, y)], [None, None, (x + 40, y + 90)])
    assert history(player) == []


def test_a_hidato_drag_heeds_the_pencil_and_a_second_finger(play):
    player = play(HIDATO, **PHONE)
    path = [player.place(cell) for cell in [(1, 1), (0, 0), (0, 1)]]
    player.swipe([*path, path[-1]], [None, None, None, player.place((3, 3))])
    assert history(player) == []
    player.click("Pencil")
    player.swipe(path)
    game = player.stored_game()
    assert (game["moves"], game["notes"]) == ({}, {"0,0": "8", "0,1": "9"})


@pytest.mark.parametrize("text", [HASHI, HIDATO], ids=["hashi", "hidato"])
def test_the_controls_stay_where_they_are(play, text):
    player = play(text, **PHONE)
    script = """() => [...document.querySelectorAll("#board, header button, #tools button")]
        .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
    places = player.page.evaluate(script)
    for button, words in [
        ("Hint", "Where to look"),
        ("Why?", "Why: "),
        ("Do it", ""),
        ("Checkpoint", "Checkpoint set"),
        ("Restart", "Restarted"),
    ]:
        player.click(button)
        player.sees(words)
        assert player.page.evaluate(script) == places


def test_the_second_half_of_a_double_tap_presses_nothing_else(play):
    player = play(HIDATO, **PHONE)
    player.press("7 c")
    player.page.get_by_role("button", name="Take back").click(trial=True)
    left, top, *_ = player.box("#advice button")
    script = "([x, y]) => document.elementFromPoint(x, y).className"
    player.page.clock.pause_at(2**32)
    for _ in range(2):
        player.page.touchscreen.tap(left + 20, top + 10)
    assert player.page.evaluate(script, [left + 20, top + 10]) == "shield"
    assert (player.stored_game()["moves"], len(history(player))) == ({}, 2)
