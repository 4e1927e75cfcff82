"""Hashi behind the common protocol. What an easy puzzle does not need is imported late."""

from collections.abc import Callable, Sequence

from encoders.base import LARGE_FORMULA, Advice, Encoding, run_in_slices
from encoders.hashi import causes
from encoders.hashi.bounds import Bounds
from encoders.hashi.clauses import Clauses
from encoders.hashi.cuts import Cuts
from encoders.hashi.mender import Mender
from puzzles.base import Answer, Fault, Move
from puzzles.hashi.puzzle import Bridges, Hashi
from puzzles.hashi.rules import UNNUMBERED
from puzzles.limits import MAX_VARIABLES
from sat.sink import Sink


class HashiEncoding(Encoding):
    def __init__(self, puzzle: Hashi, given: Sequence[Move] = (), *, plain: bool = False) -> None:
        self.puzzle = puzzle
        bounds = Bounds(puzzle.layout, puzzle.rules.max_bridges)
        if not plain:
            self.cause = self._settle(bounds, given) or self._odd_total()
        self.clauses = Clauses(bounds, puzzle.rules.connected)
        self.size = self.clauses.variable_count
        self.fits = self.size <= MAX_VARIABLES
        self.is_loose = self.size > LARGE_FORMULA
        self._cuts: Cuts | None = None
        self._mender: Mender | None = None
        self._mended = False
        self._proved: bytes | None = None

    def _settle(self, bounds: Bounds, given: Sequence[Move]) -> Fault | None:
        """Fix what is forced, so that it needs no variables."""
        if given and not all(bounds.narrow(*move) for move in given):
            return Fault("The moves contradict each other or the clues.")
        if (island := bounds.tighten()) >= 0:
            return causes.unserved(bounds, island)
        if self.puzzle.rules.connected and not (
            bounds.forbid_sealed_pairs() and bounds.tighten() < 0
        ):
            return Fault("The clues cannot be met without cutting two islands off from the rest.")
        return None

    def _odd_total(self) -> Fault | None:
        clues = self.puzzle.grid.translate(None, b"\0")
        if UNNUMBERED in clues or sum(clues) % 2 == 0:
            return None
        return Fault(
            f"The clues add up to {sum(clues)}, which is odd, but every bridge has two ends."
        )

    def write(self, sink: Sink) -> None:
        self.clauses.write(sink)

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
        return Bridges(self.puzzle, self.clauses.counts(model))

    def phases(self, answer: Answer) -> list[int]:
        return self.clauses.literals(answer.values)

    def refutation(self) -> Fault | None:
        return self.cause or self._precheck(b"", lambda: None)

    def assist(self, proved: bytes | None, work: int, pulse: Callable[[], None]) -> Advice:
        proved = proved or b""
        is_news = proved != self._proved
        self._proved = proved
        if not self._mended:
            if self._mender is None or is_news:
                self._mender = Mender(self._bounds(proved))
            self._mended = run_in_slices(self._mender.run, work, pulse)
            if self._mended:
                return Advice(guess=Bridges(self.puzzle, self._mender.counts()))
        return Advice(self._precheck(proved, pulse) if is_news else None)

    def _precheck(self, proved: bytes, pulse: Callable[[], None]) -> Fault | None:
        from encoders.hashi.prechecks import refutation

        bounds = self._bounds(proved)
        if (island := bounds.tighten()) >= 0:
            return causes.unserved(bounds, island)
        return refutation(bounds, self.puzzle.rules.connected, pulse)

    def _bounds(self, proved: bytes) -> Bounds:
        bounds = Bounds(self.puzzle.layout, self.puzzle.rules.max_bridges)
        self.clauses.pass_on(proved, bounds)
        return bounds
