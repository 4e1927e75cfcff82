"""The easiest next step."""

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.solve import Search
from puzzle_model.base import Answer, Move, Puzzle


def hint(puzzle_type: PuzzleType, progress: Answer, solution: Answer, clock: Clock) -> Step | None:
    """None if nothing is forced. `solution` completes the progress."""
    reasoner = puzzle_type.reasoner(progress, solution, clock.poll)
    if deduced := reasoner.deduce():
        return spelt_out(puzzle_type, progress.puzzle, deduced[1])
    search = Search(puzzle_type, progress.puzzle, clock, progress.moves())
    search.latest = solution
    forced = common_moves(search, reasoner.position.remaining(solution.values))
    return spelt_out(puzzle_type, progress.puzzle, reasoner.by_search(forced)) if forced else None


def spelt_out(puzzle_type: PuzzleType, puzzle: Puzzle, step: Step) -> Step:
    return step._replace(**puzzle_type.writer.move_json(puzzle, step.moves[0]))


def common_moves(search: Search, moves: list[Move]) -> list[Move]:
    """Those of these moves that hold in every solution. Each counterexample rules some out."""
    while moves:
        search.exclude(moves)
        other = search.find()
        if other is None:
            break
        moves = list(filter(other.satisfies, moves))
    return moves
