"""What a spreadsheet has around its grid: rulers, and an empty row beside a title."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from hashi_hidato.formats import tables
from hashi_hidato.formats.belief import SHORTEST_RULER
from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, proposed
from hashi_hidato.formats.grid_lines import (
    Notation,
    grid_lines,
    is_comment,
    split_header,
    split_tokens,
)
from hashi_hidato.formats.text import Line, Part
from hashi_hidato.formats.tokens import SEPARATORS
from hashi_hidato.options import common
from puzzle_model.advice import Message, Use
from puzzle_model.base import Puzzle
from puzzle_model.errors import PuzzleError

RULERS = "rulers"
_WITH_RULERS = common.form(RULERS)
_TRIMMED = "the empty row at its edge deleted"
_RULED = "it was taken to have rulers"
_FIRST_CELL = r'[\s,;]*"?(\w{1,6})(?:\.0+)?"? *(?:[,;\t:|]|(?<= )|$)'
_TALLEST_SHEET = 20_000  # rows; trying each reading of more would be slow

# Takes rows, and their form: `grid` if the first is no header.
Propose = Callable[[Sequence[Line], str | None], Iterable[Candidate]]


def sheet_candidates(
    part: Part, notation: Notation, propose: Propose, form: str | None, spacing: int
) -> Iterator[Candidate]:
    """`spacing` is the standing of a reading that keeps an empty row beside a title."""
    rows = part.lines if part.form else grid_lines(part.lines, notation)
    literal = "grid" if part.form else None if form == RULERS else form
    is_sheet = part.form in (None, tables.FORM, tables.HEADED)
    if not is_sheet or (form != RULERS and (form or rows[_TALLEST_SHEET:])):
        yield from propose(rows, literal)
        return
    trimmed = rows[1:] if part.form == tables.HEADED else _without_spacing(part.lines, rows)
    ways = partial(_with_rulers_or_not, propose, literal, form == RULERS)
    for each in ways(trimmed):
        is_changed = trimmed != rows and not _has_rulers(each)
        yield each._replace(options={}, edit=_TRIMMED) if is_changed else each
    if trimmed != rows:
        yield from proposed({}, spacing, partial(ways, rows))


def _has_rulers(candidate: Candidate) -> bool:
    return _WITH_RULERS.items() <= candidate.options.items()


def _with_rulers_or_not(
    propose: Propose, literal: str | None, must: bool, rows: list[Line]
) -> Iterator[Candidate]:
    header, below = (None, rows) if literal else split_header(rows)
    ways = [(standing, inner, set[int]()) for standing, inner in _inside_rulers(rows)]
    if header:
        ways += [(GUESS, inner, {*header.sizes}) for _, inner in _inside_rulers(below)]
    if must and not ways:
        raise PuzzleError(
            Message(Use(_WITH_RULERS), " needs a first row or column that counts 1, 2, 3")
        )
    sure = [way for way in ways if way[0] == PLAIN]
    is_marked, ways = must or bool(sure), sure or ways
    if not is_marked:
        yield from propose(rows, literal)
    for index, (standing, inner, sizes) in enumerate(ways):
        standing = (REMOTE if index else PLAIN) if is_marked else standing
        for each in proposed({}, standing, partial(propose, inner, "grid"), _RULED):
            found = each.outcomes[0]
            if not (sizes and isinstance(found, Puzzle)) or {found.rows, found.cols} <= sizes:
                yield each._replace(options={**each.options, **_WITH_RULERS})
    if is_marked and not must:
        yield from proposed({}, REMOTE, partial(propose, rows, literal))


def _without_spacing(lines: Sequence[Line], rows: list[Line]) -> list[Line]:
    """The rows, less an empty one below a title or above a footnote."""
    used = [row for row in rows if row.text.strip(" ")]
    if len(used) < 2:
        return rows
    titles = [
        line.number
        for line in lines
        if not used[0].number <= line.number <= used[-1].number
        and line.text.strip()
        and (not is_comment(line.text) or line.text[-1] in ",;\t")
    ]
    if not titles:
        return rows
    beside = [used[0]] if titles[0] < used[0].number else []
    if titles[-1] > used[-1].number:
        beside.append(used[-1])
    spacing = [row for row in beside if not row.text.strip(SEPARATORS + '"')]
    return [row for row in rows if row not in spacing]


def _inside_rulers(rows: Sequence[Line]) -> Iterator[tuple[int, list[Line]]]:
    """The rows without both rulers, the top one or the side one; each with its standing."""
    filled = [row for row in rows if row.text.strip(SEPARATORS)]
    if not filled:
        return
    top, *body = filled
    labels = split_tokens(top.text.strip(SEPARATORS + '"'))
    is_lone_ruler = len(labels) >= SHORTEST_RULER and _counts_up(labels)
    has_empty_corner = top.text.lstrip(" ").startswith(tuple(",;\t"))
    if len(labels) == 1 and not has_empty_corner:
        labels = list(labels[0][:10])
    if labels[2:] and not _counts_up(labels) and not labels[0].strip("0").isdigit():
        del labels[0]  # the corner
    if (has_empty_corner or min(len(labels), len(body)) > 1) and (
        inner := _without_row_labels(body)
    ):
        length = min(len(labels), len(body))
        if _counts_up(labels):
            # In a full first row, the 1 could as well be the first label of the side.
            is_full = len(labels) == len(split_tokens(body[0].text)) and labels[0] != "0"
            is_sure = length >= SHORTEST_RULER and not is_full
            yield PLAIN if is_sure else GUESS, _without_unlabelled_columns(inner, top)
        elif has_empty_corner and length >= SHORTEST_RULER:  # whatever heads the columns
            yield GUESS, inner
    if is_lone_ruler and not has_empty_corner:
        yield GUESS, [row for row in rows if row.number > top.number]
    if len(filled) >= SHORTEST_RULER and (inner := _without_row_labels(filled)):
        yield GUESS, inner


def _without_unlabelled_columns(rows: list[Line], top: Line) -> list[Line]:
    margin = top.text[len(top.text.rstrip(",;\t")) :]
    if not all(row.text.endswith(margin) for row in rows):
        return rows
    return [row._replace(text=row.text.removesuffix(margin) or "[]") for row in rows]


def _without_row_labels(rows: list[Line]) -> list[Line]:
    """None at all, unless the first cells count up."""
    labels: list[str] = []
    inner, indents = [], set()
    for row in rows:
        match = re.match(_FIRST_CELL, row.text[:200])
        if not match or (len(labels) == 2 and not _counts_up(labels)):
            return []
        labels.append(match[1])
        indents.add(len(split_tokens(row.text[: match.end(1)])))
        # `[]` is one empty cell, which would otherwise pass for an empty line.
        cells = row.text[match.end() :] or "[]"
        inner.append(Line(row.number, cells, row.offset + match.end()))
    return inner if _counts_up(labels) and len(indents) == 1 else []


def _counts_up(labels: list[str]) -> bool:
    """As 0 1 2, 1 2 3 or A B C."""
    if not labels:
        return False
    if labels[0] in ("0", "1"):
        return all(label == str(n) for n, label in enumerate(labels, int(labels[0])))
    return all(label.upper() == _column_name(n) for n, label in enumerate(labels))


def _column_name(index: int) -> str:
    return (_column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
