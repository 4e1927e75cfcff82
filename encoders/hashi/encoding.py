"""Hashi behind the common protocol."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from encoders.base import Encoding
from encoders.hashi.clauses import Clauses
from encoders.hashi.variables import Variables
from puzzle_model.base import Answer, Cell, Move
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Bridges, Hashi
from sat.sink import Sink

if TYPE_CHECKING:
    from encoders.wording import Wording


class HashiEncoding(Encoding[Hashi]):
    domains: Domains
    has_sums = True

    def __init__(self, puzzle: Hashi, domains: Domains) -> None:
        self.puzzle = puzzle
        self.rules = puzzle.rules
        self.domains = domains
        self.variables = Variables(domains)
        self.size = domains.variable_count
        lazy = []
        if self.rules.connected:
            lazy.append("all islands connect")
        if self.rules.no_loops:
            lazy.append("bridges form no loop")
        self.lazy_rule = ", and ".join(lazy)

    def words(self, literal: int) -> str:
        meaning = self.variables.meaning(abs(literal) - 1)
        denial = meaning.replace("at least one", "no").replace("at least", "fewer than")
        return meaning if literal > 0 else denial

    def move(self, variable: int) -> Move:
        return self.variables.move(variable)

    def wording(self) -> Wording:
        from encoders.hashi.wording import HashiWording

        return HashiWording(self, self.domains)

    def write_rules(self, sink: Sink) -> None:
        clauses = Clauses(self.variables)
        clauses.write(sink, self.rules.connected)
        if self.cardinality:
            from encoders.hashi.sums import islands_get_their_number

            islands_get_their_number(sink, self.puzzle.board, self.variables, self.cardinality)
        else:
            clauses.islands_get_their_number(sink)

    def has_at_most_one(self, in_full: bool) -> bool:
        return in_full and bool(self.lazy_rule)  # an island's parents

    def write_in_full(self, sink: Sink) -> None:
        self.write(sink)
        if self.lazy_rule:
            from encoders.hashi.forest import write_forest

            write_forest(sink, self.puzzle.board, self.variables, self.rules)

    def cuts(self, model: bytes) -> list[list[int]]:
        if not self.lazy_rule:
            return []
        from encoders.hashi.cuts import Cuts

        cuts = Cuts(self.puzzle.board, self.variables)
        return cuts.against(self.variables.counts(model), self.rules.connected, self.rules.no_loops)

    def write_clue(self, sink: Sink, cell: Cell, clue: int, selector: int) -> None:
        Clauses(self.variables).island_has(sink, self.puzzle.island_at(cell), clue, -selector)

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.variables.excluding(moves)

    def literals(self, answer: Answer[Hashi]) -> list[int]:
        return self.variables.literals(answer.values)

    def decode(self, model: bytes) -> Bridges:
        return self.puzzle.answer(self.variables.counts(model))
