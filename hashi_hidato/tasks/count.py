"""Counting solutions: by elimination where the rules are local, and else one model at a time."""

from collections.abc import Callable

from hashi_hidato.pipeline import ENGINE, Pipeline
from hashi_hidato.tasks.elimination import count_by_elimination
from hashi_hidato.tasks.portfolio import FIRST_TURN, Portfolio, Search
from puzzle_model.base import Answer
from puzzle_model.errors import GaveUp, OutOfWork
from sat.constants import SLICE, TRUE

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
        self.deciders: list[str] = []  # besides the search's
        self._halved: Pipeline | None = None

    def counters(self) -> dict[str, int]:
        return self._halved.counters() if self._halved else {}

    def run(self, limit: int = NO_LIMIT) -> bool:
        """Count at least to `limit`. True if there are no more."""
        search = self.search
        for solution in search.solutions():
            self.total += 1
            self.first += [solution] * (self.total <= 2)
            if self.show:
                self.show(solution, self.total)
            if self.total >= limit:
                return False
            if self.show or self.total < FEW:
                continue
            is_worth_tables = self.total == FEW and limit > 100 * FEW
            if is_worth_tables and self._by_elimination(solution):
                return True
            if search.deciders[-1] == ENGINE and not search.encoding.lazy_rule:
                return self._by_enumeration(limit)
        return True

    def _by_enumeration(self, limit: int) -> bool:
        """With no lazy rule, each model is a solution, and none need be decoded."""
        search = self.search
        pipeline = search.pipeline() if isinstance(search, Portfolio) else search
        pipeline.engine.leave_model()
        others, weight = self.total - pipeline.engine.models, 1
        if isinstance(search, Portfolio) and (halving := search.encoding.mirror_breaking()):
            self._halved = pipeline = Pipeline(search.encoding, pipeline.poll)
            others, weight = 0, 2
            for clause in halving:
                pipeline.engine.clause(clause)
        while True:
            is_done = pipeline.engine.count_models(SLICE, limit - others)
            self.total = max(self.total, others + weight * pipeline.engine.models)
            if is_done or self.total >= limit:
                return is_done
            pipeline.poll()

    def _by_elimination(self, solution: Answer) -> bool:
        search = self.search
        if isinstance(search, Pipeline) or not (
            rules := search.puzzle_type.local_rules(search.puzzle)
        ):
            return False
        options = _options(Pipeline(search.encoding, search.clock.poll), solution, rules.values)
        total, is_exact = count_by_elimination(
            rules.constraints, options, solution.values, search.clock.poll
        )
        self.total = max(self.total, total)
        self.deciders.append("elimination")
        if not is_exact:
            raise GaveUp(TOO_WIDE)
        return True


def _options(pipeline: Pipeline, solution: Answer, values: range) -> list[list[int]]:
    """For each slot, the values that the engine cannot soon rule out."""
    pipeline.start_from(solution)
    options = [{value} for value in solution.values]
    for slot, seen in enumerate(options):
        for value in values:
            literals = [-each for each in pipeline.encoding.excluding([(slot, value, value)])]
            if value in seen or -TRUE in literals:
                continue
            try:
                found, _ = pipeline.find_assuming([n for n in literals if n != TRUE], FIRST_TURN)
            except OutOfWork:
                seen.add(value)
                continue
            if found:  # one solution shows a value for every slot
                for others, other in zip(options, found.values, strict=True):
                    others.add(other)
    return [sorted(values) for values in options]


def count(search: Search) -> int:
    counter = Counter(search)
    counter.run()
    return counter.total
