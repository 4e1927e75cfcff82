"""From the bytes of a file to plain numbered lines, however the file was saved."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hashi_hidato.options.common import Splitting
from puzzle_model.advice import Message, Use, Words
from puzzle_model.base import Doubt
from puzzle_model.errors import PuzzleError

MAX_BYTES = 16 * 2**20
MAX_LINES = 250_000
MAX_PUZZLES = 10_000

_CONTROL = r"[\x00-\x08\x0e-\x1f\x7f]"
_LINE_BREAK = "[\x85\u2028\u2029]"
# What would steer a terminal or turn its line round, and halves of characters.
_UNSHOWN = "[\x80-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
_END_OF_DOS_FILE = "\x1a"

# What was typed, and the characters that word processors and web pages put in its place. A byte
# that is not UTF-8 is decoded to U+DC00 plus its value; those here are Windows-1252's.
_STAND_INS = {
    "": "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060",
    " ": "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000\udca0",
    "-": "\u2010\u2011\u2212",
    "--": "\u2013\u2014\udc96\udc97",
    ".": "\xb7\udcb7",
    "...": "\u2026\udc85",
    "x": "\xd7\udcd7",
    "\u201d": "\udc93\udc94",
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_AS_TYPED = _FULL_WIDTH | {
    ord(stand_in): typed for typed, stand_ins in _STAND_INS.items() for stand_in in stand_ins
}


class Line(NamedTuple):
    """`number` counts from 1. `offset` is where `text` starts, if it is only part of a line."""

    number: int
    text: str
    offset: int = 0

    def error(self, cause: Words, position: int | None = None) -> PuzzleError:
        if position is None:
            return PuzzleError(cause, self.number)
        # A row of a matrix may run over several lines.
        *above, last = self.text[:position].split("\n")
        column = len(last) if above else self.offset + position
        return PuzzleError(cause, self.number + len(above), column + 1)


class Part(NamedTuple):
    """The lines of one puzzle of a file. `form` is set if they, or the file, say what they are."""

    lines: list[Line]
    form: str | None = None
    flag_lines: Sequence[Line] = ()
    doubt: Doubt | None = None
    warning: str | None = None
    footers: Sequence[Line] = ()  # lines below the grid that say more about it
    name: str | None = None  # its title
    technique: str | None = None  # that `generate` made it for
    error: PuzzleError | None = None  # in place of lines, for a line of JSON that has no puzzle


Text = str | bytes | Part


def too_many(puzzles: int, first: Text | None) -> Words:
    cause = f"the input holds {puzzles:,} puzzles, but one is needed here"
    as_one = Splitting(split=False)
    if isinstance(first, Part) and first.doubt and as_one in first.doubt.message.advised():
        return Message(cause, "; if it is one with empty lines in it, use ", Use(as_one))
    return cause


def check_count(puzzles: int) -> None:
    if puzzles > MAX_PUZZLES:
        raise PuzzleError(f"the input has more than the limit of {MAX_PUZZLES:,} puzzles")


def characters(data: bytes) -> str:
    from json import detect_encoding

    try:
        return data.decode(detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        raise PuzzleError(f"this is binary data or damaged {error.encoding} text") from None


def check_size(data: str | bytes) -> None:
    if len(data) > MAX_BYTES:
        raise PuzzleError(f"the input is larger than the limit of {MAX_BYTES >> 20} MiB")


def decode(data: str | bytes) -> str:
    return as_typed(as_written(data))


def as_typed(text: str) -> str:
    """With ASCII in place of its typographic stand-ins."""
    return text if text.isascii() else text.translate(_AS_TYPED)


def as_written(data: str | bytes) -> str:
    """Text with `\\n` between lines."""
    check_size(data)
    text = data if isinstance(data, str) else characters(data)
    if not text.isascii():
        text = re.sub(_LINE_BREAK, "\n", text.removeprefix("\ufeff"))
    if "\r" in text:
        # CR CR LF is what Windows makes of a CRLF that is written in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix(_END_OF_DOS_FILE).replace("\f", " ").replace("\v", " ")
    if control := re.search(_CONTROL, text):
        raise PuzzleError(
            f"this is binary data, not text: it holds the byte {ord(control[0]):#04x}"
        )
    return text


def as_prose(text: str) -> str:
    """Written text for readers: with the letters of Windows-1252, and no control characters."""
    text = re.sub(
        "[\udc80-\udcff]",
        lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"),
        text,
    )
    return re.sub(_UNSHOWN, "", text)


def ascii_bytes(data: str | bytes) -> bytes:
    """The input as a quick reader wants it; empty if it is too large or not ASCII."""
    if len(data) > MAX_BYTES or not data.isascii():
        return b""
    return data.encode() if isinstance(data, str) else data


def numbered_lines(text: str) -> list[Line]:
    if text.count("\n") > MAX_LINES:
        raise PuzzleError(f"the input has more than the limit of {MAX_LINES:,} lines")
    lines = text.removesuffix("\n").split("\n")
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def joined(lines: Sequence[Line]) -> str:
    return "\n".join(line.text for line in lines)


def quoted(token: str, most: int = 24) -> str:
    """A piece of the input, short and safe enough for a message."""
    return repr(token if len(token) <= most else f"{token[: most - 3]}...")
