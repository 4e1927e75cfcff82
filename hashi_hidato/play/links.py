"""A game in the part of a link after the #, which a browser sends to no server.

That is `game1=` and then JSON, compressed by zlib, in base 64 for URLs. zlib's checksum tells a
link that was cut short or mistyped from another puzzle.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from hashi_hidato.play import keeping
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.tasks.clock import Clock
from puzzle_model.errors import PuzzleError

PREFIX = "game1="
LONGEST = 32_000  # characters; every browser takes twice that
MOST_BYTES = 2**20  # of the JSON
LONGEST_TITLE = 200
DAMAGED = "this link is damaged or cut short; ask for it again, and copy all of it"


def share(question: Question) -> Reply:
    """With the progress, if the question has `moves`."""
    game = {
        "kind": question.puzzle_type.name,
        "puzzle": question.adapter.text(question.drawing.puzzle),
        "title": question.get("title", str),
        "moves": _moves(question),
    }
    packed = zlib.compress(json.dumps(game, separators=(",", ":")).encode(), 9)
    fragment = PREFIX + urlsafe_b64encode(packed).decode().rstrip("=")
    if len(fragment) > LONGEST:
        raise PuzzleError("this game is too large for a link; use Save instead")
    return {"fragment": fragment}


def follow(question: Question) -> Reply:
    return game_in(question.need("fragment", str), question.clock)


def game_in(fragment: str, clock: Clock) -> Reply:
    if len(fragment) > LONGEST:
        raise PuzzleError(f"this link is longer than the limit of {LONGEST:,} characters")
    fields = _unpacked(fragment)
    try:
        shared = Question(fields, clock)
        game = keeping.game(shared.adapter, shared.drawing.puzzle, None, shared.clock)
        title = " ".join((shared.get("title", str) or "").split())[:LONGEST_TITLE]
        return {**game, "title": title or None, "label": "Shared", "moves": _moves(shared)}
    except PuzzleError as error:
        raise PuzzleError(f"this link holds no game that can be opened: {error}") from None


def _moves(question: Question) -> dict[str, int]:
    return question.drawing.moves((slot, value) for slot, value, _ in question.answer.moves())


def _unpacked(fragment: str) -> object:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(fragment[len(PREFIX) :] + "=="), MOST_BYTES)
        if fragment.startswith(PREFIX) and unpacker.eof:
            return json.loads(text)
    except (ValueError, RecursionError, zlib.error):
        raise PuzzleError(DAMAGED) from None
    too_large = f"this link holds more than the limit of {MOST_BYTES >> 20} MiB"
    raise PuzzleError(too_large if len(text) == MOST_BYTES else DAMAGED)
