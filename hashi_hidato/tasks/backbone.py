"""The moves that hold in every solution: the backbone, in SAT's words."""

from hashi_hidato.budget import WORK_PER_VARIABLE, Budget
from hashi_hidato.portfolio.schedule import FIRST_TURN
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.search import Search
from puzzle_model.base import Answer, Move, P
from puzzle_model.errors import OutOfWork
from puzzle_model.limits import MAX_VARIABLES

LARGE = 2_000  # variables; below this, the engine's counterexamples come quickly enough
SAMPLE_WORK = 20 * WORK_PER_VARIABLE  # for each variable
ALL_AT_ONCE = 10 * FIRST_TURN  # work for a counterexample to any of the moves
ONE_BY_ONE = 300 * FIRST_TURN  # work in all, for the moves that are left after that


def common_moves(search: Portfolio[P], moves: list[Move], budget: Budget) -> list[Move]:
    """Moves among these that hold in every solution. There are none only if none does."""
    common, unsettled = backbone(search, moves, budget)
    return common or _by_counterexamples(search, unsettled, float("inf"))[0]


def backbone(
    search: Portfolio[P], moves: list[Move], budget: Budget
) -> tuple[list[Move], list[Move]]:
    """Those that hold in every solution, and those that could not be settled.

    Whether they all hold is always settled, as that says whether a solution is unique.
    """
    search.exclude(moves)
    other = search.find() if moves else None
    if other is None:
        return moves, []
    moves = _by_samples(search, _holding(other, moves))
    common, unsettled = _by_counterexamples(search, moves, ALL_AT_ONCE)
    work, stop = FIRST_TURN // 3, budget.spent + ONE_BY_ONE
    while unsettled and budget.spent < stop and search.size <= MAX_VARIABLES:
        waiting, unsettled = unsettled[::-1], []
        while waiting and budget.spent < stop:
            move = waiting.pop()
            try:
                if other := search.find_without(move, work):
                    for each in other, *search.around(other):
                        waiting, unsettled = _holding(each, waiting), _holding(each, unsettled)
                else:
                    common.append(move)
            except OutOfWork:
                unsettled.append(move)
        unsettled, work = unsettled + waiting, 4 * work
    return common, unsettled


def _holding(solution: Answer[P], moves: list[Move]) -> list[Move]:
    return list(filter(solution.satisfies, moves))


def _by_samples(search: Portfolio[P], moves: list[Move]) -> list[Move]:
    """The engine's next model is close to its last, and so rules out few moves. A fresh local
    search lands far away, so on a large board those come first, until they find nothing new.
    """
    size = search.size
    fruitless = 0 if size > LARGE else 3
    while moves and fruitless < 3 and (other := search.sample(SAMPLE_WORK * size)):
        kept = moves
        for each in other, *search.around(other):
            kept = _holding(each, kept)
        moves, fruitless = kept, fruitless + 1 if len(kept) == len(moves) else 0
    return moves


def _by_counterexamples(
    search: Search[P], moves: list[Move], work: float
) -> tuple[list[Move], list[Move]]:
    while moves:
        search.exclude(moves)
        try:
            other = search.find(work)
        except OutOfWork:
            return [], moves
        if other is None:
            break
        moves = _holding(other, moves)
    return moves, []
