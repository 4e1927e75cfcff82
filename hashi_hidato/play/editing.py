"""The questions of a setter, or of a player who may have copied a clue wrongly."""

from collections.abc import Callable

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.options.common import Grading, checked
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.render.frames import refutation_frames
from hashi_hidato.tasks import explain as explaining
from hashi_hidato.tasks import make_unique as uniquing
from hashi_hidato.tasks import minimise as minimising
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from hashi_hidato.tasks.revision import HAD_CHOICE, Revision, change_words
from puzzle_model.base import P
from puzzle_model.errors import Ambiguous, PuzzleError, Unsolvable
from puzzle_model.words import counted, place


def edit(question: Question[P]) -> Reply:
    """The puzzle with new `content` in a `cell`, a link from it to an `other`, or new rules; or
    one that was offered as `mended`. `losses` tell of the links that this takes away unasked.
    """
    adapter, before = question.adapter, question.drawing.puzzle
    if "mended" in question.fields:
        return {"puzzle": adapter.text(question.puzzle_type.read(question.need("mended", str), {}))}
    if "other" in question.fields:
        puzzle = adapter.with_link(before, question.cell("cell"), question.cell("other"))
        return {"puzzle": adapter.text(puzzle)}
    if "content" in question.fields:
        puzzle = adapter.with_content(before, question.cell("cell"), question.need("content", str))
    else:
        puzzle = adapter.with_rules(before, question.options(question.puzzle_type.rule_options))
    losses = [
        f"The link between {place(one)} and {place(other)} is gone, as they no longer touch."
        for one, other in sorted({*adapter.links(before)} - {*adapter.links(puzzle)})
    ]
    return {"puzzle": adapter.text(puzzle), "losses": losses}


def verdict(question: Question[P]) -> Reply:
    """None, one or several solutions. It comes much sooner than the explanation."""
    search = Portfolio(question.puzzle_type, question.drawing.puzzle, question.budget)
    if not (solution := search.find()):
        return {"status": UNSOLVABLE}
    search.exclude(solution.facts())
    return {"status": MULTIPLE if search.find() else UNIQUE}


def explain(question: Question[P]) -> Reply:
    """The grade; or the undecided places; or the repairs, and the cause or its stages."""
    drawing = question.drawing
    puzzle, blank = drawing.puzzle, drawing.puzzle.blank_answer().values
    found = explaining.explain(question.puzzle_type, puzzle, question.budget, names_grounds=False)
    if found.status == UNIQUE:
        lines = [f"Grade: {found.grade}. It takes {counted(len(found.steps), 'step')}."]
    elif found.solution:
        lines = [explaining.difference_words(puzzle, found), "Make unique leaves just one."]
    else:
        lines = explaining.repair_words(found)
    changes = explaining.changes(puzzle, found)
    frames = refutation_frames(puzzle, found.refutation, "Why") if found.refutation else ()
    return {
        "lines": lines,
        "cause": None if found.refutation else found.reason and found.reason.text,
        "stages": drawing.stages(frames, blank),
        "marks": drawing.marks(explaining.marks_of(puzzle, found), blank),
        "repairs": [{"text": change.words(), "mended": change.puzzle} for change in changes],
    }


def make_unique(question: Question[P]) -> Reply:
    return _revised(uniquing.make_unique, "it has no solution, so mend that first", question)


def minimise(question: Question[P]) -> Reply:
    return _revised(minimising.minimise, "it needs exactly one solution first", question)


def _revised(
    task: Callable[[PuzzleType[P], P, str | None, Budget], Revision[P]],
    refusal: str,
    question: Question[P],
) -> Reply:
    grade = checked(Grading, question.options(Grading)).get("difficulty")
    try:
        revision = task(question.puzzle_type, question.drawing.puzzle, grade, question.budget)
    except (Unsolvable, Ambiguous):  # the editor shows why already
        raise PuzzleError(refusal) from None
    return {
        "puzzle": question.adapter.text(revision.puzzle),
        "changes": list(map(change_words, revision.changes)),
        "remarks": [HAD_CHOICE] if revision.had_choice else [],
    }
