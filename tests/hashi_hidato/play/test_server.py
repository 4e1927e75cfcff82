"""The server's guards, and the command that starts it."""

import json
import signal
import socket
import subprocess
from http.client import HTTPConnection
from threading import Event
from urllib.request import urlopen

import pytest
from support import (
    EXAMPLES,
    PATIENCE,
    ROOT,
    capture,
    command_line,
    restore_signals,
    run,
    saved,
    serving,
)

from hashi_hidato.play import server as serving_module
from hashi_hidato.play.choices import index_html
from hashi_hidato.play.server import MAX_BODY, listen

pytestmark = pytest.mark.once

BOARD = {"kind": "hashi", "puzzle": "1.1"}


def request(port, path, body=None, method=None, **changes):
    """The status, the body and the headers. A header that is set to None is left out."""
    body = json.dumps(body).encode() if isinstance(body, dict) else body
    headers = {"Host": f"127.0.0.1:{port}"}
    if body is not None:
        headers |= {"Origin": f"http://127.0.0.1:{port}", "Content-Length": len(body)}
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    connection.putrequest(method or ("GET" if body is None else "POST"), path, skip_host=True)
    for name, value in (headers | {n.replace("_", "-"): v for n, v in changes.items()}).items():
        if value is not None:
            connection.putheader(name, value)
    connection.endheaders(body)
    with connection.getresponse() as response:
        return response.status, response.read(), response.headers


def error_of(reply):
    return reply[0], json.loads(reply[1])["error"]


def port_of(address):
    return int(address.rstrip("/").rpartition(":")[2])


def test_it_listens_on_the_loopback_address_alone(server):
    assert server.socket.getsockname() == ("127.0.0.1", server.port)


@pytest.mark.parametrize("host", ["127.0.0.1:{}", "localhost:9000", "[::1]:9000", "localhost"])
def test_its_own_page_is_answered_on_any_forwarded_port(server, host):
    host = host.format(server.port)
    assert request(server.port, "/", Host=host)[0] == 200
    assert request(server.port, "/board", BOARD, Host=host, Origin=f"http://{host}")[0] == 200


@pytest.mark.parametrize(
    "host", [None, "other.test:{}", "localhost:1.test", "127.0.0.1.other.test:{}"]
)
def test_another_host_is_refused(server, host):
    host = host and host.format(server.port)
    assert request(server.port, "/", Host=host)[0] == 403
    assert request(server.port, "/start", BOARD, Host=host, Origin=f"http://{host}")[0] == 403


@pytest.mark.parametrize(
    "origin", [None, "null", "http://other.test", "http://127.0.0.1:1", "https://127.0.0.1:{}"]
)
def test_another_origin_is_refused(server, origin):
    origin = origin and origin.format(server.port)
    assert request(server.port, "/start", BOARD, Origin=origin)[0] == 403
    assert request(server.port, "/main.js", Origin=origin or "null")[0] == 403


def test_it_serves_the_pages_files_and_no_others(server):
    for file in (ROOT / "hashi_hidato/play/page").iterdir():
        status, body, headers = request(server.port, f"/{file.name}")
        assert (status, body) == (
            200,
            index_html().encode() if file.name == "index.html" else file.read_bytes(),
        )
        assert "default-src 'self'" in headers["Content-Security-Policy"]
        assert "Access-Control-Allow-Origin" not in headers
    for path in ["/../server.py", "/%2e%2e/server.py", "/page/", "/README.md", "/board", __file__]:
        assert request(server.port, path)[0] == 404
    assert request(server.port, "/main.js", BOARD)[0] == 404
    assert request(server.port, "/main.js", b"x", "PUT")[0] == 501


def test_a_body_past_the_limit_is_refused_unread(server):
    for length in MAX_BODY + 1, "9" * 5000:
        assert error_of(request(server.port, "/board", b"", Content_Length=length)) == (
            413,
            "the question is larger than the limit of 1 MiB",
        )
    assert request(server.port, "/board", json.dumps(BOARD).encode().ljust(MAX_BODY))[0] == 200
    for length in None, "-1":
        assert request(server.port, "/board", b"", Content_Length=length)[0] == 411


def test_the_page_knows_the_limit():
    assert MAX_BODY == 2**20
    assert "MAX_BODY = 2 ** 20" in (ROOT / "hashi_hidato/play/page/server.js").read_text("utf-8")


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[]", b"[" * 100_000], ids=range(5))
def test_a_body_that_is_no_question_is_refused(server, body):
    status, error = error_of(request(server.port, "/board", body))
    assert (status, "JSON" in error) == (400, True)


def test_bad_input_is_named(server):
    reply = request(server.port, "/board", {"kind": "hashi", "puzzle": "1.1\n.!.\n1.1"})
    assert error_of(reply)[0] == 400
    assert error_of(reply)[1].startswith("line 2, column 2")


def test_a_search_stops_at_the_time_limit(server):
    server.time_limit = 0
    assert error_of(request(server.port, "/verdict", BOARD)) == (
        503,
        "gave up at the time limit of 0 s",
    )


def test_a_slow_question_blocks_no_other_and_ends_when_the_page_hangs_up(server):
    started, ended = Event(), Event()

    def endless(question):
        started.set()
        try:
            while True:
                question.budget.poll()
        finally:
            ended.set()

    server.questions["endless"], server.time_limit = endless, None
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", "/endless", json.dumps(BOARD), {"Origin": server.address[:-1]})
    assert started.wait(PATIENCE)
    assert request(server.port, "/position", BOARD)[0] == 200
    assert not ended.is_set()
    connection.close()
    assert ended.wait(PATIENCE)


def test_the_next_free_port_serves_if_the_default_is_taken(server, monkeypatch):
    monkeypatch.setattr(serving_module, "DEFAULT_PORT", server.port)
    with listen(None, {}, 1) as second:
        assert server.port < second.port < server.port + serving_module.PORTS_TRIED


def test_a_named_port_in_use_gets_one_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("hashi", "play", "--no-browser", "--port", port)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == f"hashi: port {port} is in use; choose another with --port\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nothing.txt"], "nothing.txt: cannot read it"),
        (["bad.txt"], "bad.txt: line 2, column 2"),
        (["good.txt", "nothing.txt"], "nothing.txt: cannot read it"),
        (["huge.txt"], "huge.txt: the board is past the limit of 10,000 cells"),
        (["--port", "65536"], "not a port"),
    ],
)
def test_bad_input_stops_the_command(tmp_path, words, message):
    texts = {"good": "1.1", "bad": "1.1\n.!.\n1.1", "huge": ("1." * 51 + "\n") * 100}
    for name, text in texts.items():
        saved(tmp_path, f"{name}.txt", text)
    result = run("hashi", "play", "--no-browser", *words, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_the_command_hands_over_its_puzzle_and_progress_and_writes_nothing(tmp_path):
    files = saved(tmp_path, "my_game.txt", "2.1\n...\n1.."), saved(tmp_path, "so far", "2-1\n\n1")
    with serving(command_line("hashi", "play", *files, "--no-loops"), tmp_path) as address:
        assert b"<title>" in urlopen(address).read()
        game = json.loads(request(port_of(address), "/start", BOARD)[1])["game"]
    assert (game["title"], game["moves"]) == ("my game", {"0,0 0,2": 1})
    assert "--no-loops" in game["puzzle"]
    assert set(tmp_path.iterdir()) == set(files)


def test_without_a_display_it_starts_no_text_browser(tmp_path):
    saved(tmp_path, "lynx", "#!/bin/sh\necho started").chmod(0o755)
    script = """if True:
        import sys, threading
        from hashi_hidato.play.server import Server
        others = lambda: set(threading.enumerate()) - {threading.current_thread()}
        Server.serve_forever = lambda _: [thread.join() for thread in others()]
        sys.argv.pop(0)
        __import__("runpy").run_path(sys.argv[0], run_name="__main__")
    """
    python, *words = command_line("hashi", "play", "--port", 0)
    env = {"PATH": str(tmp_path), "TERM": "xterm"}
    result = capture([python, "-c", script, *words], cwd=ROOT, env=env)
    assert result.stdout.startswith("http://") and "started" not in result.stdout


def test_it_opens_the_browser_and_runs_until_ctrl_c(tmp_path):
    browser = saved(tmp_path, "browser", '#!/bin/sh\necho "opened $1"')
    browser.chmod(0o755)
    words = command_line("hidato", "play", EXAMPLES / "hidato_tiny.txt", "--port", 0)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    env = {"BROWSER": str(browser)}
    with subprocess.Popen(words, env=env, preexec_fn=restore_signals, **pipes) as process:
        try:
            address, opened = process.stdout.readline(), process.stdout.readline()
            process.send_signal(signal.SIGINT)
            remarks = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert "Traceback" not in remarks and "each run starts with a new, empty storage" in remarks
    assert address.startswith("http://127.0.0.1:")
    assert (opened, process.returncode) == (f"opened {address}", 130)
