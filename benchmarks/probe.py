"""One Hashi solve, with the time inside `Engine.search` told apart from the rest."""

from time import process_time
from typing import Any, NamedTuple

import hashi
from benchmarks.cases import Case, Outcome
from encoders.hashi.kind import HASHI
from sat.engine import Engine
from workbench.clock import Clock
from workbench.search import Search


class Profile(NamedTuple):
    outcome: Outcome
    in_search: float
    propagations: int
    conflicts: int


class _TimedEngine:
    """Stands in for an engine, whose compiled class can be neither patched nor subclassed."""

    def __init__(self, engine: Engine, slices: list[float]) -> None:
        self._engine = engine
        self._slices = slices

    def search(self, work: int) -> int:
        start = process_time()
        status = self._engine.search(work)
        self._slices.append(process_time() - start)
        return status

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)


class _TimedSearch(Search):
    slices: list[float]

    def _prepared_engine(self) -> Any:
        return _TimedEngine(super()._prepared_engine(), self.slices)


def solve(case: Case, limit: float) -> Profile:
    start = process_time()
    search = _TimedSearch(HASHI, hashi.read(case.text), Clock(limit))
    search.slices = []
    try:
        answer: Any = search.find()
    except hashi.GaveUp:
        outcome = Outcome(process_time() - start, decided=False)
    else:
        outcome = Outcome(process_time() - start, answer.bridges if answer else None)
    counters = search.engine.counters() if search.engine else {}
    if counters.get("decisions") and not search.slices:
        raise RuntimeError(
            "the engine searched unseen: Search no longer works as the probe expects"
        )
    return Profile(
        outcome, sum(search.slices), counters.get("propagations", 0), counters.get("conflicts", 0)
    )
