"""Hidato behind the common protocol."""

from collections.abc import Sequence
from operator import itemgetter

from encoders.base import Encoding
from encoders.hidato.clauses import Clauses
from encoders.hidato.variables import Variables
from puzzle_model.base import Answer, Move
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato, Numbering
from sat.constants import TRUE
from sat.sink import Sink


class HidatoEncoding(Encoding):
    def __init__(self, puzzle: Hidato, domains: Domains) -> None:
        self.puzzle, self.domains = puzzle, domains
        self.variables = Variables(domains)

    def write_rules(self, sink: Sink) -> None:
        Clauses(self.variables).write(sink)

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """∨ ¬at(cell, n)"""
        in_order = sorted(moves, key=itemgetter(1))
        return [-self.variables.at(cell, number) for cell, number, _ in in_order]

    def literals(self, answer: Answer) -> list[int]:
        return [-literal for literal in self.excluding(answer.moves()) if abs(literal) != TRUE]

    def decode(self, model: bytes) -> Numbering:
        return Numbering(self.puzzle, self.variables.numbers(model))
