"""The options of a reader, given as keywords or in a line such as `# hashi: --rules classic`."""

import re
from collections.abc import Collection, Mapping, Sequence

from hashi_hidato.formats.text import Line, quoted
from puzzle_model.errors import PuzzleError
from puzzle_model.words import listed

_COMMANDS = ("hashi", "hidato")
_RULE = "(?:moves|rules|max.?bridges|connected|no.?loops)"
_WORD = "(?:king|orthogonal|hex|triangle|classic|assignment)"
_VALUE = rf"(?:{_WORD}|[1-4]\W*$)"
_NEAR_RULES = (
    rf"(?<!\w)--?{_RULE}\b|^\W*h\w+:\s*(?:--\w|(?:{_RULE}|{_WORD})[-\w]*$)"
    rf"|^\W*(?:\w+\W+)?{_RULE}\W+{_VALUE}"
)
_NEAR_LINK = r"^\W*[a-z]{2,8}\W*\d+ ?, ?\d+\W+\d+ ?, ?\d+\W*$"


def check_choice(flag: str, value: object, choices: Collection[object]) -> None:
    """None passes: it means that the option was not given."""
    if value is None or any(type(value) is type(one) and value == one for one in choices):
        return
    allowed = listed([str(choice) for choice in choices], "or")
    is_mistyped = isinstance(value, str) and value in map(str, choices)
    shown = f"{'the string ' * is_mistyped}{quoted(str(value))}"
    raise PuzzleError(f"{flag} takes {allowed}, not {shown}")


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


def flags_in(
    flag_lines: Sequence[Line], command: str, known: Mapping[str, Collection[str]]
) -> dict[str, str]:
    """`known` has each flag's values, if any."""
    flags: dict[str, str] = {}
    for line in flag_lines:
        addressee, words = _flag_line(line.text)
        if addressee != command:
            raise line.error(f"this is a {addressee.title()} puzzle: use the {addressee} command")
        remaining = iter(words)
        try:
            for flag in remaining:
                check_choice("a line of rules", flag, known)
                flags[flag] = next(remaining, "") if known[flag] else ""
                check_choice(flag, flags[flag], known[flag] or [""])
        except PuzzleError as error:
            raise line.error(error.cause) from None
    return flags


def _flag_line(text: str) -> tuple[str, list[str]]:
    """The command that a line of flags is for, and its words. Other lines have no words."""
    addressee, dashes, flags = text.strip(' \t,;"').lstrip("#%/").lower().partition("--")
    command = addressee.strip().removesuffix(":").strip()
    if command not in _COMMANDS or not flags[:1].isalpha():
        return "", []
    return command, (dashes + flags).replace("=", " ").split(None, 32)
