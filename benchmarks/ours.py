"""Our side of each measurement, through the Python API or the command line."""

from collections import Counter
from collections.abc import Iterable
from time import process_time
from typing import Any

import hashi
import hidato
from benchmarks.cases import Case, Outcome, Solution
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.portfolio.search import Portfolio

MODULES: dict[str, Any] = {"hashi": hashi, "hidato": hidato}


def read(case: Case) -> Any:
    if case.kind == "hidato":
        return hidato.read(case.text, moves=None if case.moves == "king" else case.moves)
    rules = "classic" if case.classic else None
    return hashi.read(case.text, rules=rules, no_loops=case.no_loops or None)


def solve(case: Case, limit: float, method: str = "auto") -> Outcome:
    """From text to a solution that has passed the solver's own checker."""
    start = process_time()
    try:
        answer = MODULES[case.kind].solve(read(case), timeout=limit, method=method)
    except hashi.GaveUp:
        return Outcome(process_time() - start, decided=False)
    return Outcome(process_time() - start, solution_of(answer))


def solve_and_tell(case: Case, limit: float) -> Outcome:
    """As `solve`, with what `--stats` would say decided it."""
    start = process_time()
    search = Portfolio(HASHI if case.kind == "hashi" else HIDATO, read(case), Budget(limit))
    try:
        solution = solution_of(search.find())
    except hashi.GaveUp:
        return Outcome(process_time() - start, decided=False, decider="nothing")
    return Outcome(process_time() - start, solution, decider=search.deciders[0].value)


def tally(deciders: Iterable[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in Counter(deciders).most_common())


def solution_of(answer: Any) -> Solution | None:
    return answer and (answer.bridges if hasattr(answer, "bridges") else answer.grid)


def solution_in(record: dict[str, Any]) -> Solution | None:
    """The solution in a record of our JSON output."""
    return record.get("bridges", record.get("grid"))
