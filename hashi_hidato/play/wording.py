"""Advice in the page's words, which name its controls."""

from hashi_hidato.options.hashi import HashiMaking, HashiReading
from hashi_hidato.options.hidato import HidatoMaking, HidatoReading
from puzzle_model.advice import Advice, GivePuzzle, MakeUnique, Mention, Message, Switch, Use, Words
from sat.support.options import declared

_LABELS = {
    option.name: option.label
    for group in (HashiReading, HashiMaking, HidatoReading, HidatoMaking)
    for option in declared(group)
}
_GAPS = {True: "between puzzles", False: "within the puzzle"}
_FORMATS = {"text": "Text", "puzzlink": "puzz.link URL"}
_IN_OPEN = "Open has these choices under “Rules, and how to read it”"
_IN_EDIT = "Edit has these choices under Rules"


def for_the_page(words: Words, is_reading: bool) -> str:
    message = Message(words)
    text = message.worded(_advice)
    if all(_LABELS.keys().isdisjoint(settings) for settings in message.advised()):
        return text
    return f"{text}. {_IN_OPEN if is_reading else _IN_EDIT}"


def _advice(advice: Advice) -> str:
    match advice:
        case Use():
            return " and ".join(_setting(name, value) for name, value in advice.settings.items())
        case Mention():
            return _LABELS.get(advice.option, advice.option)
        case MakeUnique():
            return "press Make unique"
        case Switch():
            return f"choose {advice.puzzle.title()}"
        case GivePuzzle():
            return "give its puzzle here, and this under “With saved progress”"
    return "press Edit"


def _setting(name: str, value: object) -> str:
    match name, value:
        case "format", str():
            return f"“{_FORMATS[str(value)]}”"
        case "split", _:
            return f"{_LABELS[name]} “{_GAPS[bool(value)]}”"
        case _, True:
            return f"“{_LABELS[name]}”"
    return f"{_LABELS[name]} “{value}”"
