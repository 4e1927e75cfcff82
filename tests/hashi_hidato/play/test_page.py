"""The page in headless Chromium, used as a person would."""

import pytest
from games import HASHI, HIDATO, PHONE
from support import PATIENCE

import hashi
from hashi_hidato.play.question import ADAPTERS

everywhere = pytest.mark.everywhere  # the tests that ask each kind of question, or use the storage


@everywhere
def test_hashi_by_pointer(play):
    player = play(HASHI)
    player.drag((0, 0), (0, 1))  # need not reach the other island
    player.drag((0, 4), (0, 2))
    player.tap((0, 2), (0, 4))
    player.tap((2, 2))
    player.tap((0, 2))
    player.sees_bridges(4)
    for _ in range(3):  # one, two, none
        player.tap((2, 0), (4, 0))
    player.sees_bridges(4)
    for link in [((2, 0), (2, 2)), ((4, 0), (4, 4)), ((4, 4), (0, 4))]:
        player.drag(*link)
    player.sees("Solved!")
    player.sees_shapes(".met", 7)


def test_hashi_by_keyboard(play):
    player = play(HASHI)
    player.press("Shift+ArrowRight ArrowRight Space ArrowRight Space ArrowRight Shift+ArrowDown")
    player.press("ArrowDown Shift+ArrowLeft ArrowRight ArrowRight Shift+ArrowLeft Shift+ArrowUp")
    player.sees("Solved!")
    spoken = "row 5, column 5: island 2. Bridges: up 1, left 1"
    assert player.page.text_content("#spoken") == spoken


@everywhere
def test_hidato_by_pointer(play):
    player = play(HIDATO)
    player.drag((3, 2), (3, 1), (2, 2), (3, 1), (2, 0), (3, 0), (2, 1), (1, 0))  # with a step back
    player.sees_numbers(2, 3, 6)
    player.drag((1, 1), (0, 0), (0, 3))
    player.drag((2, 3), (3, 3))  # down, as there is no 17
    player.sees("Still to place: 13–14")
    player.click("Keypad")
    for cell, digits in ((1, 2), "13"), ((2, 2), "14"):
        player.tap(cell)
        for digit in digits:
            player.click(digit)
    player.sees("Solved!")
    player.click("Undo")
    player.click("Undo")
    player.click("Undo")
    player.click("Undo")  # a whole drag
    player.sees_numbers(2, 3, 6)


def test_hidato_by_keyboard(play):
    player = play(HIDATO)
    for number in 8, 9, 10, 11, 6, "", 13, "", 3, "", 14, "", "", 2, "", 15:
        player.page.keyboard.type(str(number))
        player.press("ArrowRight")
    player.sees("Solved!")
    player.press("Backspace")
    player.sees("Still to place: 15")
    player.press("Control+z")
    player.sees("Solved!")


def test_by_touch_on_a_phone(play):
    player = play(HASHI, **PHONE)
    x, y = player.place((4, 2))
    player.swipe([(x, y), (x + 6, y + 6)])  # a tap that slides
    player.swipe([player.place((0, 0)), player.place((0, 1)), player.place((0, 2))])
    player.page.touchscreen.tap(*player.place((0, 3)))
    player.sees_bridges(3)
    (x, y), whole = player.place((2, 2)), player.view()
    player.swipe([(x, y), (x - 20, y), (x - 60, y)], [(x + 40, y), (x + 60, y), (x + 100, y)])
    assert player.view()[2] < whole[2] / 1.5
    player.sees_bridges(3)


@pytest.mark.parametrize("text", [HASHI, HIDATO], ids=["hashi", "hidato"])
def test_every_control_is_labelled_and_fits_a_phone(play, text):
    player = play(text, **PHONE)
    faults = """() => [...document.querySelectorAll("button, input, select, textarea")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => {
            const { left, right } = each.getBoundingClientRect();
            const words = each.ariaLabel || each.labels[0]?.innerText || each.innerText;
            const spills = each.matches("button") && each.scrollWidth > each.clientWidth;
            return left < 0 || right > 360 || spills || !/\\w/.test(words);
        }).map((each) => each.outerHTML)"""
    screens = ["Menu", "New", "Open", "Save", "Share", "Options", "Help", "Edit", "Menu", "Rules"]
    for screen in screens:
        player.click(screen)
        assert player.page.evaluate(faults) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360
        player.press("Escape")


@everywhere
def test_a_hint_shows_where_then_why_then_moves(play):
    player = play(HASHI)
    player.click("Hint")
    player.sees("Where to look")
    assert player.page.locator(".causes circle").count()
    player.sees_shapes(".tentative", 0)
    player.click("Why?")
    player.sees(hashi.hint(HASHI).text)
    assert player.page.locator("#picture .tentative").count()
    player.click("Back")
    player.sees("Where to look")
    player.sees_shapes(".tentative", 0)
    player.click("Why?")
    player.sees_bridges(0)
    player.click("Do it")
    player.sees_bridges(sum(low for _, low, _ in hashi.hint(HASHI).moves))


@pytest.mark.parametrize("moves", ["hex-centred", "triangle-corners"])
def test_hints_finish_a_new_puzzle_on_other_boards(play, moves):
    player = play(HASHI)
    player.start_new(3, 4)
    dialog = player.page.locator("#new")
    dialog.get_by_label("Hidato").check()
    dialog.get_by_label("Board").select_option(moves)
    player.submit("Make a puzzle")
    while player.page.text_content("#missing"):
        player.press("h")
        player.sees("Where to look")
        player.press("h h")
    player.sees("Solved!")


@everywhere
def test_recovering_from_mistakes(play):
    player = play(HASHI)
    player.tap((0, 0), (0, 2))
    player.tap((0, 0), (0, 2))
    player.sees("The 1 at row 1, column 1 has two bridges.")
    player.sees_shapes(".fault-badge", 1)
    player.click("Check")
    player.click(
        "Take back one bridge between the 1 at row 1, column 1 and the 4 at row 1, column 3"
    )
    player.sees_bridges(1)
    player.click("Check")
    player.sees("So far, so good")
    player.paste(HIDATO)
    player.tap((2, 2))
    player.press("2 Enter h")  # which breaks no rule yet
    player.click("Why?")
    player.sees("The mistake")
    assert player.page.locator("#picture .supposed").count()
    player.click("Take back the 2 at row 3, column 3")
    player.sees_numbers()


def test_a_mistyped_clue_is_found_and_the_moves_stay(play):
    player = play(HASHI.replace("1.4.3", "1.4.2"))
    player.tap((4, 2))
    player.click("Check")
    player.click("Find the wrong clue")
    player.sees("No solution")
    player.click("Change the 2 at row 1, column 5 to 3 (one solution)")
    player.sees("One solution")
    player.click("Play")
    player.sees_bridges(1)


def test_pencil_marks_undo_and_restart(play):
    player = play(HIDATO)
    player.press("p 8 Enter 1 1 Enter 9 Enter 8 Enter p ArrowRight 9")
    assert player.notes() == "9 11"
    player.click("Restart")
    player.sees("Undo brings them back")
    player.sees_numbers()
    assert player.notes() == ""
    player.press("u u")
    assert player.notes() == "9 11"
    player.sees_numbers()
    player.press("r")
    player.sees_numbers(9)
    player.paste(HASHI)
    player.tap((0, 1), button="right")
    player.sees_shapes(".crosses text:text-is('×')", 1)  # beneath the bridges
    player.sees_bridges(0)
    player.tap((0, 1))
    player.tap((0, 1), button="right")
    assert player.notes() == "?"
    player.sees_bridges(1)


@everywhere
def test_quick_edits_and_undo_keep_their_order(play):
    player = play(HIDATO)
    player.press("e")
    script = """(keys) => [...keys].forEach((key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    player.page.evaluate(script, "**17 8u")
    player.sees("The 17 at row 1, column 1 is too large")


def test_editing_a_hidato_from_empty_to_unique(play):
    player = play(HIDATO)
    player.start_new(2, 3)
    player.submit("Empty board")
    player.sees("An empty board")
    player.press("1 ArrowDown ArrowRight ArrowRight 6")
    player.sees("They differ in four cells")
    player.sees_shapes(".open polygon", 4)
    player.tap((0, 0))
    player.click("Link")
    player.tap((0, 1))
    player.sees("One solution")
    player.sees("Grade: easy")
    player.choose("Board", "orthogonal")
    player.sees("No solution")
    player.choose("Board", "hex-centred", is_refused=True)
    player.sees_in_dialog("start an empty board")
    player.click("Cancel")
    player.click("Undo")
    player.sees("One solution")
    player.click("Hole")
    player.sees("The link between row 1, column 1 and row 1, column 2 is gone")
    player.sees("The 6 at row 2, column 3 is too large")
    player.sees_shapes(".links polygon", 0)


@everywhere
def test_the_editor_makes_unique_and_minimises(play):
    player = play("4 4\n1 -- -- --\n" + "-- -- -- --\n" * 3)
    player.click("Edit")
    player.sees("Several solutions")
    player.choose("Hardest grade", "easy")
    player.click("Make unique")
    player.sees("clues changed")
    player.sees("Grade: easy")
    player.click("Undo")
    player.sees("Several solutions")
    player.paste(HASHI)
    player.click("Edit")
    player.click("Minimise")
    player.sees("medium already, which is above easy; first press Make unique")
    player.choose("Hardest grade", "any")
    player.click("Minimise")
    player.sees("is taken away")
    player.sees("One solution")
    assert player.page.locator(".clues text").count() < 7


def test_editing_a_hashi_from_ambiguous_to_unique(play):
    player = play("# hashi: --rules classic\n3.3\n...\n3.3")
    player.press("e")
    player.sees("Several solutions")
    player.sees_shapes(".open line", 4)
    player.press("4 ArrowRight ArrowRight 4")
    player.sees("One solution")
    player.click("Rules")
    player.page.locator("#rules").get_by_label("No loops").check()
    player.submit("Apply")
    player.sees("No solution")


def test_a_large_board_zooms_and_pans(play):
    player = play(
        ADAPTERS["hidato"].text(ADAPTERS["hidato"].empty(25, 25, {"moves": None})), **PHONE
    )
    whole = player.view()
    player.press("+ + + +")
    zoomed = player.view()
    assert zoomed[2] < whole[2] / 3
    player.swipe([(200, 200), (150, 170), (100, 140)])
    assert player.view()[0] > zoomed[0] and player.view()[1] > zoomed[1]
    player.press("ArrowDown")  # brings the cursor into view
    assert player.view()[0] < 0
    player.click("Fit")
    assert player.view() == whole


def test_the_clock_runs_only_in_play_and_can_be_hidden(play):
    player = play("1 3\n1 -- 3")
    player.page.clock.install(time=0)
    player.reload()
    player.page.clock.pause_at(PATIENCE)

    def time_after(seconds):
        player.page.clock.run_for(1000 * seconds)
        minutes, seconds = player.page.text_content("#clock").split(":")
        return 60 * int(minutes) + int(seconds)

    start = time_after(0)
    assert time_after(65) == start + 65
    player.press("e")
    assert time_after(10) == start + 65
    player.press("e ArrowRight 2")
    player.sees("Solved!")
    assert time_after(10) == start + 65
    player.switch("Show the clock", False)
    player.reload()
    assert time_after(10) == start + 65
    assert not player.page.is_visible("#clock")


def test_broken_rules_can_be_left_for_check_to_tell(play):
    player = play(HIDATO)
    player.press("7")
    player.sees("A rule is broken")
    player.switch("Mark a broken rule at once", False)
    player.sees_shapes(".fault-badge", 0)
    assert player.status.inner_text() == ""
    player.click("Check")
    player.sees("The number 7 appears twice")


@everywhere
def test_a_checkpoint_outlasts_a_reload_and_returning_can_be_undone(play):
    player = play(HIDATO)
    player.press("8 k")
    player.sees("Checkpoint set")
    player.press("Delete ArrowRight 9 ArrowRight p 3")
    player.reload()
    player.click("Checkpoint")
    player.click("Return to the checkpoint")
    player.sees_numbers(8)
    assert player.notes() == ""
    player.click("Undo")
    player.sees_numbers(9)
    player.click("Checkpoint")
    player.click("Remove it")
    player.click("Checkpoint")
    player.sees("Checkpoint set")


def test_nothing_stays_armed_once_its_prompt_has_gone(play):
    player = play(HIDATO)
    player.click("Hint")
    player.click("Why?")
    player.click("Checkpoint")
    assert player.page.text_content("#hint") == "Hint"
    player.click("Edit")
    for interruption in "8", "Undo", "Erase":
        player.tap((0, 0))
        player.click("Link")
        player.sees("now tap the other cell")
        player.click(interruption)
        assert not player.page.is_visible("#linking")
        player.tap((0, 1))
    player.click("Save")
    assert "link" not in player.saved_text()


def test_an_edit_tells_of_the_moves_that_it_displaces(play):
    player = play(HIDATO)
    player.press("8 e *")
    player.sees("no place now for 1 of your moves")


def test_light_and_dark(play):
    player = play(HASHI, color_scheme="dark")
    paper = "getComputedStyle(document.body).backgroundColor"
    dark = player.page.evaluate(paper)
    player.switch("Dark colours", False)
    player.reload()
    assert (dark, player.page.evaluate(paper)) == ("rgb(23, 23, 23)", "rgb(251, 250, 247)")


@everywhere
def test_a_shared_link_opens_the_game_and_a_damaged_one_says_so(play):
    player = play(HIDATO)
    player.press("8")
    player.click("Save")
    player.page.get_by_label("Title").fill("<img src=x>")
    player.click("Close")
    player.click("Share")
    links = []
    for has_moves in False, True:
        player.page.get_by_label("With my moves").set_checked(has_moves)
        links.append(player.filled("#shared-link"))
    player.click("Close")
    player.paste(HASHI)
    player.page.goto(links[1][:-9])
    player.sees("This link is damaged or cut short")
    assert player.page.text_content("#kind") == "Hashi"
    player.page.evaluate("localStorage.clear()")
    player.page.goto(links[0])
    player.page.get_by_role("heading", name="Hidato <img src=x>, 4×4").wait_for()
    player.sees_numbers()
    player.page.goto("about:blank")
    player.visit(links[1]).sees_numbers(8)
    player.tap((0, 1))
    player.press("9")
    player.reload()
    player.sees_numbers(8, 9)
    games = player.stored("games")
    player.page.goto(links[1])
    player.sees("It goes on where you left it")
    player.sees_numbers(8, 9)
    player.click("Return to the moves that it came with")
    player.sees_numbers(8)
    assert player.stored("games") == games
