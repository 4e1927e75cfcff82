"""What the page does about a server: one that stops, and one that is slow."""

import socket
from threading import Event

import pytest
from games import HASHI, HIDATO
from support import PATIENCE, command_line, saved, serving


def test_a_reload_and_a_restart_lose_nothing(new_player, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = command_line("hidato", "play", saved(tmp_path, "a.txt", HIDATO), "--port", port)
    player = new_player()
    with serving(command) as address:
        player.visit(address).press("8 ArrowRight 9 ArrowRight p 1 0 p")
        player.reload()
        player.sees_numbers(8, 9)
        assert player.notes() == "10"
    player.tap((1, 0))
    player.press("7")
    player.sees("The server has stopped. Your work is kept")
    player.sees_numbers(7, 8, 9)
    player.press("e 5")
    player.sees("The edit was not made. The server has stopped.")
    player.press("e")
    with serving(command_line("hashi", "play", "--port", port)):
        player.sees("The number 7 appears twice")
        assert not player.page.is_visible("#gone")
        player.visit(address)
        assert player.page.text_content("#kind") == "Hashi"
    with serving(command):
        player.visit(address).press("u")
        player.sees_numbers(8, 9)


def test_a_slow_search_does_not_freeze_the_board_and_a_move_cancels_it(play, server):
    ended = Event()

    def endless(question):
        try:
            while True:
                question.budget.poll()
        finally:
            ended.set()

    server.questions["hint"], server.time_limit = endless, None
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


def test_without_the_server_the_game_and_its_board_stay_together(play):
    player = play(HASHI)
    player.tap((0, 1))
    player.paste(HIDATO)
    player.press("e 9")
    player.sees_shapes("text:text-is('9')", 1)
    before = player.stored_game()
    player.page.route("**/*", lambda route: route.abort())
    player.click("Undo")
    player.sees("The edit was not undone. The server has stopped.")
    player.click("Open")
    player.open_earlier("Hashi")
    player.sees_in_dialog("The game was not opened. The server has stopped.")
    assert (player.stored_game(), player.page.text_content("#kind")) == (before, "Hidato")
    player.press("Escape")
    player.page.unroute("**/*")
    player.click("Undo")
    player.sees_shapes("text:text-is('9')", 0)


def test_save_waits_for_the_edits_that_are_queued(play, server):
    asked, answer = Event(), server.questions["edit"]
    server.questions["edit"] = lambda question: asked.wait(PATIENCE) and answer(question)
    player = play(HIDATO)
    player.press("e 8 ArrowRight 9")
    player.click("Save")
    asked.set()
    assert " 8  9 -- --" in player.saved_text()


@pytest.mark.parametrize("keys", ["u", "e 2"])
def test_what_is_pressed_while_another_game_opens_leaves_that_game_alone(play, server, keys):
    player = play(HASHI)
    player.tap((0, 1))
    player.paste(HIDATO)
    asked, answer = Event(), server.questions["board"]
    server.questions["board"] = lambda question: asked.wait(PATIENCE) and answer(question)
    player.click("Open")
    player.page.locator("#earlier").get_by_role("button", name="Hashi").click()
    player.click("Cancel")
    player.press(keys)
    asked.set()
    player.page.get_by_role("heading", name="Hashi").wait_for()
    player.click("Save")  # which waits its turn
    player.saved_text()
    game = player.stored_game()
    assert (game["puzzle"], game["moves"]) == (HASHI, {"0,0 0,2": 1})
