"""One Hashi solve, with the time in search told apart from the rest."""

from collections.abc import Callable
from time import process_time
from typing import Any, NamedTuple

import hashi
from benchmarks.cases import Case, Outcome
from hashi_hidato import catalog
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.solve import Search
from sat.engine import Engine


class Profile(NamedTuple):
    outcome: Outcome
    in_search: float
    propagations: int
    conflicts: int
    decider: str


class _TimedSearch(Search):
    """Counts the turns of the engine and of its accelerators, but not writing the formula."""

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


def solve(case: Case, limit: float, method: str, chronological: bool = True) -> Profile:
    start = process_time()
    search = _TimedSearch(catalog.hashi(), hashi.read(case.text), Clock(limit), method=method)
    if not chronological:
        search._prepared_engine().long_jump = search.encoding.size
        search.in_search = 0.0
    try:
        answer: Any = search.find()
    except hashi.GaveUp:
        outcome = Outcome(process_time() - start, decided=False)
    else:
        outcome = Outcome(process_time() - start, answer.bridges if answer else None)
    engine, decider = search.engine or Engine(), str(search.stats()["decided by"])
    return Profile(outcome, search.in_search, engine.propagations, engine.conflicts, decider)
