"""What the `hashi` and `hidato` modules share."""

from collections.abc import Iterator

from encoders.kind import Kind
from puzzles.base import Answer, Puzzle
from workbench.clock import Clock
from workbench.search import Search


def as_puzzle(kind: Kind, puzzle: Puzzle | str | bytes) -> Puzzle:
    if isinstance(puzzle, str | bytes):
        return kind.read(puzzle)
    if not isinstance(puzzle, Puzzle) or puzzle.title.lower() != kind.command:
        raise TypeError(f"expected text or a puzzle from {kind.command}.read")
    return puzzle


def solutions(kind: Kind, puzzle: Puzzle | str | bytes, timeout: float | None) -> Iterator[Answer]:
    clock = Clock(timeout)
    return Search(kind, as_puzzle(kind, puzzle), clock).solutions()


def is_unique(kind: Kind, puzzle: Puzzle | str | bytes, timeout: float | None) -> bool:
    found = solutions(kind, puzzle, timeout)
    return next(found, None) is not None and next(found, None) is None
