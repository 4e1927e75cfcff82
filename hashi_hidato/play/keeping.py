"""Games that come in and go out: made, started empty, and saved.

A game is a `kind`, a `puzzle` as text, and the `moves` so far. It comes with `remarks` on how it
was read, and `offers` of edits. One without a `title` may have a `label`, which the page numbers.
"""

from typing import Any

from hashi_hidato.formats.options import check_choice
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.play.wording import for_the_page
from hashi_hidato.tasks import generate as generating
from hashi_hidato.tasks.check import progress_of
from hashi_hidato.tasks.clock import Clock
from puzzle_model.base import Puzzle, Written
from puzzle_model.words import sentence


def game(adapter: Adapter[Any], puzzle: Puzzle, progress: bytes | None, clock: Clock) -> Reply:
    """With a player's picture, or else any progress that came with the puzzle."""
    LIMITS.check(puzzle.rows, puzzle.cols)
    written: Written | None = puzzle.written_so_far()
    if progress is not None:
        written = adapter.puzzle_type.read_answer(puzzle, progress)
    answer, misdrawn = progress_of(puzzle, written)
    doubt = puzzle.doubt and f"see that the board is the one you meant, as {puzzle.doubt}"
    warning = puzzle.warning or doubt
    remarks = [sentence(for_the_page(warning))] if warning else []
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


def new(question: Question) -> Reply:
    adapter, puzzle_type = question.adapter, question.puzzle_type
    flags = question.flags(adapter.rule_flags, adapter.shape_flags)
    generator = puzzle_type.generator(*question.size(), shape=None, **flags)
    grade, seed = question.need("difficulty", str), generating.fresh_seed()
    solution = generating.generate(puzzle_type, generator, grade, seed, question.clock)
    return {**game(adapter, solution.puzzle, None, question.clock), "label": grade.capitalize()}


def empty(question: Question) -> Reply:
    adapter = question.adapter
    puzzle = adapter.empty(*question.size(), question.flags(adapter.rule_flags))
    return {**game(adapter, puzzle, None, question.clock), "label": "Draft"}


def save(question: Question) -> Reply:
    """The puzzle or, given `moves`, the progress; as text, as svg or for another program."""
    puzzle_type, puzzle = question.puzzle_type, question.drawing.puzzle
    exports, form = puzzle_type.exports(), question.need("format", str)
    is_progress = "moves" in question.fields
    check_choice("the format", form, ["text", "svg", *([] if is_progress else exports)])
    title = " ".join((question.get("title", str) or "").split())
    if form == "svg":
        renderer = question.drawing.renderer
        return {"text": renderer.svg(question.answer.values, title or puzzle.title)}
    if is_progress:
        return {"text": question.adapter.progress_text(question.answer)}
    if form == "text":
        return {"text": f"# Title: {title}\n" * bool(title) + question.adapter.text(puzzle)}
    return {"text": exports[form](puzzle)}
