"""Reads a puzz.link URL."""

import re
from urllib.parse import unquote

from hashi_hidato.formats.hashi import codes, pzprv3
from hashi_hidato.formats.text import MAX_LINES, Line, quoted
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC, UNNUMBERED, WATER
from puzzle_model.limits import HASHI_LIMITS, bounded_int


def read_url(line: Line) -> Hashi:
    if line.text.count("%") + line.text.count("/") > MAX_LINES:
        raise line.error(f"the URL has more than the limit of {MAX_LINES:,} parts and escapes")
    query = unquote(line.text.strip().partition("?")[2]).lower()
    path = next((part for part in query.split("&", 8) if "/" in part), "")
    name, *fields = path.rstrip("/").split("/")
    if pzprv3.starts_file(name):
        texts = [name, *(re.sub("[+_]", " ", field) for field in fields)]
        return pzprv3.read_file([Line(line.number, text) for text in texts])
    if name and name.removesuffix("_edit").removesuffix("_play") not in pzprv3.NAMES:
        raise line.error(f"this URL is for {quoted(name)}, not for Hashi")
    has_house_rules = bool(fields) and fields[0].startswith("v:")
    width, height, *rest = [*fields[has_house_rules:], "", ""]
    if not re.fullmatch("[0-9]+/[0-9]+", f"{width}/{height}"):
        raise line.error(
            "a puzz.link URL looks like https://puzz.link/p?hashi/4/3/3h2j1i; "
            "nothing is fetched from the web"
        )
    rows, cols = bounded_int(height), bounded_int(width)
    HASHI_LIMITS.check(rows, cols, line.number)
    meanings = codes.meanings(codes.PUZZLINK_CLUES, codes.PUZZLINK_RUNS)
    meanings[codes.PUZZLINK_UNNUMBERED] = bytes([UNNUMBERED])
    grid = codes.expanded(line, "/".join(rest).rstrip("/"), meanings, rows * cols)
    puzzle = Hashi(rows, cols, grid.ljust(rows * cols, bytes([WATER])), CLASSIC)
    if has_house_rules:
        return puzzle.with_warning(
            "the URL announces house rules that it does not state, so they are left out"
        )
    return puzzle
