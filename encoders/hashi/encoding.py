"""Hashi behind the common protocol. What an easy puzzle does not need is imported late."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from encoders.base import Advice, Encoding
from encoders.hashi.clauses import Clauses
from encoders.hashi.cuts import Cuts
from puzzles.base import Answer, Fault, Move
from puzzles.hashi.puzzle import Bridges, Hashi
from puzzles.hashi.rules import UNNUMBERED
from sat.constants import FAILS, HOLDS
from sat.sink import Sink

if TYPE_CHECKING:
    from encoders.hashi.bounds import Bounds

MAX_VARIABLES = 3_000_000


class HashiEncoding(Encoding):
    def __init__(self, puzzle: Hashi, given: Sequence[Move] = ()) -> None:
        self.puzzle = puzzle
        self.given = given
        self.clauses = Clauses(puzzle.layout, puzzle.rules)
        self.size = self.clauses.variable_count
        self.fits = self.size <= MAX_VARIABLES
        self._cuts: Cuts | None = None
        self._checked: bytes | None = None
        islands = puzzle.grid.replace(b"\0", b"")
        if UNNUMBERED not in islands and sum(islands) % 2:
            self.cause = Fault(
                f"The clues add up to {sum(islands)}, which is odd, but every bridge has two ends."
            )

    def write(self, sink: Sink) -> None:
        self.clauses.write(sink)
        for link, low, high in self.given:
            sink.clause([self.clauses.at_least(link, low)])
            sink.clause([-self.clauses.at_least(link, high + 1)])

    def write_in_full(self, sink: Sink) -> None:
        from encoders.hashi.forest import write_forest

        self.write(sink)
        rules = self.puzzle.rules
        if rules.connected or rules.no_loops:
            write_forest(sink, self.puzzle.layout, self.clauses, rules)

    def cuts(self, answer: Answer) -> list[list[int]]:
        rules = self.puzzle.rules
        if not (rules.connected or rules.no_loops):
            return []
        self._cuts = self._cuts or Cuts(self.puzzle.layout, self.clauses)
        return self._cuts.against(answer.values, rules.connected, rules.no_loops)

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.clauses.excluding(moves)

    def decode(self, model: bytes) -> Bridges:
        return Bridges(self.puzzle, self.clauses.counts(model, HOLDS))

    def refutation(self) -> Fault | None:
        bounds = self._bounds(b"")
        return bounds.tighten() or self.cause or self._precheck(bounds, lambda: None).cause

    def assist(self, proved: bytes | None, work: int, pulse: Callable[[], None]) -> Advice:
        if proved is None or proved == self._checked:
            return Advice()
        self._checked = proved
        return self._precheck(self._bounds(proved), pulse)

    def _bounds(self, proved: bytes) -> Bounds:
        from encoders.hashi.bounds import Bounds

        ruled_out = self.clauses.counts(proved, FAILS)
        high = [self.clauses.capacity(link) - count for link, count in enumerate(ruled_out)]
        return Bounds(self.puzzle.layout, self.clauses.counts(proved, HOLDS), high)

    def _precheck(self, bounds: Bounds, pulse: Callable[[], None]) -> Advice:
        from encoders.hashi.flow import Flow
        from encoders.hashi.prechecks import Parity, connection_fault

        if self.puzzle.rules.connected and (fault := connection_fault(bounds)):
            return Advice(fault)
        pulse()
        if fault := Parity(bounds).fault():
            return Advice(fault)
        flow = Flow(bounds)
        if fault := flow.fault(pulse):
            return Advice(fault)
        phases = [
            self.clauses.at_least(link, k) * (1 if k <= count else -1)
            for link, count in enumerate(flow.rounded_counts())
            for k in range(1, self.clauses.capacity(link) + 1)
        ]
        return Advice(phases=phases)
