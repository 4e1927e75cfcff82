"""The questions of a player."""

from collections.abc import Sequence

from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.render.frames import Frame, case_frames, mistake_frames, reason_html
from hashi_hidato.render.items import Marks, supposing
from hashi_hidato.tasks import hint as hinting
from hashi_hidato.tasks.check import RIGHT, Judgement, correction, judge
from puzzle_model.base import Fault, P, Puzzle
from puzzle_model.words import listed, place
from sat.support.web.markup import tagged

MOST_TOLD = 5


def board(question: Question[P]) -> Reply:
    """What stays the same through a game: the picture, and where everything is in it."""
    drawing, adapter = question.drawing, question.adapter
    puzzle, renderer, picture = drawing.puzzle, drawing.renderer, drawing.board()
    cells = {
        key([cell]): {
            "content": text,
            "at": renderer.centre(cell),
            "corners": renderer.corners(cell),
        }
        for cell, text in adapter.contents(puzzle).items()
    }
    return {
        "markup": picture.markup,
        "box": [*picture.corner, *picture.size],
        "size": [puzzle.rows, puzzle.cols],
        "cells": cells,
        "neighbours": list(map(key, adapter.neighbours(puzzle))),
        "links": list(map(key, adapter.links(puzzle))),
        "slots": list(drawing.keys.values()),
        "notePoints": {name: renderer.note_point(slot) for slot, name in drawing.keys.items()},
        "largest": adapter.largest_clue(puzzle),
        "formats": ["text", "svg", *question.puzzle_type.exports()],
        "rules": adapter.rules(puzzle),
        "rulesInWords": puzzle.rules_in_words(),
    }


def position(question: Question[P]) -> Reply:
    """The writing and the rules that it breaks. This needs no search.

    If `quiet`, the broken rules are kept from the player.
    """
    answer = question.answer
    faults = answer.faults(finished=False)
    told = [] if question.get("quiet", bool) else faults
    return {
        "layers": question.drawing.writing(answer, [cell for each in told for cell in each.cells]),
        "faults": _texts(told),
        "solved": not faults and bool(answer.moves()) and not answer.faults(),
    }


def check(question: Question[P]) -> Reply:
    return _judged(question, judge(question.puzzle_type, question.answer, (), question.budget)[0])


def hint(question: Question[P]) -> Reply:
    """A step in stages: where to look, any cases, and why. A mistake is told as by `check`."""
    puzzle_type, answer, drawing = question.puzzle_type, question.answer, question.drawing
    judgement, completion = judge(puzzle_type, answer, (), question.budget)
    if completion is None or judgement.status == RIGHT:
        return _judged(question, judgement)
    step = hinting.hint(puzzle_type, answer, completion, question.budget)
    if step is None:
        return {"status": "multiple"}
    puzzle, values = drawing.puzzle, answer.values
    causes = step.because or puzzle.slot_cells(step.moves[0][0])
    subject = "what is marked, starting from " if len(causes) > 1 else ""
    where = tagged("p", f"Look at {subject}{place(causes[0])}.")
    reason = supposing(puzzle, values, [*step.marks, *step.moves])._replace(causes=causes)
    frames = [
        Frame("Where to look", html=where, marks=Marks(causes=causes)),
        *case_frames(puzzle, values, step, "Case "),
        Frame(f"Why: {step.rule}", html=reason_html(puzzle, step), marks=reason),
    ]
    made = Marks(new_slots=[slot for slot, _, _ in step.moves])
    return {
        "status": "step",
        "stages": drawing.stages(frames, values),
        "moves": drawing.moves((slot, low) for slot, low, _ in step.moves),
        "marks": drawing.marks(made, answer.after(step.moves).values),
    }


def solution(question: Question[P]) -> Reply:
    """The `moves` of a whole solution. If it can, it keeps those of the player."""
    puzzle_type, answer, budget = question.puzzle_type, question.answer, question.budget
    found = None
    if answer.moves() and not answer.faults(finished=False):
        found = Portfolio(puzzle_type, answer.puzzle, budget, answer.moves()).find()
    found = found or Portfolio(puzzle_type, answer.puzzle, budget).find()
    if found is None:
        return {"status": "unsolvable"}
    return {"moves": question.drawing.moves((slot, low) for slot, low, _ in found.moves())}


def _judged(question: Question[P], judgement: Judgement) -> Reply:
    """If the answer is wrong, with the `moves` that take the mistakes back.

    A broken rule is told in `faults`, and any longer reason in `stages`.
    """
    status, faults = judgement.status, judgement.faults
    if not faults:
        return {"status": status}
    drawing, answer, puzzle = question.drawing, question.answer, question.drawing.puzzle
    mended = correction(question.puzzle_type, answer, question.budget)
    if mended is None:
        return {"status": "unsolvable"}
    wrong = [move for move in answer.moves() if mended.values[move[0]] != move[1]]
    cells = [cell for slot, _, _ in wrong for cell in puzzle.slot_cells(slot)]
    names = [_taken_back(puzzle, slot, low, mended.values[slot]) for slot, low, _ in wrong]
    return {
        "status": status,
        "faults": [] if judgement.refutations else _texts(faults),
        "stages": drawing.stages(mistake_frames(answer, judgement.refutations), answer.values),
        "wrong": listed(names) if len(names) < 3 else f"the {len(names):,} marked moves",
        "moves": drawing.moves((slot, mended.values[slot]) for slot, _, _ in wrong),
        "marks": drawing.marks(Marks(faults=cells), answer.values),
    }


def _taken_back(puzzle: Puzzle, slot: int, written: int, kept: int) -> str:
    return puzzle.move_words((slot, written - kept, written - kept))


def _texts(faults: Sequence[Fault]) -> list[str]:
    more = len(faults) - MOST_TOLD
    return [fault.text for fault in faults[:MOST_TOLD]] + (
        [f"And {more:,} more."] if more > 0 else []
    )
