"""A picture with bridges holds every clue, so it can stand for its own puzzle."""

import re
from collections.abc import Callable

from hashi_hidato.formats.hashi.tracing import as_ours, is_drawn, trace
from hashi_hidato.formats.text import Line, decode, numbered_lines
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.picture import ACROSS, CLUE_SYMBOLS, DOWN
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, UNNUMBERED
from puzzle_model.limits import HASHI_LIMITS

_BRIDGES = set(ACROSS[1:] + DOWN[1:])
_WATER = f"[^{CLUE_SYMBOLS}]"
_VALUES = {symbol: clue or UNNUMBERED for clue, symbol in enumerate(CLUE_SYMBOLS)}


def without_bridges(data: str | bytes, is_puzzle: Callable[[], bool]) -> str | None:
    """The text with a bare grid in place of its picture; None if it has no picture with bridges.

    A puzzle's file may use the same symbols, so each must be part of a whole bridge, unless the
    text cannot be read as a puzzle.
    """
    try:
        lines = numbered_lines(decode(data))
        drawn = [k for k, line in enumerate(lines) if line.text and is_drawn(line.text)]
        picture = lines[drawn[0] : drawn[-1] + 1] if drawn else []
        rows = _bare_rows(picture, is_puzzle) if _has_bridges(picture) else []
    except PuzzleError:
        return None
    texts = [line.text for line in lines]
    return "\n".join([*texts[: drawn[0]], *rows, *texts[drawn[-1] + 1 :]]) if rows else None


def _has_bridges(picture: list[Line]) -> bool:
    """In a puzzle, a dash is water if there is no other, and an E among dots is a 14."""
    typed = "".join(line.text for line in picture)
    symbols = set(as_ours(typed))
    bridges = symbols & _BRIDGES
    if bridges == {"-"}:
        return " " in symbols or not all(line.text for line in picture)
    return bool(bridges) and not (bridges == {"E"} and "." in typed)


def _bare_rows(picture: list[Line], is_puzzle: Callable[[], bool]) -> list[str]:
    width = max(len(line.text) for line in picture)
    HASHI_LIMITS.check(len(picture), width)
    rows = [re.sub(_WATER, ".", line.text.ljust(width)) for line in picture]
    grid = bytes(_VALUES.get(symbol, 0) for row in rows for symbol in row)
    counts, faults = trace(Hashi(len(rows), width, grid, ASSIGNMENT), picture)
    return rows if any(counts) and not (faults and is_puzzle()) else []
