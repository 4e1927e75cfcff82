"""The default method: the SAT pipeline goes first, and takes turns with accelerators if it stalls.

Local search can only find a solution, and a pre-check can only refute. Without either, the
pipeline would still come to every verdict.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import ceil, inf

from hashi_hidato.catalog.base import AnyPuzzleType
from hashi_hidato.pipeline import ENGINE, TOO_LARGE, Pipeline
from hashi_hidato.tasks.clock import Clock
from puzzle_model.base import Answer, Domains, Fault, Move, Puzzle
from puzzle_model.errors import GaveUp, OutOfWork, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SLICE
from sat.methods import AUTO, DEFAULT, Method

FORCED, PRE_CHECK, LOCAL_SEARCH = "forced values", "pre-check", "local search"

FIRST_TURN = 300_000  # work; published puzzles are done long before, so they never pay for help
WORK_PER_VARIABLE = 200  # to write a formula, or to solve an easy one
WORK_PER_SLOT = 400  # of local search, which solves most boards sooner than a pre-check refutes one
HUGE = 20_000  # variables; local search goes before such a formula is written
# An accelerator's turn is the engine's, times the square of the formula's size over EVEN_SIZE.
# A small formula that stalls the engine is mostly one with few solutions or none, which only the
# engine can settle. On a large one it seldom recovers.
EVEN_SIZE, LEAST_SHARE, MOST_SHARE = 6_000, 0.2, 20
PRE_CHECK_WORK = 10_000  # from one of a pre-check's polls to the next
WORK_WITHOUT_ENGINE = 500_000_000  # then a board whose formula does not fit is refused
WINDOW = 6  # cells across; where a second solution is sought close to the first


class Portfolio:
    """Finds the solutions in which the `given` moves hold."""

    def __init__(
        self,
        puzzle_type: AnyPuzzleType,
        puzzle: Puzzle,
        clock: Clock,
        given: Sequence[Move] = (),
        method: Method = DEFAULT,
    ) -> None:
        self.method = method
        self.puzzle_type, self.puzzle, self.clock, self.given = puzzle_type, puzzle, clock, given
        self.domains = puzzle.domains(given)
        self.cause = self.domains.clash or puzzle_type.fix_forced(puzzle, self.domains)
        encoding = puzzle_type.encode(puzzle, self.domains)
        self.encoding = encoding if self.cause else encoding.easiest()
        self.deciders: list[str] = []  # what gave each verdict
        self._exclusions: list[Sequence[Move]] = []
        self._pipeline: Pipeline | None = None  # made at its first turn
        self._other_work = 0  # than that pipeline's
        self._latest: Answer | None = None  # solution
        self._guess: Answer | None = None  # where the pipeline should look next
        self._local_search: Iterator[Answer | None] = iter(())
        self._open_values = -1  # in the domains from which that local search started
        self._seeds, self._windows = count(1 + (method.seed or 0)), count(1)

    @property
    def work(self) -> int:
        return self._other_work + (self._pipeline.work if self._pipeline else 0)

    def pipeline(self) -> Pipeline:
        if self._pipeline is None:
            self._pipeline = Pipeline(self.encoding, self.clock.poll, self.method.engine())
            for moves in self._exclusions:
                self._pipeline.exclude(moves)
        if self._guess:
            self._pipeline.start_from(self._guess)
            self._guess = None
        return self._pipeline

    def exclude(self, moves: Sequence[Move]) -> None:
        """From now on, find only solutions in which these moves do not all hold."""
        if self._exclusions and set(moves) <= set(self._exclusions[-1]):
            self._exclusions.pop()  # the new one says more
        self._exclusions.append(moves)
        if not self.encoding.can_exclude(moves):
            self.encoding = self.puzzle_type.encode(self.puzzle, self.domains)
            self._other_work, self._pipeline, self._guess = self.work, None, self._latest
        elif self._pipeline:
            self._pipeline.exclude(moves)

    def start_from(self, solution: Answer) -> None:
        """Look near this one first."""
        self._guess = self._latest = solution

    def find(self, budget: float = inf) -> Answer | None:
        """A checked solution, or None if it is proved that there is none."""
        self.clock.poll()
        decider, solution = self._take_turns(self.work + budget)
        self.deciders.append(decider)
        if solution and decider != ENGINE:
            self._guess = solution
        self._latest = solution or self._latest
        return solution

    def solutions(self) -> Iterator[Answer]:
        while solution := self.find():
            yield solution
            if self.deciders[-1] == ENGINE:
                self.pipeline().engine.leave_model()
                yield from self.pipeline().solutions()
                return
            self.exclude(solution.facts())

    def sample(self, work: int) -> Answer | None:
        """A solution from a fresh local search, if one comes within this much work."""
        return self._run(_guesses(self.puzzle_type, self.puzzle, self.domains, self._seeds), work)

    def why_not(self) -> Fault | None:
        """After `find` gave None: the cause in the puzzle's words, where one is known."""
        return self.puzzle_type.refute(self.puzzle, self.domains, self.cause, self.clock.poll)

    def counters(self) -> dict[str, int]:
        return self._pipeline.counters() if self._pipeline else {"conflicts": 0, "cut rounds": 0}

    def _take_turns(self, stop: float) -> tuple[str, Answer | None]:
        """What came to a verdict, and its solution."""
        size = self.encoding.size
        if self.cause:
            return PRE_CHECK, None
        if not size:
            only = self.encoding.decode(b"")
            return FORCED, only if self._is_wanted(only) else None
        fits = size <= MAX_VARIABLES
        started, turn = self.work, max(FIRST_TURN, WORK_PER_VARIABLE * size * fits)
        share = min(MOST_SHARE, max(LEAST_SHARE, (size / EVEN_SIZE) ** 2))
        engine_waits = size > HUGE and not self._pipeline
        while (allowed := min(turn, (stop - self.work) / (1 + engine_waits))) > 1:
            if fits and not engine_waits:
                with suppress(OutOfWork):
                    return ENGINE, self.pipeline().find(allowed)
            elif not fits and self.work - started > WORK_WITHOUT_ENGINE:
                if self._latest:
                    raise GaveUp(f"gave up: local search found no other solution, and {TOO_LARGE}")
                raise PuzzleError(f"local search found nothing, and {TOO_LARGE}")
            work = allowed if engine_waits else min(allowed * share, stop - self.work)
            solution = self._accelerate(work, stop) if work > 0 else None
            if solution or self.cause:
                return LOCAL_SEARCH if solution else PRE_CHECK, solution
            engine_waits, turn = False, turn + turn // 2
        raise OutOfWork("gave up: the work allowed ran out")

    def _pre_check(self, domains: Domains, stop: float) -> Fault | None:
        def spend(work: int = PRE_CHECK_WORK) -> None:
            self.clock.poll()
            self._other_work += work
            if self.work > stop:
                raise OutOfWork("gave up: the work allowed ran out")

        spend(WORK_PER_SLOT * len(self.puzzle.blank_answer().values))
        return self.puzzle_type.refute(self.puzzle, domains, None, spend)

    def _accelerate(self, work: float, stop: float) -> Answer | None:
        """A solution from local search, if any. A pre-check may set `cause` instead."""
        self._other_work += int(work)
        if self._latest and (solution := self._near(self._latest, work / 2)):
            return solution
        domains = self.domains
        if self._pipeline:
            engine = self._pipeline.engine
            engine.return_to_root()
            if engine.refuted:
                return None
            domains = self.encoding.decode_domains(engine.snapshot(0))
        if domains.variable_count != self._open_values:  # the engine has proved more
            self._local_search = _guesses(self.puzzle_type, self.puzzle, domains, self._seeds)
            slots = len(self.puzzle.blank_answer().values)
            short_run = min(work, max(FIRST_TURN, WORK_PER_SLOT * slots))
            if solution := self._run(self._local_search, short_run):
                return solution
            self.cause = self._pre_check(domains, stop)
            self._open_values = domains.variable_count
        if self.cause or self._has_cut():
            return None  # the engine has models, and local search knows no lazy rule
        return self._run(self._local_search, work)

    def _has_cut(self) -> bool:
        return self._pipeline is not None and self._pipeline.cut_rounds > 0

    def _run(self, local_search: Iterator[Answer | None], work: float) -> Answer | None:
        for guess in islice(local_search, ceil(work / SLICE)):
            self.clock.poll()
            if guess and self._is_wanted(guess):
                return guess
            if guess:  # it breaks a lazy rule, perhaps, which the engine can mend
                if not self._latest and not self._has_cut():
                    self._guess = guess
                break
        return None

    def _is_wanted(self, guess: Answer) -> bool:
        return (
            all(map(guess.satisfies, self.given))
            and not any(all(map(guess.satisfies, moves)) for moves in self._exclusions)
            and not guess.faults()
        )

    def _near(self, known: Answer, work: float) -> Answer | None:
        """Another solution that differs from a known one only inside a small window."""
        puzzle = self.puzzle
        if max(puzzle.rows, puzzle.cols) <= WINDOW:
            return None
        facts = known.facts()
        spots = [puzzle.slot_cells(slot)[0] for slot, _, _ in facts]
        targets = self._exclusions[-1] if self._exclusions else ()
        while work > 0 and targets:
            # A large prime stride spreads the windows over what has to change.
            slot, _, _ = targets[next(self._windows) * 7919 % len(targets)]
            row, column = puzzle.slot_cells(slot)[0]
            outside = [
                fact
                for fact, (r, c) in zip(facts, spots, strict=True)
                if abs(r - row) > WINDOW // 2 or abs(c - column) > WINDOW // 2
            ]
            window = Portfolio(self.puzzle_type, puzzle, self.clock, [*self.given, *outside])
            for moves in self._exclusions:
                window.exclude(moves)
            with suppress(OutOfWork):
                if not window.cause and (solution := window.pipeline().find(SLICE)):
                    return solution
            work -= SLICE + WORK_PER_VARIABLE * len(facts)
        return None


Search = Pipeline | Portfolio


def search_by(method: Method, puzzle_type: AnyPuzzleType, puzzle: Puzzle, clock: Clock) -> Search:
    if method.name == AUTO:
        return Portfolio(puzzle_type, puzzle, clock, method=method)
    return Pipeline(puzzle_type.encode(puzzle, puzzle.domains()), clock.poll, method.engine())


def _guesses(
    puzzle_type: AnyPuzzleType, puzzle: Puzzle, domains: Domains, seeds: Iterator[int]
) -> Iterator[Answer | None]:
    """One local search after another. Each slice of work gives None, or values worth checking."""
    for seed in seeds:
        search = puzzle_type.local_search(domains, str(seed))
        while not search.run(SLICE):
            yield None
        yield puzzle.answer(search.values())
