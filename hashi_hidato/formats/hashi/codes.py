"""What Tatham's game IDs and puzz.link's URLs share: a Hashi packed into one word."""

import re
from collections.abc import Mapping, Sequence

from hashi_hidato.formats.text import Line, quoted
from puzzle_model.hashi.rules import WATER

# The symbols of the clues from 1 up, and of the runs of water from one cell up.
TATHAM_CLUES = "123456789ABCDEFG"
TATHAM_RUNS = "abcdefghijklmnopqrstuvwxyz"
PUZZLINK_CLUES = (*"123456789abcdef", "-10")
PUZZLINK_RUNS = "ghijklmnopqrstuvwxyz"
PUZZLINK_UNNUMBERED = "."

TATHAM_PAGE = "bridges.html#"
TATHAM_ID = r"([0-9]+)(?:x([0-9]+))?((?:[iemd][0-9]+|L){0,8})([:#])(\S*)"
_URL_STARTS = ("http://", "https://", "puzz.link/", "pzv.jp/", "www.")


def form_of(word: str) -> str | None:
    """`tatham` or `puzzlink`, if the word is meant as one of them."""
    if word[:10].lower().startswith(_URL_STARTS):
        return "tatham" if TATHAM_PAGE in word else "puzzlink"
    match = word[:1].isdigit() and (":" in word or "#" in word) and re.fullmatch(TATHAM_ID, word)
    if not match:
        return None
    # `3:30` and `2:easy` are titles, but `3:1a1f` is a puzzle.
    has_cells = re.search("[1-9]", match[5]) and re.search("[a-z]", match[5])
    return "tatham" if match[2] or match[3] or (match[5].isalnum() and has_cells) else None


def meanings(clues: Sequence[str], runs: str) -> dict[str, bytes]:
    islands = {symbol: bytes([clue]) for clue, symbol in enumerate(clues, 1)}
    return islands | {symbol: bytes([WATER]) * length for length, symbol in enumerate(runs, 1)}


def expanded(line: Line, cells: str, meanings: Mapping[str, bytes], area: int) -> bytes:
    too_long = f"there are more cells than the {area:,} that the sizes allow"
    if len(cells) - 2 * cells.count("-") > area or len(cells) > 3 * area:
        raise line.error(too_long)
    symbols = re.findall("-..|.", cells) if "-" in cells else cells
    grid = bytearray()
    for index, symbol in enumerate(symbols):
        if symbol not in meanings:
            position = line.text.lower().rfind(cells.lower()) + len("".join(symbols[:index]))
            raise line.error(f"{quoted(symbol)} is neither an island nor water", position)
        grid += meanings[symbol]
        if len(grid) > area:
            raise line.error(too_long)
    return bytes(grid)
