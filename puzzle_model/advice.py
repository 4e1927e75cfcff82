"""Advice is data, so that the command line, Python and the page can each put it in their words.

    Message("if that is right, use ", Use({"from_": "grid"}))

ends in `--from grid` on the command line, `from_='grid'` in Python, and Form “grid” on the page.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from sat.support.options import Settings


class Advice:
    pass


class Use(Advice):
    """Some options for reading the puzzle, with their values, as a noun phrase."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings


class Pass(Use):
    """The same for options of the task itself."""


class Mention(Advice):
    """An option's name."""

    def __init__(self, option: str) -> None:
        self.option = option


class Explain(Advice):
    """To ask for an explanation. This and those below are imperatives: "run 'hashi explain'"."""

    def __init__(self, reading: Settings | None = None) -> None:
        self.reading = reading


class MakeUnique(Advice):
    def __init__(self, difficulty: str | None = None) -> None:
        self.difficulty = difficulty


class Switch(Advice):
    """To turn to the other kind of puzzle, which has this name."""

    def __init__(self, puzzle: str) -> None:
        self.puzzle = puzzle


class GivePuzzle(Advice):
    """To give the puzzle too, since this is only its answer."""


class Message:
    """Words, with advice among them. `str` gives it as Python's users need it."""

    def __init__(self, *parts: Words | Advice) -> None:
        self.parts: list[str | Advice] = []
        for part in parts:
            self.parts += part.parts if isinstance(part, Message) else [part]

    def worded(self, wording: Callable[[Advice], str]) -> str:
        return "".join(part if isinstance(part, str) else wording(part) for part in self.parts)

    def advised(self) -> list[Settings]:
        return [part.settings for part in self.parts if isinstance(part, Use)]

    def __str__(self) -> str:
        text = self.worded(_in_python)
        is_for_read = any(type(part) is Use for part in self.parts)
        return f"{text} (pass that to read())" if is_for_read else text

    def __repr__(self) -> str:
        return repr(str(self))


Words = str | Message


def series(items: Iterable[Words], separator: str, last: str | None = None) -> Message:
    """With the separator between any two, or `last` before the last one."""
    parts = [part for item in items for part in (separator, item)][1:]
    if last and parts[1:]:
        parts[-2] = last
    return Message(*parts)


def _in_python(advice: Advice) -> str:
    match advice:
        case Use():
            return ", ".join(f"{name}={value!r}" for name, value in advice.settings.items())
        case Mention():
            return advice.option
        case MakeUnique(difficulty=None):
            return "call make_unique()"
        case MakeUnique():
            return f"call make_unique(difficulty={advice.difficulty!r})"
        case Switch():
            return f"use the {advice.puzzle} module"
        case GivePuzzle():
            return "read the puzzle's own file first"
    return "call explain()"
