"""HTTP on this machine alone: GET gives the page's files, and POST /NAME answers a question.

The server keeps no game. The browser has it, and sends what each question needs.
"""

import errno
import json
import os
import re
import sys
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from select import select
from socketserver import ThreadingTCPServer
from time import monotonic

from hashi_hidato.budget import Budget
from hashi_hidato.play.answering import QUESTIONS, Answerer, respond
from hashi_hidato.play.choices import index_html
from hashi_hidato.play.question import Reply

HOST = "127.0.0.1"
# Any port, since a forwarded one has another number.
LOOPBACK = r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?"
DEFAULT_PORT = 8471
PORTS_TRIED = 50
MAX_BODY = 2**20
WATCH_EVERY = 0.01  # seconds between looks at whether the page still wants its answer

Response = tuple[HTTPStatus, str, bytes]  # with the media type of those bytes
JSON = "application/json"
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Server(ThreadingTCPServer):
    """Each question has a thread, so a move is drawn while a search runs."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port

    def __init__(self, port: int, start: Reply, time_limit: float) -> None:
        """`start` tells the page what the command line asked for."""
        self.questions: Mapping[str, Answerer] = {**QUESTIONS, "start": lambda _: start}
        self.time_limit = time_limit
        self.files = {
            f"/{file.name}": (MEDIA_TYPES[ending], file.read_bytes())
            for file in files(__package__).joinpath("page").iterdir()
            if (ending := os.path.splitext(file.name)[1]) in MEDIA_TYPES
        }
        index = MEDIA_TYPES[".html"], index_html().encode()
        self.files["/"] = self.files["/index.html"] = index
        super().__init__((HOST, port), Handler)
        self.port = self.server_address[1]
        self.address = f"http://{HOST}:{self.port}/"

    def handle_error(self, *_: object) -> None:
        if not isinstance(error := sys.exc_info()[1], OSError):  # that is a page which left
            print(f"internal error: {error!r}", file=sys.stderr)


def listen(port: int | None, start: Reply, time_limit: float) -> Server:
    """On this port; or, if none is named, on the first free one from the default."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return Server(candidate, start, time_limit)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            cause = "in use" if error.errno == errno.EADDRINUSE else "not open to this user"
    raise OSError(f"port {candidate} is {cause}; choose another with --port")


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10  # seconds for a request to arrive
    _next_watch = 0.0

    def do_GET(self) -> None:
        self._respond(self._file)

    def do_POST(self) -> None:
        self._respond(self._answer)

    def log_message(self, *_: object) -> None:
        """A line for each move would bury the address."""

    def _respond(self, content: Callable[[], Response]) -> None:
        try:
            self._check_sender()
            self._send(*content())
        except Refusal as refusal:
            self._send(refusal.status, JSON, json.dumps({"error": str(refusal)}).encode())

    def _check_sender(self) -> None:
        """Another site can make the browser call here, but cannot forge these two headers."""
        host, origin = self.headers["Host"] or "", self.headers["Origin"]
        is_visit = origin is None and self.command == "GET"
        if not re.fullmatch(LOOPBACK, host) or not (is_visit or origin == f"http://{host}"):
            reason = f"this server answers only its own page, {self.server.address}"
            raise Refusal(HTTPStatus.FORBIDDEN, reason)

    def _file(self) -> Response:
        if file := self.server.files.get(self.path.partition("?")[0]):
            return HTTPStatus.OK, *file
        raise Refusal(HTTPStatus.NOT_FOUND, "there is no such file")

    def _answer(self) -> Response:
        body = self._body()
        if not (answer := self.server.questions.get(self.path.removeprefix("/"))):
            raise Refusal(HTTPStatus.NOT_FOUND, "there is no such question")
        status, reply = respond(answer, body, Budget(self.server.time_limit, self._watch))
        return status, JSON, reply.encode()

    def _body(self) -> bytes:
        length = self.headers["Content-Length"] or ""
        if not (length.isascii() and length.isdigit()):
            raise Refusal(HTTPStatus.LENGTH_REQUIRED, "the question has no Content-Length")
        if len(length) > 20 or int(length) > MAX_BODY:
            reason = f"the question is larger than the limit of {MAX_BODY >> 20} MiB"
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        return self.rfile.read(int(length))

    def _watch(self) -> None:
        """The page cancels a question by hanging up, and so does a page that is closed."""
        if monotonic() >= self._next_watch:
            self._next_watch = monotonic() + WATCH_EVERY
            if select([self.connection], [], [], 0)[0] and not self.connection.recv(1):
                raise ConnectionAbortedError

    def _send(self, status: HTTPStatus, media_type: str, body: bytes) -> None:
        self.send_response(status)
        headers = {**HEADERS, "Content-Type": media_type, "Content-Length": str(len(body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
