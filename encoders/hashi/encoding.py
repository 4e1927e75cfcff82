"""Hashi behind the common protocol. What an easy puzzle does not need is imported late."""

from collections.abc import Callable, Sequence

from encoders.base import Advice, Encoding, run_in_slices
from encoders.hashi.clauses import Clauses
from encoders.hashi.cuts import Cuts
from encoders.hashi.mender import Mender
from puzzles.base import Answer, Fault, Move
from puzzles.hashi.puzzle import Bridges, Hashi
from puzzles.hashi.rules import UNNUMBERED
from sat.constants import FAILS, HOLDS
from sat.sink import Sink

MAX_VARIABLES = 3_000_000


class HashiEncoding(Encoding):
    def __init__(self, puzzle: Hashi, given: Sequence[Move] = ()) -> None:
        self.puzzle = puzzle
        self.given = given
        self.clauses = Clauses(puzzle.layout, puzzle.rules)
        self.size = self.clauses.variable_count
        self.fits = self.size <= MAX_VARIABLES
        self._cuts: Cuts | None = None
        self._mender: Mender | None = None
        self._mended = False
        self._proved: bytes | None = None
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

    def phases(self, answer: Answer) -> list[int]:
        return self.clauses.literals(answer.values)

    def refutation(self) -> Fault | None:
        from encoders.hashi.prechecks import refutation

        return refutation(self.puzzle, *self._bounds(b""), lambda: None, self.cause)

    def assist(self, proved: bytes | None, work: int, pulse: Callable[[], None]) -> Advice:
        proved = proved or b""
        is_news = proved != self._proved
        self._proved = proved
        if self._mender is None or (is_news and not self._mended):
            self._mender = Mender(self.puzzle.layout, *self._bounds(proved))
        if not self._mended:
            self._mended = run_in_slices(self._mender.run, work, pulse)
            if self._mended:
                return Advice(guess=Bridges(self.puzzle, self._mender.counts()))
        if not is_news:
            return Advice()
        from encoders.hashi.prechecks import refutation

        return Advice(refutation(self.puzzle, *self._bounds(proved), pulse))

    def _bounds(self, proved: bytes) -> tuple[list[int], list[int]]:
        """The fewest and the most bridges that each link may have."""
        low = self.clauses.counts(proved, HOLDS)
        ruled_out = self.clauses.counts(proved, FAILS)
        high = [self.clauses.capacity(link) - count for link, count in enumerate(ruled_out)]
        for link, least, most in self.given:
            low[link], high[link] = max(low[link], least), min(high[link], most)
        return low, high
