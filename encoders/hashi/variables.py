"""The variable at_least(link, k) says that the link has k or more bridges."""

from bisect import bisect_right
from collections.abc import Sequence

from puzzle_model.base import Move
from puzzle_model.hashi.domains import Domains
from puzzle_model.words import counted
from sat.constants import FAILS, HOLDS, TRUE
from sat.support.flat import Flat


class Variables(Flat):
    """The variables of a link are first[link] up to first[link + 1] - 1, one for each count that
    its domain leaves open. The domains must not change afterwards.
    """

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        self.link_count = domains.board.link_count
        self.first = self.ints(self.link_count + 1, 1)
        for link in range(self.link_count):
            self.first[link + 1] = self.first[link] + self.domains.room(link)

    def at_least(self, link: int, count: int) -> int:
        if count <= self.domains.low[link]:
            return TRUE
        variable = self.first[link] + count - self.domains.low[link] - 1
        return variable if variable < self.first[link + 1] else -TRUE

    def has_bridge(self, link: int) -> int:
        return self.at_least(link, 1)

    def in_unary(self, link: int) -> list[int]:
        return [self.at_least(link, k) for k in range(1, self.domains.high[link] + 1)]

    def move(self, variable: int) -> Move:
        link = bisect_right(range(self.link_count), variable, key=self._first_variable) - 1
        count = self.domains.low[link] + 1 + variable - self.first[link]
        return link, count, self.domains.high[link]

    def meaning(self, index: int) -> str:
        link, count, _ = self.move(index + 1)
        return f"at least {counted(count, 'bridge')} {self.domains.board.link_words(link)}"

    def _first_variable(self, link: int) -> int:
        return self.first[link]

    def literals(self, counts: list[int]) -> list[int]:
        """The model that stands for these counts."""
        literals = []
        for link in range(self.link_count):
            for k in range(self.domains.low[link] + 1, self.domains.high[link] + 1):
                literals.append(self.at_least(link, k) * (1 if k <= counts[link] else -1))
        return literals

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        """∨ (¬at_least(link, low) ∨ at_least(link, high + 1))"""
        clause = []
        for link, low, high in moves:
            clause.append(-self.at_least(link, low))
            clause.append(self.at_least(link, high + 1))
        return clause

    def counts(self, model: bytes) -> list[int]:
        low = self.domains.low
        return [low[link] + self._how_many(model, link, HOLDS) for link in range(self.link_count)]

    def narrowed(self, proved: bytes) -> Domains:
        domains = Domains(self.domains.board, self.domains.max_bridges)
        for link in range(self.link_count):
            low = self.domains.low[link] + self._how_many(proved, link, HOLDS)
            domains.narrow(link, low, self.domains.high[link] - self._how_many(proved, link, FAILS))
        return domains

    def _how_many(self, snapshot: bytes, link: int, state: int) -> int:
        count = 0
        for variable in range(self.first[link], min(self.first[link + 1], len(snapshot))):
            count += snapshot[variable] == state
        return count
