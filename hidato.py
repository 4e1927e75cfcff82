#!/usr/bin/env python3
"""Solve, check, explain and generate Hidato puzzles."""

import sys

from hashi_hidato.cli.start import hidato as main

if __name__ == "__main__":  # before the API, which the command need not import
    sys.exit(main())

from hashi_hidato.api import Api, Input
from hashi_hidato.catalog.hidato import HIDATO
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.hidato.puzzle import Hidato, Numbering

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


class _Puzzle(Hidato):
    def _repr_svg_(self) -> str:
        return HIDATO.svg(self)

    def answer(self, values: list[int]) -> Numbering:
        return _Answer(self, values)


class _Answer(Numbering):
    def _repr_svg_(self) -> str:
        return HIDATO.svg(self.puzzle, self.values)


_API = Api(HIDATO, _Puzzle, {0: "--", None: "**"})
solve, solutions, count, is_unique = _API.solve, _API.solutions, _API.count, _API.is_unique
check, hint, explain, convert = _API.check, _API.hint, _API.explain, _API.convert
make_unique, minimise = _API.make_unique, _API.minimise


def read(
    text: Input,
    *,
    moves: str | None = None,
    from_: str | None = None,
    blank: str | None = None,
    hole: str | None = None,
    split: bool | None = None,
) -> Hidato:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    return _API.read(text, moves=moves, from_=from_, split=split, blank=blank, hole=hole)


def read_all(text: Input, **keywords: object) -> list[Hidato]:
    """Every puzzle in `text`. The keywords are those of `read`."""
    return _API.read_all(text, **keywords)


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    difficulty: str | None = None,
    seed: int | None = None,
    moves: str | None = None,
    holes: float | None = None,
    shape: Hidato | Input | None = None,
    links: bool = False,
    symmetry: str | None = None,
    timeout: float | None = None,
) -> Hidato:
    """A new puzzle with exactly one solution. `shape` is a puzzle or a mask with the holes."""
    flags = {"moves": moves, "holes": holes, "links": links, "symmetry": symmetry}
    return _API.generate(difficulty, seed, timeout, shape, rows=rows, cols=cols, **flags)
