"""Hashi behind the common protocol."""

from collections.abc import Iterator, Sequence
from itertools import product

from encoders.base import Encoding
from encoders.hashi.clauses import Clauses
from encoders.hashi.cuts import Cuts
from encoders.hashi.forest import write_forest
from encoders.hashi.variables import Variables
from puzzle_model.base import Answer, Cell, Move
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Bridges, Hashi
from sat.sink import Sink


class HashiEncoding(Encoding):
    def __init__(self, puzzle: Hashi, domains: Domains) -> None:
        self.puzzle = puzzle
        self.rules = puzzle.rules
        self.domains = domains
        self.variables = Variables(domains)
        self.size = domains.variable_count
        self.is_lazy = self.rules.connected or self.rules.no_loops

    def words(self, literal: int) -> str:
        meaning = self.variables.meaning(abs(literal) - 1)
        denial = meaning.replace("at least one", "no").replace("at least", "fewer than")
        return meaning if literal > 0 else denial

    def write_rules(self, sink: Sink) -> None:
        Clauses(self.variables).write(sink, self.rules.connected)

    def write_in_full(self, sink: Sink) -> None:
        self.write(sink)
        if self.is_lazy:
            write_forest(sink, self.puzzle.board, self.variables, self.rules)

    def cuts(self, answer: Answer) -> list[list[int]]:
        cuts = Cuts(self.puzzle.board, self.variables)
        return cuts.against(answer.values, self.rules.connected, self.rules.no_loops)

    def clue_clauses(self, cell: Cell, clue: int) -> Iterator[list[int]]:
        """However clue − 1 is shared out among the links, one has more; of clue + 1, one fewer."""
        links, most = self.puzzle.links_at(cell), self.rules.max_bridges
        too_few = min(clue - 1, most * len(links))
        for shares in product(range(most + 1), repeat=len(links)):
            if sum(shares) == too_few:
                yield self.excluding([(k, 0, n) for k, n in zip(links, shares, strict=True)])
            elif sum(shares) == clue + 1:
                yield self.excluding([(k, n, most) for k, n in zip(links, shares, strict=True)])

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.variables.excluding(moves)

    def literals(self, answer: Answer) -> list[int]:
        return self.variables.literals(answer.values)

    def decode(self, model: bytes) -> Bridges:
        return Bridges(self.puzzle, self.variables.counts(model))

    def decode_domains(self, proved: bytes) -> Domains:
        return self.variables.narrowed(proved)
