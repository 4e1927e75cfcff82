"""The questions of a setter, or of a player who may have copied a clue wrongly."""

from collections.abc import Callable

from hashi_hidato.play.drawing import key
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.tasks import explain as explaining
from hashi_hidato.tasks import make_unique as uniquing
from hashi_hidato.tasks import minimise as minimising
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from hashi_hidato.tasks.portfolio import Portfolio
from hashi_hidato.tasks.revision import Revision, change_words
from puzzle_model.errors import Ambiguous, PuzzleError, Unsolvable
from puzzle_model.words import counted


def edit(question: Question) -> Reply:
    """The puzzle with new `content` in a `cell`, a link from it to an `other`, or new rules."""
    adapter, puzzle = question.adapter, question.drawing.puzzle
    if "content" in question.fields:
        puzzle = adapter.with_content(puzzle, question.cell("cell"), question.need("content", str))
    elif "other" in question.fields:
        puzzle = adapter.with_link(puzzle, question.cell("cell"), question.cell("other"))
    else:
        puzzle = adapter.with_rules(puzzle, question.flags(adapter.rule_flags))
    return {"puzzle": adapter.text(puzzle)}


def verdict(question: Question) -> Reply:
    """None, one or several solutions. It comes much sooner than the explanation."""
    search = Portfolio(question.puzzle_type, question.drawing.puzzle, question.clock)
    if not (solution := search.find()):
        return {"status": UNSOLVABLE}
    search.exclude(solution.facts())
    return {"status": MULTIPLE if search.find() else UNIQUE}


def explain(question: Question) -> Reply:
    """The grade; or the undecided places; or the cause and the repairs."""
    drawing = question.drawing
    puzzle, blank = drawing.puzzle, drawing.puzzle.blank_answer().values
    found = explaining.explain(question.puzzle_type, puzzle, question.clock, names_grounds=False)
    if found.status == UNIQUE:
        lines = [f"Grade: {found.grade}. It takes {counted(len(found.steps), 'step')}."]
    elif found.solution:
        lines = [explaining.difference_words(puzzle, found)]
    else:
        lines = explaining.repair_words(found)
    repairs = [
        {
            "text": f"Change {repair.words(puzzle)}",
            "cell": key([repair.cell]),
            "content": str(repair.value),
        }
        for repair in found.repairs
    ]
    cause = found.reason and found.reason.text
    return {
        "lines": lines,
        "cause": cause,
        "marks": drawing.marks(explaining.marks_of(puzzle, found), blank),
        "repairs": repairs,
    }


def make_unique(question: Question) -> Reply:
    return _revised(uniquing.make_unique, "it has no solution, so mend that first", question)


def minimise(question: Question) -> Reply:
    return _revised(minimising.minimise, "it needs exactly one solution first", question)


def _revised(task: Callable[..., Revision], refusal: str, question: Question) -> Reply:
    grade = question.get("difficulty", str)
    try:
        revision = task(question.puzzle_type, question.drawing.puzzle, grade, question.clock)
    except (Unsolvable, Ambiguous):  # whose own words are for the command line
        raise PuzzleError(refusal) from None
    return {
        "puzzle": question.adapter.text(revision.solution.puzzle),
        "changes": list(map(change_words, revision.changes)),
    }
