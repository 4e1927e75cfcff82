"""Finds the pictures in all that a program printed: prompts, the puzzle again, a time."""

import re
from itertools import islice

from hashi_hidato.formats.answer_text import without_prompt
from hashi_hidato.formats.hashi.tracing import ISLAND_SYMBOLS, is_drawn, is_title
from hashi_hidato.formats.text import Line
from puzzle_model.hashi.picture import CLUE_SYMBOLS
from puzzle_model.hashi.puzzle import Hashi

_MOST_PICTURES = 20
_NO_ISLAND = f"[^{CLUE_SYMBOLS}]+"
# Drawn with a picture's symbols, yet none of it: a rule, a bare time, or a shell's prompt.
_RULE_OR_TIME = r"([-=#~+])\1{3,}\s*|\s*[0-9]+\.[0-9]{2,}(e-[0-9]+)?\s*|\$+\s*"


def pictures(puzzle: Hashi, lines: list[Line]) -> list[list[Line]]:
    """Each run of lines that shows just the puzzle's islands."""
    cells = puzzle.grid.decode().translate(ISLAND_SYMBOLS)
    rows = (
        cells[at : at + puzzle.cols].replace(" ", "") for at in range(0, len(cells), puzzle.cols)
    )
    wanted = "".join(f"\n{row}" for row in rows if row)
    lines = [line if is_drawn(line.text) else without_prompt(line) for line in lines]
    shown = {
        index: islands
        for index, line in enumerate(lines)
        if is_drawn(line.text) and (islands := re.sub(_NO_ISLAND, "", line.text))
    }
    indices, text = list(shown), "".join(f"\n{row}" for row in shown.values()) + "\n"
    spans = []
    for match in islice(re.finditer(f"{re.escape(wanted)}(?=\n)", text), _MOST_PICTURES):
        first = text.count("\n", 0, match.start())
        if wanted:
            spans.append((indices[first], indices[first + wanted.count("\n") - 1] + 1))
    if len(spans) != 1:
        return [lines[start:end] for start, end in spans]
    # What is drawn around a lone picture belongs to it, and may be a fault.
    start, end = spans[0]
    while start and _may_belong(lines[start - 1]):
        start -= 1
    while end < len(lines) and _may_belong(lines[end]):
        end += 1
    return [lines[start:end]]


def without_chatter(lines: list[Line]) -> list[Line]:
    """From below the last title at the top to above the first at the bottom."""
    kept = [index for index, line in enumerate(lines) if line.text.strip() and not is_title(line)]
    if not kept:
        return [line for line in lines if not line.text.strip()]
    start, end = kept[0], kept[-1] + 1
    while start and not lines[start - 1].text.strip():
        start -= 1
    while end < len(lines) and not lines[end].text.strip():
        end += 1
    return lines[start:end]


def _may_belong(line: Line) -> bool:
    return is_drawn(line.text) and not re.fullmatch(_RULE_OR_TIME, line.text[:1000])
