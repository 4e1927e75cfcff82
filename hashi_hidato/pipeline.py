"""From a puzzle to its solutions by SAT alone. This is all that `--method sat` runs.

    encoding = HashiEncoding(puzzle, puzzle.domains())
    pipeline = Pipeline(encoding, poll)     # encode: the clauses go into the engine
    solution = pipeline.find()              # solve, decode, cut and check
    pipeline.exclude(solution.facts())      # block that solution
    is_unique = pipeline.find() is None

Budgets are in the engine's units of work, never in seconds, so that the same input gives the same
solution on any machine and either back end.
"""

from collections.abc import Iterator, Sequence
from math import inf

from encoders.base import Encoding
from puzzle_model.base import Answer, Fault, Move, Poll
from puzzle_model.errors import OutOfWork, PuzzleError
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import SATISFIABLE, SLICE, UNSATISFIABLE
from sat.engine import Engine
from sat.enumeration import Enumerator
from sat.solver import signed_literals

ENGINE = "engine"
CUTS_AT_ONCE = 4  # each is mended by a small change; many at once would scramble the model
TOO_LARGE = f"the formula would have more than {MAX_VARIABLES:,} variables, which is past the limit"


class Pipeline:
    def __init__(self, encoding: Encoding, poll: Poll, engine: Enumerator | None = None) -> None:
        if encoding.size > MAX_VARIABLES:
            raise PuzzleError(TOO_LARGE)
        self.encoding, self.puzzle, self.poll = encoding, encoding.puzzle, poll
        self.work = self.cut_rounds = 0
        self.deciders: list[str] = []  # the engine, once it has come to a verdict
        self.engine = engine or Engine()
        self.engine.poll = poll
        encoding.write(self.engine)

    def find(self, budget: float = inf) -> Answer | None:
        """A checked solution, or None if it is proved that there is none.

        A lazy rule, such as "all islands connect", has no clauses at first. If a model breaks it,
        cuts are added: clauses that rule the model out, and that every solution satisfies.
        """
        stop = self.work + budget
        fewest_cuts, best_model = inf, b""
        while model := self._solve(stop):
            answer = self.encoding.decode(model)
            cuts = self.encoding.cuts(answer)
            if not cuts:
                self.deciders = [ENGINE]
                return answer.checked()
            self.cut_rounds += 1
            self.engine.rule(self.encoding.lazy_rule)
            for cut in sorted(cuts, key=len)[:CUTS_AT_ONCE]:
                self.engine.clause(cut)
            if len(cuts) <= fewest_cuts + 2:
                fewest_cuts, best_model = len(cuts), model
            else:  # go back, or the models would wander instead of improving
                self.engine.set_phases(signed_literals(best_model))
        self.deciders = [ENGINE]
        return None

    def _solve(self, stop: float) -> bytes | None:
        """A model, or None if the clauses have none."""
        engine = self.engine
        while self.work < stop:
            self.poll()
            before = engine.work
            status = engine.next_model(SLICE)
            self.work += engine.work - before
            if status == SATISFIABLE:
                return engine.snapshot(engine.decision_level)
            if status == UNSATISFIABLE:
                return None
        raise OutOfWork("gave up: the work allowed ran out")

    def exclude(self, moves: Sequence[Move]) -> None:
        """A blocking clause: from now on, find only solutions in which these do not all hold."""
        self.engine.rule("another solution must differ from that one")
        self.engine.clause(self.encoding.excluding(moves))

    def solutions(self) -> Iterator[Answer]:
        """The engine walks from each model to the next, so this needs no blocking clause."""
        while solution := self.find():
            yield solution
            self.engine.leave_model()

    def find_assuming(self, literals: list[int], budget: float) -> tuple[Answer | None, list[int]]:
        """A solution in which these literals are true; or else a core: some that cannot all be."""
        self.engine.assume(literals)
        try:
            solution = self.find(budget)
            return solution, [] if solution else self.engine.core()
        finally:
            self.engine.assume([])

    def start_from(self, guess: Answer) -> None:
        """Look near these values first."""
        self.engine.set_phases(self.encoding.literals(guess))

    def why_not(self) -> Fault | None:
        """After `find` gave None: the cause in the puzzle's words, where one is known."""
        return self.encoding.domains.clash

    def counters(self) -> dict[str, int]:
        return {**self.engine.counters(), "cut rounds": self.cut_rounds}
