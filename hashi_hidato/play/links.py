"""A game in the part of a link after the #, which a browser sends to no server.

That is `game1=` and then JSON, compressed by zlib, in base 64 for URLs. zlib's checksum tells a
link that was cut short or mistyped from another puzzle.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from hashi_hidato.budget import Budget
from hashi_hidato.play import keeping
from hashi_hidato.play.question import Question, Reply
from puzzle_model.advice import Message
from puzzle_model.base import P
from puzzle_model.errors import PuzzleError

PREFIX = "game1="
LONGEST = 32_000  # characters; every browser takes twice that
MOST_BYTES = 2**20  # of the JSON
LONGEST_TITLE = 200
DAMAGED = "this link is damaged or cut short; ask for it again, and copy all of it"


def share(question: Question[P]) -> Reply:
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


def follow(question: Question[P]) -> Reply:
    return game_in(question.need("fragment", str), question.budget)


def game_in(fragment: str, budget: Budget) -> Reply:
    if len(fragment) > LONGEST:
        raise PuzzleError(f"this link is longer than the limit of {LONGEST:,} characters")
    fields = _unpacked(fragment)
    try:
        shared: Question[Any] = Question(fields, budget)
        game = keeping.game(shared.adapter, shared.drawing.puzzle, None, shared.budget)
        title = " ".join((shared.get("title", str) or "").split())[:LONGEST_TITLE]
        moves = _moves(shared)
        source = "link" if moves else None
        return {**game, "title": title or None, "label": "Shared", "moves": moves, "source": source}
    except PuzzleError as error:
        raise PuzzleError(
            Message("this link holds no game that can be opened: ", error.message())
        ) from None


def _moves(question: Question[P]) -> dict[str, int]:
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
