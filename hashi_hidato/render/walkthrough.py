"""The walkthrough: a solution, a step at a time."""

from collections.abc import Iterator, Sequence
from itertools import chain

from hashi_hidato.deduction.base import Step
from hashi_hidato.render import legend
from hashi_hidato.render.frames import Frame, frames
from hashi_hidato.render.page import board, key
from hashi_hidato.render.renderer import RULED, Renderer, Shape
from puzzle_model.base import Answer, Cell, Puzzle
from puzzle_model.words import counted
from sat.support.web.markup import resource, tagged
from sat.support.web.stepper import Timeline, stepping_page, timed_shape

MOST_IN_FOCUS = 24
KEYS = '<p class="note keys">Keys: &larr; &rarr; Home End</p>'


def walkthrough(
    renderer: Renderer, puzzle: Puzzle, steps: Sequence[Step], grade: str, title: str
) -> str:
    summary = f"{puzzle.title}, {puzzle.rows}×{puzzle.cols}, {counted(len(steps), 'step')}."
    if grade:
        summary += f" Grade: {grade}."
    return page_of_frames(renderer, puzzle.blank_answer(), frames(puzzle, steps), title, summary)


def page_of_frames(
    renderer: Renderer, start: Answer[Puzzle], shown: Sequence[Frame], title: str, summary: str
) -> str:
    timeline = _timeline(renderer, start.values, shown)
    picture = renderer.framed(timed_shapes(renderer, timeline, len(shown)), RULED)
    looks = {look for frame in shown for look in legend.looks_used(frame.marks)}
    below = key([look for look in legend.LOOKS if look in looks]) + KEYS
    sections = [_section(renderer, frame) for frame in shown]
    return stepping_page(
        title,
        summary,
        board(picture, title),
        sections,
        below=f'<div class="below">{below}</div>',
        style=resource(__package__, "walkthrough.css"),
    )


def timed_shapes(renderer: Renderer, timeline: Timeline[Shape], count: int) -> Iterator[Shape]:
    timed = (
        Shape(shape.layer, timed_shape(shape.markup, spans, count))
        for shape, spans in timeline.close(count)
    )
    return chain(renderer.background(), timed)


def focus(renderer: Renderer, cells: Sequence[Cell]) -> str:
    """The points that a zoomed board should show."""
    points = map(renderer.centre, list(dict.fromkeys(cells))[:MOST_IN_FOCUS])
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _section(renderer: Renderer, frame: Frame) -> str:
    heading = f"{tagged('h2', frame.heading)} {tagged('span', frame.rule, 'rule')}"
    marks = frame.marks
    whole = " data-whole" if marks.supposed or marks.numbered or marks.faults else ""
    points = focus(renderer, frame.focus)
    return f'<section data-focus="{points}"{whole}>{heading}{frame.html}</section>\n'


def _timeline(renderer: Renderer, blank: Sequence[int], shown: Sequence[Frame]) -> Timeline[Shape]:
    timeline: Timeline[Shape] = Timeline()
    values = list(blank)
    drawn = [list(renderer.slot(slot, values)) for slot in range(len(values))]
    for slot, shapes in enumerate(drawn):
        timeline.put(slot, shapes, 0)
    hidden: list[int] = []
    for number, frame in enumerate(shown):
        written = {slot: low for slot, low, _ in frame.moves}
        for slot, low in written.items():
            values[slot] = low
        for slot in written:
            drawn[slot] = list(renderer.slot(slot, values))
        for slot in dict.fromkeys([*written, *hidden]):
            timeline.put(slot, drawn[slot], number)
        hidden = frame.marks.hidden()
        for slot in hidden:
            timeline.put(slot, (), number)
        timeline.put("marks", renderer.marked(frame.marks, values), number)
    return timeline
