"""Makes a puzzle an entry of a booklet or a list, and tells the setter what is wrong with it."""

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.cli.job import Job
from hashi_hidato.deduction.practice import Goal, key_step
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.render.frames import step_marks
from hashi_hidato.render.items import Entry, KeyStep, Marks, Picture
from hashi_hidato.tasks.appraise import Appraisal, appraise, graded
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from puzzle_model.advice import Explain, MakeUnique, Message
from puzzle_model.base import Answer, P

CAPTIONS: dict[str | None, str] = {UNSOLVABLE: "no solution", MULTIPLE: "several solutions"}


def entry(
    job: Job[P], puzzle: P, solution: Answer[P] | None, grade: str | None, is_scored: bool
) -> Entry:
    """With a `grade`, the solution is known to be the only one."""
    if not (solution and grade):
        puzzle = job.meant(job.guess(puzzle))
        appraisal = appraised(job, puzzle, solution)
    elif is_scored:
        appraisal = graded(job.puzzle_type, solution, job.budget)._replace(grade=grade)
    else:
        appraisal = Appraisal(UNIQUE, solution, grade)
    return entry_of(job.puzzle_type, puzzle, appraisal)._replace(name=puzzle.name or "")


def practising(job: Job[P], entry: Entry, solution: Answer[P], goal: Goal) -> Entry:
    """The entry of a puzzle on one technique, which says so, and shows where that is needed."""
    found = key_step(job.puzzle_type.position(solution.puzzle), solution, goal, job.budget.poll)
    assert goal.technique and found
    (after, step), renderer = found, job.puzzle_type.renderer(solution.puzzle)
    picture = renderer.picture(after.values, step_marks(after, step))
    return entry._replace(
        name=f"Practises {goal.technique}: {goal.technique.idea}.",
        key_step=KeyStep(goal.technique, picture, step.text),
    )


def entry_of(puzzle_type: PuzzleType[P], puzzle: P, appraisal: Appraisal) -> Entry:
    status, solution, grade, score = appraisal
    rules_name, rules, text = puzzle_type.example(puzzle)
    return Entry(
        puzzle.title,
        (puzzle.rows, puzzle.cols),
        _picture(puzzle_type, puzzle.blank_answer()),
        _picture(puzzle_type, puzzle.answer(solution.values)) if solution else None,
        rules_name,
        rules,
        _example(puzzle_type, text),
        CAPTIONS.get(status, ""),
        grade,
        score,
    )


def _example(puzzle_type: PuzzleType[P], text: str) -> tuple[Picture, Picture]:
    puzzle = puzzle_type.read(text, {})
    (solution,) = Portfolio(puzzle_type, puzzle, Budget()).solutions()
    return _picture(puzzle_type, puzzle.blank_answer()), _picture(puzzle_type, solution)


def _picture(puzzle_type: PuzzleType[P], answer: Answer[P]) -> Picture:
    return puzzle_type.renderer(answer.puzzle).picture(answer.values, Marks())


def appraised(job: Job[P], puzzle: P, solution: Answer[P] | None = None) -> Appraisal:
    appraisal = appraise(job.puzzle_type, puzzle, job.budget, solution)
    if appraisal.status == UNSOLVABLE:
        puzzle.raise_doubt()
        warning = "warning: the puzzle has no solution, and is marked so. For why, "
        job.note(Message(warning, Explain(), "."))
    elif appraisal.status == MULTIPLE:
        warning = "warning: the puzzle has multiple solutions, and is marked so. To mend it, "
        job.note(Message(warning, MakeUnique(), "."))
    elif not appraisal.grade:
        if not appraisal.solution:
            unsettled = "whether there is a solution is not settled, so it is left without one"
        elif not appraisal.status:
            unsettled = "whether there is a second solution is not settled, so it has no grade"
        else:
            unsettled = "the solution is unique, but the grade is not settled, so it has none"
        job.note(f"warning: {unsettled}. A long --timeout allows more work.")
    return appraisal
