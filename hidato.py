#!/usr/bin/env python3
"""Solve, check, explain and generate Hidato puzzles."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from encoders.hidato.kind import HIDATO
from puzzles.errors import GaveUp, PuzzleError
from puzzles.hidato.puzzle import Hidato, Numbering
from puzzles.hidato.reading import read
from workbench import api

if TYPE_CHECKING:
    from puzzles.base import Step
    from workbench.checking import Judgement
    from workbench.explaining import Explanation

__all__ = [
    "GaveUp",
    "PuzzleError",
    "check",
    "convert",
    "explain",
    "generate",
    "hint",
    "is_unique",
    "read",
    "solutions",
    "solve",
]


def solve(puzzle: Hidato | str, *, timeout: float | None = None) -> Numbering | None:
    """One solution, or None if there is none."""
    return next(solutions(puzzle, timeout=timeout), None)


def solutions(puzzle: Hidato | str, *, timeout: float | None = None) -> Iterator[Numbering]:
    """Every solution, lazily. The time limit runs from this call."""
    return cast("Iterator[Numbering]", api.solutions(HIDATO, puzzle, timeout))


def is_unique(puzzle: Hidato | str, *, timeout: float | None = None) -> bool:
    """Whether there is exactly one solution."""
    return api.is_unique(HIDATO, puzzle, timeout)


def check(
    puzzle: Hidato | str, answer: Numbering | str, *, timeout: float | None = None
) -> Judgement:
    """The `status` of an answer (right, unfinished or wrong), and its `faults`."""
    return api.check(HIDATO, puzzle, answer, timeout)


def hint(
    puzzle: Hidato | str, progress: Numbering | str | None = None, *, timeout: float | None = None
) -> Step | None:
    """The easiest next step, or None if nothing more is forced. A mistake raises PuzzleError."""
    return api.hint(HIDATO, puzzle, progress, timeout)


def explain(puzzle: Hidato | str, *, timeout: float | None = None) -> Explanation:
    """The `status` (unique, multiple or unsolvable), and what goes with it."""
    return api.explain(HIDATO, puzzle, timeout)


def convert(puzzle: Hidato | str, format: str = "text") -> str:
    """The puzzle as text or svg."""
    return api.convert(HIDATO, puzzle, format)


def generate(
    rows: int,
    cols: int,
    *,
    difficulty: str | None = None,
    seed: int | None = None,
    moves: str | None = None,
    holes: float | None = None,
    shape: str | None = None,
    timeout: float | None = None,
) -> Hidato:
    """A new puzzle with exactly one solution. `shape` is the text of a puzzle with the holes."""
    setter = HIDATO.setter(rows, cols, moves=moves, holes=holes, shape=shape)
    return cast("Hidato", api.generate(HIDATO, setter, difficulty, seed, timeout))


def _main() -> int:
    from workbench.cli import main

    return main(HIDATO)


if __name__ == "__main__":
    sys.exit(_main())
