"""What Save writes, and the game that such a file holds.

A picture, a grid of moves or another program's ID cannot tell all of a game. So the file also has
the game as `links.py` packs it, in a place that other readers skip.
"""

import re

from hashi_hidato.budget import Budget
from hashi_hidato.formats.text import as_written
from hashi_hidato.play import links
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.render import svg
from hashi_hidato.render.items import Marks
from puzzle_model.base import P

_PROGRESS, _EXPORT = "Progress in the game ", "# Written from the game "
_PACKED = rf"({links.PREFIX}[\w-]*)"


def save(question: Question[P]) -> Reply:
    """The puzzle or, given `moves`, the progress; as text, as svg or for another program.

    That program takes only the `text`, so then the reply has a `file` too.
    """
    puzzle_type, puzzle = question.puzzle_type, question.drawing.puzzle
    exports, is_progress = puzzle_type.exports(), "moves" in question.fields
    form = question.one_of("format", ["text", "svg", *([] if is_progress else exports)])
    title = " ".join((question.get("title", str) or "").split())
    heading = f"# Title: {title}\n" if title else ""
    if form == "svg":
        picture = question.drawing.renderer.picture(question.answer.values, Marks())
        markup = f"{svg.element('metadata', links.packed(question))}\n{picture.markup}"
        return {"text": svg.document(picture._replace(markup=markup), title or puzzle.title)}
    if is_progress:
        comment = _PROGRESS + links.packed(question)
        return {"text": question.adapter.progress_text(question.answer, comment)}
    if form == "text":
        text = question.adapter.text(puzzle)
        if not text.startswith("#"):  # without its line of rules, it could pass for another kind
            text = f"# {puzzle_type.name}: {puzzle.rules_line()}\n{text}"
        return {"text": heading + text}
    text = exports[form](puzzle)
    return {"text": text, "file": f"{heading}{text}\n{_EXPORT}{links.packed(question)}"}


def game_in(data: bytes, progress: bytes | None, budget: Budget) -> Reply | None:
    """None unless this is such a file. Other `progress` takes the place of its moves."""
    text = as_written(data)
    if found := re.search(_PROGRESS + _PACKED, text):
        return links.unpacked(found[1], progress or data, budget)  # they may have been changed
    export = rf"\A\s*(?:# Title: .*\n)?\S+\s+{_EXPORT}{_PACKED}\s*\Z"
    found = re.search(f"<metadata>{_PACKED}", text) or re.search(export, text)
    return links.unpacked(found[1], progress, budget) if found else None
