#!/usr/bin/env python3
"""Solve, check, explain and generate Hidato puzzles."""

from __future__ import annotations

import sys

from hashi_hidato.cli.start import hidato as main

if __name__ == "__main__":  # before the API, which the command need not import
    sys.exit(main())

from typing import TYPE_CHECKING

from hashi_hidato.api import Api, GenerateOptions, Input, documented
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.options.common import Encodings, checked
from hashi_hidato.options.hidato import HidatoMaking, HidatoReading
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.hidato.puzzle import Hidato, Numbering

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from hashi_hidato.formula.hidato import HidatoFormula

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


class _Puzzle(Hidato):
    def _repr_svg_(self) -> str:
        return HIDATO.svg(self)

    def answer(self, values: list[int]) -> Numbering:  # type: ignore[override]
        return _Answer(self, values)


class _Answer(Numbering):
    def _repr_svg_(self) -> str:
        return HIDATO.svg(self.puzzle, self.values)


class _Generating(HidatoMaking, GenerateOptions, total=False):
    pass


_API: Api[Hidato, Numbering] = Api(HIDATO, _Puzzle, _Answer, {0: "--", None: "**"})
solve, solutions, count, is_unique = _API.solve, _API.solutions, _API.count, _API.is_unique
check, hint, explain, convert = _API.check, _API.hint, _API.explain, _API.convert
make_unique, minimise = _API.make_unique, _API.minimise


@documented(HidatoReading)
def read(text: Input, **options: Unpack[HidatoReading]) -> Hidato:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    return _API.read(text, options)


@documented(HidatoReading)
def read_all(text: Input, **options: Unpack[HidatoReading]) -> list[Hidato]:
    """Every puzzle in `text`."""
    return _API.read_all(text, options)


@documented(Encodings)
def encode(puzzle: Hidato | Input, **options: Unpack[Encodings]) -> HidatoFormula:
    """The puzzle's clauses, as a `sat.Formula` to which rules of one's own can be added."""
    from hashi_hidato.formula.hidato import HidatoFormula

    return _API.encode(puzzle, HidatoFormula, options)


@documented(_Generating)
def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    shape: Hidato | Input | None = None,
    **options: Unpack[_Generating],
) -> Hidato:
    """A new puzzle with exactly one solution. `shape` is a puzzle or a mask with the holes."""
    return _API.generate(rows, cols, shape, checked(_Generating, options))
