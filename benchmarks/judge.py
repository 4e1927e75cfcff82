"""Checks every answer against the rules, with code that the solver does not use."""

from collections import Counter
from itertools import pairwise

from benchmarks import grids
from benchmarks.cases import Case, Failure, Outcome, Solution


def check(case: Case, outcome: Outcome, solver: str) -> None:
    """Raise Failure on a wrong solution, or on a verdict against the known one."""
    if not outcome.decided:
        return
    if outcome.solution is None:
        fault = "it has a solution" if case.solvable else None
    elif case.solvable is False:
        fault = "it is known to have no solution"
    elif case.kind == "hashi":
        fault = _hashi_fault(case, outcome.solution)
    else:
        fault = _hidato_fault(case, outcome.solution)
    if fault:
        raise Failure(f"wrong answer from {solver} on {case.name}: {fault}")


def _hashi_fault(case: Case, bridges: Solution) -> str | None:
    clues = grids.islands(case.text)
    unused = {(*link.first, *link.second): link for link in grids.links(clues)}
    used = []
    ends: Counter[grids.Cell] = Counter()
    for r0, c0, r1, c1, count in bridges:
        link = unused.pop((r0, c0, r1, c1), None)
        if link is None or not 1 <= count <= (2 if case.classic else 3):
            return f"{count} bridges cannot join {r0, c0} and {r1, c1}"
        used.append(link)
        ends[link.first] += count
        ends[link.second] += count
    covered = [cell for link in used for cell in link.water]
    if len(set(covered)) < len(covered):
        return "bridges cross"
    if dict(ends) != clues:
        return "an island has the wrong number of bridges"
    if case.classic and len(grids.groups(clues, used)) > 1:
        return "the islands are not connected"
    if case.no_loops and len(used) + len(grids.groups(clues, used)) > len(clues):
        return "the bridges form a loop"
    return None


def _hidato_fault(case: Case, rows: Solution) -> str | None:
    clues = grids.numbers(case.text)
    written = {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row) if n}
    if written.keys() != clues.keys() or set(written.values()) != set(range(1, len(clues) + 1)):
        return "the cells do not hold each number once"
    if any(clue and written[cell] != clue for cell, clue in clues.items()):
        return "a clue was changed"
    path = sorted(written, key=written.__getitem__)
    if not all(grids.touch(*pair, case.moves) for pair in pairwise(path)):
        return "consecutive numbers do not touch"
    return None
