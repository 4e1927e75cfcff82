"""How a puzzle is solved, why it cannot be, or where it is ambiguous."""

from collections.abc import Sequence
from typing import NamedTuple

from encoders.kind import Kind
from puzzles.base import Answer, Cell, Fault, Puzzle, Step
from puzzles.errors import GaveUp
from puzzles.position import EASY, GRADES, MEDIUM, is_contradiction
from workbench.clock import Clock
from workbench.reasoning import Reasoner, common_moves
from workbench.repairing import Repair, Repairer
from workbench.search import Search

UNIQUE, MULTIPLE, UNSOLVABLE = "unique", "multiple", "unsolvable"
NO_SHORT_CAUSE = "No short argument shows why, but the search ruled out every possibility."


class Explanation(NamedTuple):
    """`status` says which of the other fields are filled in."""

    status: str
    solution: Answer | None = None
    # unique
    grade: str | None = None
    steps: Sequence[Step] = ()
    # multiple: each a cell, or the two ends of a link
    open: Sequence[tuple[Cell, ...]] = ()
    # unsolvable
    reason: Fault | None = None
    repairs: Sequence[Repair] = ()
    all_repairs: bool = True  # False if the search gave up on some changes


def explain(kind: Kind, puzzle: Puzzle, clock: Clock) -> Explanation:
    search = Search(kind, puzzle, clock)
    solution = search.find()
    if solution is None:
        return _impossible(kind, puzzle, clock, search.why_not())
    facts = solution.facts()
    common = set(common_moves(search, facts))
    if differing := [puzzle.slot_cells(fact[0]) for fact in facts if fact not in common]:
        return Explanation(MULTIPLE, solution, open=differing)
    climbed = list(Reasoner(puzzle.blank_answer(), solution, clock).steps())
    grade = GRADES[max((rung for rung, _ in climbed), default=EASY)]
    return Explanation(UNIQUE, solution, grade, [step for _, step in climbed])


def _impossible(kind: Kind, puzzle: Puzzle, clock: Clock, cause: Fault | None) -> Explanation:
    reason = cause or _contradiction(puzzle, clock) or Fault(NO_SHORT_CAUSE)
    repairer = Repairer(kind, puzzle, clock)
    repairs: list[Repair] = []
    try:
        for repair in repairer.repairs():
            repairs.append(repair)  # one at a time, to keep them if the time runs out
    except GaveUp:
        repairer.unsettled += 1
    repairs.sort(key=lambda repair: not repair.unique)
    return Explanation(
        UNSOLVABLE, reason=reason, repairs=repairs, all_repairs=not repairer.unsettled
    )


def _contradiction(puzzle: Puzzle, clock: Clock) -> Fault | None:
    """Where a player who makes only forced moves gets stuck."""
    position = puzzle.position()
    while found := position.findings(MEDIUM):
        clock.pulse()
        if is_contradiction(found):
            step = position.tell(found[0])
            lead = "Make the moves that are forced, and this is what happens. "
            return Fault(lead * bool(position.written()) + step.text, step.because)
        for finding in found:
            for entry in finding[3]:
                position.write(*entry)
    return None
