"""The easiest next step."""

from hashi_hidato.catalog import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.tasks.backbone import common_moves
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.solve import Search
from puzzle_model.base import Answer, Puzzle


def hint(puzzle_type: PuzzleType, progress: Answer, solution: Answer, clock: Clock) -> Step | None:
    """None if nothing is forced. `solution` completes the progress."""
    reasoner = puzzle_type.reasoner(progress, solution, clock.poll)
    if deduced := reasoner.deduce():
        return spelt_out(puzzle_type, progress.puzzle, deduced[1])
    search = Search(puzzle_type, progress.puzzle, clock, progress.moves())
    search.latest = solution
    forced = common_moves(search, reasoner.position.remaining(solution.values))
    return spelt_out(puzzle_type, progress.puzzle, reasoner.last_resort(forced)) if forced else None


def spelt_out(puzzle_type: PuzzleType, puzzle: Puzzle, step: Step) -> Step:
    cases = [
        case._replace(steps=[spelt_out(puzzle_type, puzzle, each) for each in case.steps])
        for case in step.cases
    ]
    return step._replace(cases=cases, **puzzle_type.writer.move_json(puzzle, step.moves[0]))
