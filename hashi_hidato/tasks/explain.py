"""How a puzzle is solved, why it cannot be, or where it is ambiguous."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.deduction.base import Step
from hashi_hidato.deduction.reasoner import Reasoner
from hashi_hidato.deduction.refutation import Refutation, refute
from hashi_hidato.deduction.score import score, tally
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.render.items import Marks, supposing
from hashi_hidato.tasks.backbone import backbone
from hashi_hidato.tasks.grounds import MOST_IN_A_WALK, with_grounds
from hashi_hidato.tasks.hint import spelt_out
from hashi_hidato.tasks.repair import Repair, Repairer, Slip
from puzzle_model.base import AfterForcing, Answer, Cell, Fault, Move, P, Poll, Puzzle
from puzzle_model.errors import GaveUp
from puzzle_model.grades import EASY, GRADES
from puzzle_model.words import counted, place

UNIQUE, MULTIPLE, UNSOLVABLE = "unique", "multiple", "unsolvable"
NO_SHORT_CAUSE = "No short argument shows why, but the search ruled out every possibility."


class Explanation(NamedTuple):
    """`status` says which of the other fields are filled in."""

    status: str
    solution: Answer[Puzzle] | None = None
    # unique
    grade: str | None = None
    steps: Sequence[Step] = ()
    # multiple: each a cell, or the two ends of a link
    open: Sequence[tuple[Cell, ...]] = ()
    # unsolvable
    reason: Fault | None = None
    repairs: Sequence[Repair] = ()
    all_repairs: bool = True  # False if the search gave up on some changes
    forced: Sequence[Move] = ()  # the moves and marks that the reason rests on
    # unique
    score: int | None = None
    techniques: Mapping[str, int] | None = None  # how many steps have each rule
    # multiple
    unsettled: int = 0  # how many more may differ, as the search gave up on them
    # unsolvable
    slips: Sequence[Slip] = ()  # the repairs that are not another number for one clue
    refutation: Refutation | None = None  # the reason, step by step


def explain(
    puzzle_type: PuzzleType[P], puzzle: P, budget: Budget, *, names_grounds: bool = True
) -> Explanation:
    """A caller that shows no steps can spare the time of naming what a search step rests on."""
    search = Portfolio(puzzle_type, puzzle, budget)
    solution = search.find()
    if solution is None:
        return _impossible(puzzle_type, puzzle, budget, search.why_not())
    facts = solution.facts()
    common, unsettled = backbone(search, facts, budget)
    unchanged = {*common, *unsettled}
    if differing := [puzzle.slot_cells(fact[0]) for fact in facts if fact not in unchanged]:
        return Explanation(MULTIPLE, solution, open=differing, unsettled=len(unsettled))
    grade, found = graded_steps(puzzle_type, solution, budget.poll)
    steps, progress = [], puzzle.blank_answer()
    for step in found:
        if step.rule is Technique.SEARCH and names_grounds:
            step = with_grounds(puzzle_type, progress, step, budget, MOST_IN_A_WALK)
        steps.append(spelt_out(puzzle, step))
        for slot, low, _ in step.moves:
            progress.values[slot] = low
    return Explanation(UNIQUE, solution, grade, steps, score=score(steps), techniques=tally(steps))


def graded_steps(
    puzzle_type: PuzzleType[P], solution: Answer[P], poll: Poll
) -> tuple[str, list[Step]]:
    """Of the puzzle whose only solution this is."""
    found = list(Reasoner(puzzle_type.position(solution.puzzle), solution, poll).steps())
    return GRADES[max((level for level, _ in found), default=EASY)], [step for _, step in found]


def marks_of(puzzle: Puzzle, explanation: Explanation) -> Marks:
    """Where the solutions differ; or the cause, what it rests on, and the repairs."""
    if solution := explanation.solution:
        differing = set(explanation.open)
        slots = [slot for slot, _, _ in solution.facts() if puzzle.slot_cells(slot) in differing]
        return Marks(open_slots=slots)
    assert explanation.reason
    offered = changes(puzzle, explanation)
    likeliest = [change for change in offered if change.unique] or offered
    places = [cell for change in likeliest for cell in change.cells]
    return supposing(puzzle, puzzle.blank_answer().values, explanation.forced)._replace(
        faults=explanation.reason.cells, repairs=list(dict.fromkeys(places))
    )


def changes(puzzle: Puzzle, explanation: Explanation) -> list[Slip]:
    """The repairs and the slips in one list. Those that give one solution come first."""
    clues = puzzle.clues()
    renumbered = [
        Slip(
            f"Change the {clues[cell]} at {place(cell)} to {value}",
            str(puzzle.with_clues({cell: value})),
            unique,
            [cell],
        )
        for cell, value, unique in explanation.repairs
    ]
    return sorted([*renumbered, *explanation.slips], key=lambda change: not change.unique)


def difference_words(puzzle: Puzzle, explanation: Explanation) -> str:
    places = counted(len(explanation.open), puzzle.slot_noun)
    if explanation.unsettled:
        places += f" at least; the search gave up on {explanation.unsettled} more"
    return f"They differ in {places}."


def repair_words(explanation: Explanation) -> list[str]:
    """What to say before the list of repairs."""
    lines, has_any = [], bool(explanation.repairs or explanation.slips)
    if not explanation.all_repairs:
        lines.append("The search gave up on some changes, which may work.")
    elif not has_any:
        lines.append("No change of a single clue makes it solvable, nor does mending one slip.")
    if has_any:
        lines.append("Any one of these changes makes it solvable:")
    return lines


def _impossible(
    puzzle_type: PuzzleType[P], puzzle: P, budget: Budget, cause: Fault | None
) -> Explanation:
    refutation = None
    # A pre-check does not say which moves it found forced, so a player's reason is better.
    wants_steps = cause is None or isinstance(cause, AfterForcing)
    if wants_steps and (
        refuted := refute(puzzle_type.position, puzzle.blank_answer(), (), budget.poll)
    ):
        text, refutation = refuted
        cause = Fault(text, refutation.fault.cells)
    repairer = Repairer(puzzle_type, puzzle, budget)
    repairs: list[Repair] = []
    slips: list[Slip] = []
    try:
        for repair in repairer.repairs():
            repairs.append(repair)  # one at a time, to keep them if the time runs out
        for slip in repairer.slips(cause.cells if cause else ()):
            slips.append(slip)
    except GaveUp:
        repairer.unsettled += 1
    return Explanation(
        UNSOLVABLE,
        reason=cause or Fault(NO_SHORT_CAUSE),
        repairs=sorted(repairs, key=lambda repair: not repair.unique),
        slips=sorted(slips, key=lambda slip: (not slip.unique, slip.cells)),
        all_repairs=not repairer.unsettled,
        forced=refutation.forced() if refutation else (),
        refutation=refutation,
    )
