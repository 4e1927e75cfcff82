#!/usr/bin/env python3
# How it works. The grid is reduced to flat integer arrays of islands, links (pairs of islands that
# see each other) and crossings (pairs of links). Counting first narrows each link's range of
# bridges. What stays open gets one Boolean variable for each "at least k bridges", and clauses
# keep those in order, forbid crossings, and make every island's sum right by ruling out each way to
# fall one short or go one over. The clauses go to our own conflict-driven clause-learning SAT
# solver (sat/): two watched literals over a flat clause arena, first-UIP learning, an activity
# heap, saved and target phases, and restarts. Its model is decoded to bridge counts, checked
# against the rules by separate code, and drawn.
#
# We chose SAT over plain backtracking because a learnt clause stops the search from making the same
# local mistake again and again. Clause learning is bad at counting, though: one mistyped clue can
# stall it. So the engine goes first, and if it stalls it takes turns with a local search along
# alternating paths, which finds solutions, and with parity and maximum-flow arguments, which refute
# boards. Only from about 200 by 200 does local search go first. `--stats` says which one decided,
# and `--method sat` leaves everything to the engine. Connectivity, which the assignment does not
# ask for, is added lazily: a clause for a group that a model leaves cut off. The program uses only
# the standard library.
"""Solve, check, explain and generate Hashi (Bridges) puzzles."""

import sys

from hashi_hidato.cli.start import hashi as main

if __name__ == "__main__":  # before the API, which the command need not import
    sys.exit(main())

from hashi_hidato.api import Api, Input
from hashi_hidato.catalog.hashi import HASHI
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.hashi.puzzle import Bridges, Hashi

__all__ = [
    "GaveUp",
    "PuzzleError",
    "check",
    "convert",
    "count",
    "explain",
    "generate",
    "hint",
    "is_unique",
    "make_unique",
    "minimise",
    "read",
    "read_all",
    "solutions",
    "solve",
]


class _Puzzle(Hashi):
    def _repr_svg_(self) -> str:
        return HASHI.svg(self)

    def answer(self, values: list[int]) -> Bridges:
        return _Answer(self, values)


class _Answer(Bridges):
    def _repr_svg_(self) -> str:
        return HASHI.svg(self.puzzle, self.values)


_API = Api(HASHI, _Puzzle, {None: "0"})
solve, solutions, count, is_unique = _API.solve, _API.solutions, _API.count, _API.is_unique
check, hint, explain, convert = _API.check, _API.hint, _API.explain, _API.convert
make_unique, minimise = _API.make_unique, _API.minimise


def read(
    text: Input,
    *,
    rules: str | None = None,
    max_bridges: int | None = None,
    connected: bool | None = None,
    no_loops: bool | None = None,
    from_: str | None = None,
    split: bool | None = None,
) -> Hashi:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    return _API.read(
        text,
        rules=rules,
        max_bridges=max_bridges,
        connected=connected,
        no_loops=no_loops,
        from_=from_,
        split=split,
    )


def read_all(text: Input, **keywords: object) -> list[Hashi]:
    """Every puzzle in `text`. The keywords are those of `read`."""
    return _API.read_all(text, **keywords)


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    difficulty: str | None = None,
    seed: int | None = None,
    rules: str | None = None,
    max_bridges: int | None = None,
    connected: bool | None = None,
    no_loops: bool | None = None,
    symmetry: str | None = None,
    shape: Hashi | Input | None = None,
    timeout: float | None = None,
) -> Hashi:
    """A new puzzle with exactly one solution. `shape` is a puzzle or a mask with the islands."""
    flags = {"max_bridges": max_bridges, "connected": connected, "no_loops": no_loops}
    return _API.generate(
        difficulty,
        seed,
        timeout,
        shape,
        rows=rows,
        cols=cols,
        rules=rules,
        symmetry=symmetry,
        **flags,
    )
