"""The page in headless Chromium, used as a person would."""

import json
import re
import socket
from threading import Event

import pytest
from support import EXAMPLES, PATIENCE, ROOT, command_line, run, saved, serving

import hashi
from hashi_hidato.play import keeping
from hashi_hidato.play.question import ADAPTERS
from hashi_hidato.tasks.clock import Clock

pytestmark = pytest.mark.once

# 1-4=3     8  9 10 11
#   | |     6  7 13 12
# 1-2 |     3  5 14 16
#     |     4  2  1 15
# 1---2
HASHI = "# hashi: --rules classic\n1.4.3\n.....\n1.2..\n.....\n1...2"
HIDATO = "4 4\n-- -- -- --\n--  7 -- 12\n--  5 -- 16\n 4 --  1 --"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def new_player(browser):
    """The test fails if a script goes wrong, or if the page asks anyone but its server."""
    from player import Player

    contexts, errors, requested = [], [], []

    def make(**device):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security" in line.text and errors.append(line.text))
        page.on("request", lambda request: requested.append(request.url))
        return Player(page)

    yield make
    for context in contexts:
        context.close()
    assert not errors
    assert all(
        url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")) for url in requested
    )


@pytest.fixture
def play(server, new_player):
    def start(text, **device):
        kind = "hashi" if text.startswith("# hashi") else "hidato"
        adapter = ADAPTERS[kind]
        game = keeping.game(adapter, adapter.puzzle_type.read(text), None, Clock())
        server.questions["/start"] = lambda _: {"kind": kind, "game": game}
        return new_player(**device).visit(server.address)

    return start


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


def test_hidato_by_pointer(play):
    player = play(HIDATO)
    player.drag((3, 2), (3, 1), (2, 2), (3, 1), (2, 0), (3, 0), (2, 1), (1, 0))  # with a step back
    player.sees_numbers(2, 3, 6)
    player.drag((1, 1), (0, 0), (0, 3))
    player.drag((2, 3), (3, 3))  # down, as there is no 17
    player.sees("Still to place: 13–14")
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
        .filter((each) => each.checkVisibility() && each.getBoundingClientRect().width)
        .filter((each) => {
            const { left, right } = each.getBoundingClientRect();
            const words = each.ariaLabel || each.labels[0]?.innerText || each.innerText;
            const spills = each.matches("button") && each.scrollWidth > each.clientWidth;
            return left < 0 || right > 360 || spills || !/\\w/.test(words);
        }).map((each) => each.outerHTML)"""
    for name in "Play", "Edit", "New", "Open", "Save", "Help":
        player.click(name)
        assert player.page.evaluate(faults) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360
        player.press("Escape")


def test_a_hint_shows_where_then_why_then_moves(play):
    player = play(HASHI)
    player.click("Hint")
    player.sees("Where to look")
    assert player.page.locator(".causes circle").count()
    player.sees_shapes(".tentative", 0)
    player.click("Why?")
    player.sees(hashi.hint(HASHI).text)
    assert player.page.locator("#picture .tentative").count()
    player.sees_bridges(0)
    player.click("Do it")
    player.sees_bridges(sum(low for _, low, _ in hashi.hint(HASHI).moves))


@pytest.mark.parametrize("moves", ["hex-centred", "triangle-corners"])
def test_hints_finish_a_new_puzzle_on_other_boards(play, moves):
    player = play(HASHI)
    player.click("New")
    dialog = player.page.locator("#new")
    dialog.get_by_label("Hidato").check()
    dialog.get_by_label("Rows").fill("3")
    dialog.get_by_label("Columns").fill("4")
    dialog.get_by_label("Grade").select_option("easy")
    dialog.get_by_label("Board").select_option(moves)
    player.submit("Make a puzzle")
    while player.page.text_content("#missing"):
        player.press("h")
        player.sees("Where to look")
        player.press("h h")
    player.sees("Solved!")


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
    player.sees("No solution has the 2 at row 3, column 3.")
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
    assert player.page.text_content("#notes") == "9 11"
    player.click("Restart")
    player.sees_numbers()
    player.sees_shapes("#notes text", 0)
    player.press("u u")
    assert player.page.text_content("#notes") == "9 11"
    player.sees_numbers()
    player.press("r")
    player.sees_numbers(9)
    player.paste(HASHI)
    player.tap((0, 1), button="right")
    assert player.page.text_content("#notes") == "×"
    player.sees_bridges(0)
    player.tap((0, 1))
    player.tap((0, 1), button="right")
    assert player.page.text_content("#notes") == "?"
    player.sees_bridges(1)


def test_quick_edits_and_undo_keep_their_order(play):
    player = play(HIDATO)
    player.press("e")
    script = """(keys) => [...keys].forEach((key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    player.page.evaluate(script, "**17 8u")
    player.sees("The 17 at row 1, column 1 is too large")


def test_a_new_tab_opens_the_commands_puzzle_and_two_tabs_agree(play, server):
    first = play(HASHI)
    first.tap((0, 1))
    first.paste(HIDATO)
    second = type(first)(first.page.context.new_page()).visit(server.address)
    second.sees_bridges(1)
    first.reload()
    assert first.page.text_content("#kind") == "Hidato"
    first.click("Open")
    second.tap((0, 3))
    first.page.get_by_role("button", name="Hashi 5×5").click()
    first.sees_bridges(2)
    first.press("e 2")
    first.sees("No solution")
    third = type(first)(first.page.context.new_page()).visit(server.address)
    third.click("Open it as it is in the file")
    third.click("Check")
    third.sees("So far, so good")


def test_untouched_games_leave_the_storage_first(play):
    player = play(HIDATO)
    player.press("8")
    script = """async () => {
        const { newGame } = await import("./game.js");
        const { storeGame, storedGames } = await import("./storage.js");
        for (let n = 0; n < 60; n++) storeGame(newGame({ puzzle: "1.1", moves: {} }));
        return [storedGames().map((game) => game.moves), localStorage.length];
    }"""
    assert player.page.evaluate(script) == [[{}] * 49 + [{"0,0": 8}], 51]


def test_editing_a_hidato_from_empty_to_unique(play):
    player = play(HIDATO)
    player.click("New")
    player.page.get_by_label("Rows").fill("2")
    player.page.get_by_label("Columns").fill("3")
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
    player.page.locator("#rules").get_by_label("Board").select_option("orthogonal")
    player.sees("No solution")
    player.page.locator("#rules").get_by_label("Board").select_option("hex-centred")
    player.sees("start an empty board")
    player.click("Undo")
    player.sees("One solution")
    player.click("Hole")  # which takes the link away
    player.sees("The 6 at row 2, column 3 is too large")
    player.sees_shapes(".links polygon", 0)


def test_the_editor_makes_unique_and_minimises(play):
    player = play("4 4\n1 -- -- --\n" + "-- -- -- --\n" * 3)
    player.click("Edit")
    player.sees("Several solutions")
    player.page.get_by_label("Hardest grade").select_option("easy")
    player.click("Make unique")
    player.sees("clues changed")
    player.sees("Grade: easy")
    player.click("Undo")
    player.sees("Several solutions")
    player.paste(HASHI)
    player.click("Edit")
    player.click("Minimise")
    player.sees("medium already")
    player.page.get_by_label("Hardest grade").select_option("any")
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
    player.page.locator("#rules").get_by_label("No loops").check()
    player.sees("No solution")


def test_a_reload_and_a_restart_lose_nothing(new_player, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = command_line("hidato", "play", saved(tmp_path, "a.txt", HIDATO), "--port", port)
    player = new_player()
    with serving(command) as address:
        player.visit(address).press("8 ArrowRight 9 ArrowRight p 1 0 p")
        player.reload()
        player.sees_numbers(8, 9)
        assert player.page.text_content("#notes") == "10"
    player.tap((1, 0))
    player.press("7")
    player.sees("The server has stopped. Your work is kept")
    player.sees_numbers(7, 8, 9)
    player.press("e 5")
    player.sees("An edit needs the server")
    player.press("e")
    with serving(command_line("hashi", "play", "--port", port)):
        player.sees("The number 7 appears twice")
        assert not player.page.is_visible("#gone")
        player.visit(address)
        assert player.page.text_content("#kind") == "Hashi"
    with serving(command):
        player.visit(address).press("u")
        player.sees_numbers(8, 9)


def test_games_that_format_1_stored_still_open(play):
    player = play(HASHI)
    stored = json.loads((ROOT / "tests/hashi_hidato/play/storage_1.json").read_text("utf-8"))
    script = (
        "(all) => Object.entries(all).forEach(([k, v]) => (localStorage[k] = JSON.stringify(v)))"
    )
    player.page.evaluate(script, stored)
    player.click("Open")
    player.page.get_by_role("button", name="Hidato: Kept").click()
    player.sees_numbers(8, 9)
    assert player.page.text_content("#notes") == "10 11"
    player.press("u u")
    player.sees_numbers(8)


def test_the_games_that_release_2_stored_still_open(play):
    player = play(HASHI)
    stored = json.loads((ROOT / "tests/release_2/storage.json").read_text("utf-8"))
    player.page.evaluate("(all) => void Object.assign(localStorage, all)", stored)
    player.click("Open")
    player.page.get_by_role("button", name="Hidato: Hive").click()
    player.sees_numbers(2)
    player.press("u")
    player.sees_numbers()
    player.click("Open")
    player.page.get_by_role("button", name="Hashi: Corner").click()
    player.sees_bridges(1)


def test_a_slow_search_does_not_freeze_the_board_and_a_move_cancels_it(play, server):
    ended = Event()

    def endless(question):
        try:
            while True:
                question.clock.poll()
        finally:
            ended.set()

    server.questions["/hint"], server.time_limit = endless, None
    player = play(HIDATO)
    player.click("Hint")
    player.sees("Thinking…")
    player.press("7")
    player.sees("The number 7 appears twice")
    assert ended.wait(PATIENCE)
    assert player.advice.inner_text() == ""
    server.time_limit = 0.05
    player.click("Hint")
    player.sees("Gave up at the time limit")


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


def test_saved_files_are_read_by_the_command_line(play, tmp_path):
    player = play(HASHI)
    player.tap((0, 1))
    player.click("Save")
    for what, form in (
        ("puzzle", "text"),
        ("progress", "text"),
        ("progress", "svg"),
        ("puzzle", "puzzlink"),
    ):
        player.page.get_by_label("What", exact=False).first.select_option(what)
        player.page.locator("[name=format]").select_option(form)
        with player.page.expect_download() as download:
            player.click("Download")
        download.value.save_as(tmp_path / download.value.suggested_filename)
    for puzzle in "hashi-puzzle.txt", "hashi-puzzle.url":
        result = run("hashi", "check", puzzle, "hashi-progress.txt", cwd=tmp_path)
        assert result.stdout.startswith("Unfinished")
    assert (tmp_path / "hashi-progress.txt").read_text().startswith("1-4 3")
    assert 'class="bridges"' in (tmp_path / "hashi-progress.svg").read_text()


def test_opening_files_and_pasted_text_which_stays_text(play):
    player, markup = play(HASHI), "<img src=x onerror=alert(1)>"
    player.click("Open")
    player.page.get_by_label("Paste a grid").fill("1.1\n.<b>.\n1.1")
    player.page.locator("#open").get_by_role("button", name="Open", exact=True).click()
    player.page.get_by_text(re.compile("Line 2.*<")).wait_for()
    data = (EXAMPLES / "hidato_hex.txt").read_text().encode("utf-16")
    file = {"name": f"{markup}.txt", "mimeType": "text/plain", "buffer": data}
    player.page.get_by_label("Or choose a file").set_input_files(file)
    player.submit("Open")
    assert player.page.text_content("h1").startswith(f"Hidato {markup}")
    player.click("Open")
    assert markup in player.page.text_content("#earlier")
    assert player.page.locator("img[src=x], b").count() == 0


def test_light_and_dark(play):
    player = play(HASHI, color_scheme="dark")
    paper = "getComputedStyle(document.body).backgroundColor"
    dark = player.page.evaluate(paper)
    player.click("Dark colours")
    player.reload()
    assert (dark, player.page.evaluate(paper)) == ("rgb(17, 17, 17)", "rgb(243, 244, 246)")
