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
SMALL = 1_000  # variables; once such a formula is written, the engine needs no small moves


class Turn(Enum):
    WALK = auto()
    ENGINE = auto()
    ACCELERATORS = auto()


def turns(size: int, is_written: bool, budget: Budget, stop: float) -> Iterator[tuple[Turn, float]]:
    """For a formula of so many variables, until the work reaches `stop`."""
    fits = size <= MAX_VARIABLES
    turn = max(FIRST_TURN, WORK_PER_VARIABLE * size) if fits else FIRST_TURN
    share = min(MOST_SHARE, max(LEAST_SHARE, (size / EVEN_SIZE) ** 2))
    if size > SMALL or not is_written:
        yield Turn.WALK, stop - budget.spent
    if size > HUGE and not is_written and (work := min(turn, (stop - budget.spent) / 2)) > 1:
        yield Turn.ACCELERATORS, work
        turn += turn // 2
    while (work := min(turn, stop - budget.spent)) > 1:
        if fits:
            yield Turn.ENGINE, work
        if budget.spent < stop:
            yield Turn.ACCELERATORS, min(work * share, stop - budget.spent)
        turn += turn // 2
