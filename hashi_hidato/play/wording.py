"""Messages that were written for the command line, with the page's controls in place of flags."""

import re

_READING = "Open has these choices under “Rules, and how to read it”"
_ELSEWHERE = {
    r"use the (hashi|hidato) command": lambda match: f"choose {match[1].title()}",
    r"use --format text or puzzlink": lambda _: "save it as Text or as a puzz.link URL",
    r"use --format text": lambda _: "save it as Text",
    r"add --connected or --rules classic": lambda _: "tick All connected under Edit, Rules",
    r"use --rules classic to write it under those": lambda _: "choose those under Edit, Rules",
    r"try make-unique --difficulty \w+ first": lambda _: "press Make unique first",
    r" \('# \w+: --FLAG'\)": lambda _: "",
}
_READING_FIELDS = {
    r"--from (\w+)": r"Form “\1”",
    r"--moves (?!takes)([\w-]+)": r"Board “\1”",
    r"--rules (classic|assignment)": r"Rules “\1”",
    r"--no-split": "Empty lines “within the puzzle”",
    r"--split": "Empty lines “between puzzles”",
    r"--blank": "Blank",
    r"--hole\b": "Hole",
}


def for_the_page(message: str) -> str:
    """A fault in a file's own line of rules still names the flag, which is the text to mend."""
    if "a line of rules" in message:
        return message
    for pattern, words in _ELSEWHERE.items():
        message = re.sub(pattern, words, message)
    named = message
    for pattern, field in _READING_FIELDS.items():
        named = re.sub(pattern, field, named)
    return named if named == message else f"{named}. {_READING}"
