"""Gives each its turn, and takes the first verdict that is proved or checked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from math import ceil, inf
from typing import TYPE_CHECKING

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.catalog.base import Instance, PuzzleType
from hashi_hidato.pipeline import TOO_LARGE, Pipeline
from hashi_hidato.portfolio.schedule import DETOUR, LOOSE, Problem, Turn, turns
from hashi_hidato.search import Decider, Search
from puzzle_model.base import Answer, Fault, Move, P
from puzzle_model.errors import GaveUp, OutOfWork, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SLICE, TRUE
from sat.methods import DEFAULT, Method

if TYPE_CHECKING:
    from hashi_hidato.portfolio.accelerators import Accelerators

FEW_SOLUTIONS = 100  # if more are wanted, the engine goes from one to the next sooner
FEW_TARGETS = 4  # if an exclusion has more moves, any solution is likely to break one
WORK_WITHOUT_ENGINE = 500_000_000  # then a board whose formula does not fit is refused


class Portfolio(Search[P]):
    """Finds the solutions in which the `given` moves hold."""

    def __init__(
        self,
        puzzle_type: PuzzleType[P],
        puzzle: P,
        budget: Budget,
        given: Sequence[Move] = (),
        method: Method = DEFAULT,
    ) -> None:
        self.puzzle, self.deciders = puzzle, []
        self._type, self._budget, self._given, self._method = puzzle_type, budget, given, method
        self._instance = instance = puzzle_type.instance(puzzle, given)
        self._cause = instance.domains.clash or instance.fix_forced()
        self._encoding = instance.encode() if self._cause else instance.encode().easiest()
        self._exclusions: list[Sequence[Move]] = []
        self._pipeline: Pipeline[P] | None = None  # made at its first turn
        self._halved: Pipeline[P] | None = None  # for `count_on`
        self._latest: Answer[P] | None = None  # solution
        self._guess: Answer[P] | None = None  # where the pipeline should look next

    @property
    def size(self) -> int:
        """The variables of its formula."""
        return self._encoding.size

    def find(self, work: float = inf) -> Answer[P] | None:
        self._budget.poll()
        decider, solution = self._verdict(self._budget.spent + work)
        self.deciders.append(decider)
        if solution and decider is not Decider.ENGINE:
            self._guess = solution
        self._latest = solution or self._latest
        return solution

    def _verdict(self, stop: float) -> tuple[Decider, Answer[P] | None]:
        if self._cause:
            return Decider.PRE_CHECK, None
        if not self.size:
            only = self._encoding.decode(b"")
            return Decider.FORCED, only if self._is_wanted(only) else None
        start = self._budget.spent
        for turn, work in turns(self._problem(), self._budget, stop):
            if turn is Turn.WALK:
                if not self._is_listing() and (solution := self.by_small_moves(work)):
                    return Decider.LOCAL_SEARCH, solution
            elif turn is Turn.ENGINE:
                with suppress(OutOfWork):
                    return Decider.ENGINE, self._engine().find(work)
            elif self.size > MAX_VARIABLES and self._budget.spent - start > WORK_WITHOUT_ENGINE:
                raise self._too_large()
            elif isinstance(found := self._accelerated(work, stop), Fault):
                self._cause = found
                return Decider.PRE_CHECK, None
            elif found:
                return Decider.LOCAL_SEARCH, found
        raise OutOfWork

    def _problem(self) -> Problem:
        looseness = 0 if self._is_listing() else self._instance.looseness(self.size)
        cells = self.puzzle.rows * self.puzzle.cols
        return Problem(self.size, cells, looseness, self._pipeline is not None)

    def _is_listing(self) -> bool:
        return len(self._exclusions) > FEW_SOLUTIONS

    def _too_large(self) -> Exception:
        if self._latest:
            return GaveUp(f"gave up: local search found no other solution, and {TOO_LARGE}")
        return PuzzleError(f"local search found nothing, and {TOO_LARGE}")

    def _is_wanted(self, guess: Answer[P]) -> bool:
        return (
            not any(all(map(guess.satisfies, moves)) for moves in self._exclusions)
            and all(map(guess.satisfies, self._given))
            and not guess.faults()
        )

    # The engine.

    def _engine(self) -> Pipeline[P]:
        if self._pipeline is None:
            self._pipeline = Pipeline(self._encoding, self._budget, self._method.engine())
            for moves in self._exclusions:
                self._pipeline.exclude(moves)
        if self._guess:
            self._pipeline.start_from(self._guess)
            self._guess = None
        return self._pipeline

    def _need_literals_for(self, moves: Sequence[Move]) -> None:
        """The easiest formula may have none. Then the plain one takes its place."""
        if not self._encoding.can_exclude(moves):
            self._encoding = self._instance.encode()
            self._pipeline, self._guess = None, self._latest

    def find_with(self, move: Move, work: float) -> Answer[P] | None:
        self._need_literals_for([move])
        return None if self._cause else self._engine().find_with(move, work)

    def find_without(self, move: Move, work: float) -> Answer[P] | None:
        self._need_literals_for([move])
        try:
            return None if self._cause else self._engine().find_without(move, work)
        except OutOfWork:  # on a loose puzzle, a proof would have come at once
            if not self._is_loose():
                raise
            work = max(work, self._detour_work())
            if other := self._by_detours([move], work):
                return other
            self._budget.spend(work)
            raise

    def exclude(self, moves: Sequence[Move]) -> None:
        if self._exclusions and set(moves) <= set(self._exclusions[-1]):
            self._exclusions.pop()  # the new one says more
        self._exclusions.append(moves)
        self._need_literals_for(moves)
        if self._pipeline:
            self._pipeline.exclude(moves)

    def start_from(self, guess: Answer[P]) -> None:
        self._guess = self._latest = guess

    def solutions(self) -> Iterator[Answer[P]]:
        while solution := self.find():
            yield solution
            if self.deciders[-1] is Decider.ENGINE:
                yield from self._engine().solutions_after_last()
                return
            self.exclude(solution.facts())

    def count_on(self, last: Answer[P], found: int, limit: int) -> Iterator[int]:
        while self.deciders[-1] is not Decider.ENGINE:
            self.exclude(last.facts())
            if not (following := self.find()):
                return
            last, found = following, found + 1
            yield found
        if self._encoding.mirror_breaking() and not self._given:
            self._halved = Pipeline(self._encoding, self._budget)
            yield from self._halved.count_by_halves(limit)
        else:
            yield from self._engine().count_on(last, found, limit)

    def counters(self) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for pipeline in filter(None, (self._pipeline, self._halved)):
            totals.update(pipeline.counters())
        return totals or {"conflicts": 0, "cut rounds": 0}

    # The accelerators.

    @cached_property
    def _accelerators(self) -> Accelerators[P]:
        from hashi_hidato.portfolio.accelerators import Accelerators

        return Accelerators(self._budget, self._method.seed or 0)

    def by_small_moves(self, work: float = inf) -> Answer[P] | None:
        """A checked solution next door to the latest one. None proves nothing."""
        return next(self.around(self._latest, work), None) if self._latest else None

    def around(self, known: Answer[P], work: float = inf) -> Iterator[Answer[P]]:
        """The checked solutions on a short walk from this one."""
        guesses = self._accelerators.walk(self._instance, known, self._budget.spent + work)
        return filter(self._is_wanted, guesses)

    def find_without_engine(self, work: float) -> Answer[P] | None:
        """As `find`, in one turn of the accelerators."""
        if found := self._cause or self._accelerated(work, inf):
            return None if isinstance(found, Fault) else found
        raise OutOfWork

    def _accelerated(self, work: float, stop: float) -> Answer[P] | Fault | None:
        """One turn, which counts as all of its work."""
        self._budget.spend(work)
        if self._is_listing() and (solution := self.by_small_moves()):
            return solution
        if self._latest and (solution := self._near(self._latest, work / 2)):
            return solution
        if self._exclusions and len(self._exclusions[-1]) <= FEW_TARGETS and self._is_loose():
            return self._by_detours(self._exclusions[-1], work)
        instance = self._instance
        if self._pipeline:
            if (proved := self._pipeline.proved()) is None:
                return None
            instance = instance.narrowed(proved)
        found = self._accelerators.start(instance, self._accepts, work, stop)
        if found or self._has_cut():  # then the engine has models, and only it knows lazy rules
            return found
        return self._accelerators.go_on(self._accepts, work)

    def _has_cut(self) -> bool:
        return self._pipeline is not None and self._pipeline.cut_rounds > 0

    def _accepts(self, guess: Answer[P]) -> bool:
        if self._is_wanted(guess):
            return True
        if not self._latest and not self._has_cut():
            self._guess = guess  # it breaks a lazy rule, perhaps, which the engine can mend
        return False

    def _near(self, known: Answer[P], work: float) -> Answer[P] | None:
        """Another solution that differs from a known one only inside a small window."""
        targets = self._exclusions[-1] if self._exclusions else ()
        tries = ceil(work / (SLICE + WORK_PER_VARIABLE * len(known.facts())))
        for outside in islice(self._accelerators.outside_windows(known, targets), tries):
            given = [*self._given, *outside]
            window = Portfolio(self._type, self.puzzle, self._budget.prepaid(), given)
            for moves in self._exclusions:
                window.exclude(moves)
            with suppress(OutOfWork):
                if not window._cause and (solution := window._engine().find(SLICE)):
                    return solution
        return None

    def _is_loose(self) -> bool:
        return self._instance.looseness(self.size) > LOOSE

    def _by_detours(self, targets: Sequence[Move], work: float) -> Answer[P] | None:
        """Local search cannot avoid a move, but it can keep to another that rules it out."""
        each = self._detour_work()
        moves = [other for target in targets for other in self._instance.alternatives(target)]
        guesses = self._accelerators.detours(moves, self._assuming, int(work / each), each)
        return next(filter(self._is_wanted, guesses), None)

    def _detour_work(self) -> int:
        return DETOUR * self.puzzle.rows * self.puzzle.cols

    def _assuming(self, move: Move) -> Instance[P]:
        return self._type.instance(self.puzzle, [*self._given, move])

    def sample(self, work: int) -> Answer[P] | None:
        """A solution from a fresh local search, if one comes within this much work."""
        guess = self._accelerators.fresh_guess(self._instance, work)
        return guess if guess and self._accepts(guess) else None

    def why_not(self) -> Fault | None:
        self._cause = self._instance.refute(self._cause, self._budget.poll)
        return self._cause

    def is_refuted(self) -> bool:
        """Whether the forced values, or the pre-checks of `why_not`, have ruled everything out."""
        return self._cause is not None

    def is_forced(self, move: Move) -> bool:
        """Whether the forced values alone say that this move holds."""
        encoding = self._encoding
        return encoding.can_exclude([move]) and set(encoding.excluding([move])) == {-TRUE}
