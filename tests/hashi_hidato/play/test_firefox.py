"""One game in stock Firefox, which Playwright cannot drive."""

from contextlib import nullcontext

import pytest
from games import HASHI
from hosts import write_page
from support import PATIENCE, command_line, missing, program, saved, serving

pytestmark = [pytest.mark.slow, pytest.mark.once]


@pytest.fixture
def firefox(tmp_path):
    binary = program("firefox-esr")
    try:
        from marionette_driver.marionette import Marionette
    except ImportError:
        missing("marionette_driver")
    log = str(tmp_path / "gecko.log")
    driver = Marionette(bin=binary, headless=True, port=0, gecko_log=log, workspace=str(tmp_path))
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        yield driver
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@pytest.mark.parametrize("host", ["server", "disk"])
def test_a_game_by_drag_tap_key_and_hint(firefox, tmp_path, host, request):
    def sees(words):
        return firefox.find_element("xpath", f"//*[@id='messages'][contains(., '{words}')]")

    def click(name):
        firefox.find_element("xpath", f"//button[.='{name}']").click()

    def mouse():
        return firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    if host == "server":
        page = serving(command_line("hashi", "play", saved(tmp_path, "game.txt", HASHI)))
    else:
        site = request.getfixturevalue("site")
        site.cut_short("python_stdlib.zip")  # the page must notice, and fetch it afresh
        runtime = site.address + "anyone/"
        path = write_page(tmp_path / "game.html", "hashi", [HASHI], "--runtime", runtime)
        page = nullcontext(path.as_uri())
    with page as address:
        firefox.navigate(address)
        islands = [each.rect for each in firefox.find_elements("css selector", ".clues text")]
        at = [(int(r["x"] + r["width"] / 2), int(r["y"] + r["height"] / 2)) for r in islands]
        for one, other in (0, 1), (0, 1), (1, 2), (1, 2), (5, 6):
            drag = mouse().pointer_move(*at[one]).pointer_down().pointer_move(*at[other])
            drag.pointer_up().perform()
        sees("A rule is broken")
        click("Menu")
        click("Check")
        firefox.find_element("css selector", "#advice button").click()
        firefox.refresh()
        firefox.find_element("css selector", ".bridges [data-slot]")
        for island in 1, 4:
            mouse().pointer_move(*at[island]).click().perform()
        board = firefox.find_element("id", "board")
        while len(firefox.find_elements("css selector", ".bridges [data-slot] line")) < 7:
            board.send_keys("h")
            click("Why?")
            click("Do it")
        assert "Solved!" in sees("Solved!").text
