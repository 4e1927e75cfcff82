"""What the answers to both puzzles share: JSON, and what a program prints besides a grid."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise

from hashi_hidato.formats import matrices, tables
from hashi_hidato.formats.grid_lines import NO_VALUE, has_word, is_result_heading, split_tokens
from hashi_hidato.formats.text import (
    Line,
    characters,
    check_size,
    decode,
    joined,
    numbered_lines,
    quoted,
)
from hashi_hidato.formats.tokens import Row, common_width, is_number
from puzzle_model.base import Puzzle, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import bounded_int

# A whole line, or its first sentence, that says that there is no solution; perhaps after a label.
_NO_SOLUTION = (
    r"(?im)^(?:[^\n:.]{0,80}[:,] )?[\W_]{0,9}(?:(?:so|thus|hence|therefore) )?"
    r"(?:(?:there (?:is|are|exists?)|(?:(?:the|this) )?"
    r"(?:puzzle|board|grid|hashi|hidato|it|this) (?:has|is)|s) )?"
    r"(?:no (?:valid |possible )?solutions?|un(?:solvable|sat(?:isfiable)?)|not solvable|"
    r"(?:(?:the|this) \w+ )?cannot be solved)(?: (?:was )?found| exists?| is possible)?"
    r"(?: (?:for|to) (?:this|the) \w+)?(?:[*_`\"' }]{0,9}(?:$|[.!;])"
    r"|[:,]? (?:because|since)\b|(?::|, as| --?| \()\s?\w+ \w)"
    r'|"status": ?"unsolvable"'
)
_NO_VERDICT = (
    r"(?im)^(?:.{0,200}Traceback \(most recent|Exception in thread|Segmentation fault)"
    r"|\b(?:gave up|giv(?:e|ing) up|timed out|time ?out|out of time|time limit)\b"
    r"|\b(?:limit|max\w* \w+) (?:was )?(?:reached|exceeded)|\bthere is a solution"
    r"|\b(?:could not|cannot) (?:open|read|parse)|\bnot implemented|\bit is solvable[.!]"
)
_SPARE_SIZE, _SPARE_LINES = 2**20, 20_000  # beyond what the cells themselves may take
_MARKUP = r"\x1b\[[0-9;]{0,20}m|</?[A-Za-z_]{1,30}>|`{3}\w{0,20}|`|\\(?:boxed|text)\{"
_BLOCK = r"(?s)`{3}\w{0,20}(.{1,100000}?)`{3}"
# A prompt may hold the first tag, and a limit on the output may cut off the last.
_THINKING = r"(?is)<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", r"(?is)\A.*</think(?:ing)?>"
_MOST_BLOCKS = 20
_PROMPT = r".{0,200}[^\W\d]{2}.{0,40}?[:?>] ?"


class NoGrid(Exception):
    """The text has nothing that is meant as a grid."""


class SecondGrid(PuzzleError):
    """The text has two answers."""

    def __init__(self, line: int, what: str = "a second, different grid starts here") -> None:
        super().__init__(f"{what}; give one answer in a file", line)


def read_output(
    puzzle: Puzzle, data: str | bytes, read: Callable[[list[Line]], Written]
) -> Written | None:
    """What `read` finds in a player's file or a program's output; None for "No solution."."""
    check_size(data)
    skipped, final = _final(_unwrapped(data if isinstance(data, str) else characters(data)))
    marked_up = _unwrapped(final)
    # In a picture a long dash takes one column, and not the two that it stands for in a puzzle.
    text = decode(re.sub(_MARKUP, "", marked_up).replace("\u2014", "-"))
    area = puzzle.rows * puzzle.cols
    if len(text) > _SPARE_SIZE + 100 * area or text.count("\n") > _SPARE_LINES + 10 * area:
        raise PuzzleError("this is past the limit on the size of an answer to this puzzle")
    lines = _one_result([Line(skipped + n, each) for n, each, _ in numbered_lines(text)])
    blank = puzzle.blank_answer().values
    read_fenced = partial(_or_from_blocks, read, re.findall(_BLOCK, marked_up), blank)
    last = first_filled(lines[::-1])
    if not last:
        return read_fenced(lines)
    has_failed = re.search(_NO_VERDICT, text)
    claims = [] if has_failed else list(re.finditer(_NO_SOLUTION, text))
    claimed_at = skipped + text.count("\n", 0, claims[-1].end()) + 1 if claims else 0
    below = [line for line in lines if line.number > claimed_at]
    try:
        written = read_fenced(lines)
    except NoGrid:
        pass
    except PuzzleError:
        if not has_failed and (not claims or _has_rows(below)):
            raise
    else:
        if written != (blank, []):
            if claims and not _holds(read, below, written):
                raise SecondGrid(claimed_at, "this denies the grid above it")
            return written
        if not (has_failed or claims):  # a program may print the puzzle before it fails
            return written
    if claims:
        return None
    raise last.error(f"no grid was found; the last line is {quoted(last.text.strip(), 120)}")


def _has_rows(lines: list[Line]) -> bool:
    """Such as those of a grid that takes back a claim of no solution."""
    rows = (line for line in lines if re.search("[1-9]", line.text) and not has_word(line.text, ""))
    return len(list(islice(rows, 2))) == 2


def _holds(read: Callable[[list[Line]], Written], lines: list[Line], written: Written) -> bool:
    with suppress(NoGrid, PuzzleError):
        return read(lines) == written
    return _has_rows(lines)


def _final(text: str) -> tuple[int, str]:
    """What counts of a language model's output, and how many lines stand above that."""
    for pattern in _THINKING:
        text = re.sub(pattern, lambda thought: "\n" * thought[0].count("\n"), text)
    start = end = opened = None
    for tag in re.finditer("(?i)<(/?)answer>", text):
        if not tag[1]:
            opened = tag.end()
        elif opened:
            start, end, opened = opened, tag.start(), None
    if start is None:
        return 0, text
    skipped = text.count("\n", 0, start)
    if not text[start:end].strip():
        raise PuzzleError("the last <answer> is empty", skipped + 1)
    return skipped, text[start:end]


def _or_from_blocks(
    read: Callable[[list[Line]], Written], blocks: list[str], blank: list[int], lines: list[Line]
) -> Written:
    """If the text around a fenced answer spoils it, the fence tells where the answer ends."""
    found: list[Written] = []
    for block in blocks[:_MOST_BLOCKS]:
        with suppress(NoGrid, PuzzleError):
            written = read(numbered_lines(decode(_unwrapped(block))))
            if written != (blank, []) and written not in found:
                found.append(written)
    try:
        whole = read(lines)
    except (NoGrid, PuzzleError) as error:
        if len(found) != 1 or isinstance(error, SecondGrid):
            raise
        return found[0]
    return found[0] if len(found) == 1 and whole[1] else whole


def _unwrapped(text: str) -> str:
    """A line of JSON may have the answer under `answer`."""
    with suppress(ValueError, RecursionError, TypeError, KeyError, AttributeError):
        record = json.loads(text)
        if not {"bridges", "grid"}.intersection(record) and record.get("status") != "unsolvable":
            answer = record["answer"]
            return (
                answer
                if isinstance(answer, str)
                else json.dumps("no answer" if answer is None else answer)
            )
    return text


def _one_result(lines: list[Line]) -> list[Line]:
    """Without the `==> name <==` above it."""
    headings = [line for line in lines if is_result_heading(line.text)]
    if len(headings) > 1:
        raise headings[1].error("a second result starts here; give one answer in a file")
    is_headed = headings and headings[0] is first_filled(lines)
    return lines[lines.index(headings[0]) + 1 :] if is_headed else lines


def without_borders(
    puzzle: Puzzle, lines: list[Line], write: Callable[[list[str]], str]
) -> list[Line]:
    """With each table as plain rows, which `write` makes of their cells, less any labels."""
    plain: dict[int, Line | None] = {}
    for table in tables.bordered(lines)[:_MOST_BLOCKS]:
        with suppress(PuzzleError):
            rows = [Row(row, row.text.split(",")) for row in tables.rows_of(table)]
            spare = len(rows) - puzzle.rows, common_width(rows) - puzzle.cols
            if spare in ((0, 0), (1, 0), (1, 1)) and (spare[0] == 0 or _is_heading(rows[0].cells)):
                plain |= dict.fromkeys(line.number for line in table)
                for line, cells in rows[spare[0] :]:
                    text = write([cell.strip() for cell in cells[spare[1] :]])
                    plain[line.number] = Line(line.number, text)
    return [kept for line in lines if (kept := plain.get(line.number, line))]


def _is_heading(cells: Sequence[str]) -> bool:
    """Names, or numbers that count the columns. Any other row is one too many."""
    numbers = [bounded_int(cell) for cell in map(str.strip, cells) if is_number(cell)]
    counts = numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))
    return not numbers or (counts and len(numbers) >= len(cells) - 1)


def without_prompt(line: Line) -> Line:
    """Piped input is not echoed, so a program's first row follows its prompt on the same line."""
    match = re.match(_PROMPT, line.text) if re.search("[:?>]", line.text[:250]) else None
    if not match or not line.text[match.end() :].strip():
        return line
    return Line(line.number, line.text[match.end() :], match.end())


def the_one(readings: list[tuple[Line, Written]], blank: list[int]) -> Written:
    """Of the grids in one output, each with its first line, the one that is not the bare puzzle."""
    filled = [(line, written) for line, written in readings if written != (blank, [])]
    for line, written in filled[1:]:
        if written != filled[0][1]:
            raise SecondGrid(line.number)
    return (filled or readings)[0][1]


def first_filled(lines: list[Line]) -> Line | None:
    return next((line for line in lines if line.text.strip()), None)


def json_rows(lines: list[Line], key: str) -> list[tuple[Line, list[list[object]]]]:
    """Each list of lists of numbers, wherever it stands. In a JSON object, only that of `key`."""
    text, first = joined(lines), first_filled(lines)
    if first and re.match(r'\s*(?:\{\s*"|\[\s*\]\s*$)', text):
        try:
            record = json.loads(text)
        except json.JSONDecodeError as error:
            is_second = error.msg == "Extra data"
            cause = "give one answer at a time" if is_second else f"this is not JSON: {error.msg}"
            raise lines[error.lineno - 1].error(cause, error.colno - 1) from None
        except (ValueError, RecursionError):
            raise first.error("this JSON has too long a number or is nested too deeply") from None
        rows = record.get(key) if record else []
        if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
            raise first.error(f'this JSON holds no answer: it has no list of lists under "{key}"')
        return [(first, rows)]
    found = []
    for matrix in matrices.anywhere(lines):
        table: list[list[object]] = [
            [_item(cell) for cell in split_tokens(row.text)] for row in matrix
        ]
        found += [(line, table) for line in matrix[:1]]
    return found


def _item(cell: str) -> object:
    return bounded_int(cell) if is_number(cell) else None if cell.lower() in NO_VALUE else cell


def json_number(line: Line, item: object, bound: int, meaning: str) -> int:
    """An item that must be a whole number from 0 to `bound` - 1."""
    if type(item) is not int or not 0 <= item < bound:
        shown = quoted(str(item)) if isinstance(item, int | float | str) else "an item"
        raise PuzzleError(f"{shown} is not {meaning} from 0 to {bound - 1:,}", line.number)
    return item
