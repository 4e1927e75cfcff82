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

from __future__ import annotations

import sys

from hashi_hidato.cli.start import hashi as main

if __name__ == "__main__":  # before the API, which the command need not import
    sys.exit(main())

from typing import TYPE_CHECKING

from hashi_hidato.api import Api, GenerateOptions, Input, documented
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.options.common import Encodings, checked
from hashi_hidato.options.hashi import HashiMaking, HashiReading
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.hashi.puzzle import Bridges, Hashi

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from hashi_hidato.formula.hashi import HashiFormula

__all__ = [
    "GaveUp",
    "PuzzleError",
    "check",
    "convert",
    "count",
    "encode",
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

    def answer(self, values: list[int]) -> Bridges:  # type: ignore[override]
        return _Answer(self, values)


class _Answer(Bridges):
    def _repr_svg_(self) -> str:
        return HASHI.svg(self.puzzle, self.values)


class _Generating(HashiMaking, GenerateOptions, total=False):
    pass


_API: Api[Hashi, Bridges] = Api(HASHI, _Puzzle, _Answer, {None: "0"})
solve, solutions, count, is_unique = _API.solve, _API.solutions, _API.count, _API.is_unique
check, hint, explain, convert = _API.check, _API.hint, _API.explain, _API.convert
make_unique, minimise = _API.make_unique, _API.minimise


@documented(HashiReading)
def read(text: Input, **options: Unpack[HashiReading]) -> Hashi:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    return _API.read(text, options)


@documented(HashiReading)
def read_all(text: Input, **options: Unpack[HashiReading]) -> list[Hashi]:
    """Every puzzle in `text`."""
    return _API.read_all(text, options)


@documented(Encodings)
def encode(puzzle: Hashi | Input, **options: Unpack[Encodings]) -> HashiFormula:
    """The puzzle's clauses, as a `sat.Formula` to which rules of one's own can be added."""
    from hashi_hidato.formula.hashi import HashiFormula

    return _API.encode(puzzle, HashiFormula, options)


@documented(_Generating)
def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    shape: Hashi | Input | None = None,
    **options: Unpack[_Generating],
) -> Hashi:
    """A new puzzle with exactly one solution. `shape` is a puzzle or a mask with the islands."""
    return _API.generate(rows, cols, shape, checked(_Generating, options))
