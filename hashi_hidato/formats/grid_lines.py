"""Tells the rows of a grid from the titles, comments and line of sizes around it.

A line that could be a row is always kept. If it has a typo, reading its cells then reports that.
"""

import re
from collections.abc import Callable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from hashi_hidato.formats.text import MAX_LINES, Line
from hashi_hidato.formats.tokens import SEPARATORS, split_cells
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import bounded_int

COMMENT_MARKS = ("#", "%", "//")
NO_VALUE = ("null", "none", "nan")  # what programs write for an empty cell
MAX_ASIDES = 30_000
_LETTERS = r"(?:[^\W\d_]|[\udc80-\udcff]){2,}"  # with the letters of other encodings
_SIZES = r"([0-9]+)(?: ?[x,; ] ?([0-9]+))?(?: ?[,; ] ?([0-9]+))?"
_NO_CELL = "\ufffd"
# Enough of a line, and enough lines, to judge by.
_LONGEST_JUDGED = 20_000
_ROWS_SAMPLED = 15

Splitter = Callable[[str], Sequence[str]]


class Notation(NamedTuple):
    """How one puzzle writes its cells."""

    symbols: str
    is_cell: Callable[[str], bool]
    may_be_empty: Callable[[str], bool]  # water, or a blank
    splitter_for: Callable[[Sequence[Line]], Splitter]
    has_blank_rows: Callable[[Sequence[Line]], bool] = lambda _: False  # which are only spaces
    is_stream: Callable[[Sequence[Line]], bool] = lambda _: False  # one puzzle, however it wraps
    is_footer: Callable[[str], bool] = lambda _: False


class Header(NamedTuple):
    """A first line of one to three numbers. Unless it has a times sign, it may be a row."""

    line: Line
    sizes: tuple[int, ...]
    has_times_sign: bool
    is_padded: bool  # with empty cells, which no row has


def split_tokens(text: str) -> list[str]:
    return split_cells(text, _LONGEST_JUDGED)


def sizes_in(text: str) -> tuple[int, ...]:
    """The numbers in a line such as `7`, `3 4`, `6x6` or `40,8,8`; none for any other line."""
    words = text.rstrip(SEPARATORS).lower().replace('"', "").split(None, 5)
    match = re.fullmatch(_SIZES, " ".join(words))
    return tuple(bounded_int(size) for size in match.groups() if size) if match else ()


def split_header(lines: Sequence[Line]) -> tuple[Header | None, Sequence[Line]]:
    """What may be a line of sizes, and the lines below it."""
    index, line = next(pair for pair in enumerate(lines) if pair[1].text.strip())
    sizes, below = sizes_in(line.text), lines[index + 1 :]
    if not sizes:
        return None, lines
    cells = split_tokens(line.text)
    has_times_sign = any("x" in cell.lower() and len(cell) > 1 for cell in cells)
    # A spreadsheet fills a short line with empty cells.
    rows = (split_tokens(row.text) for row in below if row.text.strip(SEPARATORS))
    is_padded = "" in cells and {"" in row for row in rows} == {False}
    if not has_times_sign and 0 in sizes[:2]:
        return None, lines
    return Header(line, sizes, has_times_sign, is_padded), below


def grid_lines(lines: Sequence[Line], notation: Notation) -> list[Line]:
    """The header and the rows, with the blank lines among and beside them."""
    lines = before_solution(lines)
    asides = aside_numbers(lines, notation)
    plain = [line for line in lines if line.number not in asides and line.text.strip()]
    if asides or (plain and is_comment(plain[0].text)):
        lines = _without_asides(lines, asides, plain, notation)
    filled = [line for line in lines if line.text.strip()]
    if not any(line.text.replace("/", "").strip() for line in filled):
        is_empty = not (asides or filled)
        raise PuzzleError("the input is empty" if is_empty else "there is no grid in the input")
    last = filled[-1]
    if "/" in last.text and (len(filled) == 1 or (len(filled) == 2 and sizes_in(filled[0].text))):
        return filled[:-1] + _split_at_slashes(last)
    return list(lines)


def aside_numbers(lines: Sequence[Line], notation: Notation) -> set[int]:
    found = (line.number for line in lines if is_aside(line.text, notation.symbols))
    asides = set(islice(found, MAX_ASIDES + 1))
    if len(asides) > MAX_ASIDES:
        raise PuzzleError(
            f"the input has more than the limit of {MAX_ASIDES:,} lines of other text"
        )
    return asides


def without_titles(lines: Sequence[Line], symbols: str = "") -> list[Line]:
    """The lines that are not empty, less the comments, and the titles at the end."""
    filled = [line for line in lines if line.text.strip() and not is_comment(line.text)]
    while filled and is_title(filled[-1].text, symbols):
        filled.pop()
    return filled


def is_title(text: str, symbols: str = "") -> bool:
    """Words, and no list of cells with a word for a typo."""
    cells = split_tokens(text)
    is_list = len(cells) > 2 and 2 * sum(len(cell) == 1 or cell.isdigit() for cell in cells) > len(
        cells
    )
    return is_aside(text, symbols) and not is_list


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(COMMENT_MARKS)


def is_result_heading(text: str) -> bool:
    """The line that stands above each of several results."""
    return text.startswith("==> ") and text.rstrip().endswith(" <==")


def has_word(text: str, symbols: str) -> bool:
    return _NO_CELL in _words_masked(text, symbols)


def _words_masked(text: str, symbols: str) -> str:
    def mask(match: re.Match[str]) -> str:
        # `ooo` is more likely a run of mistyped cells than a word.
        word = match[0].lower()
        is_word = len(set(word)) > 1 and match[0].strip(symbols) and word not in NO_VALUE
        return _NO_CELL * len(match[0]) if is_word else match[0]

    return re.sub(_LETTERS, mask, text[:_LONGEST_JUDGED].replace(_NO_CELL, "!"))


def before_solution(lines: Sequence[Line]) -> Sequence[Line]:
    for index, line in enumerate(lines):
        if "[" in line.text and line.text.strip(SEPARATORS).lower() == "[solution]":
            return lines[:index]
    return lines


def is_aside(text: str, symbols: str) -> bool:
    """Does the line look like something other than a row, before it is compared with the grid?"""
    if not text.strip(symbols + SEPARATORS):
        return "#" in text and not text.strip("# ")
    text = text.strip()
    if "][" in text and not is_comment(text):
        return False
    is_decoration = not text.strip("=") or text.startswith("```")
    return is_decoration or is_comment(text) or is_result_heading(text) or has_word(text, symbols)


def _without_asides(
    lines: Sequence[Line], asides: set[int], plain: list[Line], notation: Notation
) -> list[Line]:
    sample = plain[-_ROWS_SAMPLED:]
    split = notation.splitter_for(sample)
    widths = sorted(len(split(line.text)) for line in sample) or [1]
    width = widths[(len(widths) - 1) // 2]

    # Nothing above a line that can only be the header is a row.
    top = next((line for line in plain if not is_comment(line.text)), None)
    if top and len(sizes_in(top.text)) > 1 and len(split(top.text)) != width:
        lines = [line for line in lines if line.number >= top.number]
        plain = plain[plain.index(top) :]
    if width == 1:
        _refuse_lone_mark(lines, notation)
    # A title may follow the header, but words between two rows are a fault in the grid.
    rows = plain[1:] if plain and sizes_in(plain[0].text) else plain
    lengths = {len(line.text) for line in sample}
    inside = range(rows[0].number, rows[-1].number) if rows else range(0)
    return [
        line
        for line in lines
        if line.number not in asides
        or (line.number in inside and not is_comment(line.text))
        or could_be_row(line.text, width, split, notation)
        or (
            (line.number in inside or len(line.text) in lengths)
            and _is_wordless(line.text, notation)
        )
    ]


def _is_wordless(text: str, notation: Notation) -> bool:
    """Neither words nor one symbol repeated, as in an underline."""
    return len(set(text)) > 1 and not has_word(text, notation.symbols) and "```" not in text


def _refuse_lone_mark(lines: Sequence[Line], notation: Notation) -> None:
    """In a single column, a `#` beside a comment may be a cell or an empty line of the comment."""
    for pair in pairwise(lines):
        for mark, other in pair, pair[::-1]:
            is_lone_cell = mark.text.strip() == "#" and notation.is_cell("#")
            if is_lone_cell and is_comment(other.text) and has_word(other.text, notation.symbols):
                raise mark.error("this # could be a comment or a hole; remove it, or write **")


def could_be_row(text: str, width: int, split: Splitter, notation: Notation) -> bool:
    if is_result_heading(text):
        return False
    masked = _words_masked(text, notation.symbols)
    cells = split(masked)
    # Spaces and empty cells count for a row, except where they only part or pad words.
    verdicts = [notation.is_cell(cell) for cell in cells if cell.strip() or _NO_CELL not in masked]
    if not verdicts:
        return False
    if is_comment(text):
        # The mark itself is no evidence, though in Hidato it may be a hole.
        rest = verdicts[1:] or verdicts
        return len(cells) == width and 2 * sum(rest) > len(rest)
    is_about_as_wide = abs(len(cells) - width) <= max(1, width // 5)
    is_mostly_cells = 2 * sum(verdicts) + verdicts[0] > len(verdicts)
    return (is_about_as_wide and is_mostly_cells) or _is_labelled_row(
        masked, width, split, notation
    )


def _is_labelled_row(masked: str, width: int, split: Splitter, notation: Notation) -> bool:
    """A whole row with words after or before it. A title may end in a number, though."""
    before = masked.partition(_NO_CELL)[0].rstrip(" \t,;#%/(<")
    after = masked.rpartition(_NO_CELL)[2].rpartition(":")[2].lstrip(SEPARATORS)
    parts = [before] if after.strip().isdigit() else [before, after]
    return width > 1 and any(
        len(cells) == width and any(cells) and all(map(notation.is_cell, cells))
        for cells in map(split, parts)
    )


def _split_at_slashes(line: Line) -> list[Line]:
    if line.text.count("/") > MAX_LINES:
        raise line.error(f"the input has more than the limit of {MAX_LINES:,} rows")
    rows = []
    offset = 0
    for text in line.text.removesuffix("/").split("/"):
        rows.append(Line(line.number, text, offset))
        offset += len(text) + 1
    return rows
