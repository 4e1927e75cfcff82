"""Reads what was pasted or chosen, whichever kind of puzzle it holds."""

from base64 import b64decode
from typing import Any

from hashi_hidato.play import keeping, links, saving
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.question import ADAPTERS, Question, Reply
from puzzle_model.advice import Message
from puzzle_model.base import P
from puzzle_model.errors import OtherPuzzle, PuzzleError
from puzzle_model.words import counted


def open_(question: Question[P]) -> Reply:
    """From the bytes of a file, in base 64. Of several puzzles, `number` chooses one."""
    data, progress = _bytes(question, "data"), _bytes(question, "progress") or None
    _, _, fragment = data.decode(errors="replace").strip().partition("#")
    if fragment.startswith(links.PREFIX) and len(data.split()) == 1 and not progress:
        return links.game_in(fragment, question.budget)
    if saved := saving.game_in(data, progress, question.budget):
        return {**saved, "isPacked": True}
    adapter: Adapter[Any] = question.adapter
    try:
        puzzle, total = _read(question, adapter, data)
    except PuzzleError as refusal:
        (adapter,) = {*ADAPTERS.values()} - {adapter}
        puzzle, total = _as_other_kind(question, adapter, data, refusal)
    if total > 1 and question.get("number", int) is None:
        return {"count": total}
    try:
        return keeping.game(adapter, puzzle, progress, question.budget)
    except PuzzleError as error:
        raise PuzzleError(
            Message("in the progress, " if progress else "", error.message())
        ) from None


def _bytes(question: Question[P], name: str) -> bytes:
    try:
        return b64decode(question.get(name, str) or "", validate=True)
    except ValueError:
        raise PuzzleError(f"the question's {name} must be in base 64") from None


def _read(question: Question[Any], adapter: Adapter[P], data: bytes) -> tuple[P, int]:
    """The chosen puzzle, and how many there are."""
    options = question.options(adapter.puzzle_type.reading_options)
    parts, number = adapter.puzzle_type.parts(data, options), question.get("number", int)
    if number is not None and not 1 <= number <= len(parts):
        raise PuzzleError(
            f"there is no puzzle {number}: this holds {counted(len(parts), 'puzzle')}"
        )
    puzzle = adapter.puzzle_type.read(parts[(number or 1) - 1], options)
    LIMITS.check(puzzle.rows, puzzle.cols)
    return puzzle, len(parts)


def _as_other_kind(
    question: Question[Any], adapter: Adapter[P], data: bytes, refusal: PuzzleError
) -> tuple[P, int]:
    """For someone who pastes a Hashi while a Hidato is open. It may have a wrong clue."""
    is_pointed_to = isinstance(refusal, OtherPuzzle)
    try:
        puzzle, total = _read(question, adapter, data)
    except PuzzleError as error:
        raise (error if is_pointed_to and not isinstance(error, OtherPuzzle) else refusal) from None
    if is_pointed_to or (puzzle.is_plausible() and not puzzle.notes.doubt):
        return puzzle, total
    raise refusal
