"""Weighing two readings of one text. A guess leaves a `doubt` on the puzzle that it gives."""

from collections.abc import Callable
from typing import Any, TypeVar

from puzzle_model.base import Puzzle
from puzzle_model.errors import PuzzleError

P = TypeVar("P", bound=Puzzle)


def attempt(read: Callable[..., P], *arguments: Any) -> P | None:
    try:
        return read(*arguments)
    except PuzzleError:
        return None


def is_plausible(reading: Puzzle | None) -> bool:
    return reading is not None and reading.is_plausible()


def doubting(puzzle: P, rival: Puzzle | None, doubt: str) -> P:
    """A rival that has no solution either is no reason for doubt."""
    if not puzzle.doubt and rival != puzzle and is_plausible(rival):
        puzzle.doubt = doubt
    return puzzle
