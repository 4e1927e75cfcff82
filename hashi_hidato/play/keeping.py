"""Games that come in and go out: opened, made, started empty, and saved.

A game is a `kind`, a `puzzle` as text, and the `moves` so far. It comes with `remarks` on how it
was read, and `offers` of edits.
"""

from base64 import b64decode
from contextlib import suppress
from typing import Any

from hashi_hidato.formats.options import check_choice
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import ADAPTERS, Question, Reply
from hashi_hidato.tasks import generate as generating
from hashi_hidato.tasks.check import progress_of
from hashi_hidato.tasks.clock import Clock
from puzzle_model.base import Puzzle, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted, sentence


def game(adapter: Adapter[Any], puzzle: Puzzle, progress: bytes | None, clock: Clock) -> Reply:
    """With a player's picture, or else any progress that came with the puzzle."""
    LIMITS.check(puzzle.rows, puzzle.cols)
    written: Written | None = puzzle.written_so_far()
    if progress is not None:
        written = adapter.puzzle_type.read_answer(puzzle, progress)
    answer, misdrawn = progress_of(puzzle, written)
    remarks = [sentence(puzzle.warning)] if puzzle.warning else []
    if puzzle.doubt and not puzzle.warning:
        remarks.append(f"See that the board is the one you meant, as {puzzle.doubt}.")
    remarks += [f"Left out: {fault.text}" for fault in [*misdrawn][:5]]
    meant, on_rules, offers = adapter.as_meant(puzzle, clock)
    return {
        "kind": adapter.puzzle_type.name,
        "title": puzzle.name,
        "size": [puzzle.rows, puzzle.cols],
        "puzzle": adapter.text(meant),
        "moves": {key(puzzle.slot_cells(slot)): value for slot, value, _ in answer.moves()},
        "remarks": remarks + on_rules,
        "offers": offers,
    }


def open_(question: Question) -> Reply:
    """From the bytes of a file, in base 64. Of several puzzles, `number` chooses one."""
    data, progress = _bytes(question, "data"), _bytes(question, "progress") or None
    try:
        adapter, (puzzle, count) = question.adapter, _read(question, question.adapter, data)
    except PuzzleError:
        if not (other := _as_other_kind(question, data)):
            raise
        adapter, puzzle, count = other
    if count > 1 and question.get("number", int) is None:
        return {"count": count}
    try:
        return game(adapter, puzzle, progress, question.clock)
    except PuzzleError as error:
        raise PuzzleError(f"{'in the progress, ' * bool(progress)}{error}") from None


def new(question: Question) -> Reply:
    adapter, puzzle_type = question.adapter, question.puzzle_type
    flags = question.flags(adapter.rule_flags, adapter.shape_flags)
    generator = puzzle_type.generator(*question.size(), shape=None, **flags)
    grade, seed = question.need("difficulty", str), generating.fresh_seed()
    solution = generating.generate(puzzle_type, generator, grade, seed, question.clock)
    return {**game(adapter, solution.puzzle, None, question.clock), "title": grade.capitalize()}


def empty(question: Question) -> Reply:
    adapter = question.adapter
    puzzle = adapter.empty(*question.size(), question.flags(adapter.rule_flags))
    return {**game(adapter, puzzle, None, question.clock), "title": "Draft"}


def save(question: Question) -> Reply:
    """The puzzle or, given `moves`, the progress; as text, as svg or for another program."""
    puzzle_type, puzzle = question.puzzle_type, question.drawing.puzzle
    exports, form = puzzle_type.exports(), question.need("format", str)
    is_progress = "moves" in question.fields
    check_choice("the format", form, ["text", "svg", *([] if is_progress else exports)])
    if form == "svg":
        return {"text": puzzle_type.svg(puzzle, question.answer.values)}
    if is_progress:
        return {"text": question.adapter.progress_text(question.answer)}
    if form == "text":
        return {"text": question.adapter.text(puzzle)}
    return {"text": exports[form](puzzle)}


def _bytes(question: Question, name: str) -> bytes:
    try:
        return b64decode(question.get(name, str) or "", validate=True)
    except ValueError:
        raise PuzzleError(f"the question's {name} must be in base 64") from None


def _read(question: Question, adapter: Adapter[Any], data: bytes) -> tuple[Puzzle, int]:
    """The chosen puzzle, and how many there are."""
    flags = question.flags(adapter.rule_flags, adapter.reading_flags)
    parts, number = adapter.puzzle_type.parts(data, **flags), question.get("number", int)
    if number is not None and not 1 <= number <= len(parts):
        raise PuzzleError(
            f"there is no puzzle {number}: this holds {counted(len(parts), 'puzzle')}"
        )
    puzzle = adapter.puzzle_type.read(parts[(number or 1) - 1], **flags)
    LIMITS.check(puzzle.rows, puzzle.cols)
    return puzzle, len(parts)


def _as_other_kind(question: Question, data: bytes) -> tuple[Adapter[Any], Puzzle, int] | None:
    """For someone who pastes a Hashi while a Hidato is open."""
    for adapter in {*ADAPTERS.values()} - {question.adapter}:
        with suppress(PuzzleError):
            puzzle, count = _read(question, adapter, data)
            if puzzle.is_plausible() and not puzzle.doubt:
                return adapter, puzzle, count
    return None
