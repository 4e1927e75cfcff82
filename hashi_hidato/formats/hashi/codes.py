"""Reads a Hashi that is packed into one word: a Tatham game ID or a puzz.link URL."""

import re
from collections.abc import Mapping, Sequence

from hashi_hidato.formats.text import Line, quoted
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC, MOST_BRIDGES, UNNUMBERED, WATER, Rules
from puzzle_model.limits import HASHI_LIMITS, bounded_int

# The symbols of the clues from 1 up, and of the runs of water from one cell up.
TATHAM_CLUES = "123456789ABCDEFG"
TATHAM_RUNS = "abcdefghijklmnopqrstuvwxyz"
PUZZLINK_CLUES = (*"123456789abcdef", "-10")
PUZZLINK_RUNS = "ghijklmnopqrstuvwxyz"
PUZZLINK_UNNUMBERED = "."

_PUZZLINK_NAMES = ("hashi", "hashikake", "bridges")
_URL_STARTS = ("http://", "https://", "puzz.link/", "pzv.jp/")
_TATHAM_PAGE = "bridges.html#"
_TATHAM_ID = r"([0-9]+)x([0-9]+)((?:[iemd][0-9]+|L){0,8})([:#])(\S*)"


def form_of(word: str) -> str | None:
    """`tatham` or `puzzlink`, if the word is meant as one of them."""
    if word[:10].lower().startswith(_URL_STARTS):
        return "tatham" if _TATHAM_PAGE in word else "puzzlink"
    if word[:1].isdigit() and (":" in word or "#" in word) and re.fullmatch(_TATHAM_ID, word):
        return "tatham"
    return None


def read_tatham(line: Line) -> Hashi:
    game_id = line.text.strip().rpartition(_TATHAM_PAGE)[2]
    match = re.fullmatch(_TATHAM_ID, game_id.replace("%3A", ":").replace("%23", "#"))
    if not match:
        raise line.error("a Tatham game ID looks like 4x3m2:3b2d1c")
    width, height, parameters, mark, cells = match.groups()
    if mark == "#":
        raise line.error(
            "this is a random seed, not a puzzle; in Tatham's Bridges, "
            "copy the game ID from Game > Specific instead"
        )
    rows, cols = bounded_int(height), bounded_int(width)
    HASHI_LIMITS.check(rows, cols, line.number)
    limit = re.search("m([0-9]+)", parameters)
    max_bridges = bounded_int(limit[1]) if limit else CLASSIC.max_bridges
    if not 1 <= max_bridges <= MOST_BRIDGES:
        raise line.error(f"the bridge limit after `m` must be from 1 to {MOST_BRIDGES}")
    grid = _expanded(line, cells, _meanings(TATHAM_CLUES, TATHAM_RUNS), rows * cols)
    if len(grid) < rows * cols:
        raise line.error(f"the ID ends after {len(grid):,} of its {rows * cols:,} cells")
    return Hashi(rows, cols, grid, Rules(max_bridges, connected=True, no_loops="L" in parameters))


def read_puzzlink(line: Line) -> Hashi:
    query = line.text.strip().lower().partition("?")[2]
    path = next((part for part in query.split("&", 8) if "/" in part), "")
    name, width, height, cells = [*path.rstrip("/").split("/", 3), "", "", ""][:4]
    if name and name.removesuffix("_edit") not in _PUZZLINK_NAMES:
        raise line.error(f"this URL is for {quoted(name)}, not for Hashi")
    if not re.fullmatch("[0-9]+/[0-9]+", f"{width}/{height}"):
        raise line.error(
            "a puzz.link URL looks like https://puzz.link/p?hashi/4/3/3h2j1i; "
            "nothing is fetched from the web"
        )
    rows, cols = bounded_int(height), bounded_int(width)
    HASHI_LIMITS.check(rows, cols, line.number)
    meanings = _meanings(PUZZLINK_CLUES, PUZZLINK_RUNS)
    meanings[PUZZLINK_UNNUMBERED] = bytes([UNNUMBERED])
    grid = _expanded(line, cells, meanings, rows * cols)
    return Hashi(rows, cols, grid.ljust(rows * cols, bytes([WATER])), CLASSIC)


def _meanings(clues: Sequence[str], runs: str) -> dict[str, bytes]:
    islands = {symbol: bytes([clue]) for clue, symbol in enumerate(clues, 1)}
    return islands | {symbol: bytes([WATER]) * length for length, symbol in enumerate(runs, 1)}


def _expanded(line: Line, cells: str, meanings: Mapping[str, bytes], area: int) -> bytes:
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
