"""Games that come in: read, made, or started empty.

A game is a `kind`, a `puzzle` as text, and the `moves` so far. It comes with `remarks` on how it
was read, and `offers` of edits. One without a `title` may have a `label`, which the page numbers.
"""

from hashi_hidato.budget import Budget
from hashi_hidato.play.base import LIMITS, Adapter
from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.play.wording import for_the_page
from hashi_hidato.tasks import generate as generating
from hashi_hidato.tasks.check import progress_of
from hashi_hidato.tasks.published import RulesGuess
from puzzle_model.advice import Message
from puzzle_model.base import P, Written
from puzzle_model.grades import GRADES
from puzzle_model.words import sentence
from sat.support.options import Settings


def game(adapter: Adapter[P], puzzle: P, progress: bytes | None, budget: Budget) -> Reply:
    """With a player's picture, or else any progress that came with the puzzle."""
    LIMITS.check(puzzle.rows, puzzle.cols)
    guess = RulesGuess(adapter.puzzle_type, puzzle, budget)
    puzzle, on_rules, offers = _as_meant(guess)
    written: Written | None = puzzle.written_so_far()
    if progress is not None:
        written = adapter.puzzle_type.read_answer(puzzle, progress)
    answer, misdrawn = progress_of(puzzle, written)
    warning, doubt = puzzle.notes.warning, puzzle.notes.doubt
    if doubt and not warning:
        warning = Message("see that the board is the one you meant, as ", doubt.message)
    remarks = [sentence(for_the_page(warning, is_reading=True))] if warning else []
    remarks += [f"Left out: {fault.text}" for fault in [*misdrawn][:5]]
    return {
        "kind": adapter.puzzle_type.name,
        "title": puzzle.name,
        "size": [puzzle.rows, puzzle.cols],
        "puzzle": adapter.text(puzzle),
        "moves": {key(puzzle.slot_cells(slot)): value for slot, value, _ in answer.moves()},
        "remarks": remarks + on_rules,
        "offers": offers,
    }


def _as_meant(guess: RulesGuess[P]) -> tuple[P, list[str], list[Settings]]:
    """With any remark on the rules, and an offer of the others: a button's `text` and its edit."""
    puzzle, remark = guess.meant()
    if not remark:
        return puzzle, [], []
    other = guess.type.default_rules if puzzle is guess.published else guess.type.published_rules
    offer = {"text": f"Play with {other.words}", **other.options}
    return puzzle, [sentence(for_the_page(remark, is_reading=True))], [offer]


def new(question: Question[P]) -> Reply:
    adapter, puzzle_type = question.adapter, question.puzzle_type
    options = question.options(puzzle_type.making_options)
    generator = puzzle_type.generator(*question.size(), None, options)
    goal = generator.goal(question.one_of("difficulty", GRADES), None)
    seed = generating.fresh_seed()
    solution = generating.generate(puzzle_type, generator, goal, seed, question.budget)
    return {
        **game(adapter, solution.puzzle, None, question.budget),
        "label": goal.grade.capitalize(),
    }


def empty(question: Question[P]) -> Reply:
    adapter = question.adapter
    puzzle = adapter.empty(*question.size(), question.options(question.puzzle_type.rule_options))
    return {**game(adapter, puzzle, None, question.budget), "label": "Draft"}
