"""The one search behind every task: the engine first, and accelerators if it stalls.

Turns are measured in the engine's units of work, never in seconds, so that the same input gives
the same answer on any machine and either back end.
"""

from collections.abc import Callable, Iterator, Sequence

from encoders.base import Encoding
from hashi_hidato.catalog import PuzzleType
from hashi_hidato.local_search.base import LocalSearch
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.trace import Tracer
from puzzle_model.base import Answer, Domains, Fault, Move, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SATISFIABLE, SLICE, TRUE, UNSATISFIABLE
from sat.enumeration import Enumerator
from sat.solver import signed_literals

METHODS = ("auto", "sat")
ENGINE, FORCED, PRE_CHECK, LOCAL_SEARCH = "engine", "forced values", "pre-check", "local search"

FIRST_TURN = 300_000  # work; published puzzles are done long before, so they never pay for help
WORK_PER_VARIABLE = 200  # to write a formula, or to solve an easy one
WORK_PER_SLOT = 400  # of local search, which solves most boards sooner than a pre-check refutes one
HUGE = 20_000  # variables; local search goes before such a formula is written
LOCAL_SHARE = 3  # a stalled engine seldom recovers, so local search gets turns this much longer
WORK_WITHOUT_ENGINE = 500_000_000  # then a board whose formula does not fit is refused
CUTS_AT_ONCE = 4  # each is mended by a small change; many at once would scramble the model
WINDOW = 6  # cells across; where a second solution is sought close to the first
TOO_LARGE = f"the formula would have more than {MAX_VARIABLES:,} variables, which is past the limit"


class OutOfWork(GaveUp):
    """A search with a budget has spent it."""


class Search:
    """Finds the solutions in which the `given` moves hold."""

    engine: Enumerator | None = None
    latest: Answer | None = None
    tell: Callable[[str], None] | None = None  # takes the lines of a trace
    core: Sequence[int] = ()  # after `find_assuming` gave None: literals that cannot all be true
    work = cut_rounds = 0
    _written_exclusions = _windows_tried = _local_searches = 0
    _guess: Answer | None = None  # where the engine should look first
    _local_search: LocalSearch | None = None
    _local_domains: Domains | None = None  # from which it started
    _proved = b""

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
        self.puzzle_type, self.puzzle, self.clock, self.given = puzzle_type, puzzle, clock, given
        self.is_plain = is_plain = method == "sat"
        self.domains = domains = puzzle.domains(given)
        self.cause = None if is_plain else domains.clash or puzzle_type.fix_forced(puzzle, domains)
        encoding = puzzle_type.encode(puzzle, domains)
        self.encoding: Encoding = encoding if is_plain or self.cause else encoding.easiest()
        self.exclusions: list[Sequence[Move]] = []
        self.deciders: list[str] = []  # what gave each verdict

    def exclude(self, moves: Sequence[Move], *, supersedes: bool = False) -> None:
        """From now on, find only solutions in which these moves do not all hold.

        It `supersedes` the earlier exclusions if its moves are among those of each.
        """
        if supersedes:
            self.exclusions, self._written_exclusions = [], 0
        self.exclusions.append(moves)
        if not self.encoding.can_exclude(moves):
            self.encoding = self.puzzle_type.encode(self.puzzle, self.domains)
            self.engine, self._written_exclusions, self._guess = None, 0, self.latest

    def start_from(self, guess: Answer) -> None:
        """Look near these values first."""
        self._guess = self.latest = guess

    def find(self, budget: float = float("inf")) -> Answer | None:
        """A checked solution, or None if it is proved that there is none."""
        self.clock.poll()
        decider, solution = self._decide(self.work + budget)
        self.deciders.append(decider)
        if solution:
            self.latest = self._checked(solution)
            if decider != ENGINE:
                self._guess = solution
        return solution

    def find_without(self, move: Move, work: int) -> Answer | None:
        """As `find`, by the engine alone, for a solution in which this move does not hold."""
        if self.encoding.size > MAX_VARIABLES:
            self.work += work
            raise OutOfWork
        engine = self.prepared_engine()
        for literal in set(self.encoding.excluding([move])) - {-TRUE}:
            if solution := self.find_assuming([literal], work):
                return solution
            engine.clause([-literal])
        return None

    def find_assuming(self, literals: list[int], work: float) -> Answer | None:
        """As `find`, by the engine alone, for a solution in which these literals are true."""
        engine = self.prepared_engine()
        engine.assume(literals)
        is_settled, solution = self._run_engine(work)
        self.core = engine.core() if is_settled and not solution else []
        engine.assume([])
        if not is_settled:
            raise OutOfWork
        return solution and self._checked(solution)

    def sample(self, work: int) -> Answer | None:
        """A solution from a fresh local search, if one comes within this much work."""
        self._local_search = None
        return self._run_local_search(self.domains, work)

    def solutions(self) -> Iterator[Answer]:
        """Once the engine has a model, it walks through the others with no blocking clause."""
        while solution := self.find():
            yield solution
            if self.engine and self.deciders[-1] == ENGINE:
                while (solution := self.next_from_engine(self.engine)) is not None:
                    yield solution
                return
            self.exclude(solution.facts())

    def next_from_engine(self, engine: Enumerator) -> Answer | None:
        engine.leave_model()
        solution = self._run_engine(float("inf"))[1]
        return solution and self._checked(solution)

    def why_not(self) -> Fault | None:
        """The cause in the puzzle's words, where one is known, after the first `find` gave None."""
        if self.is_plain:
            return self.domains.clash
        return self.puzzle_type.refute(self.puzzle, self.domains, self.cause, self.clock.poll)

    def stats(self) -> dict[str, object]:
        first, *later = dict.fromkeys(self.deciders) or ["nothing"]
        deciders = {"decided by": first, **({"then by": " and ".join(later)} if later else {})}
        counters = self.engine.counters() if self.engine else {"conflicts": 0}
        return {**deciders, **counters, "cut rounds": self.cut_rounds}

    def _checked(self, solution: Answer) -> Answer:
        if faults := solution.faults():
            raise RuntimeError(f"a solution failed its check: {faults[0].text}")
        return solution

    def _decide(self, stop: float) -> tuple[str, Answer | None]:
        """What came to a verdict, and its solution."""
        size = self.encoding.size
        if self.cause:
            return PRE_CHECK, None
        if not size:
            only = self.encoding.decode(b"")
            return FORCED, only if not self.domains.clash and self._is_wanted(only) else None
        fits = size <= MAX_VARIABLES
        if self.is_plain and not fits:
            raise PuzzleError(TOO_LARGE)
        started, turn = self.work, max(FIRST_TURN, WORK_PER_VARIABLE * size * fits)
        engine_waits = size > HUGE and not (self.engine or self.is_plain)
        while (allowed := min(turn, (stop - self.work) / (1 + engine_waits))) > 1:
            if fits and not engine_waits:
                is_settled, solution = self._run_engine(allowed)
                if is_settled:
                    return ENGINE, solution
            elif not fits and self.work - started > WORK_WITHOUT_ENGINE:
                if self.latest:
                    raise GaveUp(f"gave up: local search found no other solution, and {TOO_LARGE}")
                raise PuzzleError(f"local search found nothing, and {TOO_LARGE}")
            if not self.is_plain:
                solution = self._accelerate(allowed * (1 if engine_waits else LOCAL_SHARE))
                if solution or self.cause:
                    return LOCAL_SEARCH if solution else PRE_CHECK, solution
            engine_waits, turn = False, turn + turn // 2
        raise OutOfWork("gave up: the work allowed ran out")

    # The engine

    def _run_engine(self, work: float) -> tuple[bool, Answer | None]:
        """Whether the engine came to a verdict, and its solution."""
        engine, encoding = self.prepared_engine(), self.encoding
        stop = self.work + work
        fewest_cuts, best_model = TRUE, b""
        while self.work < stop:
            before = engine.work
            status = engine.next_model(SLICE) if engine.models else engine.search(SLICE)
            self.work += engine.work - before
            if status == UNSATISFIABLE:
                if engine.observer:
                    engine.observer("refuted", [], 0)
                return True, None
            if status == SATISFIABLE:
                model = engine.snapshot(engine.decision_level)
                answer = encoding.decode(model)
                if not encoding.is_lazy or not (cuts := encoding.cuts(answer)):
                    return True, answer
                self.cut_rounds += 1
                for cut in sorted(cuts, key=len)[:CUTS_AT_ONCE]:
                    self._add(engine, "cut", cut)
                if len(cuts) <= fewest_cuts + 2:
                    fewest_cuts, best_model = len(cuts), model
                else:  # go back, or the models would wander instead of improving
                    engine.set_phases(signed_literals(best_model))
            self.clock.poll()
        return False, None

    def prepared_engine(self) -> Enumerator:
        if self.engine is None:
            self.engine = Enumerator()
            self.engine.poll = self.clock.poll
            self.encoding.write(self.engine)
            if self.tell:
                Tracer(self.engine, self.encoding, self.tell)
        while self._written_exclusions < len(self.exclusions):
            moves = self.exclusions[self._written_exclusions]
            self._add(self.engine, "exclude", self.encoding.excluding(moves))
            self._written_exclusions += 1
        if self._guess:
            self.engine.set_phases(self.encoding.literals(self._guess))
            self._guess = None
        return self.engine

    def _add(self, engine: Enumerator, step: str, clause: list[int]) -> None:
        if engine.observer:
            engine.observer(step, [literal for literal in clause if literal != -TRUE], 0)
        engine.clause(clause)

    # The accelerators

    def _accelerate(self, work: float) -> Answer | None:
        """A solution from local search, if any. A pre-check may set `cause` instead."""
        self.work += int(work)
        if self.latest and (solution := self._near(self.latest, work / 2)):
            return solution
        domains = self._local_domains or self.domains
        if self.engine:
            self.engine.return_to_root()
            if self.engine.refuted:
                return None
            if (proved := self.engine.snapshot(0)) != self._proved:
                self._proved, domains = proved, self.encoding.decode_domains(proved)
        if domains is not self._local_domains:
            self._local_domains, self._local_search = domains, None
            slots = len(self.puzzle.blank_answer().values)
            short_run = min(work, max(FIRST_TURN, WORK_PER_SLOT * slots))
            if solution := self._run_local_search(domains, short_run):
                return solution
            self.cause = self.puzzle_type.refute(self.puzzle, domains, None, self.clock.poll)
        if self.cause or (self.encoding.is_lazy and self.cut_rounds):
            return None  # the engine has models, and local search knows no lazy rule
        return self._run_local_search(domains, work)

    def _run_local_search(self, domains: Domains, work: float) -> Answer | None:
        for _ in range(0, int(work), SLICE):
            self.clock.poll()
            if self._local_search is None:
                self._local_searches += 1
                seed = str(self._local_searches)
                self._local_search = self.puzzle_type.local_search.start(domains, seed)
            if self._local_search.run(SLICE):
                guess, self._local_search = self.puzzle.answer(self._local_search.values()), None
                if self._is_wanted(guess):
                    return guess
                if not self.latest and not self.cut_rounds:
                    self._guess = guess
                break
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
            for moves in self.exclusions:
                local.exclude(moves)
            if solution := not local.cause and local._run_engine(SLICE)[1]:
                return solution
            work -= SLICE + WORK_PER_VARIABLE * len(facts)
        return None
