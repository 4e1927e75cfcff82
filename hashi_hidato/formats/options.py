"""The options of a reader, given as keywords or in a line such as `# hashi: --rules classic`."""

from collections.abc import Collection, Mapping, Sequence

from hashi_hidato.formats.text import Line, quoted
from puzzle_model.errors import PuzzleError
from puzzle_model.words import listed

_COMMANDS = ("hashi", "hidato")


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


def flags_in(
    flag_lines: Sequence[Line], command: str, known: Mapping[str, Collection[str]]
) -> dict[str, str]:
    """`known` has each flag's values, if any."""
    flags: dict[str, str] = {}
    for line in flag_lines:
        addressee, words = _flag_line(line.text)
        if addressee != command:
            raise line.error(f"this is a {addressee.title()} puzzle: use the {addressee} command")
        try:
            flags |= _parse(words, known)
        except PuzzleError as error:
            raise line.error(error.cause) from None
    return flags


def _flag_line(text: str) -> tuple[str, list[str]]:
    """The command that a line of flags is for, and its words. Other lines have no words."""
    text = text.strip(' \t,;"')
    if not text.startswith("#"):
        return "", []
    addressee, dashes, flags = text[1:].lower().partition("--")
    command = addressee.strip().removesuffix(":").strip()
    if command not in _COMMANDS or not flags[:1].isalpha():
        return "", []
    return command, (dashes + flags).replace("=", " ").split(None, 32)


def _parse(words: list[str], known: Mapping[str, Collection[str]]) -> dict[str, str]:
    flags = {}
    remaining = iter(words)
    for flag in remaining:
        check_choice("a line of rules", flag, known)
        flags[flag] = next(remaining, "") if known[flag] else ""
        if known[flag]:
            check_choice(flag, flags[flag], known[flag])
    return flags
