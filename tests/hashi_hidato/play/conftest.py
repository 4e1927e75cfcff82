"""`play` opens the page on a puzzle. Its server is a thread of the test's own process.

A test that is marked `everywhere` also runs on the page as a file, from disk.
"""

import pytest
from hosts import Site, running, write_page

from hashi_hidato.budget import Budget
from hashi_hidato.play import keeping
from hashi_hidato.play.question import ADAPTERS
from hashi_hidato.play.runtime import DEFAULT_ADDRESS
from hashi_hidato.play.server import listen

# The second line is what a site on plain http lacks.
OLDER_BROWSER = """delete Map.groupBy; delete Object.groupBy;
    delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle"""
ASK = """async ([question, body]) =>
    JSON.stringify(await (await import("page/http.js")).send(question, body))"""
FORWARDING_WORKER = """window.workers = new Set();
window.Worker = class {
    constructor() { workers.add(this); }
    async postMessage({ question, body }) {
        const reply = await (question && askSharedPyodide(question, body));
        this.onmessage?.({ data: { reply } });
    }
    terminate() { this.onmessage = null; workers.delete(this); }
}"""


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("everywhere"):
        metafunc.parametrize("host", ["server", "disk"])


@pytest.fixture
def host():
    return "server"


@pytest.fixture
def server():
    with running(listen(0, {"kind": "hashi", "game": None}, 60)) as listening:
        yield listening


@pytest.fixture
def site(tmp_path):
    with running(Site(tmp_path)) as serving:
        yield serving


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
    own = ("http://127.0.0.1:", "data:", "file:", "null/", DEFAULT_ADDRESS)
    assert all(url.removeprefix("blob:").startswith(own) for url in requested)


@pytest.fixture(scope="session")
def pyodide(browser, tmp_path_factory):
    """Asks a page that stays open, so that Pyodide, which takes seconds, starts only once."""
    from player import Player

    with running(Site(tmp_path_factory.mktemp("site"))) as site, browser.new_context() as context:
        path = write_page(site.folder / "shared.html", "hashi", [], "--runtime", "pyodide/")
        page = Player(context.new_page()).visit(site.address + path.name).page
        yield lambda question, body: page.evaluate(ASK, [question, body])


@pytest.fixture
def new_visitor(new_player, pyodide):
    """A player of a page as a file. It downloads Pyodide, but then the shared one answers it.

    The tests of how Pyodide starts and stops use `new_player`.
    """

    def make(**device):
        player = new_player(**device)
        player.page.context.expose_function("askSharedPyodide", pyodide)
        player.page.context.add_init_script(FORWARDING_WORKER)
        return player

    return make


@pytest.fixture
def play(host, new_player, request):
    def start(text, **device):
        kind = "hashi" if text.startswith("# hashi") else "hidato"
        if host == "server":
            adapter, server = ADAPTERS[kind], request.getfixturevalue("server")
            game = keeping.game(adapter, adapter.puzzle_type.read(text, {}), None, Budget())
            server.questions["start"] = lambda _: {"kind": kind, "game": game}
            return new_player(**device).visit(server.address)
        site = request.getfixturevalue("site")
        runtime = site.address + "anyone/"
        path = write_page(site.folder / "game.html", kind, [text], "--runtime", runtime)
        return request.getfixturevalue("new_visitor")(**device).visit(path.as_uri())

    return start
