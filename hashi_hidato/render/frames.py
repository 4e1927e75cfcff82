"""The frames of a walkthrough: one for each step, after one for each of its cases."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_hidato.deduction.base import Step
from hashi_hidato.render.items import Marks, supposing
from puzzle_model.base import Cell, Move, Puzzle
from puzzle_model.words import sentence
from web_page.markup import tagged


class Frame(NamedTuple):
    heading: str
    rule: str = ""
    html: str = ""
    marks: Marks = Marks()
    moves: Sequence[Move] = ()  # which stay on the board
    focus: Sequence[Cell] = ()  # to keep in view, the most important first


def frames(puzzle: Puzzle, steps: Sequence[Step]) -> list[Frame]:
    made = [Frame("Start", html=tagged("p", puzzle.rules_in_words()))]
    progress = puzzle.blank_answer()
    for number, step in enumerate(steps, 1):
        heading = f"Step {number} of {len(steps)}"
        made += case_frames(puzzle, progress.values, step, f"{heading}, case ")
        for slot, low, _ in step.moves:
            progress.values[slot] = low
        marks = supposing(puzzle, progress.values, step.marks)._replace(
            causes=step.because, new_slots=[slot for slot, _, _ in step.moves]
        )
        moved = _cells(puzzle, step.moves)
        subject = [cell for cell in step.because[:1] if cell in moved]
        focus = [*subject, *moved, *step.because]
        made.append(Frame(heading, step.rule, reason_html(puzzle, step), marks, step.moves, focus))
    if not progress.faults():
        made[-1] = made[-1]._replace(html=tagged("p", "Solved.", "solved") + made[-1].html)
    return made


def reason_html(puzzle: Puzzle, step: Step) -> str:
    """After the frames of any cases, whose summary is folded away."""
    html = tagged("p", step.text)
    if not step.cases:
        return html
    outcome = f"Every other case fails, so there must be {puzzle.move_words(step.moves[0])}."
    return f"{tagged('p', outcome)}<details><summary>In brief</summary>{html}</details>"


def case_frames(puzzle: Puzzle, values: Sequence[int], step: Step, heading: str) -> Iterator[Frame]:
    for number, case in enumerate(step.cases, 1):
        moves = [case.move, *(move for each in case.steps for move in (*each.marks, *each.moves))]
        opening = step.text.partition(step.cases[0].text)[0]
        consequences = "".join(map(_consequence, case.steps))
        html = tagged("p", opening + case.text) + f"<ol>{consequences}</ol>" * bool(consequences)
        html += tagged("p", case.fault.text, "failure")
        marks = supposing(puzzle, values, [*moves, *case.marks])._replace(faults=case.fault.cells)
        focus = [*_cells(puzzle, [case.move]), *case.fault.cells, *_cells(puzzle, moves)]
        yield Frame(f"{heading}{number} of {len(step.cases)}", step.rule, html, marks, (), focus)


def _consequence(step: Step) -> str:
    """In a few words, which open into the whole reason."""
    brief = sentence(step.brief)
    return f"<li><details>{tagged('summary', brief)}{tagged('p', step.text)}</details></li>"


def _cells(puzzle: Puzzle, moves: Sequence[Move]) -> list[Cell]:
    return [cell for slot, _, _ in moves for cell in puzzle.slot_cells(slot)]
