"""Finds matrices as programs write them: `[[3, 0], [0, 1]]`, or MiniZinc's `[| 3, 0 | 0, 1 |]`.

The text is only matched, never evaluated. Each row becomes a line of cells with commas between.
"""

import re
from collections.abc import Sequence
from itertools import islice

from hashi_hidato.formats.grid_lines import COMMENT_MARKS
from hashi_hidato.formats.text import MAX_LINES, MAX_PUZZLES, Line, Part, check_count, joined
from puzzle_model.errors import PuzzleError

FORM = "matrix"
GIVEN = "rows"  # the form of a matrix that a program hands over as a value
MAX_SIZE = 4 * 2**20
_OPEN, _CLOSE, _INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}:]*"
_LIKELY = rf"{_OPEN}\s*[\[({{|]|(?m:^[ \t]*\[[^\[\],\n]*,)"
_ROW = f"{_OPEN}({_INSIDE}){_CLOSE}"
_NESTED = rf"{_OPEN}\s*(?:{_OPEN}{_INSIDE}{_CLOSE}[\s,]*)+{_CLOSE}"
_MINIZINC = r"\[\|[^\[\]]*\|\s*\]"
_PRINTED_ROWS = r"(?:^[ \t]*\[[^\[\]\n,]*,[^\[\]\n]*\][ \t,]*(?:\n|\Z))+"
_MATRIX = f"(?m)(?P<nested>{_NESTED})|(?P<bars>{_MINIZINC})|{_PRINTED_ROWS}"
_COMMENT = r"(?m)(?:^|(?<=[\[\],]))[ \t]*(?:#(?!['\",\]#])|%|//).*"
_TOO_DEEP = rf"(?:{_OPEN}\s*){{8}}"
# Outside the matrices: the start of a broken one, or a line that may be a row of a plain grid.
_LEFT_OVER = r"(?m)\[\s*[\[|]\s*[0-9_]|^\[[^\[\]\n]+\]|^(?=.*[0-9])[^h-zH-Z=\n]*$"
_LABEL = r"""(\w+)["']?\s*([:=])[\s\w.(\[]*$"""
_PUZZLE_KEYS = "grid|puzzle|board|clue|matrix|cell|problem|map|data|rows|hashi|hidato"
_LONGEST_LABEL = 60
_SAMPLE = 100_000


def parts(lines: Sequence[Line]) -> list[Part]:
    text = joined(lines)
    if not re.search(_LIKELY, text[:_SAMPLE]):
        return []
    if len(text) > MAX_SIZE or sum(map(text.count, "[({|")) > MAX_LINES:
        raise PuzzleError(
            f"matrices are read up to the limit of {MAX_SIZE >> 20} MiB and {MAX_LINES:,} brackets"
        )
    if any(mark in text for mark in COMMENT_MARKS):
        text = re.sub(_COMMENT, "", text)
    if deep := re.search(_TOO_DEEP, text):
        raise lines[text.count("\n", 0, deep.start())].error("these brackets are nested too deeply")
    found = list(islice(re.finditer(_MATRIX, text), 2 * MAX_PUZZLES + 1))
    check_count((len(found) + 1) // 2)  # each may come with its solution
    edges = [0, *(edge for match in found for edge in match.span()), len(text)]
    outside = "\n".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    if not found or re.search(_LEFT_OVER, outside):
        return []
    found = [match for match in found if _is_puzzle(text, match)]
    if any(re.search(_PUZZLE_KEYS, _label(text, match)) for match in found):
        found = [match for match in found if not _is_other_data(text, match)]
    rows = _RowCutter(lines, text)
    return [Part([rows.line(*span) for span in _row_spans(match)], FORM) for match in found]


def anywhere(lines: Sequence[Line]) -> list[list[Line]]:
    """The rows of each matrix in any text."""
    text = joined(lines)
    rows = _RowCutter(lines, text)
    found = re.finditer(_MATRIX, text) if sum(map(text.count, "[({|")) <= MAX_LINES else ()
    return [[rows.line(*span) for span in _row_spans(match)] for match in found]


def _is_puzzle(text: str, matrix: re.Match[str]) -> bool:
    """Its name may say that it is something else: a solution, or in JSON anything at all."""
    if not re.search("[0-9,]", matrix[0]):
        return False
    name = _label(text, matrix)
    is_key = re.match(r"""\w+["']\s*:""", name)
    is_named_so = not is_key or re.search(_PUZZLE_KEYS, name)
    return bool(is_named_so) and not re.search("solution|answer|bridges", name)


def _label(text: str, matrix: re.Match[str]) -> str:
    label = re.search(_LABEL, text[max(0, matrix.start() - _LONGEST_LABEL) : matrix.start()])
    return label[0].lower() if label else ""


def _is_other_data(text: str, matrix: re.Match[str]) -> bool:
    """Beside a puzzle's variable: another one, with no empty cell, such as a list of sizes."""
    name = _label(text, matrix)
    is_full = not re.search(r"[^\d\s,\[\](){}]|\b0", matrix[0])
    return "=" in name and is_full and not re.search(_PUZZLE_KEYS, name)


def _row_spans(matrix: re.Match[str]) -> list[tuple[int, int]]:
    start, end = matrix.span()
    if matrix["bars"]:
        pattern = r"\|([^|]*)(?=\|)"
    else:
        pattern, start = _ROW, start + bool(matrix["nested"])
    return [row.span(1) for row in re.compile(pattern).finditer(matrix.string, start, end)]


class _RowCutter:
    """Makes lines of spans of the text, which must come in order, and knows where they stood."""

    def __init__(self, lines: Sequence[Line], text: str) -> None:
        self.lines, self.text = lines, text
        self.position = self.index = self.line_start = 0

    def line(self, start: int, end: int) -> Line:
        self.index += self.text.count("\n", self.position, start)
        self.line_start = self.text.rfind("\n", self.position, start) + 1 or self.line_start
        self.position = start
        cells = self.text[start:end].rstrip().removesuffix(",")
        cells = cells.replace("'", " ").replace('"', " ").replace("\t", " ")
        if "." in cells and "," not in cells:
            cells = re.sub(r"(?<=[0-9])\.(?!\S)", " ", cells)  # NumPy prints 3.0 as `3.`
        return Line(self.lines[self.index].number, cells, start - self.line_start)
