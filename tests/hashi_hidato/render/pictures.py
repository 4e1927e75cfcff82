"""What the commands hand to the documents, made from puzzles and answers."""

from support import type_of

from hashi_hidato.render.items import Entry, Figure, Marks

UNMARKED = Marks()


def picture_of(answer, marks=UNMARKED):
    return answer and type_of(answer.puzzle).renderer(answer.puzzle).picture(answer.values, marks)


def figure_of(title, answer, marks, lines):
    return Figure(title, picture_of(answer, marks), marks, lines)


def entry_of(title, puzzle, solution, note):
    pictures = picture_of(puzzle.blank_answer()), picture_of(solution)
    return Entry(title, *pictures, puzzle.rules_in_words(), note)


def walkthrough(puzzle, *rest):
    return type_of(puzzle).walkthrough(puzzle, *rest)
