"""The data in janko.at's pages: keys, then `problem` and its rows, between `begin` and `end`."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from hashi_hidato.formats.text import Line, Part, check_count, quoted
from hashi_hidato.formats.tokens import Row, check_width, split_rows
from puzzle_model.limits import Limits, bounded_int
from puzzle_model.words import counted

FORM = "janko"
_KEY = r"\s*\[?([A-Za-z]{3,20})\]?(?:\s+(\S+).*|\s*)"


def parts(lines: Sequence[Line]) -> list[Part]:
    if not any("roblem" in line.text.lower() for line in lines):
        return []
    keys = [_key(line) for line in lines]
    is_sized = any(key in ("rows", "size") and value.isdigit() for key, value in keys)
    is_named = any(key == "puzzle" and value.isalpha() for key, value in keys)
    if not (is_sized and ("problem", "") in keys and (is_named or ("begin", "") in keys)):
        return []
    opening = "begin" if ("begin", "") in keys else "puzzle"
    starts = [index for index, (key, _) in enumerate(keys) if key == opening]
    check_count(len(starts))
    cuts = pairwise([0, *starts[1:], len(lines)])
    return [Part(list(lines[start:end]), FORM) for start, end in cuts]


def problem_rows(lines: Sequence[Line], names: Collection[str], limits: Limits) -> list[Row]:
    """`names` are what janko.at calls the puzzle that is wanted."""
    sizes: dict[str, int] = {}
    problem: list[Line] = []
    # What stands before `begin` is no more part of the puzzle than what follows `end`.
    section = "end" if any(_key(line)[0] == "begin" for line in lines) else ""
    for line in lines:
        key, value = _key(line)
        if key == "puzzle" and value.isalpha() and value not in names and section != "end":
            raise line.error(f"this page is for {quoted(value)}, which is another puzzle")
        if key in ("rows", "cols", "size") and value.isascii() and value.isdigit():
            sizes[key] = bounded_int(value)
        elif key == "begin" or (key and section != "end"):
            section = key
        elif section == "problem" and line.text.strip():
            problem.append(line)
        elif section == "end" and re.fullmatch(r"[-. \t]*[0-9][-0-9. \t]*", line.text):
            raise line.error("these cells lie outside `begin` and `end`")
    height, width = (sizes.get(key, sizes.get("size", 0)) for key in ("rows", "cols"))
    if not (height and width and problem):
        raise lines[0].error("this puzzle needs `rows` and `cols` or `size`, and a `problem`")
    limits.check(height, width, lines[0].number)
    rows = split_rows(problem, limits, at_tabs=False)
    check_width(rows, width, "the page says")
    if len(rows) != height:
        found = counted(len(rows), "row")
        raise problem[0].error(f"the problem has {found}, but the page says {height:,}")
    return rows


def _key(line: Line) -> tuple[str, str]:
    match = re.fullmatch(_KEY, line.text[:200].lower())
    is_key = match and len(set(match[1])) > 1  # `xxx` is a hole
    return (match[1], match[2] or "") if match and is_key else ("", "")
