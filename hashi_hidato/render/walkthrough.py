"""The walkthrough: one picture in which each shape knows the steps that show it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from hashi_hidato.deduction.base import Step
from hashi_hidato.render import scripts, styles, svg
from hashi_hidato.render.items import Marks
from hashi_hidato.render.legend import CAUSE, NEW
from hashi_hidato.render.page import key, page, tagged
from hashi_hidato.render.renderer import Renderer, Shape
from puzzle_model.base import Puzzle
from puzzle_model.words import counted


def walkthrough(
    renderer: Renderer, puzzle: Puzzle, steps: Sequence[Step], grade: str, title: str
) -> str:
    shapes = chain(
        renderer.background(), _timed_shapes(renderer, puzzle.blank_answer().values, steps)
    )
    picture = renderer.framed(shapes, rulers=True)
    summary = f"{puzzle.title}, {puzzle.rows}×{puzzle.cols}, {counted(len(steps), 'step')}."
    if grade:
        summary += f" Grade: {grade}."
    texts = [_text("Start", "", puzzle.rules_in_words())]
    texts += [
        _text(f"Step {number} of {len(steps)}", step.rule, step.text)
        for number, step in enumerate(steps, 1)
    ]
    body = f"""\
<header>{tagged("h1", title)}{tagged("p", summary, "note")}</header>
<main>
<div class="board" style="--width: {picture.size[0]}px">
{svg.document(picture, title)}
</div>
<div class="panel">
<nav aria-label="Steps">
<button id="previous" type="button">&larr; Previous</button>
<button id="next" type="button">Next &rarr;</button>
<input id="slider" type="range" max="{len(steps)}" value="0" aria-label="Step" autocomplete="off">
<label><input id="zoom" type="checkbox" autocomplete="off"> Zoom</label>
</nav>
<div id="steps" aria-live="polite">
{"".join(texts)}</div>
{key([CAUSE, NEW])}
<p class="note keys">Keys: &larr; &rarr; Home End</p>
</div>
</main>"""
    return page(title, body, style=styles.WALKTHROUGH, script=scripts.WALKTHROUGH)


def _text(heading: str, rule: str, words: str) -> str:
    parts = f"{tagged('h2', heading)} {tagged('span', rule, 'rule')}{tagged('p', words)}"
    return f"<section>{parts}</section>\n"


def _timed_shapes(
    renderer: Renderer, blank: Sequence[int], steps: Sequence[Step]
) -> Iterator[Shape]:
    """Each shape once, with the first and last step of each span in which it shows."""
    for shape, spans in _spans(renderer, blank, steps).items():
        if spans == [(0, len(steps))]:
            yield shape
            continue
        listed = " ".join(f"{first}-{last}" for first, last in spans)
        display = "inline" if any(first == 0 for first, _ in spans) else "none"
        yield Shape(shape.layer, svg.element("g", shape.markup, data_steps=listed, display=display))


def _spans(
    renderer: Renderer, blank: Sequence[int], steps: Sequence[Step]
) -> dict[Shape, list[tuple[int, int]]]:
    """Only the slots that a step writes are redrawn, so the work grows with the moves."""
    spans: dict[Shape, list[tuple[int, int]]] = defaultdict(list)
    values = list(blank)
    drawn = [(0, list(renderer.slot(slot, values))) for slot in range(len(values))]

    def close(slot: int, last: int) -> None:
        first, shapes = drawn[slot]
        for shape in shapes:
            spans[shape].append((first, last))

    for number, step in enumerate(steps, 1):
        written = {slot: low for slot, low, _ in step.moves}
        for slot, low in written.items():
            values[slot] = low
        for slot in written:
            close(slot, number - 1)
            drawn[slot] = number, list(renderer.slot(slot, values))
        for shape in renderer.marked(Marks(causes=step.because, new_slots=list(written)), values):
            spans[shape].append((number, number))
    for slot in range(len(values)):
        close(slot, len(steps))
    return spans
