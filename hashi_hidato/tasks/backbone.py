"""The moves that hold in every solution: the backbone, in SAT's words."""

from hashi_hidato.pipeline import Pipeline
from hashi_hidato.tasks.portfolio import FIRST_TURN, WORK_PER_VARIABLE, Portfolio
from puzzle_model.base import Answer, Move
from puzzle_model.errors import OutOfWork
from puzzle_model.limits import MAX_VARIABLES
from sat.constants import TRUE

LARGE = 2_000  # variables; below this, the engine's counterexamples come quickly enough
SAMPLE_WORK = 20 * WORK_PER_VARIABLE  # for each variable
ALL_AT_ONCE = 10 * FIRST_TURN  # work for a counterexample to any of the moves
ONE_BY_ONE = 300 * FIRST_TURN  # work in all, for the moves that are left after that


def common_moves(search: Portfolio, moves: list[Move]) -> list[Move]:
    """Moves among these that hold in every solution. There are none only if none does."""
    common, unsettled = backbone(search, moves)
    return common or _by_counterexamples(search, unsettled, float("inf"))[0]


def backbone(search: Portfolio, moves: list[Move]) -> tuple[list[Move], list[Move]]:
    """Those that hold in every solution, and those that could not be settled.

    Whether they all hold is always settled, as that says whether a solution is unique.
    """
    search.exclude(moves)
    other = search.find() if moves else None
    if other is None:
        return moves, []
    moves = _by_samples(search, _holding(other, moves))
    common, unsettled = _by_counterexamples(search, moves, ALL_AT_ONCE)
    work, stop = FIRST_TURN // 3, search.work + ONE_BY_ONE
    while unsettled and search.work < stop and search.encoding.size <= MAX_VARIABLES:
        waiting, unsettled = unsettled[::-1], []
        while waiting and search.work < stop:
            move = waiting.pop()
            try:
                if other := _find_without(search.pipeline(), move, work):
                    waiting, unsettled = _holding(other, waiting), _holding(other, unsettled)
                else:
                    common.append(move)
            except OutOfWork:
                unsettled.append(move)
        unsettled, work = unsettled + waiting, 4 * work
    return common, unsettled


def _find_without(pipeline: Pipeline, move: Move, work: int) -> Answer | None:
    """A solution in which this move does not hold."""
    for literal in set(pipeline.encoding.excluding([move])) - {-TRUE}:
        if solution := pipeline.find_assuming([literal], work)[0]:
            return solution
        pipeline.engine.clause([-literal])
    return None


def _holding(solution: Answer, moves: list[Move]) -> list[Move]:
    return list(filter(solution.satisfies, moves))


def _by_samples(search: Portfolio, moves: list[Move]) -> list[Move]:
    """The engine's next model is close to its last, and so rules out few moves. A fresh local
    search lands far away, so on a large board those come first, until they find nothing new.
    """
    size = search.domains.variable_count
    fruitless = 0 if size > LARGE else 3
    while moves and fruitless < 3 and (other := search.sample(SAMPLE_WORK * size)):
        kept = _holding(other, moves)
        moves, fruitless = kept, fruitless + 1 if len(kept) == len(moves) else 0
    return moves


def _by_counterexamples(
    search: Portfolio, moves: list[Move], work: float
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
