"""Games come in, are stored and go out, and nothing is lost without a word."""

import json
import re

from cases import PUBLISHED
from games import HASHI, HIDATO
from support import EXAMPLES, run

import hashi
import hidato
from hashi_hidato.play.answering import respond_in_worker
from puzzle_model.hashi.rules import CLASSIC

MAY_LEAVE = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def test_a_new_tab_opens_the_commands_puzzle_and_two_tabs_agree(play):
    first = play(HASHI)
    first.tap((0, 1))
    first.paste(HIDATO)
    second = first.new_tab()
    second.sees_bridges(1)
    first.reload()
    assert first.page.text_content("#kind") == "Hidato"
    first.click("Open")
    second.tap((0, 3))
    first.open_earlier("Hashi")
    first.sees_bridges(2)
    first.press("e 2")
    first.sees("No solution")
    third = first.new_tab()
    third.click("Open it as it is in the file")
    third.click("Check")
    third.sees("So far, so good")


def test_saved_files_are_read_by_the_command_line(play, tmp_path):
    player = play(HASHI)
    player.tap((0, 1))
    player.click("Save")
    player.page.get_by_label("Title").fill("")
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


def fill_storage(player):
    script = """() => {
        for (let size = 2 ** 23, n = 0; size >= 1; size /= 2)
            try { for (;;) localStorage[n++] = "x".repeat(size); } catch {}
    }"""
    player.page.evaluate(script)


def test_only_untouched_games_make_room(play):
    player = play(HIDATO)
    blank = player.stored_game()
    worked = {
        "opened with progress": {"moves": {"0,0": 8}},
        "pencilled": {"notes": {"0,0": "8"}},
        "edited": {"puzzle": "1 2\n1 2"},
        "named": {"isNamed": True},
    }
    games = {str(n): {} for n in range(45)} | {"oldest untouched": {}} | worked
    entries = {f"game {id}": blank | {"id": id} | fields for id, fields in games.items()}
    player.store({**entries, "games": [blank["id"], *games]})
    player.paste(HASHI)
    assert player.stored("games")[2:] == [id for id in games if id != "oldest untouched"]
    fill_storage(player)
    for _ in range(12):
        player.press("Shift+ArrowRight")
    ids = player.stored("games")
    assert "44" not in ids and ids[-4:] == list(worked)
    assert len(player.stored_game()["undo"]) == 12


def test_a_full_storage_is_told_and_keeps_the_moves(play):
    player = play(HIDATO)
    player.press("8 Enter 9 Enter 8 Enter")
    fill_storage(player)
    player.press("ArrowRight 9")
    player.sees("after a reload Undo will not go back")
    player.reload()
    player.sees_numbers(8, 9)


def test_a_game_without_room_waits_in_the_tab_until_there_is_some(play):
    player = play(HIDATO)
    player.press("8 Enter ArrowRight 9 Enter")
    player.paste("1 4\n1 -- -- 4")
    player.click("Checkpoint")
    fill_storage(player)
    player.press("ArrowRight 2 Enter")
    player.sees("The browser refuses to store")
    player.click("Open")
    player.open_earlier("Hidato: Puzzle 1")
    player.sees_numbers(8, 9)
    player.click("Open")
    player.open_earlier("Hidato: Puzzle 2")
    player.sees_numbers(2)
    assert not player.page.evaluate(MAY_LEAVE)
    player.click("Open")
    player.click("Delete")
    assert player.page.evaluate(MAY_LEAVE)
    player.reload()
    player.sees_numbers(2)


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_move(play):
    player = play(HASHI)
    player.page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    player.reload()
    player.paste(HIDATO)
    assert player.page.evaluate("asked") == 0
    player.press("8 ArrowRight 9")
    assert player.page.evaluate("asked") == 1


def test_saved_progress_opens_with_its_puzzle_title_and_pencil_marks(play, new_player, tmp_path):
    player = play(HASHI)
    player.paste(f"Title: Sunday, page 7\n{HIDATO}")
    player.press("8 ArrowRight p 9 p")
    player.click("Save")
    player.page.locator("[name=what]").select_option("progress")
    with player.page.expect_download() as download:
        player.click("Download")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)

    def open_file():
        player.click("Open")
        player.page.get_by_label("Or choose a file").set_input_files(path)
        player.submit("Open")

    player.submit("Close")
    own = player.stored("games")
    open_file()
    assert player.stored("games") == own
    player = new_player().visit(player.page.url)
    open_file()
    player.sees_numbers(8)
    assert player.notes() == "9"
    assert player.page.text_content("#title") == "Sunday, page 7, 4×4"
    path.write_text(path.read_text().partition("#")[0])  # as earlier releases wrote it
    open_file()
    player.sees("By its name this is saved progress")
    fields = {"kind": "hidato", "puzzle": HIDATO, "moves": {"0,1": 9}, "format": "svg"}
    path = tmp_path / "large.svg"
    path.write_text(
        json.loads(respond_in_worker("save", json.dumps(fields), 60))["text"] + " " * 2**21
    )
    open_file()
    player.sees_numbers(9)


def test_a_pause_outlasts_a_reload_and_a_solved_game_keeps_its_time(play):
    player = play("# hashi: --rules classic\n1.1")
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.reload()
    player.store({f"clock {player.stored_game()['id']}": 14})
    player.click("Pause")
    player.reload()
    player.sees_in_dialog("Paused\n\n0:14")
    player.submit("Resume")
    player.press("Shift+ArrowRight")
    player.sees("Your time: 0:14")
    player.click("Restart")
    player.page.clock.run_for(2000)
    player.click("Open")
    player.sees_in_dialog("✓ solved, first in 0:14, again for 0:02")
    player.press("Escape")
    player.reload()
    player.click("Undo")
    player.sees("Your time: 0:14")


def test_earlier_games_are_named_marked_and_deleted(play):
    player = play("1 3\n1 -- 3")
    player.press("ArrowRight 2")
    player.sees("Solved!")
    player.paste(HIDATO)
    player.click("Open")
    newer, older = player.page.locator("#earlier li").all()
    assert newer.inner_text().startswith("Hidato: Puzzle 2\n4×4, 0 filled in")
    assert older.inner_text().startswith("Hidato: Puzzle 1\n1×3, ✓ solved")
    for row, name in (newer, "Sunday"), (older, "Monday"):
        row.get_by_text("Rename").click()
        player.page.keyboard.type(f"{name}\n")
    assert player.page.text_content("#title") == "Sunday, 4×4"
    older.get_by_text("Delete").dblclick()
    assert "Monday" not in player.page.evaluate("JSON.stringify(localStorage)")
    older.get_by_text("Restore").click()
    player.open_earlier("Hidato: Monday")
    player.sees_numbers(2)
    player.click("Open")
    player.click("Delete")
    player.reload()
    player.click("Open")
    assert "Sunday" not in player.page.inner_text("#earlier")


def test_save_keeps_the_title(play):
    player = play(HIDATO)
    player.paste(f"Title: Sunday, page 7\n{HIDATO}")
    player.click("Save")
    assert hidato.read(player.saved_text()).name == "Sunday, page 7"
    with player.page.expect_download() as download:
        player.click("Download")
    assert download.value.suggested_filename == "hidato-Sunday-page-7-puzzle.txt"


def test_no_rules_are_carried_over_unasked(play):
    player = play("# hashi: --rules assignment\n3.3")
    player.click("Open")
    player.page.get_by_text("Rules, and how to read it", exact=True).click()
    player.page.locator("#open [name=rules]").select_option("assignment")
    player.page.get_by_label("Paste a grid").fill(PUBLISHED)
    player.click("Cancel")
    player.start_new(7, 7)
    player.click("Use the open game's rules")
    assert player.page.input_value("#new [name=max_bridges]") == "3"
    player.click("Cancel")
    player.click("New")
    player.submit("Empty board")
    assert hashi.read(player.stored_game()["puzzle"]).rules == CLASSIC
    player.click("Open")
    player.submit("Open")
    assert hashi.read(player.stored_game()["puzzle"]).rules == CLASSIC
