"""Hidato behind the common protocol."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from encoders.base import Encoding
from encoders.hidato.clauses import Clauses
from encoders.hidato.variables import Variables
from puzzle_model.base import Answer, Cell, Move
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, HOLE
from sat.constants import TRUE
from sat.sink import Sink

if TYPE_CHECKING:
    from encoders.wording import Wording

EDGES_FROM = 30  # cells; below this, the numbered formula is easy and needs no cuts
STEPS_FROM = 1_000  # variables; a smaller formula is solved before more clauses would pay


class HidatoEncoding(Encoding[Hidato]):
    domains: Domains

    def __init__(self, puzzle: Hidato, domains: Domains, is_plain: bool = True) -> None:
        """A plain formula keeps the clauses that others make needless."""
        self.puzzle, self.domains, self.is_plain = puzzle, domains, is_plain
        self.size = domains.variable_count
        self._variables: Variables | None = None  # made late, as they may not fit in memory

    @property
    def variables(self) -> Variables:
        self._variables = self._variables or Variables(self.domains)
        return self._variables

    def easiest(self) -> Encoding[Hidato]:
        size = self.domains.board.size
        if size < EDGES_FROM or not {HOLE, BLANK, 1, size}.issuperset(self.domains.clues):
            return HidatoEncoding(self.puzzle, self.domains, is_plain=False)
        from encoders.hidato.edges import EdgeEncoding

        return EdgeEncoding(self.puzzle, self.domains)

    def mirror_breaking(self) -> list[list[int]]:
        """With no clue, a path can be numbered from either end:  at(a, 1) → ∨ at(b, last), b > a"""
        clues, last = self.domains.clues, self.domains.board.size
        if max(clues) > BLANK or last < 2:
            return []
        cells = [cell for cell, clue in enumerate(clues) if clue == BLANK]
        not_first, not_last = (self.excluding([(c, n, n) for c in cells]) for n in (1, last))
        return [[each, *(-end for end in not_last[k:])] for k, each in enumerate(not_first, 1)]

    def words(self, literal: int) -> str:
        meaning = self.variables.meaning(abs(literal) - 1)
        return meaning if literal > 0 else meaning.replace(" is ", " is not ")

    def move(self, variable: int) -> Move:
        return self.variables.move(variable)

    def wording(self) -> Wording:
        from encoders.hidato.wording import HidatoWording

        return HidatoWording(self.puzzle, self.variables, self.size)

    def write_rules(self, sink: Sink) -> None:
        Clauses(self.variables, self.is_plain).write(sink)
        if not self.is_plain and self.domains.board.two_coloured and self.size > STEPS_FROM:
            from encoders.hidato.steps import Steps

            Steps(self.variables, self.domains).write(sink)

    def write_clue(self, sink: Sink, cell: Cell, clue: int, selector: int) -> None:
        (elsewhere,) = self.excluding([(cell[0] * self.puzzle.cols + cell[1], clue, clue)])
        sink.clause([-selector, -elsewhere])

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.variables.excluding(moves)

    def literals(self, answer: Answer[Hidato]) -> list[int]:
        return [-literal for literal in self.excluding(answer.moves()) if abs(literal) != TRUE]

    def decode(self, model: bytes) -> Numbering:
        return self.puzzle.answer(self.variables.numbers(model))
