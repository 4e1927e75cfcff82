"""The one search behind every task: the engine, taking turns with its accelerators.

Turns are measured in the engine's units of work, never in seconds, so that the same input gives
the same answer on any machine and either back end.
"""

from collections.abc import Callable, Iterator, Sequence

from encoders.base import Encoding
from hashi_hidato.catalog import PuzzleType
from hashi_hidato.local_search.base import LocalSearch
from hashi_hidato.tasks.clock import Clock
from puzzle_model.base import Answer, Domains, Fault, Move, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SATISFIABLE, SLICE, UNSATISFIABLE
from sat.engine import Engine

METHODS = ("auto", "sat")
FIRST_TURN = 300_000  # work; published puzzles are done long before, so they never pay for help
WORK_PER_VARIABLE = 200  # to write a formula, or to solve an easy one
WORK_PER_SLOT = 400  # of local search, which solves most boards sooner than a pre-check refutes one
LOOSE_SHARE = 3  # on a loose board, local search goes first and gets turns this much longer
WORK_WITHOUT_ENGINE = 500_000_000  # then a board whose formula does not fit is refused
WINDOW = 6  # cells across; where a second solution is sought close to the first
TOO_LARGE = f"the formula would have more than {MAX_VARIABLES:,} variables, which is past the limit"


class OutOfWork(GaveUp):
    """A search with a budget has spent it."""


class Search:
    """Finds the solutions in which the `given` moves hold."""

    def __init__(
        self,
        puzzle_type: PuzzleType,
        puzzle: Puzzle,
        clock: Clock,
        given: Sequence[Move] = (),
        *,
        method: str = "auto",
    ) -> None:
        if method not in METHODS:
            raise PuzzleError(f"the method is one of {', '.join(METHODS)}")
        self.is_plain = method == "sat"
        self.tell: Callable[[str], None] | None = None  # takes the lines of a trace
        self.puzzle_type, self.puzzle = puzzle_type, puzzle
        self.clock, self.given = clock, given
        self.domains = puzzle.domains(given)
        self.cause = None
        if not self.is_plain:
            self.cause = self.domains.clash or puzzle_type.fix_forced(puzzle, self.domains)
        self.engine: Engine | None = None
        self.encoding: Encoding  # made with the engine
        self.exclusions: list[Sequence[Move]] = []
        self.latest: Answer | None = None
        self.decided_by = "pre-check"
        self.work = self.cut_rounds = 0
        self._written_exclusions = self._windows_tried = 0
        self._guess: Answer | None = None  # where the engine should look first
        self._local_search: LocalSearch | None = None
        self._local_domains: Domains | None = None  # from which it started
        self._proved = b""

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
        size = self.domains.variable_count
        fits = size <= MAX_VARIABLES
        turn = max(FIRST_TURN, WORK_PER_VARIABLE * size * fits)
        solution = None
        is_loose = not self.is_plain and self.puzzle_type.local_search.goes_first(self.domains)
        if self.engine is None and is_loose and not self.cause:
            solution = self._accelerate(min(turn, budget / 2))
        while not solution and not self.cause:
            self.clock.poll()
            allowed = min(turn, started + budget - self.work)
            if allowed <= 0:
                raise OutOfWork("gave up: the work allowed ran out")
            if fits:
                settled, solution = self._run_engine(allowed)
                if settled:
                    break
            elif self.work - started > WORK_WITHOUT_ENGINE:
                if self.latest:
                    raise GaveUp(f"gave up: local search found no other solution, and {TOO_LARGE}")
                raise PuzzleError(f"local search found nothing, and {TOO_LARGE}")
            solution = self._accelerate(allowed * (LOOSE_SHARE if is_loose else 1))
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
        return self.puzzle_type.refute(self.puzzle, self.domains, self.cause, self.clock.poll)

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
            self.clock.poll()
        return False, None

    def _prepared_engine(self) -> Engine:
        if self.engine is None:
            self.encoding = self.puzzle_type.encode(self.puzzle, self.domains)
            self.engine = Engine()
            self.engine.poll = self.clock.poll
            self.encoding.write(self.engine)
        for moves in self.exclusions[self._written_exclusions :]:
            self.engine.clause(self.encoding.excluding(moves))
        self._written_exclusions = len(self.exclusions)
        if self._guess:
            self.engine.return_to_root()
            for literal in self.encoding.literals(self._guess):
                self.engine.set_phase(literal)
            self._guess = None
        return self.engine

    def _accelerate(self, work: float) -> Answer | None:
        self.work += int(work)
        if self.is_plain:
            return None
        if self.latest and (solution := self._near(self.latest, work)):
            self.decided_by = "local search"
            return solution
        domains = self._local_domains or self.domains
        if self.engine:
            self.engine.return_to_root()
            if self.engine.refuted:
                return None
            if (proved := self.engine.snapshot(0)) != self._proved:
                self._proved, domains = proved, self.encoding.decode_domains(proved)
        guess = None
        if domains is not self._local_domains:
            self._local_domains = domains
            self._local_search = self.puzzle_type.local_search.start(domains)
            slots = len(self.puzzle.blank_answer().values)
            guess = self._run_local_search(min(work, max(FIRST_TURN, WORK_PER_SLOT * slots)))
            if not (guess and self._is_wanted(guess)):
                self.cause = self.puzzle_type.refute(self.puzzle, domains, None, self.clock.poll)
        if self.cause:
            self.decided_by = "pre-check"
        elif (guess := guess or self._run_local_search(work)) and self._is_wanted(guess):
            self.decided_by = "local search"
            return guess
        elif guess and not self.latest:
            self._guess = guess
        return None

    def _run_local_search(self, work: float) -> Answer | None:
        for _ in range(0, int(work) if self._local_search else 0, SLICE):
            self.clock.poll()
            if self._local_search and self._local_search.run(SLICE):
                finished, self._local_search = self._local_search, None
                return self.puzzle.answer(finished.values())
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
            local = Search(self.puzzle_type, puzzle, self.clock, [*self.given, *outside])
            local.exclusions = self.exclusions
            _, solution = local._run_engine(SLICE)
            if solution:
                return solution
            work -= SLICE + WORK_PER_VARIABLE * len(facts)
        return None

    def stats(self) -> dict[str, object]:
        counters = self.engine.counters() if self.engine else {}
        return {"decided by": self.decided_by, **counters, "cut rounds": self.cut_rounds}
