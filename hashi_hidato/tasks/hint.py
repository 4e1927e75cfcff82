"""The easiest next step."""

from hashi_hidato.catalog.base import AnyPuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.tasks.backbone import common_moves
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.grounds import with_grounds
from hashi_hidato.tasks.portfolio import Portfolio
from puzzle_model.base import Answer, Puzzle


def hint(
    puzzle_type: AnyPuzzleType, progress: Answer, solution: Answer, clock: Clock
) -> Step | None:
    """None if nothing is forced. `solution` completes the progress."""
    reasoner = Reasoner(
        puzzle_type.position(solution.puzzle), solution, clock.poll, progress.moves()
    )
    if deduced := reasoner.deduce():
        return spelt_out(puzzle_type, progress.puzzle, deduced[1])
    search = Portfolio(puzzle_type, progress.puzzle, clock, progress.moves())
    search.start_from(solution)
    forced = common_moves(search, reasoner.position.remaining(solution.values))
    if not forced:
        return None
    step = with_grounds(puzzle_type, progress, reasoner.last_resort(forced), clock)
    return spelt_out(puzzle_type, progress.puzzle, step)


def spelt_out(puzzle_type: AnyPuzzleType, puzzle: Puzzle, step: Step) -> Step:
    cases = [
        case._replace(steps=[spelt_out(puzzle_type, puzzle, each) for each in case.steps])
        for case in step.cases
    ]
    return step._replace(cases=cases, **puzzle_type.move_json(puzzle, step.moves[0]))
