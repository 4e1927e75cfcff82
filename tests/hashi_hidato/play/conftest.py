"""`play` opens the page on a puzzle. Its server is a thread of the test's own process."""

from threading import Thread

import pytest

from hashi_hidato.play import keeping
from hashi_hidato.play.question import ADAPTERS
from hashi_hidato.play.server import listen
from hashi_hidato.tasks.clock import Clock

OLDER_BROWSER = "delete Map.groupBy; delete Object.groupBy"


@pytest.fixture
def server():
    with listen(0, {"kind": "hashi", "game": None}, 60) as listening:
        Thread(target=listening.serve_forever, args=[0.01], daemon=True).start()
        yield listening
        listening.shutdown()


@pytest.fixture
def new_player(browser):
    """The test fails if a script goes wrong, or if the page asks anyone but its server."""
    from player import Player

    contexts, errors, requested = [], [], []

    def make(**device):
        contexts.append(browser.new_context(**device))
        contexts[-1].add_init_script(OLDER_BROWSER)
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
        server.questions["start"] = lambda _: {"kind": kind, "game": game}
        return new_player(**device).visit(server.address)

    return start
