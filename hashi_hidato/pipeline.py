"""From a puzzle to its solutions by SAT alone. This is all that `--method sat` runs.

encoding = HashiEncoding(puzzle, puzzle.domains())
pipeline = Pipeline(encoding, Budget())  # encode: the clauses go into the engine
solution = pipeline.find()               # solve, cut, decode and check
pipeline.exclude(solution.facts())       # block that solution
is_unique = pipeline.find() is None
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf

from encoders.base import Encoding
from hashi_hidato.budget import Budget
from hashi_hidato.search import Decider, Search
from puzzle_model.base import Answer, Fault, Move, P
from puzzle_model.errors import PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SATISFIABLE, SLICE, TRUE, UNKNOWN
from sat.engine import Engine
from sat.enumeration import Enumerator, signed_literals

CUTS_AT_ONCE = 4  # each is mended by a small change; many at once would scramble the model
TOO_LARGE = f"the formula would have more than {MAX_VARIABLES:,} variables, which is past the limit"


def refuse_too_large(encoding: Encoding[P]) -> None:
    if encoding.size > MAX_VARIABLES:
        raise PuzzleError(TOO_LARGE)


class Pipeline(Search[P]):
    def __init__(
        self, encoding: Encoding[P], budget: Budget, engine: Enumerator | None = None
    ) -> None:
        refuse_too_large(encoding)
        self.encoding, self.puzzle, self.budget = encoding, encoding.puzzle, budget
        self.deciders, self.cut_rounds = [], 0
        self.engine = engine or Engine()
        self.engine.poll = budget.poll
        encoding.write(self.engine)
        if encoding.needs_projection():
            self.engine.project(range(1, encoding.size + 1))

    def find(self, work: float = inf) -> Answer[P] | None:
        """A lazy rule, such as "all islands connect", has no clauses at first. If a model breaks
        it, cuts are added: clauses that rule the model out, and that every solution satisfies.
        """
        stop = self.budget.spent + work
        fewest_cuts, best_model = inf, b""
        while (model := self._solve(stop)) and (cuts := self.encoding.cuts(model)):
            self.cut_rounds += 1
            self.engine.rule(self.encoding.lazy_rule)
            shortest = sorted(cuts, key=len)[:CUTS_AT_ONCE]
            for cut in dict.fromkeys(map(tuple, shortest)):  # two pieces ask for the same bridge
                self.engine.clause(list(cut))
            if len(cuts) <= fewest_cuts + 2:
                fewest_cuts, best_model = len(cuts), model
            else:  # go back, or the models would wander instead of improving
                self.engine.set_phases(signed_literals(best_model))
        self.deciders = [Decider.ENGINE]
        return self.encoding.decode(model).checked() if model else None

    def _solve(self, stop: float) -> bytes | None:
        """A model, or None if the clauses have none."""
        engine, status = self.engine, UNKNOWN
        while status == UNKNOWN:
            self.budget.check(stop)
            before = engine.work
            status = engine.next_model(SLICE)
            self.budget.spend(engine.work - before)
        return engine.snapshot(engine.decision_level) if status == SATISFIABLE else None

    def exclude(self, moves: Sequence[Move]) -> None:
        """By a blocking clause."""
        self.engine.rule("another solution must differ from that one")
        self.engine.clause(self.encoding.excluding(moves))

    def start_from(self, guess: Answer[P]) -> None:
        self.engine.set_phases(self.encoding.literals(guess))

    # Questions under assumptions leave the formula as it was.

    def find_assuming(self, literals: list[int], work: float) -> tuple[Answer[P] | None, list[int]]:
        """A solution in which these literals are true; or else a core: some that cannot all be."""
        self.engine.assume(literals)
        try:
            solution = self.find(work)
            return solution, [] if solution else self.engine.core()
        finally:
            self.engine.assume([])

    def find_with(self, move: Move, work: float) -> Answer[P] | None:
        denials = self.encoding.excluding([move])
        if TRUE in denials:
            return None
        return self.find_assuming([-each for each in denials if each != -TRUE], work)[0]

    def find_without(self, move: Move, work: float) -> Answer[P] | None:
        denials = set(self.encoding.excluding([move])) - {-TRUE}
        if TRUE in denials:
            return self.find(work)
        for denial in denials:
            if solution := self.find_assuming([denial], work)[0]:
                return solution
            self.engine.clause([-denial])  # proved, and of use to the next question
        return None

    # The engine walks from each model to the next, so these need no blocking clause.

    def solutions(self) -> Iterator[Answer[P]]:
        while solution := self.find():
            yield solution
            self.engine.leave_model()

    def solutions_after_last(self) -> Iterator[Answer[P]]:
        self.engine.leave_model()
        return self.solutions()

    def count_on(self, last: Answer[P], found: int, limit: int) -> Iterator[int]:
        if self.encoding.lazy_rule:
            return (total for total, _ in enumerate(self.solutions_after_last(), found + 1))
        self.engine.leave_model()
        others = found - self.engine.models
        return (others + models for models in self._count_models(limit - others))

    def count_by_halves(self, limit: int) -> Iterator[int]:
        """From the start, where the solutions come in mirror pairs."""
        for clause in self.encoding.mirror_breaking():
            self.engine.clause(clause)
        return (2 * models for models in self._count_models(limit))

    def _count_models(self, limit: int) -> Iterator[int]:
        """With no lazy rule each model is a solution, so none need be decoded."""
        is_done = False
        while not is_done and self.engine.models < limit:
            self.budget.poll()
            is_done = self.engine.count_models(SLICE, limit)
            yield self.engine.models

    # What the engine knows.

    def proved(self) -> bytes | None:
        """The values that hold in every model, as far as is known. None if there is no model."""
        self.engine.return_to_root()
        return None if self.engine.refuted else self.engine.snapshot(0)

    def why_not(self) -> Fault | None:
        return self.encoding.domains.clash

    def counters(self) -> dict[str, int]:
        return {**self.engine.counters(), "cut rounds": self.cut_rounds}
