"""Tells the rows of a grid from the titles, comments and line of sizes around it.

A line that could be a row is always kept. If it has a typo, reading its cells then reports that.
"""

import re
from collections.abc import Callable, Sequence
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from hashi_hidato.formats.text import MAX_LINES, Line
from hashi_hidato.formats.tokens import SEPARATORS, filled_span, split_cells
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import bounded_int

COMMENT_MARKS = ("#", "%", "//")
NAMED_TITLE = r"(?i)\W*title\s*[:=]"
NO_VALUE = ("null", "none", "nan")  # what programs write for an empty cell
RULE_MARKS = "-_*~\u2500"
MAX_ASIDES = 30_000
_LETTERS = r"(?:[^\W\d_]|[\udc80-\udcff]){2,}"  # with the letters of other encodings
_SIZES = r"([0-9]+)(?: ?[x,; ] ?([0-9]+))?(?: ?[,; ] ?([0-9]+))?"
_FAILED_FORMULA = r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|SPILL|VALUE|ERROR)!)|Err:5[0-9]{2}"
DATE = r"\b20[0-9]{2}-[01][0-9]-[0-3][0-9]\b|\b[0-3][0-9][./][0-3][0-9][./]20[0-9]{2}\b"
_SIZE = (
    r"\b(?P<side>[0-9]+)(?: ?[xX] ?[0-9]+| (?P=side))\b"  # 6x8 or 7 7, which no row of a Hidato has
)
_WORDLESS_ASIDE = rf"# +{_SIZE}|(?:# *)?(?:{DATE})"
# A number, a size, or stops. A long number with zeros is more likely a row.
_IN_A_TITLE = rf"[-#. ]*(?:[0-9]{{1,4}}|[1-9]+)(?:\.[0-9]+)?|{_SIZE}|[.?]+"
_NO_CELL = "\ufffd"
# Enough of a line, and enough lines, to judge by.
_LONGEST_JUDGED = 20_000
_ROWS_SAMPLED = 15
_NOTE_MARKS = 2  # a note may start with so many marks that pass for cells, as in `# 2 clues`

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
    lines = _without_rules(lines, notation)
    filled = [line for line in lines if line.text.strip()]
    if not any(line.text.replace("/", "").strip() for line in filled):
        is_empty = not (asides or filled)
        raise PuzzleError("the input is empty" if is_empty else "there is no grid in the input")
    last = filled[-1]
    if "/" in last.text and (len(filled) == 1 or (len(filled) == 2 and sizes_in(filled[0].text))):
        return filled[:-1] + _split_at_slashes(last)
    return list(lines)


def is_rule(text: str) -> bool:
    """One mark, drawn out to a line."""
    marks = text.strip()
    return len(marks) >= 3 and marks[0] in RULE_MARKS and not marks.strip(marks[0])


def _without_rules(lines: Sequence[Line], notation: Notation) -> Sequence[Line]:
    """Less the lines that are drawn along whole rows of separated cells."""
    if not any(is_rule(line.text) for line in lines) or notation.is_stream(lines):
        return lines
    rows = [line for line in lines if line.text.strip() and not is_rule(line.text)]
    if not rows or notation.splitter_for(rows) is not split_tokens:
        return lines
    shortest = min((len(row.text.strip()) for row in rows if split_tokens(row.text)[2:]), default=0)
    return [line for line in lines if not (is_rule(line.text) and 0 < shortest <= len(line.text))]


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
    short = [len(cell) == 1 or cell.isdigit() for cell in cells]
    has_note = not is_comment(text) and all(map(str.isdigit, cells[:3]))
    is_list = len(cells) > 2 and (has_note or 2 * sum(short) > len(short))
    return is_aside(text, symbols) and not is_list


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(COMMENT_MARKS) and not re.match(_FAILED_FORMULA, text.lstrip())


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

    text = re.sub(DATE, _NO_CELL, text[:_LONGEST_JUDGED].replace(_NO_CELL, "!"))
    return re.sub(_LETTERS, mask, text)


def before_solution(lines: Sequence[Line]) -> Sequence[Line]:
    for index, line in enumerate(lines):
        if "[" in line.text and line.text.strip(SEPARATORS).lower() == "[solution]":
            return lines[:index]
    return lines


def is_aside(text: str, symbols: str) -> bool:
    """Does the line look like something other than a row, before it is compared with the grid?"""
    if not text.strip(symbols + SEPARATORS):
        is_lone_mark = "#" in text and not text.strip("# ")
        return is_lone_mark or bool(re.fullmatch(_WORDLESS_ASIDE, text.strip(SEPARATORS)))
    text = text.strip()
    if "][" in text and not is_comment(text):
        return False
    is_decoration = not text.strip("=") or text.startswith("```")
    return is_decoration or is_comment(text) or is_result_heading(text) or has_word(text, symbols)


def _without_asides(
    lines: Sequence[Line], asides: set[int], plain: list[Line], notation: Notation
) -> list[Line]:
    sample = plain[-_ROWS_SAMPLED:]
    pattern = RowPattern(sample, notation, notation.splitter_for(sample))

    # Nothing above a line that can only be the header is a row.
    top = next((line for line in plain if not is_comment(line.text)), None)
    if top and len(sizes_in(top.text)) > 1 and len(pattern.split(top.text)) != pattern.width:
        lines = [line for line in lines if line.number >= top.number]
        plain = plain[plain.index(top) :]
    if pattern.width == 1:
        _refuse_lone_mark(lines, notation)
    # A title may follow the header, but words between two rows are a fault in the grid.
    is_sized = (
        plain
        and sizes_in(plain[0].text)
        and "" not in split_tokens(plain[0].text.rstrip(SEPARATORS))
    )
    rows = plain[1:] if is_sized else plain
    lengths = {len(line.text) for line in sample}
    inside = range(rows[0].number, rows[-1].number) if rows else range(0)

    def is_row(line: Line) -> bool:
        if line.number in inside and not is_comment(line.text):
            return True
        if pattern.is_remark(line.text):
            return False
        is_in_line = line.number in inside or len(line.text) in lengths
        return pattern.fits(line.text) or (is_in_line and _is_wordless(line.text, notation))

    return [line for line in lines if line.number not in asides or is_row(line)]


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


class RowPattern:
    """What the rows of a grid are like, so that nothing that could be a cell is dropped.

    A line that fits is a row with a fault in it, whatever words it also has.
    """

    def __init__(self, rows: Sequence[Line], notation: Notation, split: Splitter) -> None:
        self.notation, self.split = notation, split
        table = [self.split(row.text[:_LONGEST_JUDGED]) for row in rows]
        self.width = sorted(map(len, table))[(len(table) - 1) // 2] if table else 1
        self.separator = next((mark for row in rows for mark in ",;\t" if mark in row.text), "")
        self.fillers = set(filter(notation.may_be_empty, set(chain(*table))))
        self.margin = min((filled_span(cells)[0] for cells in table if any(cells)), default=0)

    def is_remark(self, text: str) -> bool:
        """Does it say that it is no row? A `#` alone does not, for in Hidato it may be a hole."""
        if is_result_heading(text) or re.match(NAMED_TITLE, text):
            return True
        mark, _, rest = text.partition(" ")
        if mark not in COMMENT_MARKS:
            return False
        size = re.search(_SIZE, rest[:200])
        if size and str(self.width) in re.findall("[0-9]+", size[0]):
            return True
        if self.width in sizes_in(rest) and not self.notation.is_cell(mark):
            return len(sizes_in(rest)) == 2
        return bool(rest.strip()) and not any(map(self.notation.is_cell, split_tokens(rest)))

    def fits(self, text: str) -> bool:
        masked = _words_masked(text, self.notation.symbols)
        cells = self.split(masked)
        # Spaces and empty cells count for a row, except where they only part or pad words.
        counted = [cell for cell in cells if cell.strip() or _NO_CELL not in masked]
        verdicts = list(map(self.notation.is_cell, counted))
        if not verdicts or self.is_remark(text):
            return False
        if self._has_separators(text):
            return True
        if is_comment(text):
            rest = verdicts[1:] or verdicts
            return len(cells) == self.width and 2 * sum(rest) > len(rest)
        is_about_as_wide = abs(len(cells) - self.width) <= max(1, self.width // 5)
        if is_about_as_wide and 2 * sum(verdicts) + verdicts[0] > len(verdicts):
            return True
        return bool(re.search(_FAILED_FORMULA, text)) or self._holds_row(masked)

    def _has_separators(self, text: str) -> bool:
        """As many as a row. So has a spreadsheet's title, which is alone and on the left, or else
        has several words and is not on the right.
        """
        if not self.separator or text.startswith(COMMENT_MARKS):
            return False
        fields = [field.strip(' "') for field in text.split(self.separator, _LONGEST_JUDGED)]
        filled = list(filter(None, fields))
        if len(fields) != self.width or not filled:
            return False
        is_title = any(fields[: self.margin + 1]) or (" " in filled[0] and not fields[-1])
        return any(map(self.notation.is_cell, filled)) or not is_title

    def _holds_row(self, masked: str) -> bool:
        """A whole row, with a note or a tag before or after it, or with a word for one cell."""
        if self.width == 1:
            return False
        packed = re.sub(f"{_NO_CELL}+", _NO_CELL, masked.strip())
        is_like_row = packed[:1].isdigit() or self.fillers.intersection(packed)
        if is_like_row and len(packed) == self.width and " " not in packed:
            return True
        for piece in re.finditer(rf"[^{_NO_CELL}:<>()\[\]]+", masked):
            text = piece[0].strip("\t ,;") if "" not in self.fillers else piece[0]
            is_set_off = masked[: piece.start()][-1:] in ("", ":", "]", ">")
            if not is_set_off and re.fullmatch(_IN_A_TITLE, text):
                continue
            runs = [list(run) for is_cell, run in groupby(self.split(text), self._has) if is_cell]
            if any(self._is_whole(run, not piece.start()) for run in runs):
                return True
        return False

    def _has(self, cell: str) -> bool:
        """Could the grid have this cell? It has one way to write water or a blank."""
        is_other_filler = self.notation.may_be_empty(cell) and cell not in self.fillers
        return self.notation.is_cell(cell) and not (is_other_filler and self.fillers)

    def _is_whole(self, cells: list[str], starts_line: bool) -> bool:
        filled = [cell for cell in cells if cell.strip()]
        if all(map(str.isalpha, filled)):  # as are the islands in `faded`
            return False
        if " " in self.fillers:  # such a row may stop short
            return starts_line and len(filled) > 1 and len(cells) > len(filled)
        has_filler = any(cell in self.fillers or not cell.isdigit() for cell in cells)
        return self.width <= len(cells) <= self.width + (_NOTE_MARKS if has_filler else 0)


def _split_at_slashes(line: Line) -> list[Line]:
    if line.text.count("/") > MAX_LINES:
        raise line.error(f"the input has more than the limit of {MAX_LINES:,} rows")
    rows = []
    offset = 0
    for text in line.text.removesuffix("/").split("/"):
        rows.append(Line(line.number, text, offset))
        offset += len(text) + 1
    return rows
