"""One game in WebKitGTK, which has Safari's engine and which Playwright cannot drive."""

import subprocess
from contextlib import nullcontext

import pytest
from games import HASHI
from hosts import write_page
from support import PATIENCE, command_line, environment, missing, program, saved, serving

pytestmark = [
    pytest.mark.slow,
    pytest.mark.once,
    pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium"),  # about its own calls
]
COUNT_BRIDGES = "return document.querySelectorAll('.bridges [data-slot] line').length"


@pytest.fixture
def display():
    """WebKitGTK needs a screen. Xvfb prints the number of a free one."""
    words = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display):
    binary = program("WebKitWebDriver")
    try:
        from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
    except ImportError:
        missing("selenium")
    settings = environment(DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")  # there is no GPU
    with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(binary, env=settings)) as driver:
        driver.implicitly_wait(PATIENCE)
        yield driver


@pytest.mark.parametrize("host", ["server", "site", "disk"])
def test_a_game_by_drag_and_hint(webkit, site, tmp_path, host):
    from selenium.webdriver import ActionChains

    def sees(words):
        return webkit.find_element("xpath", f"//*[@id='messages'][contains(., '{words}')]")

    def click(name):
        webkit.find_element("xpath", f"//button[normalize-space()='{name}']").click()

    if host == "server":
        page = serving(command_line("hashi", "play", saved(tmp_path, "game.txt", HASHI)))
    else:
        site.cut_short("python_stdlib.zip")  # the page must notice, and fetch it afresh
        runtime = "pyodide/" if host == "site" else site.address + "anyone/"
        path = write_page(site.folder / "game.html", "hashi", [HASHI], "--runtime", runtime)
        page = nullcontext(site.address + path.name if host == "site" else path.as_uri())
    with page as address:
        webkit.get(address)
        islands = webkit.find_elements("css selector", ".clues text")
        for _ in range(2):
            ActionChains(webkit, duration=0).drag_and_drop(islands[0], islands[1]).perform()
        sees("A rule is broken")
        click("Undo")
        while webkit.execute_script(COUNT_BRIDGES) < 7:
            click("Hint")
            click("Why?")
            click("Do it")
        assert "Solved!" in sees("Solved!").text
