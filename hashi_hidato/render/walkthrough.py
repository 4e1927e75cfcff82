"""The walkthrough: one picture in which each shape knows the frames that show it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from hashi_hidato.deduction.base import Step
from hashi_hidato.render import legend, scripts, styles, svg
from hashi_hidato.render.frames import Frame, frames
from hashi_hidato.render.page import ZOOM, board, key, page, tagged
from hashi_hidato.render.renderer import Renderer, Shape
from puzzle_model.base import Puzzle
from puzzle_model.words import counted

MOST_IN_FOCUS = 24


def walkthrough(
    renderer: Renderer, puzzle: Puzzle, steps: Sequence[Step], grade: str, title: str
) -> str:
    shown = frames(puzzle, steps)
    shapes = chain(
        renderer.background(), _timed_shapes(renderer, puzzle.blank_answer().values, shown)
    )
    picture = renderer.framed(shapes, rulers=True)
    summary = f"{puzzle.title}, {puzzle.rows}×{puzzle.cols}, {counted(len(steps), 'step')}."
    if grade:
        summary += f" Grade: {grade}."
    looks = {look for frame in shown for look in legend.looks_used(frame.marks)}
    body = f"""\
<header>{tagged("h1", title)}{tagged("p", summary, "note")}</header>
<main>
{board(picture, title)}
<div class="panel">
<nav aria-label="Steps">
<button id="previous" type="button">&larr; Previous</button>
<button id="next" type="button">Next &rarr;</button>
<input id="slider" type="range" max="{len(shown) - 1}" value="0" aria-label="Step"
 autocomplete="off">
{ZOOM}
</nav>
<div id="steps" aria-live="polite">
{"".join(_section(renderer, frame) for frame in shown)}</div>
{key([look for look in legend.LOOKS if look in looks])}
<p class="note keys">Keys: &larr; &rarr; Home End</p>
</div>
</main>"""
    style, script = styles.ZOOM + styles.WALKTHROUGH, scripts.ZOOM + scripts.WALKTHROUGH
    return page(title, body, style=style, script=script)


def _section(renderer: Renderer, frame: Frame) -> str:
    cells = list(dict.fromkeys(frame.focus))[:MOST_IN_FOCUS]
    focus = " ".join(f"{x:.0f},{y:.0f}" for x, y in map(renderer.centre, cells))
    heading = f"{tagged('h2', frame.heading)} {tagged('span', frame.rule, 'rule')}"
    return f'<section data-focus="{focus}">{heading}{frame.html}</section>\n'


def _timed_shapes(
    renderer: Renderer, blank: Sequence[int], shown: Sequence[Frame]
) -> Iterator[Shape]:
    """Each shape once, with the first and last frame of each span in which it shows."""
    for shape, spans in _spans(renderer, blank, shown).items():
        if spans == [(0, len(shown) - 1)]:
            yield shape
            continue
        listed = " ".join(f"{first}-{last}" for first, last in spans)
        display = "inline" if any(first == 0 for first, _ in spans) else "none"
        yield Shape(shape.layer, svg.element("g", shape.markup, data_steps=listed, display=display))


def _spans(
    renderer: Renderer, blank: Sequence[int], shown: Sequence[Frame]
) -> dict[Shape, list[tuple[int, int]]]:
    """Only the slots that a frame writes are redrawn, so the work grows with the moves."""
    spans: dict[Shape, list[tuple[int, int]]] = defaultdict(list)
    values = list(blank)
    drawn = [(0, list(renderer.slot(slot, values))) for slot in range(len(values))]

    def close(slot: int, last: int) -> None:
        first, shapes = drawn[slot]
        for shape in shapes if first <= last else ():
            spans[shape].append((first, last))

    for number, frame in enumerate(shown):
        written = {slot: low for slot, low, _ in frame.moves}
        for slot, low in written.items():
            values[slot] = low
        for slot in written:
            close(slot, number - 1)
            drawn[slot] = number, list(renderer.slot(slot, values))
        for slot in dict(frame.marks.tentative):  # whose mark draws the slot whole
            close(slot, number - 1)
            drawn[slot] = number + 1, drawn[slot][1]
        for shape in renderer.marked(frame.marks, values):
            spans[shape].append((number, number))
    for slot in range(len(values)):
        close(slot, len(shown) - 1)
    return spans
