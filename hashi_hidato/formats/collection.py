"""Cuts a file into its puzzles, and finds the form of those that announce one."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from hashi_hidato.formats import janko, matrices, tables
from hashi_hidato.formats.blocks import grid_parts
from hashi_hidato.formats.choice import Outcome, outcome
from hashi_hidato.formats.grid_lines import is_result_heading
from hashi_hidato.formats.options import near_miss, split_off_flags
from hashi_hidato.formats.reader import Reader
from hashi_hidato.formats.text import (
    Line,
    Part,
    Text,
    as_typed,
    as_written,
    check_count,
    numbered_lines,
    too_many,
)
from hashi_hidato.formats.titles import with_titles
from puzzle_model.base import P, Puzzle
from puzzle_model.errors import PuzzleError

Cut = Callable[[list[Line]], list[Part]]
MAX_FILLED = 120_000  # lines
_RECORD = r'(?s)\s*\{(?:\s*"source"|.{0,2000}?"puzzle"\s*:\s*"[^"]*\\n)'
_SAMPLED = 50  # puzzles, to weigh a way of cutting a file


def read_one(text: Text, reader: Reader[P]) -> P:
    part, *others = [text] if isinstance(text, Part) else parts_of(text, reader)
    if others:
        raise PuzzleError(too_many(1 + len(others), part))
    if part.error:
        raise part.error
    try:
        return reader.read(part)
    except PuzzleError as error:
        raise reader.refusal(error, part) from None


def parts_of(data: str | bytes, reader: Reader[Any]) -> list[Part]:
    text, parts = as_written(data), list[Part]()
    lines = numbered_lines(as_typed(text))
    if sum(bool(line.text) for line in lines) > MAX_FILLED:
        raise PuzzleError(f"the input has more than the limit of {MAX_FILLED:,} lines of text")
    is_json = re.match(_RECORD, text)
    for found in _in_records(text, reader) if is_json else _under_headings(text, lines, reader):
        parts += found
        check_count(len(parts))
    return parts


def _in_document(document: list[Line], written: list[str], reader: Reader[Any]) -> list[Part]:
    """`written` has the lines of its text as they were written."""
    flag_lines, lines = split_off_flags(document)
    footers = {line.number: line for line in lines if reader.notation.is_footer(line.text)}
    if footers:  # each leaves a gap, since it may be all that parts two grids
        lines = [Line(line.number, "") if line.number in footers else line for line in lines]
    cut = partial(_unmarked_parts, reader, flag_lines)
    found = _marked_parts(lines, reader, cut) or cut(lines)
    found = _with_flags(with_titles(found, lines, written, reader.notation), flag_lines)
    skipped = near_miss(lines, reader.command)
    shares = zip(found, _shared_out(found, [*footers.values()], -1), strict=True)
    return [part._replace(footers=below, warning=skipped) for part, below in shares]


def _unmarked_parts(reader: Reader[Any], flag_lines: list[Line], lines: list[Line]) -> list[Part]:
    return (
        janko.parts(lines)
        or tables.parts(lines, reader.notation)
        or matrices.parts(lines)
        or grid_parts(lines, reader, partial(_outcomes, reader, flag_lines))
    )


def _outcomes(reader: Reader[Any], flag_lines: list[Line], parts: list[Part]) -> list[Outcome]:
    return [outcome(partial(reader.read, p)) for p in _with_flags(parts, flag_lines)[:_SAMPLED]]


def _under_headings(text: str, lines: list[Line], reader: Reader[Any]) -> Iterator[list[Part]]:
    """What stands under each `==> name <==` was a file of its own."""
    headings = [index for index, line in enumerate(lines) if is_result_heading(line.text)]
    check_count(len(headings))
    written = text.split("\n")
    for start, end in pairwise([0, *headings[1:], len(lines)]):
        yield _in_document(lines[start:end], written, reader)


def _in_records(text: str, reader: Reader[Any]) -> Iterator[list[Part]]:
    """So was each `puzzle` in JSON. A record without one spoils no other."""
    for line, record in _records(text):
        if not (isinstance(record, dict) and isinstance(record.get("puzzle"), str)):
            error = PuzzleError('this is not a JSON object with a text under "puzzle"', line)
            yield [Part([], error=error)]
            continue
        puzzle, technique = as_written(record["puzzle"]), record.get("technique")
        parts = _in_document(numbered_lines(as_typed(puzzle)), puzzle.split("\n"), reader)
        yield (
            [part._replace(technique=technique) for part in parts]
            if isinstance(technique, str)
            else parts
        )


def _records(text: str) -> Iterator[tuple[int, object]]:
    """JSON values that follow one another, each with its first line. A broken one is None."""
    line, start, end = 1, 0, 0
    while found := re.compile(r"\S").search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            record, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            following = text.find("\n{", start)
            record, end = None, len(text) if following < 0 else following
        yield line, record


def _marked_parts(lines: list[Line], reader: Reader[Any], cut: Cut) -> list[Part]:
    """What stands above the first of them is a heading, unless it holds a grid."""
    marks = reader.marks(lines)
    if not marks:
        return []
    check_count(len(marks))
    above = []
    with suppress(PuzzleError):
        above = cut(lines[: marks[0][0]]) if marks[0][0] > 1 else []
    readings = (outcome(partial(reader.read, part)) for part in above)
    has_grid = any(isinstance(each, Puzzle) and each.rows > 1 for each in readings)
    ends = [index for index, _ in marks[1:]] + [len(lines)]
    marked = [Part(lines[start:end], form) for (start, form), end in zip(marks, ends, strict=True)]
    return above + marked if has_grid else marked


def _with_flags(parts: list[Part], flag_lines: list[Line]) -> list[Part]:
    """Flags at the top alone are for the whole file. Otherwise each line is for the next puzzle."""
    own = _shared_out(parts, flag_lines, 0)
    if not any(own[1:]):
        own = [list({line.text: line for line in flag_lines}.values())] * len(parts)
    return [part._replace(flag_lines=lines) for part, lines in zip(parts, own, strict=True)]


def _shared_out(parts: list[Part], lines: list[Line], shift: int) -> list[list[Line]]:
    """For each part, the lines just above it; or with a shift of -1, those just below."""
    middles = [_middle(part) for part in parts] if lines else []
    own: list[list[Line]] = [[] for _ in parts]
    for line in lines if parts else ():
        own[min(max(0, bisect_left(middles, line.number) + shift), len(parts) - 1)].append(line)
    return own


def _middle(part: Part) -> int:
    """The number of a line within the puzzle. A grid's lines may start with titles."""
    filled = [line for line in part.lines if not line.text[:1].isalpha()] or part.lines
    return (part.lines[0] if part.form else filled[len(filled) // 2]).number if filled else 0
