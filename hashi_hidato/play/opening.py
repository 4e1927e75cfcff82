"""Reads what was pasted or chosen, whichever kind of puzzle it holds."""

from base64 import b64decode
from typing import Any, NamedTuple

from hashi_hidato.play import keeping, links
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.question import ADAPTERS, Question, Reply
from puzzle_model.base import Puzzle
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted


class Reading(NamedTuple):
    adapter: Adapter[Any]
    puzzle: Puzzle  # the chosen one
    total: int


def open_(question: Question) -> Reply:
    """From the bytes of a file, in base 64. Of several puzzles, `number` chooses one."""
    data, progress = _bytes(question, "data"), _bytes(question, "progress") or None
    _, _, fragment = data.decode(errors="replace").strip().partition("#")
    if fragment.startswith(links.PREFIX) and len(data.split()) == 1 and not progress:
        return links.game_in(fragment, question.clock)
    try:
        adapter, puzzle, total = _read(question, question.adapter, data)
    except PuzzleError as refusal:
        adapter, puzzle, total = _as_other_kind(question, data, refusal)
    if total > 1 and question.get("number", int) is None:
        return {"count": total}
    try:
        return keeping.game(adapter, puzzle, progress, question.clock)
    except PuzzleError as error:
        raise PuzzleError(f"{'in the progress, ' * bool(progress)}{error}") from None


def _bytes(question: Question, name: str) -> bytes:
    try:
        return b64decode(question.get(name, str) or "", validate=True)
    except ValueError:
        raise PuzzleError(f"the question's {name} must be in base 64") from None


def _read(question: Question, adapter: Adapter[Any], data: bytes) -> Reading:
    flags = question.flags(adapter.rule_flags, adapter.reading_flags)
    parts, number = adapter.puzzle_type.parts(data, **flags), question.get("number", int)
    if number is not None and not 1 <= number <= len(parts):
        raise PuzzleError(
            f"there is no puzzle {number}: this holds {counted(len(parts), 'puzzle')}"
        )
    puzzle = adapter.puzzle_type.read(parts[(number or 1) - 1], **flags)
    LIMITS.check(puzzle.rows, puzzle.cols)
    return Reading(adapter, puzzle, len(parts))


def _as_other_kind(question: Question, data: bytes, refusal: PuzzleError) -> Reading:
    """For someone who pastes a Hashi while a Hidato is open. It may have a wrong clue."""
    (adapter,) = {*ADAPTERS.values()} - {question.adapter}
    pointer = f"use the {adapter.puzzle_type.name} command"
    try:
        reading = _read(question, adapter, data)
    except PuzzleError as error:
        is_pointed_back = f"use the {question.puzzle_type.name} command" in error.cause
        raise (error if pointer in refusal.cause and not is_pointed_back else refusal) from None
    puzzle = reading.puzzle
    if pointer in refusal.cause or (puzzle.is_plausible() and not puzzle.doubt):
        return reading
    raise refusal
