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
# A puzzle with no spare clue lies between these. Only the engine can help, so it has more time.
LEAST_MINIMAL, MOST_MINIMAL, PROOF_TURNS = 0.7, 1.3, 5
LOOSE_TURN = 12_000  # work for each cell; local search seldom needs more on a loose puzzle
DETOUR = 8_000  # the same with a move supposed, which may well leave no solution


class Turn(Enum):
    WALK = auto()
    ENGINE = auto()
    ACCELERATORS = auto()


class Problem:
    def __init__(self, size: int, cells: int, looseness: float, is_written: bool) -> None:
        """`size` counts the variables of its formula."""
        self.size, self.cells, self.looseness, self.is_written = size, cells, looseness, is_written

    def first_turn(self) -> int:
        if self.size > MAX_VARIABLES:
            return FIRST_TURN
        is_minimal = LEAST_MINIMAL < self.looseness < MOST_MINIMAL
        return max(
            PROOF_TURNS * FIRST_TURN if is_minimal else FIRST_TURN, WORK_PER_VARIABLE * self.size
        )

    def head_start(self) -> int:
        """The work that the accelerators get before its formula is written."""
        work = self.first_turn() if self.size > HUGE else 0
        is_loose = self.size > SMALL and self.looseness > LOOSE
        return max(work, LOOSE_TURN * self.cells) if is_loose else work


def turns(problem: Problem, budget: Budget, stop: float) -> Iterator[tuple[Turn, float]]:
    """Until the work reaches `stop`."""
    size, turn = problem.size, problem.first_turn()
    least_share = 1 if problem.looseness > LOOSE else LEAST_SHARE
    share = min(MOST_SHARE, max(least_share, (size / EVEN_SIZE) ** 2))
    if size > SMALL or not problem.is_written:
        yield Turn.WALK, budget.left(stop)
    lead = 0 if problem.is_written else problem.head_start()
    if (work := min(lead, budget.left(stop) / 2)) > 1:
        yield Turn.ACCELERATORS, work
        turn += turn // 2
    while (work := min(turn, budget.left(stop))) > 1:
        if size <= MAX_VARIABLES:
            yield Turn.ENGINE, work
        if budget.spent < stop:
            yield Turn.ACCELERATORS, min(work * share, budget.left(stop))
        turn += turn // 2
