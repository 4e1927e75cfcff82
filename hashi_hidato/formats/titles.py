"""Finds each puzzle's title among the lines that its reader skips."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from hashi_hidato.formats import janko, matrices
from hashi_hidato.formats.grid_lines import (
    DATE,
    NAMED_TITLE,
    Notation,
    before_solution,
    has_word,
    is_aside,
    is_comment,
    is_result_heading,
    is_title,
    sizes_in,
    split_tokens,
)
from hashi_hidato.formats.text import Line, Part, as_prose, as_typed
from hashi_hidato.formats.tokens import SEPARATORS

LONGEST = 200  # letters; a longer title is cut short
_MOST_LINES = 40  # that are searched on each side of a puzzle
_TRIMMINGS = SEPARATORS + "=*~_-"
_MARKS = r"(?i)\A(?:[#%]+(?![0-9])|//+)?[\s=*~_-]*(?:(?:title|name)\s*(?:[:=;\t]|,(?! )))?"
_CREDIT = r"(?i)(?:by|author|copyright)\b|©"
# An address, a path, a game ID, a saved game's record, a section's name, a fence, a UPC verdict.
_NO_PROSE = (
    r"(?i).*://|\S*[a-z]\S*(?::\S+|[/\\]\S*[./\\\d]\S*)\Z"
    r"|\w+ *:\d+:|\[\w+\]\Z|```|!/|(?:true|false)\Z"
)
# Where the other lines are data, only a comment or a key gives a title.
_KEYS = {
    janko.FORM: r"(?i)\A\s*title\s+(.+)",
    matrices.FORM: r"""(?i)\b(?:title|name)["']?\s*[:=]\s*(?:"([^"\\]+)"|'([^'\\]+)')""",
}


def with_titles(
    parts: list[Part], lines: Sequence[Line], written: Sequence[str], notation: Notation
) -> list[Part]:
    """Titles stand above their puzzles, unless the first has none there but one below."""
    lines = before_solution(lines)
    numbers = [line.number for line in lines]
    spans = [[bisect_left(numbers, n) for n in _span(part, notation)] for part in parts]
    gaps = [
        _as_written(lines[end + 1 : start], written)
        for (_, end), (start, _) in pairwise([[0, -1], *spans, [len(lines), 0]])
    ]
    if parts and parts[0].form in _KEYS:
        names = [
            _keyed(part, gap, written, notation) for part, gap in zip(parts, gaps, strict=False)
        ]
    else:
        names = [_nearest(reversed(gap), notation) for gap in gaps[:-1]]
        if parts and not names[0]:
            below = [_nearest(_without_comments(gap), notation) for gap in gaps[1:]]
            hangs = len(gaps[1]) > 1 and gaps[1][0].text.strip() and not gaps[1][-1].text.strip()
            names = below if below[-1] or (below[0] and hangs) else names
    return [part._replace(name=name) for part, name in zip(parts, names, strict=True)]


def _as_written(lines: Sequence[Line], written: Sequence[str]) -> list[Line]:
    """A line that was emptied, as a link's is, stays so."""
    return [Line(number, written[number - 1] if text else "") for number, text, _ in lines]


def _span(part: Part, notation: Notation) -> tuple[int, int]:
    """The numbers of a puzzle's first and last lines."""

    def rows(lines: Iterable[Line]) -> Iterator[Line]:
        return (line for line in lines if not _is_skipped(line, notation))

    lines = before_solution(part.lines) or [Line(0, "")]
    from_top = rows(lines)
    first = lines[0] if part.form else next(from_top, lines[0])
    if not part.form and sizes_in(first.text):  # a title may follow the header
        first = next(from_top, first)
    return first.number, max(first.number, next(rows(reversed(lines)), first).number)


def _is_skipped(line: Line, notation: Notation) -> bool:
    return not line.text.strip(SEPARATORS) or is_aside(line.text, notation.symbols)


def _without_comments(lines: Sequence[Line]) -> Iterator[Line]:
    return (line for line in lines if not is_comment(line.text))


def _nearest(outwards: Iterable[Line], notation: Notation) -> str | None:
    """The top line of the nearest paragraph that has a title. A comment is the second choice,
    and a credit the third; but a line that calls itself the title is the first.
    """
    found = []
    for _, line in zip(range(_MOST_LINES), outwards, strict=False):
        if title := _title(line.text, notation):
            is_credit = bool(re.match(_CREDIT, title))
            is_unnamed = not re.match(NAMED_TITLE, line.text)
            found.append((is_unnamed, is_credit, is_comment(line.text), line.number, title))
        elif not line.text.strip(SEPARATORS) and not all(each[1] for each in found):
            break
    return min(found)[-1] if found else None


def _keyed(
    part: Part, above: Sequence[Line], written: Sequence[str], notation: Notation
) -> str | None:
    own = _as_written(part.lines[:_MOST_LINES], written) if part.form == janko.FORM else []
    for line in [*above[-_MOST_LINES:], *own]:
        if match := re.search(_KEYS[part.form or ""], line.text[: 4 * LONGEST]):
            return _tidied(match[match.lastindex or 0])
    return _nearest((line for line in reversed(above) if is_comment(line.text)), notation)


def _title(text: str, notation: Notation) -> str | None:
    text = as_prose(text[: 4 * LONGEST]).strip().strip(SEPARATORS)
    if text[:1] == text[-1:] == '"' and '"' not in text[1:-1].replace('""', ""):  # a CSV cell
        text = text[1:-1].replace('""', '"')
    if named := re.match(NAMED_TITLE, text):
        return _tidied(text[named.end() :].lstrip(SEPARATORS))
    words = re.sub(_MARKS, "", text).strip(_TRIMMINGS).removesuffix(":")
    return _tidied(words) if _is_prose(as_typed(text), as_typed(words), notation) else None


def _is_prose(line: str, words: str, notation: Notation) -> bool:
    """`words` are what the line has besides its marks."""
    if re.fullmatch(DATE, words):
        return True
    if not (is_comment(line) or (is_title(line) and has_word(line, notation.symbols))):
        return False
    is_row = not words.strip(notation.symbols + SEPARATORS) or all(
        map(notation.is_cell, split_tokens(words))
    )
    is_other = is_row or is_result_heading(line) or re.match(_NO_PROSE, words)
    return not is_other and any(map(str.isalnum, words))


def _tidied(words: str) -> str | None:
    title = " ".join(as_prose(words).split())
    return f"{title[: LONGEST - 1]}…" if len(title) > LONGEST else title or None
