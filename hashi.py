#!/usr/bin/env python3
# How it works. The grid is reduced to flat integer arrays of islands, links (pairs of islands that
# see each other) and crossings (pairs of links). Counting first narrows each link's range of
# bridges. What stays open gets one Boolean variable for each "at least k bridges", and clauses
# keep those in order, forbid crossings, and make every island's sum right by ruling out each way to
# fall one short or go one over. The clauses go to our own conflict-driven clause-learning SAT
# solver (sat/): two watched literals over a flat clause arena, first-UIP learning, an activity
# heap, saved phases and restarts. Its model is decoded to bridge counts, checked against the rules
# by separate code, and drawn.
#
# We chose SAT over plain backtracking because a learnt clause stops the search from making the same
# local mistake again and again. Clause learning is bad at counting, though: one mistyped clue can
# stall it. So on a huge board, or when the search runs long, it takes turns with a local search
# along alternating paths, which finds solutions, and with parity and maximum-flow arguments, which
# refute boards. Connectivity, which the assignment does not ask for, is added lazily: one clause
# for each group that a model leaves cut off. The program uses only the standard library.
"""Solve, check, explain and generate Hashi (Bridges) puzzles."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from encoders.hashi.kind import HASHI
from puzzles.errors import GaveUp, PuzzleError
from puzzles.hashi.puzzle import Bridges, Hashi
from puzzles.hashi.reading import read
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


def solve(puzzle: Hashi | str, *, timeout: float | None = None) -> Bridges | None:
    """One solution, or None if there is none."""
    return next(solutions(puzzle, timeout=timeout), None)


def solutions(puzzle: Hashi | str, *, timeout: float | None = None) -> Iterator[Bridges]:
    """Every solution, lazily. The time limit runs from this call."""
    return cast("Iterator[Bridges]", api.solutions(HASHI, puzzle, timeout))


def is_unique(puzzle: Hashi | str, *, timeout: float | None = None) -> bool:
    """Whether there is exactly one solution."""
    return api.is_unique(HASHI, puzzle, timeout)


def check(puzzle: Hashi | str, answer: Bridges | str, *, timeout: float | None = None) -> Judgement:
    """The `status` of an answer (right, unfinished or wrong), and its `faults`."""
    return api.check(HASHI, puzzle, answer, timeout)


def hint(
    puzzle: Hashi | str, progress: Bridges | str | None = None, *, timeout: float | None = None
) -> Step | None:
    """The easiest next step, or None if nothing more is forced. A mistake raises PuzzleError."""
    return api.hint(HASHI, puzzle, progress, timeout)


def explain(puzzle: Hashi | str, *, timeout: float | None = None) -> Explanation:
    """The `status` (unique, multiple or unsolvable), and what goes with it."""
    return api.explain(HASHI, puzzle, timeout)


def convert(puzzle: Hashi | str, format: str = "text") -> str:
    """The puzzle as text, svg, tatham or puzzlink."""
    return api.convert(HASHI, puzzle, format)


def generate(
    rows: int,
    cols: int,
    *,
    difficulty: str | None = None,
    seed: int | None = None,
    rules: str | None = None,
    max_bridges: int | None = None,
    connected: bool | None = None,
    no_loops: bool | None = None,
    timeout: float | None = None,
) -> Hashi:
    """A new puzzle with exactly one solution."""
    setter = HASHI.setter(
        rows, cols, rules=rules, max_bridges=max_bridges, connected=connected, no_loops=no_loops
    )
    return cast("Hashi", api.generate(HASHI, setter, difficulty, seed, timeout))


def _main() -> int:
    from workbench.cli import main

    return main(HASHI)


if __name__ == "__main__":
    sys.exit(_main())
