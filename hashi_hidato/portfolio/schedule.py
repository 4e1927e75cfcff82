"""Whose turn it is, and for how much work. Each round is half as long again as the last."""

from collections.abc import Iterator
from enum import Enum, auto

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from puzzle_model.limits import MAX_VARIABLES

FIRST_TURN = 300_000  # work; published puzzles are done long before, so they never pay for help
HUGE = 20_000  # variables; local search goes before such a formula is written
# The larger the formula, the more of the time goes to the accelerators: half of it at EVEN_SIZE.
# A small formula that stalls the engine is mostly one with few solutions or none, which only the
# engine can settle. On a large one it seldom recovers.
EVEN_SIZE, LEAST_SHARE, MOST_SHARE = 6_000, 0.2, 20
SMALL = 1_000  # variables; the engine is done with such a formula before help would pay
LOOSE = 1.6  # by `Instance.looseness`; such a puzzle has solutions to spare, or none
LOOSE_TURN = 12_000  # work for each cell; local search seldom needs more on a loose puzzle
DETOUR = 8_000  # the same with a move supposed, which may well leave no solution


class Turn(Enum):
    WALK = auto()
    ENGINE = auto()
    ACCELERATORS = auto()


def head_start(size: int, looseness: float, cells: int) -> float:
    """The work that the accelerators get before a formula of so many variables is written."""
    work = _first_turn(size) if size > HUGE else 0
    return max(work, LOOSE_TURN * cells) if size > SMALL and looseness > LOOSE else work


def _first_turn(size: int) -> int:
    return max(FIRST_TURN, WORK_PER_VARIABLE * size) if size <= MAX_VARIABLES else FIRST_TURN


def turns(
    size: int, is_written: bool, lead: float, budget: Budget, stop: float
) -> Iterator[tuple[Turn, float]]:
    """Until the work reaches `stop`. `lead` is the accelerators' head start."""
    turn = _first_turn(size)
    share = min(MOST_SHARE, max(LEAST_SHARE, (size / EVEN_SIZE) ** 2))
    if size > SMALL or not is_written:
        yield Turn.WALK, stop - budget.spent
    if not is_written and (work := min(lead, (stop - budget.spent) / 2)) > 1:
        yield Turn.ACCELERATORS, work
        turn += turn // 2
    while (work := min(turn, stop - budget.spent)) > 1:
        if size <= MAX_VARIABLES:
            yield Turn.ENGINE, work
        if budget.spent < stop:
            yield Turn.ACCELERATORS, min(work * share, stop - budget.spent)
        turn += turn // 2
