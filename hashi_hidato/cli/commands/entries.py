"""Makes a puzzle an entry of a booklet or a list, and tells the setter what is wrong with it."""

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.cli.job import Job
from hashi_hidato.deduction.practice import Goal, key_step
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.render.frames import step_marks
from hashi_hidato.render.items import Entry, KeyStep, Marks, Picture
from hashi_hidato.render.lessons import LESSONS
from hashi_hidato.tasks.appraise import Appraisal, appraise, graded
from hashi_hidato.tasks.explain import MULTIPLE, UNIQUE, UNSOLVABLE
from puzzle_model.advice import Explain, MakeUnique, Message
from puzzle_model.base import Answer, P
from puzzle_model.grades import GRADES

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
    step = _key_step(job, puzzle, appraisal)
    name = puzzle.name or (practises(step.technique) if step else "")
    return entry_of(job.puzzle_type, puzzle, appraisal)._replace(name=name, key_step=step)


def practises(technique: str) -> str:
    return f"Practises: {technique}"


def _key_step(job: Job[P], puzzle: P, appraisal: Appraisal) -> KeyStep | None:
    """Of a puzzle that was made for a technique. A file may claim that wrongly."""
    technique = next((each for each in LESSONS if each == puzzle.notes.technique), None)
    if not (technique and appraisal.solution and appraisal.grade):
        return None
    goal = Goal(GRADES.index(appraisal.grade), technique)
    solution = puzzle.answer(appraisal.solution.values)
    if not (found := key_step(job.puzzle_type.position(puzzle), solution, goal, job.budget.poll)):
        return None
    after, step = found
    picture = job.puzzle_type.renderer(puzzle).picture(after.values, step_marks(after, step))
    return KeyStep(technique, picture, step.text)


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
