"""The options that a file gives, in a line such as `# hashi: --rules classic`."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from hashi_hidato.formats.text import Line, quoted
from puzzle_model.advice import Message, Switch
from puzzle_model.errors import OtherPuzzle
from puzzle_model.words import listed
from sat.support.options import Settings, declared, flag

T = TypeVar("T")

_COMMANDS = ("hashi", "hidato")
_RULE = "(?:moves|rules|max.?bridges|connected|no.?loops)"
_WORD = "(?:king|orthogonal|hex|triangle|classic|assignment)"
_VALUE = rf"(?:{_WORD}|[1-4]\W*$)"
_NEAR_RULES = (
    rf"(?<!\w)--?{_RULE}\b|^\W*h\w+:\s*(?:--\w|(?:{_RULE}|{_WORD})[-\w]*$)"
    rf"|^\W*(?:\w+\W+)?{_RULE}\W+{_VALUE}"
)
_NEAR_LINK = r"^\W*[a-z]{2,8}\W*\d+ ?, ?\d+\W+\d+ ?, ?\d+\W*$"


def split_off_flags(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of flags, and the others."""
    flagged = [line for line in lines if "--" in line.text and _flag_line(line.text)[1]]
    numbers = {line.number for line in flagged}
    return flagged, [line for line in lines if line.number not in numbers]


def near_miss(lines: Sequence[Line], command: str) -> str | None:
    """A warning about the first line that is nearly one of rules, or nearly a link."""
    meant = {_NEAR_RULES: f"rules ('# {command}: --FLAG')", _NEAR_LINK: "a link ('link 1,2 2,2')"}
    for line in (line for line in lines if re.search("[A-Za-z]{2}", line.text[:200])):
        for pattern, name in meant.items():
            if re.search(pattern, line.text[:200], re.IGNORECASE):
                return f"line {line.number} was skipped, but it looks like {name}"
    return None


def options_in(flag_lines: Sequence[Line], command: str, rules: type) -> Settings:
    """`rules` declares those that a line may have. An error names the flag, as the line does."""
    known = {flag(option.name): option for option in declared(rules)} if flag_lines else {}
    settings: dict[str, object] = {}
    for line in flag_lines:
        addressee, words = _flag_line(line.text)
        if addressee != command:
            cause = Message(f"this is a {addressee.title()} puzzle: ", Switch(addressee))
            raise OtherPuzzle(cause, line.number)
        remaining = iter(words)
        for word in remaining:
            option = _chosen(line, "a line of rules", word, known)
            choices = {str(choice): choice for choice in option.choices}
            is_switch = option.kind is bool
            settings[option.name] = is_switch or _chosen(line, word, next(remaining, ""), choices)
    return settings


def _chosen(line: Line, what: str, word: str, choices: Mapping[str, T]) -> T:
    if word not in choices:
        raise line.error(f"{what} takes {listed(list(choices), 'or')}, not {quoted(word)}")
    return choices[word]


def _flag_line(text: str) -> tuple[str, list[str]]:
    """The command that a line of flags is for, and its words. Other lines have no words."""
    addressee, dashes, flags = text.strip(' \t,;"').lstrip("#%/").lower().partition("--")
    command = addressee.strip().removesuffix(":").strip()
    if command not in _COMMANDS or not flags[:1].isalpha():
        return "", []
    return command, (dashes + flags).replace("=", " ").split(None, 32)
