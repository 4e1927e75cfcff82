"""The one search behind every task: the engine, taking turns with the methods that assist it.

Turns are measured in the engine's units of work, never in seconds, so that the same input gives
the same answer on any machine and either back end.
"""

from collections.abc import Iterator, Sequence

from encoders.kind import Kind
from puzzles.base import Answer, Fault, Move, Puzzle
from puzzles.errors import GaveUp, PuzzleError
from puzzles.limits import MAX_VARIABLES
from sat.constants import SATISFIABLE, UNSATISFIABLE
from sat.engine import Engine
from sat.solver import SLICE
from workbench.clock import Clock

FIRST_TURN = 300_000  # work; published puzzles are done long before, so they never pay for help
WORK_PER_VARIABLE = 200  # to write a formula, or to solve an easy one
LOOSE_SHARE = 3  # on a loose board, local search goes first and gets turns this much longer
WORK_WITHOUT_ENGINE = 500_000_000  # then a board whose formula does not fit is refused
WINDOW = 6  # cells across; where a second solution is sought close to the first
TOO_LARGE = f"the formula would have more than {MAX_VARIABLES:,} variables, which is past the limit"


class OutOfWork(GaveUp):
    """A search with a budget has spent it."""


class Search:
    """Finds the solutions in which the `given` moves hold."""

    def __init__(
        self, kind: Kind, puzzle: Puzzle, clock: Clock, given: Sequence[Move] = ()
    ) -> None:
        self.kind = kind
        self.puzzle = puzzle
        self.clock = clock
        self.given = given
        self.encoding = kind.encode(puzzle, given)
        self.engine: Engine | None = None
        self.exclusions: list[Sequence[Move]] = []
        self.latest: Answer | None = None
        self.cause = self.encoding.cause
        self.decided_by = "pre-check"
        self.work = 0
        self.cut_rounds = 0
        self._written_exclusions = 0
        self._windows_tried = 0
        self._guess: Answer | None = None  # where the engine should look first

    def exclude(self, moves: Sequence[Move]) -> None:
        """From now on, find only solutions in which these moves do not all hold."""
        self.exclusions.append(moves)

    def solutions(self) -> Iterator[Answer]:
        while solution := self.find():
            yield solution
            self.exclude(solution.facts())

    def find(self, budget: float = float("inf")) -> Answer | None:
        """A checked solution, or None if it is proved that there is none."""
        started = self.work
        turn = max(FIRST_TURN, WORK_PER_VARIABLE * self.encoding.size * self.encoding.fits)
        solution = None
        is_loose = self.encoding.is_loose
        if self.engine is None and is_loose and not self.cause:
            solution = self._assist(min(turn, budget / 2))
        while not solution and not self.cause:
            self.clock.pulse()
            allowed = min(turn, started + budget - self.work)
            if allowed <= 0:
                raise OutOfWork("gave up: the work allowed ran out")
            if self.encoding.fits:
                settled, solution = self._run_engine(allowed)
                if settled:
                    break
            elif self.work - started > WORK_WITHOUT_ENGINE:
                if self.latest:
                    raise GaveUp(f"gave up: local search found no other solution, and {TOO_LARGE}")
                raise PuzzleError(f"local search found nothing, and {TOO_LARGE}")
            solution = self._assist(allowed * (LOOSE_SHARE if is_loose else 1))
            turn += turn // 2
        if solution:
            if faults := solution.faults():
                raise RuntimeError(f"a solution failed its check: {faults[0].text}")
            self.latest = solution
            if self.decided_by != "engine":
                self._guess = solution
        return solution

    def why_not(self) -> Fault | None:
        """The cause in the puzzle's words, where one is known, after the first `find` gave None."""
        return self.encoding.refutation() or self.cause

    def _run_engine(self, work: float) -> tuple[bool, Answer | None]:
        """Whether the engine came to a verdict, and its solution."""
        engine = self._prepared_engine()
        stop = self.work + work
        while self.work < stop:
            before = engine.work
            status = engine.search(SLICE)
            self.work += engine.work - before
            if status == UNSATISFIABLE:
                self.decided_by = "engine"
                return True, None
            if status == SATISFIABLE:
                answer = self.encoding.decode(engine.snapshot(engine.decision_level))
                cuts = self.encoding.cuts(answer)
                if not cuts:
                    self.decided_by = "engine"
                    return True, answer
                self.cut_rounds += 1
                for cut in cuts:
                    engine.clause(cut)
            self.clock.pulse()
        return False, None

    def _prepared_engine(self) -> Engine:
        if self.engine is None:
            self.engine = Engine()
            self.engine.pulse = self.clock.pulse
            self.encoding.write(self.engine)
        for moves in self.exclusions[self._written_exclusions :]:
            self.engine.clause(self.encoding.excluding(moves))
        self._written_exclusions = len(self.exclusions)
        if self._guess:
            self.engine.return_to_root()
            for literal in self.encoding.phases(self._guess):
                self.engine.set_phase(literal)
            self._guess = None
        return self.engine

    def _assist(self, work: float) -> Answer | None:
        self.work += int(work)
        if self.latest and (solution := self._near(self.latest, work)):
            self.decided_by = "local search"
            return solution
        if self.engine:
            self.engine.return_to_root()
            if self.engine.refuted:
                return None
        proved = self.engine.snapshot(0) if self.engine else None
        cause, guess = self.encoding.assist(proved, int(work), self.clock.pulse)
        if cause:
            self.cause, self.decided_by = cause, "pre-check"
        elif guess and self._is_wanted(guess):
            self.decided_by = "local search"
            return guess
        elif guess and not self.latest:
            self._guess = guess
        return None

    def _is_wanted(self, guess: Answer) -> bool:
        return (
            all(map(guess.satisfies, self.given))
            and not any(all(map(guess.satisfies, moves)) for moves in self.exclusions)
            and not guess.faults()
        )

    def _near(self, known: Answer, work: float) -> Answer | None:
        """Another solution that differs from a known one only inside a small window."""
        puzzle = self.puzzle
        if max(puzzle.rows, puzzle.cols) <= WINDOW:
            return None
        facts = known.facts()
        spots = [puzzle.slot_cells(slot)[0] for slot, _, _ in facts]
        targets = self.exclusions[-1] if self.exclusions else ()
        while work > 0 and targets:
            self._windows_tried += 1
            # A large prime stride spreads the windows over what has to change.
            slot, _, _ = targets[self._windows_tried * 7919 % len(targets)]
            row, column = puzzle.slot_cells(slot)[0]
            outside = [
                fact
                for fact, (r, c) in zip(facts, spots, strict=True)
                if abs(r - row) > WINDOW // 2 or abs(c - column) > WINDOW // 2
            ]
            local = Search(self.kind, puzzle, self.clock, [*self.given, *outside])
            local.exclusions = self.exclusions
            _, solution = local._run_engine(SLICE)
            if solution:
                return solution
            work -= SLICE + WORK_PER_VARIABLE * len(facts)
        return None

    def stats(self) -> dict[str, object]:
        counters = self.engine.counters() if self.engine else {}
        return {"decided by": self.decided_by, **counters, "cut rounds": self.cut_rounds}
