"""Proposes the shapes of a Hidato: from its header if it has one, and from its lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import cast

from hashi_hidato.formats.choice import GUESS, PLAIN, REMOTE, Candidate, proposed
from hashi_hidato.formats.grid_lines import Header, split_header, split_tokens
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.text import Line, joined
from hashi_hidato.formats.tokens import (
    Row,
    cell_values,
    check_width,
    common_width,
    is_number,
    is_rectangle,
    split_rows,
    tokens_of,
    within_margins,
    without_margins,
)
from hashi_hidato.options import common
from puzzle_model.advice import Message, Use
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE
from puzzle_model.limits import HIDATO_LIMITS, bounded_int
from puzzle_model.words import counted

SIZED, BARE = common.form("sized"), common.form("grid")
NO_SIZES = Message(Use(SIZED), " needs the sizes before the cells")
_NO_MARGIN = "its empty edge was taken for cells, and not for a margin"


def is_stream(lines: Sequence[Line]) -> bool:
    """Are these ROWS COLS and just that many tokens?"""
    if sum(len(line.text) for line in lines) > 12 * HIDATO_LIMITS.cells:
        return False
    tokens = joined(lines).split()
    is_sized = len(tokens) > 2 and all(map(is_number, tokens[:2]))
    fits = is_sized and bounded_int(tokens[0]) * bounded_int(tokens[1]) == len(tokens) - 2
    return fits and not _is_sheet(lines)


def _is_sheet(lines: Sequence[Line]) -> bool:
    """Tabs may hide empty cells, which a file that spells out its blanks does not have."""
    text = joined(lines)
    has_tabs = "\t" in text and "--" not in text
    return (
        "," in text
        or ";" in text
        or (has_tabs and "" in tokens_of(split_rows(lines, HIDATO_LIMITS)))
    )


def cell_rows(lines: Sequence[Line], fillers: Fillers) -> list[Row]:
    return without_margins(split_rows(lines, HIDATO_LIMITS), fillers.may_be_blank)


def has_brackets(rows: Sequence[Row]) -> bool:
    return all(row.line.text.lstrip().startswith("[") for row in rows)


def without_first(rows: Sequence[Row], count: int) -> list[Row]:
    """The rows after their first `count` tokens, which are a header."""
    rest = []
    for row in rows:
        line, cells = row
        if 0 < count < len(cells):
            start = (row.error("", count).column or 1) - 1 - line.offset
            rest.append(
                Row(Line(line.number, line.text[start:], line.offset + start), cells[count:])
            )
        elif count <= 0:
            rest.append(row)
        count -= len(cells)
    return rest


def candidates(lines: Sequence[Line], form: str | None, fillers: Fillers) -> list[Candidate]:
    if form == "grid":
        return _whole(lines, fillers)
    rows = split_rows(lines, HIDATO_LIMITS, at_tabs=False)
    tokens = tokens_of(rows)
    is_sized = len(tokens) > 1 and all(map(is_number, tokens[:2]))
    height, width = map(bounded_int, tokens[:2]) if is_sized else (0, 0)
    if 0 < height * width == len(tokens) - 2:  # the assignment's form, wherever the lines break
        HIDATO_LIMITS.check(height, width, rows[0].line.number)
        return _of_stream(lines, without_first(rows, 2), (height, width), form, fillers)
    header, below = split_header(lines)
    body = cell_rows(below, fillers) if header else []
    if header and (form or _fits(header, body) or not _may_be_row(header, body)):
        if found := _sized_within_margins(header, body, fillers):
            return found
        is_wrapped = len(header.sizes) == 1 and not form and not _fits(header, body)
        read = partial(_from_header, header, body, form, fillers)
        found = proposed(
            SIZED, GUESS if is_wrapped else PLAIN, read, "its lines were not taken for rows"
        )
        may_be_row = not (form or header.has_times_sign) and (
            header.is_padded or _fits(header, body)
        )
        return found + (
            _bare(lines, fillers, GUESS if header.is_padded else PLAIN) if may_be_row else []
        )
    # With a token too few or too many, the assignment's form must not pass for another grid.
    table, count = cell_rows(lines, fillers), len(tokens) - 2
    is_near = abs(height * width - count) <= max(1, count // 10)
    is_damaged = is_near and (height == width or not is_rectangle(table))
    may_be_stream = is_sized and not has_brackets(rows) and "" not in tokens_of(table)
    if may_be_stream and (form or is_damaged or len(rows) in (1, len(tokens))):
        cell_values(rows, fillers.value)  # a stray word is a better reason than the count
        return [Candidate([_miscount(rows[0].line, height, width, count)])]
    if form:
        raise lines[0].error(NO_SIZES)
    return _bare(lines, fillers)


def _sized_within_margins(header: Header, body: list[Row], fillers: Fillers) -> list[Candidate]:
    ways = within_margins(body, lambda *shape: sorted(shape) == sorted(_shape(header)))
    return _cut(ways, lambda rows, _: _from_header(header, rows, None, fillers))


def _bare_within_margins(table: list[Row], fillers: Fillers) -> list[Candidate]:
    """With no sizes to go by, the largest clue may tell how many cells there are."""
    filled = list(filter(None, tokens_of(table)))
    clues = [bounded_int(token) for token in filled if is_number(token) and token.strip("0")]
    area = max(clues, default=0) + len(filled) - len(clues)

    def read(rows: list[Row], margin: str) -> Iterator[Candidate]:
        warning = Message(f"its margin was left out: {margin}; to keep that, use ", Use(BARE))
        for each in from_rows(rows, fillers):
            yield each.changed(lambda puzzle: puzzle.with_warning(warning))

    return _cut(within_margins(table, lambda height, width: 1 < height * width == area), read)


def _cut(
    ways: Iterable[tuple[list[Row], str]], read: Callable[[list[Row], str], Iterable[Candidate]]
) -> list[Candidate]:
    """The likeliest margin is plain, and each other one a guess."""
    return [
        each._replace(edit=f"{margin} deleted")
        for index, (rows, margin) in enumerate(ways)
        for each in proposed({}, GUESS if index else PLAIN, partial(read, rows, margin))
    ]


def _of_stream(
    lines: Sequence[Line],
    body: list[Row],
    size: tuple[int, int],
    form: str | None,
    fillers: Fillers,
) -> list[Candidate]:
    """The lines may show another shape than the first two numbers say."""
    others = {token for token in tokens_of(body) if not is_number(token) or not token.strip("0")}
    table = split_rows(lines, HIDATO_LIMITS, at_tabs="--" not in others)
    is_assigned = others <= {"--", "**"} and not _is_sheet(lines)
    is_alone = len(table[0].cells) == 2  # the header, on its line
    is_swapped = not form and is_alone and {len(row.cells) for row in body} == {size[0]} != {1}
    standing = GUESS if is_swapped and not is_assigned else PLAIN
    found = proposed(SIZED, standing, partial(fillers.candidates, body, *size))
    if is_assigned and others:  # with nothing but numbers, it could be any table
        found = [each._replace(is_vouched=True) for each in found]
    if is_swapped:
        swapped = partial(fillers.candidates, body, *size[::-1])
        for each in proposed({}, REMOTE if is_assigned else PLAIN, swapped):
            found.append(each._replace(edit="the sizes swapped"))
    if not form and table[1:] and is_rectangle(table) and not (is_assigned and is_alone):
        found += _bare(lines, fillers, GUESS if is_assigned or is_alone else PLAIN)
    return found


def _bare(lines: Sequence[Line], fillers: Fillers, standing: int = PLAIN) -> list[Candidate]:
    whole = _whole(lines, fillers, standing)
    cut = proposed({}, standing, lambda: _bare_within_margins(cell_rows(lines, fillers), fillers))
    return cut + [each.as_guess(_NO_MARGIN) for each in whole] if cut else whole


def _whole(lines: Sequence[Line], fillers: Fillers, standing: int = PLAIN) -> list[Candidate]:
    return proposed(BARE, standing, lambda: from_rows(cell_rows(lines, fillers), fillers))


def _fits(header: Header, body: Sequence[Row]) -> bool:
    return is_rectangle(body) and sorted(_shape(header)) == sorted((len(body), len(body[0].cells)))


def _may_be_row(header: Header, body: Sequence[Row]) -> bool:
    """For numbers that do not fit as sizes. If they fit one way, a row is likely missing."""
    sizes, cells = header.sizes, split_tokens(header.line.text)
    if not body:
        return len(sizes) != 2
    width = max(len(row.cells) for row in body)
    if header.has_times_sign or header.is_padded or width not in (len(cells), len(sizes)):
        return False
    if len(cells) == 2:
        return 2 not in sizes and max(sizes) <= 2 * len(body) + 2
    return len(sizes) == 1 or _shape(header) != (width, width)


def _shape(header: Header) -> tuple[int, int]:
    sizes = header.sizes
    return (sizes[0], sizes[0]) if len(sizes) == 1 else (sizes[-2], sizes[-1])


def _from_header(
    header: Header, body: list[Row], form: str | None, fillers: Fillers
) -> list[Candidate]:
    height, width = _shape(header)
    HIDATO_LIMITS.check(height, width, header.line.number)
    if not form and _fits(header, body):
        height, width = len(body), len(body[0].cells)
    if (count := len(cell_values(body, fillers.value))) != height * width:
        if len(body) == height > 1 and (len(header.sizes) == 2 or not is_rectangle(body)):
            check_width(body, width, f"the header on line {header.line.number} says")
        raise _miscount(header.line, height, width, count)
    found = list(fillers.candidates(body, height, width))
    if len(header.sizes) < 3:
        return found
    grids = (cast("Hidato", each.outcomes[0]).cells for each in found)
    sizes = [len(cells) - cells.count(HOLE) for cells in grids]
    if header.sizes[0] not in sizes:
        claimed = counted(header.sizes[0], "cell")
        raise header.line.error(f"the header counts {claimed}, but the grid has {sizes[0]:,}")
    return [found[sizes.index(header.sizes[0])]]


def from_rows(rows: list[Row], fillers: Fillers, starts: Sequence[int] = ()) -> Iterator[Candidate]:
    """With `starts`, each row starts with so many holes, and a short one ends in holes."""
    if not cell_values(rows, fillers.value):
        raise PuzzleError("the board has no cells")
    try:
        if not (starts or has_brackets(rows)):
            common_width(rows)
    except PuzzleError as error:
        cause = Message(error.cause, "; a hole needs a symbol too, such as **")
        raise PuzzleError(cause, error.line, error.column) from None
    starts = starts or [0] * len(rows)
    width = max(start + len(row.cells) for start, row in zip(starts, rows, strict=True))
    return fillers.candidates(rows, len(rows), width, starts)


def _miscount(line: Line, height: int, width: int, found: int) -> PuzzleError:
    HIDATO_LIMITS.check(height, width, line.number)
    wanted = counted(height * width, "cell")
    return line.error(f"a {height}x{width} board has {wanted}, but found {found:,}")
