"""`play` opens the page on a puzzle. Its server is a thread of the test's own process.

A test that is marked `everywhere` also runs on the page as a file: from disk, and from a site.
"""

from threading import Thread

import pytest
from hosts import Site, write_page

from hashi_hidato.play import keeping
from hashi_hidato.play.question import ADAPTERS
from hashi_hidato.play.server import listen
from hashi_hidato.play.standalone import DEFAULT_RUNTIME
from hashi_hidato.tasks.clock import Clock

OLDER_BROWSER = "delete Map.groupBy; delete Object.groupBy; delete Crypto.prototype.randomUUID"


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("everywhere"):
        files = [pytest.param(name, marks=pytest.mark.pyodide) for name in ("disk", "site")]
        metafunc.parametrize("host", ["server", *files])


@pytest.fixture
def host():
    return "server"


@pytest.fixture
def server():
    with listen(0, {"kind": "hashi", "game": None}, 60) as listening:
        Thread(target=listening.serve_forever, args=[0.01], daemon=True).start()
        yield listening
        listening.shutdown()


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as serving:
        Thread(target=serving.serve_forever, args=[0.01], daemon=True).start()
        yield serving
        serving.shutdown()


@pytest.fixture
def new_player(browser):
    """The test fails if a script goes wrong, or if the page asks anyone but its own hosts."""
    from player import Player

    contexts, errors, requested = [], [], []

    def make(**device):
        contexts.append(browser.new_context(**device))
        contexts[-1].add_init_script(OLDER_BROWSER)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security" in line.text and errors.append(line.text))
        page.on("request", lambda request: requested.append(request.url[:200]))
        return Player(page)

    yield make
    for context in contexts:
        context.close()
    assert not errors
    own = ("http://127.0.0.1:", "data:", "file:", "null/", DEFAULT_RUNTIME)
    assert all(url.removeprefix("blob:").startswith(own) for url in requested)


@pytest.fixture
def play(host, new_player, request):
    def start(text, **device):
        kind = "hashi" if text.startswith("# hashi") else "hidato"
        if host == "server":
            adapter, server = ADAPTERS[kind], request.getfixturevalue("server")
            game = keeping.game(adapter, adapter.puzzle_type.read(text), None, Clock())
            server.questions["start"] = lambda _: {"kind": kind, "game": game}
            return new_player(**device).visit(server.address)
        site = request.getfixturevalue("site")
        runtime = site.address + "anyone/" if host == "disk" else "pyodide/"
        path = write_page(site.folder / "game.html", kind, [text], "--runtime", runtime)
        address = path.as_uri() if host == "disk" else site.address + path.name
        return new_player(**device).visit(address)

    return start
