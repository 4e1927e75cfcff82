"""A server in a thread of the test's own process."""

from threading import Thread

import pytest

from hashi_hidato.play.server import listen


@pytest.fixture
def server():
    with listen(0, {"kind": "hashi", "game": None}, 60) as listening:
        Thread(target=listening.serve_forever, args=[0.01], daemon=True).start()
        yield listening
        listening.shutdown()
