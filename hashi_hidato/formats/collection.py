"""Cuts a file into its puzzles, and finds the form of those that announce one."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise

from hashi_hidato.formats import janko, matrices
from hashi_hidato.formats.blocks import GridReader, grid_parts
from hashi_hidato.formats.grid_lines import is_result_heading
from hashi_hidato.formats.guesses import attempt
from hashi_hidato.formats.options import split_off_flags
from hashi_hidato.formats.text import Line, Part, check_count, numbered_lines, too_many
from hashi_hidato.formats.titles import with_titles
from puzzle_model.errors import PuzzleError

MAX_FILLED = 120_000  # lines
# The indices of the lines that start a puzzle and say its form, each with that form.
Marks = Callable[[Sequence[Line]], list[tuple[int, str]]]


def parts_of(
    text: str,
    marks: Marks,
    reader: GridReader,
    split: bool | None,
    is_footer: Callable[[str], bool] | None = None,
) -> list[Part]:
    parts: list[Part] = []
    all_lines = numbered_lines(text)
    if sum(bool(line.text) for line in all_lines) > MAX_FILLED:
        raise PuzzleError(f"the input has more than the limit of {MAX_FILLED:,} lines of text")
    for document in _documents(all_lines):
        flag_lines, lines = split_off_flags(document)
        footers = {line.number: line for line in lines if is_footer and is_footer(line.text)}
        if footers:  # each leaves a gap, since it may be all that parts two grids
            lines = [Line(line.number, "") if line.number in footers else line for line in lines]
        found = (
            _marked_parts(lines, marks(lines), reader)
            or janko.parts(lines)
            or matrices.parts(lines)
            or grid_parts(lines, reader, split)
        )
        found = with_titles(found, lines, reader.notation)
        parts += _with_flags(_with_footers(found, list(footers.values())), flag_lines)
        check_count(len(parts))
    return parts


def only(parts: list[Part]) -> Part:
    if len(parts) > 1:
        raise PuzzleError(too_many(len(parts), bool(parts[0].doubt)))
    return parts[0]


def _documents(lines: list[Line]) -> list[list[Line]]:
    """What stands under each `==> name <==` was a file of its own."""
    headings = [index for index, line in enumerate(lines) if is_result_heading(line.text)]
    check_count(len(headings))
    return [lines[start:end] for start, end in pairwise([0, *headings[1:], len(lines)])]


def _marked_parts(
    lines: list[Line], marks: list[tuple[int, str]], reader: GridReader
) -> list[Part]:
    if not marks:
        return []
    check_count(len(marks))
    above = marks[0][0] > 1 and attempt(reader.read, Part(lines[: marks[0][0]]))
    if above and above.rows > 1:
        raise lines[marks[0][0]].error(
            "the input has both a grid and this other form; put # before this, "
            "or give each a file of its own"
        )
    ends = [index for index, _ in marks[1:]] + [len(lines)]
    return [Part(lines[start:end], form) for (start, form), end in zip(marks, ends, strict=True)]


def _with_flags(parts: list[Part], flag_lines: list[Line]) -> list[Part]:
    """Flags at the top alone are for the whole file. Otherwise each line is for the next puzzle."""
    if not flag_lines:
        return parts
    starts = [_middle(part) for part in parts]
    owners = [min(bisect_left(starts, line.number), len(parts) - 1) for line in flag_lines]
    if not any(owners):
        distinct = list({line.text: line for line in flag_lines}.values())
        return [part._replace(flag_lines=distinct) for part in parts]
    own: list[list[Line]] = [[] for _ in parts]
    for owner, line in zip(owners, flag_lines, strict=True):
        own[owner].append(line)
    return [part._replace(flag_lines=lines) for part, lines in zip(parts, own, strict=True)]


def _with_footers(parts: list[Part], footers: list[Line]) -> list[Part]:
    if not footers:
        return parts
    starts = [_middle(part) for part in parts]
    own: list[list[Line]] = [[] for _ in parts]
    for line in footers:
        own[max(0, bisect_left(starts, line.number) - 1)].append(line)
    return [part._replace(footers=lines) for part, lines in zip(parts, own, strict=True)]


def _middle(part: Part) -> int:
    """The number of a line within the puzzle. A grid's lines may start with titles."""
    if not part.lines:
        return 0
    filled = [line for line in part.lines if not line.text[:1].isalpha()] or part.lines
    return (part.lines[0] if part.form else filled[len(filled) // 2]).number
