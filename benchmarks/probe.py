"""One Hashi solve, with the time in search told apart from the rest."""

from time import process_time
from typing import Any, NamedTuple
from unittest.mock import patch

import hashi
from benchmarks.cases import Case, Outcome
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.solve import Solving
from sat.methods import Method


class Profile(NamedTuple):
    outcome: Outcome
    in_search: float
    propagations: int
    conflicts: int
    decider: str


def solve(case: Case, limit: float, method: str, chronological: bool = True) -> Profile:
    """Search is the turns of the engine and of its accelerators, but not writing the formula."""
    turns = []

    def timed(kind: type, name: str) -> Any:
        turn = getattr(kind, name)

        def take(*arguments: Any) -> Any:
            start = process_time()
            try:
                return turn(*arguments)
            finally:
                turns.append(process_time() - start)

        return patch.object(kind, name, take)

    with timed(Pipeline, "find"), timed(Portfolio, "_accelerated"):
        start = process_time()
        search = Solving(HASHI, hashi.read(case.text), Budget(limit), Method(method)).search()
        if not chronological:
            search.engine.long_jump = search.encoding.size
        try:
            answer: Any = search.find()
        except hashi.GaveUp:
            outcome = Outcome(process_time() - start, decided=False)
        else:
            outcome = Outcome(process_time() - start, answer.bridges if answer else None)
    counters, (decider,) = (
        search.counters(),
        [each.value for each in search.deciders] or ["nothing"],
    )
    return Profile(
        outcome, sum(turns), counters.get("propagations", 0), counters["conflicts"], decider
    )
