"""What the commands hand to the documents, made from puzzles and answers."""

from support import type_of

from hashi_hidato.cli.commands import entries
from hashi_hidato.render.items import Figure, Marks
from hashi_hidato.render.walkthrough import walkthrough as page_of_steps
from hashi_hidato.tasks.appraise import Appraisal
from puzzle_model.hidato.puzzle import Hidato

UNMARKED = Marks()


def picture_of(answer, marks=UNMARKED):
    return answer and type_of(answer.puzzle).renderer(answer.puzzle).picture(answer.values, marks)


def figure_of(title, answer, marks, lines):
    return Figure(title, picture_of(answer, marks), marks, lines)


def entry_of(name, puzzle, solution, grade=None):
    appraisal = Appraisal(None, solution, grade)
    return entries.entry_of(type_of(puzzle), puzzle, appraisal)._replace(name=name)


def snake(rows, cols, moves="king"):
    """A solved Hidato in which every third number is a clue."""
    numbers = [
        row * cols + (cols - column if row % 2 else column + 1)
        for row in range(rows)
        for column in range(cols)
    ]
    return Hidato(rows, cols, [n if n % 3 == 1 else 0 for n in numbers], moves).answer(numbers)


def walkthrough(puzzle, *rest):
    return page_of_steps(type_of(puzzle).renderer(puzzle), puzzle, *rest)
