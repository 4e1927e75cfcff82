"""Counting solutions: by elimination where the rules are local, and else one model at a time."""

from collections.abc import Callable

from hashi_hidato.tasks.elimination import count_by_elimination
from hashi_hidato.tasks.solve import ENGINE, FIRST_TURN, Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp
from sat.constants import SATISFIABLE, SLICE, TRUE, UNSATISFIABLE
from sat.enumeration import Enumerator

FEW = 100  # solutions, which are found sooner than tables are made
NO_LIMIT = 1 << 62
TOO_WIDE = "gave up: an exact count would not fit in memory"


class Counter:
    """`total` is a lower bound at all times, so it still stands after GaveUp."""

    def __init__(self, search: Search, show: Callable[[Answer, int], None] | None = None) -> None:
        """`show` is given each solution and its number, so that none can be skipped."""
        self.search, self.show = search, show
        self.total = 0
        self.first: list[Answer] = []  # up to two

    def run(self, limit: int = NO_LIMIT) -> bool:
        """Count at least to `limit`. True if there are no more."""
        search = self.search
        is_open_ended = not search.is_plain and limit > 100 * FEW
        for solution in search.solutions():
            self.total += 1
            self.first += [solution] * (self.total <= 2)
            if self.show:
                self.show(solution, self.total)
            if self.total >= limit:
                return False
            if self.show or self.total < FEW:
                continue
            if self.total == FEW and is_open_ended and self._by_elimination(solution):
                return True
            engine = search.engine if search.deciders[-1] == ENGINE else None
            if engine and not search.encoding.is_lazy:
                return self._by_enumeration(engine, limit)
        return True

    def _by_enumeration(self, engine: Enumerator, limit: int) -> bool:
        """With no lazy rule, each model is a solution, and none need be decoded."""
        engine.leave_model()
        others, weight = self.total - engine.models, 1
        if not self.search.is_plain and (halving := self.search.encoding.mirror_breaking()):
            self.search.engine = engine = Enumerator()
            others, weight = 0, 2
            self.search.encoding.write(engine)
            for clause in halving:
                engine.clause(clause)
        while True:
            is_done = engine.count_models(SLICE, limit - others)
            self.total = max(self.total, others + weight * engine.models)
            if is_done or self.total >= limit:
                return is_done
            self.search.clock.poll()

    def _by_elimination(self, solution: Answer) -> bool:
        search = self.search
        rules = search.puzzle_type.local_rules(search.puzzle)
        if rules is None:
            return False
        options = self._options(solution, rules.values)
        total, is_exact = count_by_elimination(
            rules.constraints, options, solution.values, search.clock.poll
        )
        self.total = max(self.total, total)
        search.deciders.append("elimination")
        if not is_exact:
            raise GaveUp(TOO_WIDE)
        return True

    def _options(self, solution: Answer, values: range) -> list[list[int]]:
        """For each slot, the values that the engine cannot soon rule out."""
        search = self.search
        encoding, engine = search.encoding, Enumerator()
        encoding.write(engine)
        engine.set_phases(encoding.literals(solution))
        options = [{value} for value in solution.values]
        for slot, seen in enumerate(options):
            search.clock.poll()
            for value in values:
                literals = [-literal for literal in encoding.excluding([(slot, value, value)])]
                if value not in seen and -TRUE not in literals:
                    engine.assume([literal for literal in literals if literal != TRUE])
                    status = engine.search(FIRST_TURN)
                    if status == SATISFIABLE:  # one model shows a value for every slot
                        model = encoding.decode(engine.snapshot(engine.decision_level))
                        for others, other in zip(options, model.values, strict=True):
                            others.add(other)
                    elif status != UNSATISFIABLE:
                        seen.add(value)
        return [sorted(values) for values in options]


def count(search: Search) -> int:
    counter = Counter(search)
    counter.run()
    return counter.total
