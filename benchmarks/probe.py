"""One Hashi solve, with the time in search told apart from the rest."""

from collections.abc import Callable
from time import process_time
from typing import Any, NamedTuple

import hashi
from benchmarks.cases import Case, Outcome
from hashi_hidato import catalog
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.solve import Search
from sat.constants import SATISFIABLE, SLICE, UNKNOWN
from sat.engine import Engine


class Profile(NamedTuple):
    outcome: Outcome
    in_search: float
    propagations: int
    conflicts: int


class _TimedSearch(Search):
    """Counts the turns of the engine and of its assistants, but not writing the formula."""

    in_search = 0.0

    def _timed(self, sign: int, method: Callable[..., Any], *arguments: Any) -> Any:
        start = process_time()
        try:
            return method(*arguments)
        finally:
            self.in_search += sign * (process_time() - start)

    def _run_engine(self, work: float) -> Any:
        return self._timed(1, super()._run_engine, work)

    def _accelerate(self, work: float) -> Any:
        return self._timed(1, super()._accelerate, work)

    def _prepared_engine(self) -> Any:
        return self._timed(-1, super()._prepared_engine)


def solve(case: Case, limit: float) -> Profile:
    """As the product does it."""
    start = process_time()
    search = _TimedSearch(catalog.hashi(), hashi.read(case.text), Clock(limit))
    try:
        answer: Any = search.find()
    except hashi.GaveUp:
        outcome = Outcome(process_time() - start, decided=False)
    else:
        outcome = Outcome(process_time() - start, answer.bridges if answer else None)
    return _profile(outcome, search.in_search, search.engine or Engine())


def engine_alone(case: Case, limit: float, chronological: bool) -> Profile:
    start = process_time()
    puzzle = hashi.read(case.text)
    encoding = catalog.hashi().encode(puzzle, Search(catalog.hashi(), puzzle, Clock()).domains)
    engine = Engine()
    if not chronological:
        engine.long_jump = encoding.domains.variable_count
    encoding.write(engine)
    written = process_time()
    while (status := engine.search(SLICE)) == UNKNOWN and process_time() - start < limit:
        pass
    in_search = process_time() - written
    model = engine.snapshot(engine.decision_level)
    answer: Any = encoding.decode(model) if status == SATISFIABLE else None
    outcome = Outcome(process_time() - start, answer and answer.bridges, status != UNKNOWN)
    return _profile(outcome, in_search, engine)


def _profile(outcome: Outcome, in_search: float, engine: Engine) -> Profile:
    return Profile(outcome, in_search, engine.propagations, engine.conflicts)
