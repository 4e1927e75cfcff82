"""Binds each puzzle's parts into a PuzzleType.

Start-up is most of the time that a plain solve takes. So this is the one place that imports late:
a puzzle's parts when that puzzle is asked for, and the rest when a task first calls for them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from hashi_hidato.render.items import Entry
from puzzle_model.base import Answer, Fault, Puzzle, Written
from puzzle_model.errors import PuzzleError

if TYPE_CHECKING:
    from encoders.base import Encoding
    from hashi_hidato.deduction.base import Position, Step
    from hashi_hidato.deduction.reasoner import Reasoner
    from hashi_hidato.deduction.refutation import Refutation
    from hashi_hidato.formats.base import Writer
    from hashi_hidato.formats.text import Text
    from hashi_hidato.generators.base import Editor, Generator
    from hashi_hidato.local_search.base import Choice
    from hashi_hidato.render.renderer import Renderer
    from puzzle_model.constraints import LocalRules

Poll = Callable[[], None]


class PuzzleType(SimpleNamespace):
    """Each `Any` is this puzzle's own kind of Puzzle or of Domains."""

    name: str
    read: Callable[..., Puzzle]  # takes the text, and the rule and reading flags as keywords
    parts: Callable[..., Sequence[Text]]  # takes the same, and cuts the text into its puzzles
    read_answer: Callable[[Any, str | bytes], Written | None]  # None for "No solution."
    writer: Writer
    encode: Callable[[Any, Any], Encoding]
    fix_forced: Callable[[Any, Any], Fault | None]
    refute: Callable[[Any, Any, Fault | None, Poll], Fault | None]
    local_search: Choice
    local_rules: Callable[[Any], LocalRules | None]
    position: Callable[[Any], Position]
    renderer: Callable[[Any], Renderer]
    generator: Callable[..., Generator]  # takes rows, columns, and the rule and shape flags
    editor: Callable[[Any], Editor]
    example: Callable[[Any], tuple[str, str, str]]  # for a booklet's page of rules

    def __reduce__(self) -> tuple[Callable[[], PuzzleType], tuple[()]]:
        return {"hashi": hashi, "hidato": hidato}[self.name], ()

    def reasoner(self, progress: Answer, solution: Answer, poll: Poll) -> Reasoner:
        from hashi_hidato.deduction.reasoner import Reasoner

        return Reasoner(self.position(progress.puzzle), progress, solution, poll)

    def refutation(self, progress: Answer, poll: Poll) -> Refutation:
        from hashi_hidato.deduction.refutation import Refutation, refute

        try:
            return refute(self.position(progress.puzzle), progress, poll)
        except PuzzleError:  # the board is too large to reason about
            return Refutation((), None)

    def svg(self, shown: Puzzle | Answer) -> str:
        answer = shown.blank_answer() if isinstance(shown, Puzzle) else shown
        return self.renderer(answer.puzzle).svg(answer.values, answer.puzzle.title)

    def walkthrough(self, puzzle: Puzzle, steps: Sequence[Step], grade: str, title: str) -> str:
        from hashi_hidato.render.walkthrough import walkthrough

        return walkthrough(self.renderer(puzzle), puzzle, steps, grade, title)


def document(items: list[Any], form: str, title: str, **layout: Any) -> str:
    """A booklet of entries, with this layout; or else figures, as one SVG or one page."""
    from hashi_hidato.render import booklet, figures

    if entries := [item for item in items if isinstance(item, Entry)]:
        return booklet.booklet(entries, title, **layout)
    return figures.sheet(items) if form == "svg" else figures.report(items, title)


def load(module: str) -> Any:
    """A module of this package."""
    return import_module(f"hashi_hidato.{module}")


def _late(module: str, name: str) -> Callable[..., Any]:
    """A function or class which is imported when it is first called."""
    loaded = cache(lambda: getattr(load(module), name))
    return lambda *arguments, **keywords: loaded()(*arguments, **keywords)


def _shapes(read: Callable[..., Puzzle], cell: str, marked: str) -> Callable[..., Puzzle]:
    """A reader that takes masks too."""
    return partial(_late("formats.masks", "read_shape"), read, cell, marked)


@cache
def hashi() -> PuzzleType:
    from encoders.hashi.encoding import HashiEncoding
    from hashi_hidato.formats.hashi import reading, writing
    from hashi_hidato.local_search.hashi import choice
    from hashi_hidato.prechecks.hashi.forced import fix_forced
    from puzzle_model.hashi.puzzle import Bridges, Hashi

    def local_rules(puzzle: Hashi) -> LocalRules | None:
        from puzzle_model.hashi import constraints

        return constraints.local_rules(puzzle)

    Hashi.text_form, Bridges.text_form = writing.puzzle_text, writing.answer_text
    Hashi.svg_form = Bridges.svg_form = lambda shown: hashi().svg(shown)
    return PuzzleType(
        name="hashi",
        read=(read := partial(reading.read, _late("formats.hashi.any_form", "read_any_form"))),
        parts=partial(reading.parts, _late("formats.hashi.any_form", "split_any_form")),
        read_answer=_late("formats.hashi.answers", "read_answer"),
        writer=writing,
        encode=HashiEncoding,
        fix_forced=fix_forced,
        refute=_late("prechecks.hashi.refutation", "refute"),
        local_search=choice,
        local_rules=local_rules,
        position=_late("deduction.hashi.sentences", "HashiNarrator"),
        renderer=_late("render.hashi", "HashiRenderer"),
        generator=partial(
            _late("generators.hashi.generator", "HashiGenerator"), _shapes(read, ".", "?")
        ),
        editor=_late("generators.hashi.editor", "HashiEditor"),
        example=_late("formats.hashi.example", "example"),
    )


@cache
def hidato() -> PuzzleType:
    from encoders.hidato.encoding import HidatoEncoding
    from hashi_hidato.formats.hidato import reading, writing
    from hashi_hidato.local_search.hidato import choice
    from hashi_hidato.prechecks.hidato.forced import fix_forced
    from puzzle_model.hidato.puzzle import Hidato, Numbering

    Hidato.text_form, Numbering.text_form = writing.puzzle_text, writing.answer_text
    Hidato.svg_form = Numbering.svg_form = lambda shown: hidato().svg(shown)
    return PuzzleType(
        name="hidato",
        read=(read := partial(reading.read, _late("formats.hidato.any_form", "read_any_form"))),
        parts=partial(reading.parts, _late("formats.hidato.any_form", "split_any_form")),
        read_answer=_late("formats.hidato.answers", "read_answer"),
        writer=writing,
        encode=HidatoEncoding,
        fix_forced=fix_forced,
        refute=_late("prechecks.hidato.refutation", "refute"),
        local_search=choice,
        local_rules=lambda _: None,
        position=_late("deduction.hidato.sentences", "HidatoNarrator"),
        renderer=_late("render.hidato", "HidatoRenderer"),
        generator=partial(
            _late("generators.hidato.generator", "HidatoGenerator"), _shapes(read, "-- ", "** ")
        ),
        editor=_late("generators.hidato.editor", "HidatoEditor"),
        example=_late("formats.hidato.example", "example"),
    )
