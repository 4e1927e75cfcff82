"""The easiest next step."""

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.backbone import common_moves
from hashi_hidato.tasks.grounds import with_grounds
from puzzle_model.base import Answer, P, Puzzle


def hint(
    puzzle_type: PuzzleType[P], progress: Answer[P], solution: Answer[P], budget: Budget
) -> Step | None:
    """None if nothing is forced. `solution` completes the progress."""
    reasoner = Reasoner(
        puzzle_type.position(solution.puzzle), solution, budget.poll, progress.moves()
    )
    if deduced := reasoner.deduce():
        return spelt_out(progress.puzzle, deduced[1])
    search = Portfolio(puzzle_type, progress.puzzle, budget, progress.moves())
    search.start_from(solution)
    forced = common_moves(search, reasoner.position.remaining(solution.values), budget)
    if not forced:
        return None
    step = with_grounds(puzzle_type, progress, reasoner.last_resort(forced), budget)
    return spelt_out(progress.puzzle, step)


def spelt_out(puzzle: Puzzle, step: Step) -> Step:
    cases = [
        case._replace(steps=[spelt_out(puzzle, each) for each in case.steps]) for case in step.cases
    ]
    return step._replace(cases=cases, **puzzle.move_json(step.moves[0]))
