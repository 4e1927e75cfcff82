"""A game in the part of a link after the #, which a browser sends to no server.

That is `game1=` and then JSON, compressed by zlib, in base 64 for URLs. zlib's checksum tells a
link that was cut short or mistyped from another puzzle.
"""

import json
import re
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
_NOTE = "[\N{MULTIPLICATION SIGN}?0-9 ]{1,30}"
DAMAGED = "this link is damaged or cut short; ask for it again, and copy all of it"


def share(question: Question[P]) -> Reply:
    fragment = packed(question)
    if len(fragment) > LONGEST:
        raise PuzzleError("this game is too large for a link; use Save instead")
    return {"fragment": fragment}


def follow(question: Question[P]) -> Reply:
    return game_in(question.need("fragment", str), question.budget)


def game_in(fragment: str, budget: Budget) -> Reply:
    if len(fragment) > LONGEST:
        raise PuzzleError(f"this link is longer than the limit of {LONGEST:,} characters")
    fields = _fields(fragment)
    try:
        game = _game(fields, None, budget)
    except PuzzleError as error:
        raise PuzzleError(
            Message("this link holds no game that can be opened: ", error.message())
        ) from None
    return {**game, "label": "Shared", "source": "link" if game["moves"] else None}


def packed(question: Question[P]) -> str:
    """With the progress, if the question has `moves` or `notes`."""
    game: dict[str, object] = {
        "kind": question.puzzle_type.name,
        "puzzle": question.adapter.text(question.drawing.puzzle),
        "title": question.get("title", str),
        "moves": _moves(question),
    }
    if notes := _notes(question):
        game["notes"] = notes
    compressed = zlib.compress(json.dumps(game, separators=(",", ":")).encode(), 9)
    return PREFIX + urlsafe_b64encode(compressed).decode().rstrip("=")


def unpacked(text: str, progress: bytes | None, budget: Budget) -> Reply:
    """For a game that is packed into a file. Any `progress` takes the place of its moves."""
    try:
        fields = _fields(text)
    except PuzzleError:
        raise PuzzleError(f"the game in this file, after {PREFIX}, is damaged") from None
    return _game(fields, progress, budget)


def _game(fields: object, progress: bytes | None, budget: Budget) -> Reply:
    held: Question[Any] = Question(fields, budget)
    game = keeping.game(held.adapter, held.drawing.puzzle, progress, budget)
    title = " ".join((held.get("title", str) or "").split())[:LONGEST_TITLE]
    moves = game["moves"] if progress else _moves(held)
    return {**game, "title": title or None, "moves": moves, "notes": _notes(held)}


def _notes(question: Question[P]) -> dict[str, str]:
    """Pencil marks, and the mark of a shown solution. One whose slot is gone is passed over."""
    notes = question.get("notes", dict) or {}
    if not all(type(note) is str and re.fullmatch(_NOTE, note) for note in notes.values()):
        raise PuzzleError("a pencil mark is a cross, a question mark, or a few numbers")
    names = *question.drawing.keys.values(), "solution"
    return {name: notes[name] for name in names if name in notes}


def _moves(question: Question[P]) -> dict[str, int]:
    return question.drawing.moves((slot, value) for slot, value, _ in question.answer.moves())


def _fields(fragment: str) -> object:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(fragment[len(PREFIX) :] + "=="), MOST_BYTES)
        if fragment.startswith(PREFIX) and unpacker.eof:
            return json.loads(text)
    except (ValueError, RecursionError, zlib.error):
        raise PuzzleError(DAMAGED) from None
    too_large = f"this link holds more than the limit of {MOST_BYTES >> 20} MiB"
    raise PuzzleError(too_large if len(text) == MOST_BYTES else DAMAGED)
