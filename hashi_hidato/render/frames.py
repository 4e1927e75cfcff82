"""An argument as frames, each with its words and its marks on the board."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from hashi_hidato.deduction.base import Step
from hashi_hidato.deduction.refutation import Refutation
from hashi_hidato.render.items import Marks, supposing
from puzzle_model.base import Answer, Cell, Move, Puzzle
from puzzle_model.words import sentence
from sat.support.web.markup import tagged

MOST_LISTED = 4  # consequences in one frame, so that they fit on a phone beside the board


class Frame(NamedTuple):
    heading: str
    rule: str = ""
    html: str = ""
    marks: Marks = Marks()
    moves: Sequence[Move] = ()  # which stay on the board
    focus: Sequence[Cell] = ()  # to keep in view, the most important first


def frames(puzzle: Puzzle, steps: Sequence[Step]) -> list[Frame]:
    """One for each step, after those of its cases."""
    made = [Frame("Start", html=tagged("p", puzzle.rules_in_words()))]
    progress = puzzle.blank_answer()
    for number, step in enumerate(steps, 1):
        heading = f"Step {number} of {len(steps)}"
        made += case_frames(puzzle, progress.values, step, f"{heading}, case ")
        for slot, low, _ in step.moves:
            progress.values[slot] = low
        marks, moved = step_marks(progress, step), _cells(puzzle, step.moves)
        subject = [cell for cell in step.because[:1] if cell in moved]
        focus = [*subject, *moved, *step.because]
        made.append(Frame(heading, step.rule, reason_html(puzzle, step), marks, step.moves, focus))
    if not progress.faults():
        made[-1] = made[-1]._replace(html=tagged("p", "Solved.", "solved") + made[-1].html)
    return made


def step_marks(after: Answer[Puzzle], step: Step) -> Marks:
    """For the board just after the step."""
    return supposing(after.puzzle, after.values, step.marks)._replace(
        causes=step.because, new_slots=[slot for slot, _, _ in step.moves]
    )


def reason_html(puzzle: Puzzle, step: Step) -> str:
    """After the frames of any cases, whose summary is folded away."""
    html = tagged("p", step.text)
    if not step.cases:
        return html
    outcome = f"Every other case fails, which leaves {puzzle.move_words(step.moves[0])}."
    return f"{tagged('p', outcome)}<details><summary>In brief</summary>{html}</details>"


def case_frames(puzzle: Puzzle, values: Sequence[int], step: Step, heading: str) -> Iterator[Frame]:
    for number, case in enumerate(step.cases, 1):
        opening = step.text.partition(step.cases[0].text)[0] + case.text
        refutation = Refutation(opening, values, [case.move], case.steps, case.fault, case.marks)
        title = f"{heading}{number} of {len(step.cases)}"
        for frame in refutation_frames(puzzle, refutation, title):
            yield frame._replace(rule=step.rule)


def mistake_frames(answer: Answer[Puzzle], refutations: Sequence[Refutation]) -> list[Frame]:
    """Where each of an answer's mistakes leads."""
    made: list[Frame] = []
    for number, each in enumerate(refutations, 1):
        heading = f"Mistake {number} of {len(refutations)}" if refutations[1:] else "The mistake"
        made += refutation_frames(answer.puzzle, each, heading, answer)
    return made


def refutation_frames(
    puzzle: Puzzle, refutation: Refutation, heading: str, shown: Answer[Puzzle] | None = None
) -> Iterator[Frame]:
    """Its steps, a few at a time. The marks rub out what is `shown` but is no part of it."""
    steps = refutation.steps
    starts = range(0, len(steps) or 1, MOST_LISTED)
    for part, start in enumerate(starts, 1):
        listed = steps[start : start + MOST_LISTED]
        is_first, is_last = part == 1, part == len(starts)
        html = end = ""
        if is_first:
            html = tagged("p", refutation.opening, "supposing" if refutation.supposed else "")
        if is_last:
            end = tagged("p", refutation.fault.text, "failure")
        items = list(map(_consequence, listed))
        if end and refutation.marks:
            items, end = [*items, f"<li>{end}</li>"], ""
        if items:
            html += f'<ol start="{start + 1}">{"".join(items)}</ol>'
        html += end
        marks = refutation_marks(puzzle, refutation, start, start + MOST_LISTED)
        if shown:
            pairs = enumerate(zip(refutation.values, shown.values, strict=True))
            marks = marks._replace(rubbed_out=[slot for slot, (a, b) in pairs if a != b])
        moved = _cells(puzzle, [move for step in listed for move in (*step.marks, *step.moves)])
        supposed = _cells(puzzle, refutation.supposed)
        focus = [*marks.faults, *moved, *marks.causes, *supposed]
        if is_first:
            focus = [*supposed, *focus]
        title = f"{heading}, part {part} of {len(starts)}" if len(starts) > 1 else heading
        yield Frame(title, "", html, marks, (), focus)


def refutation_marks(
    puzzle: Puzzle, refutation: Refutation, start: int = 0, stop: int | None = None
) -> Marks:
    """Its steps before `stop`, numbered from `start`; and its end, if they reach that."""
    is_over = stop is None or stop >= len(refutation.steps)
    made = [[*step.marks, *step.moves] for step in refutation.steps[:stop]]
    if is_over:
        made.append(list(refutation.marks))
    numbers: dict[int, list[str]] = {}
    for number, moves in enumerate(made[start:], start + 1):
        for slot in {slot for slot, _, _ in moves}:
            numbers.setdefault(slot, []).append(str(number))
    moves = [*refutation.supposed, *chain(*made), *(refutation.untold if is_over else ())]
    return supposing(puzzle, refutation.values, moves)._replace(
        causes=refutation.causes,
        faults=refutation.fault.cells if is_over else (),
        supposed=[slot for slot, _, _ in refutation.supposed],
        numbered=[(slot, ",".join(each)) for slot, each in sorted(numbers.items())],
    )


def refutation_lines(refutation: Refutation) -> list[str]:
    """The caption for all its marks in one picture."""
    listed = (f"{n}. {sentence(step.brief)}" for n, step in enumerate(refutation.steps, 1))
    end = refutation.fault.text
    if refutation.marks:
        end = f"{len(refutation.steps) + 1}. {end}"
    return list(filter(None, [refutation.opening, *listed, end]))


def _consequence(step: Step) -> str:
    """In a few words, which open into the whole reason."""
    brief = sentence(step.brief)
    return f"<li><details>{tagged('summary', brief)}{tagged('p', step.text)}</details></li>"


def _cells(puzzle: Puzzle, moves: Sequence[Move]) -> list[Cell]:
    return [cell for slot, _, _ in moves for cell in puzzle.slot_cells(slot)]
