"""Advice in the command line's words."""

from functools import partial

from puzzle_model.advice import (
    Advice,
    Explain,
    GivePuzzle,
    MakeUnique,
    Mention,
    Message,
    Switch,
    Use,
    Words,
)
from sat.support.options import flag


def worded(words: Words, command: str) -> str:
    return Message(words).worded(partial(_advice, command))


def _advice(command: str, advice: Advice) -> str:
    match advice:
        case Use():
            return " ".join(_setting(name, value) for name, value in advice.settings.items())
        case Mention():
            return flag(advice.option)
        case MakeUnique(difficulty=None):
            return f"run '{command} make-unique'"
        case MakeUnique():
            return f"run '{command} make-unique --difficulty {advice.difficulty}'"
        case Switch():
            return f"use the {advice.puzzle} command"
        case GivePuzzle():
            return "the puzzle's own file comes first"
        case Explain(reading=reading) if reading:
            return f"run '{command} explain {_advice(command, Use(reading))}'"
    return f"run '{command} explain'"


def _setting(name: str, value: object) -> str:
    from shlex import quote

    if isinstance(value, bool):
        return flag(name if value else f"no_{name}")
    word = str(value)
    return f"{flag(name)} {word}" if word[:1].isalpha() else f"{flag(name)}={quote(word)}"
