"""A newcomer's first minute: the board's room, the lesson, taps, and the ways a game ends."""

import pytest
from games import HASHI, HIDATO, PHONE
from support import PATIENCE

NEARLY = "1 4\n1 -- -- 4"
TALL = "9 5\n1 -- -- -- --\n" + "-- -- -- -- --\n" * 8
TALL_HASHI = "# hashi: --rules classic\n1...2" + "\n....." * 7 + "\n....1"
IN_VIEW = """() => [...document.querySelectorAll("button")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect().toJSON()])"""


def buttons(player):
    """The names of those that show. Each must be wholly on the screen, and fit a finger."""
    screen, found = player.page.viewport_size, player.page.evaluate(IN_VIEW)
    for name, box in found:
        assert min(box["width"], box["height"]) >= 40 and min(box["x"], box["y"]) >= 0, name
        assert box["right"] <= screen["width"] and box["bottom"] <= screen["height"], name
    return {name for name, _ in found}


def touch(player, *cells):
    for cell in cells:
        player.page.touchscreen.tap(*player.place(cell))


def is_offered(player, number):
    player.sees_text("#offered", str(number))


def stop_time(player):
    player.page.clock.install(time=0)
    player.reload()
    player.page.clock.pause_at(PATIENCE)


@pytest.mark.parametrize(
    ("square", "tall", "needs"),
    [
        (HASHI, TALL_HASHI, set()),
        (HIDATO, TALL, {"Lower number", "Next 2", "Higher number", "Erase", "Keypad"}),
    ],
    ids=["hashi", "hidato"],
)
def test_the_board_has_the_screen_and_the_rest_is_one_tap_away(play, square, tall, needs):
    player = play(square, **PHONE)
    shown = {"Pause", "Menu", "Undo", "Redo", "Pencil", "Hint", *needs}

    def shares(width, height):
        """Of the picture with its narrow margin, and not of the frame around it."""
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert buttons(player) == shown
        left, top, right, bottom = player.box("#picture .rulers")
        return (right - left) / width, (bottom - top) / height

    for screen in (360, 640), (375, 560), (412, 840):
        across, down = shares(*screen)
        assert across > 0.99 or down >= 0.6
    for screen in (1280, 680), (640, 360):
        assert shares(*screen)[1] > 0.65
    player.click("Menu")
    rest = "Check Checkpoint Restart Solution New Open Save Share Fit Edit Options Help"
    assert buttons(player) >= {*rest.split(), "Zoom in", "Zoom out"}
    player.page.touchscreen.tap(20, 200)  # beside the menu
    player.press("e")
    player.page.set_viewport_size(PHONE["viewport"])
    assert player.box("#board")[3] - player.box("#board")[1] > 300
    player.press("e + +")
    assert player.box("#board")[3] - player.box("#board")[1] > 400
    player.paste(tall)
    for screen in (360, 640), (375, 560):
        assert shares(*screen)[1] >= 0.6
    assert player.stored_game()["undo"] == []


def test_the_first_game_of_each_kind_teaches_until_that_is_used(play):
    player = play(HASHI, **PHONE)
    player.sees("as many bridges as its number")
    player.sees("Drag from one island to another")
    player.sees_shapes("#gesture circle", 1)
    assert player.box("#lesson")[3] <= player.box("#messages")[3]
    player.press("+ +")
    player.sees("Tap one island, then another")
    player.sees_no("Drag")
    player.press("f")
    player.drag((0, 0), (0, 2))
    player.sees("Bridges never cross, and must connect all the islands")
    player.sees_shapes("#gesture circle", 0)
    for link in ((0, 2), (0, 4)), ((0, 2), (0, 4)), ((2, 0), (2, 2)):
        player.drag(*link)
    player.sees_no("Drag")
    player.reload()
    player.sees_no("Drag")
    player.paste(HIDATO)
    player.sees("Place 1 to 16 so that each number touches the next, even at a corner")
    player.sees("Tap a dot to write 2")
    for height in 640, 553:  # the second is what Safari leaves of a small iPhone
        player.page.set_viewport_size({"width": 375, "height": height})
        assert player.box("#lesson")[3] <= player.box("#messages")[3]
    player.paste("2 4\n1 -- 5 6\n-- -- 8 --")
    player.sees("Tap the dot next to 6 and 8")


def test_a_hidato_by_taps_alone(play):
    player = play(HIDATO, **PHONE)
    player.sees_shapes(".opening", 3)
    touch(player, (3, 1), (2, 0))
    is_offered(player, 6)  # past the clues
    player.click("Undo")
    is_offered(player, 3)
    touch(player, (2, 0), (1, 0), (0, 3))  # the last is far from the 7, and is only chosen
    player.sees_numbers(2, 3, 6)
    touch(player, (0, 3))
    player.sees_numbers(2, 3, 6, 8)
    player.click("Erase")
    touch(player, (2, 3))  # from the 16, the chain can only go down
    is_offered(player, 15)
    touch(player, (3, 3), (2, 2), (1, 2))
    is_offered(player, 11)
    player.click("Lower number")
    player.click("Higher number")
    touch(player, (0, 3), (0, 2), (0, 1))
    player.sees("Still to place: 8")
    player.click("Keypad")  # with which a tap only chooses, unless a hint has named the number
    player.click("Hint")
    player.click("Why?")
    touch(player, (0, 0))
    player.sees("Solved!")


def test_the_offer_gives_way_to_typing_and_to_the_pencil(play):
    player = play(HIDATO)
    stop_time(player)
    player.tap((2, 2))
    player.press("1 4")
    player.sees_numbers(14)
    assert len(player.stored_game()["undo"]) == 1
    player.press("ArrowDown ArrowRight Enter")
    player.sees_numbers(14, 15)
    player.click("Pencil")
    player.tap((3, 2))
    player.tap((3, 1))
    assert player.notes() == "2"
    player.press("3")
    assert player.notes() == "3"
    player.click("Pencil")
    player.tap((0, 0))
    player.click("Next 2")
    player.sees_numbers(2, 14, 15)
    player.click("Erase")
    player.click("Keypad")
    player.reload()
    for _ in range(2):
        player.tap((2, 0))
    player.sees_numbers(14, 15)
    player.click("3")
    player.sees_numbers(3, 14, 15)


def test_new_starts_from_a_few_choices_and_the_next_puzzle_is_like_the_last(play):
    player = play(HASHI, **PHONE)
    player.click("New")
    assert player.page.locator("#new :is(select, [type=number]):visible").count() == 0
    player.page.set_viewport_size({"width": 640, "height": 360})
    assert player.box("#new .main")[3] < 352
    player.page.set_viewport_size(PHONE["viewport"])
    for choice in "Hidato", "5×5", "Medium":
        player.page.locator("#new").get_by_label(choice).check()
    player.submit("Make a puzzle")
    player.reload()
    player.click("Keypad")
    player.click("Solution")
    (_, top, _, bottom), card = player.box("#messages"), player.box("#advice")
    assert top <= card[1] and card[3] <= bottom
    player.click("Show it")
    player.click("Next puzzle")
    player.sees_text("h1", "Hidato Medium 2, 5×5")


def test_solving_tells_the_time_which_a_pause_does_not_add_to(play):
    player = play(NEARLY)
    stop_time(player)
    game = player.stored_game()
    player.store({f"clock {game['id']}": 200})
    player.page.clock.run_for(1000)
    player.click("Pause")
    player.page.clock.run_for(60_000)
    player.press("ArrowRight 2 h")
    assert not player.page.is_visible("#picture") and player.stored_game()["moves"] == {}
    player.submit("Resume")
    player.page.clock.run_for(5000)
    player.press("ArrowRight 2 ArrowRight 3")
    player.sees("Solved!\nYour time: 3:25")
    assert player.page.locator("#confetti i").count()
    player.reload()
    player.sees("Solved!")
    assert not player.page.locator("#confetti i").count()


def test_the_solution_is_shown_after_asking_and_never_counts_as_solved(play):
    player = play(HIDATO)

    def is_shown():
        player.sees("The solution was shown")
        assert not player.stored_game().get("solved")
        assert not player.page.locator("#confetti i").count()

    player.press("9")  # a mistake
    player.click("Solution")
    player.press("Enter")  # on Keep playing
    player.sees_no("Show the solution?")
    player.sees_numbers(9)
    player.click("Solution")
    player.click("Show it")
    is_shown()
    player.press("u")
    player.sees_numbers(9)
    player.press("r")
    is_shown()
    player.press("Delete")
    player.sees("Still to place: 8")
    player.press("8")
    is_shown()
    player.reload()
    is_shown()
    player.click("Save")
    player.page.locator("#save [name=what]").select_option("progress")
    assert " 8 " in player.saved_text()
    player.submit("Close")
    player.click("Share")
    player.page.get_by_label("With my moves").check()
    player.page.evaluate("localStorage.clear()")  # or the link finds the game that it came from
    player.page.goto(player.filled("#shared-link"))
    player.sees("This game came finished")
    assert not player.stored_game().get("solved") and player.stored_game()["notes"]["solution"]


def test_shortcuts_on_a_keyboard_that_is_not_latin(play):
    player = play(HIDATO)

    def press(key, code, **held):
        player.page.dispatch_event("#board", "keydown", {"key": key, "code": code, **held})

    press("\N{ARABIC-INDIC DIGIT EIGHT}", "Digit8")
    player.sees_numbers(8)
    press("я", "KeyZ", ctrlKey=True)
    player.sees_numbers()
    press("\N{GREEK SMALL LETTER RHO}", "KeyR")
    player.sees_numbers(8)
    press("&", "Digit1")  # on a French keyboard
    player.sees_numbers(1)
    player.press("u t")
    assert not player.page.is_visible("#picture")
    player.press("t")
    press("h", "KeyJ")  # a Latin letter counts wherever it is, as on a Dvorak keyboard
    player.sees("Where to look")
    player.press("Escape")
    player.sees_no("Where to look")
