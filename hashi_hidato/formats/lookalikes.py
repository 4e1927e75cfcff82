"""Guesses what a file is when it is not the puzzle that was asked for."""

import re

from puzzle_model.advice import GivePuzzle, Message, Switch
from puzzle_model.errors import OtherPuzzle, PuzzleError

_SAMPLE = 20_000
_LARGEST_HASHI_CLUE = 16
_HASHI_CODE = r"(?m)^(?:\S{0,80}[?&](?:hashi|bridges)|[0-9]{1,9}x[0-9]{1,9}[0-9iemdL]{0,30}[:#]\S)"
_BRIDGES = r"(?m)^(?=.*[1-9](?:-{1,99}|={1,99})[1-9])[ 1-9a-g?=EW|\"#H-]{3,400}$"
_OTHER_FORMATS = {
    "XML or HTML": r"\A\s*<[?!A-Za-z]",
    "JSON or a list without whole rows": r"\A\s*(?:\{|\[\s*[\[{])",
    "an AMPL model": r"(?m)^param ",
    "a logic program": r"(?m)^\w{1,40}\([0-9, ]{1,40}\)\.",
    "a DIMACS formula": r"(?m)^p cnf ",
}


def with_guess(error: PuzzleError, text: str, command: str) -> PuzzleError:
    """The error, with what the input looks like if that is something else."""
    if command == "hashi" and re.search(_BRIDGES, text[:_SAMPLE]):
        advice = Message("It looks like an answer, with bridges; ", GivePuzzle())
        return PuzzleError(Message(error.cause, ". ", advice), error.line, error.column)
    if name := other_format(text):
        cause = f"this looks like {name}, which is not read; write the puzzle as a plain grid"
        return PuzzleError(cause)
    other, resembles = (
        ("hidato", _resembles_hidato) if command == "hashi" else ("hashi", resembles_hashi)
    )
    if not resembles(text):
        return error
    return OtherPuzzle(Message(error.cause, ". ", pointer_to(other)), error.line, error.column)


def other_format(text: str) -> str | None:
    sample = text[:_SAMPLE]
    return next((name for name, sign in _OTHER_FORMATS.items() if re.search(sign, sample)), None)


def pointer_to(command: str) -> Message:
    return Message(f"This looks like a {command.title()} puzzle: ", Switch(command))


def _resembles_hidato(text: str) -> bool:
    """Fillers that Hashi never uses, or different numbers that run up to the count of cells."""
    tokens = _grid_tokens(text)
    if not {"**", "xx", "__", "??"}.isdisjoint(tokens):
        return True
    clues = _clues(tokens)
    if len(set(clues)) < len(clues):
        return False
    has_filler = not {"--", "_", "x", "#", "*", "-1"}.isdisjoint(tokens)
    return has_filler or _LARGEST_HASHI_CLUE < max(clues, default=0) <= len(tokens)


def resembles_hashi(text: str) -> bool:
    """A URL or game ID, rows without gaps between their cells, or a few small numbers repeated."""
    if re.search(_HASHI_CODE, text[:_SAMPLE]):
        return True
    tokens = _grid_tokens(text)
    if "**" in tokens or "--" in tokens:
        return False
    packed = [token for token in tokens if len(token) > 2 and not token.strip("0123456789abc./")]
    if all(re.fullmatch(r"[0-9]+\.0|\.+", token) for token in packed):
        packed = []  # a spreadsheet's decimals, or no island at all
    has_water = any("." in token or "0" in token for token in packed)
    if has_water and 2 * len(packed) > len(tokens) and len(set(map(len, packed))) <= 2:
        return any(not token.isdigit() or int(token[:9]) > len(tokens) for token in packed)
    clues = _clues(tokens)
    return len(clues) >= max(4, 2 * len(set(clues))) and max(clues) <= _LARGEST_HASHI_CLUE


def _grid_tokens(text: str) -> list[str]:
    """Roughly the cells: the tokens of the lines that are not prose, a header or a solution."""
    sample = re.sub(r"[,;\[\]]", " ", text[:_SAMPLE].lower().partition("[solution]")[0])
    rows = [line.split() for line in sample.split("\n") if not re.search("[d-wyz]", line)]
    rows = [row for row in rows if row]
    may_be_header = len(rows) > 1 and (len(rows[0]) == 2 or len(rows[0]) != len(rows[1]))
    if may_be_header and len(rows[0]) <= 3 and all(map(str.isdigit, rows[0])):
        del rows[0]
    return [token for row in rows for token in row]


def _clues(tokens: list[str]) -> list[int]:
    return [int(token) for token in tokens if token.isdecimal() and len(token) < 9 and int(token)]
