"""A page of frames to step through. Each shape is in it once, and knows the frames that show it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, TypeVar

from sat.support.web import zoom
from sat.support.web.markup import element, page, resource, tagged

T = TypeVar("T", bound=Hashable)
Spans = list[tuple[int, int]]  # the first and the last frame of each


class Timeline(Generic[T]):
    """An item stays until others are put in its place, so the work grows with the changes."""

    def __init__(self) -> None:
        self._spans: dict[T, Spans] = defaultdict(list)
        self._places: dict[Hashable, tuple[int, list[T]]] = {}

    def put(self, place: Hashable, items: Iterable[T], frame: int) -> None:
        first, earlier = self._places.get(place, (0, []))
        for item in earlier if first < frame else ():
            spans = self._spans[item]
            is_unbroken = spans and spans[-1][0] <= first <= spans[-1][1] + 1
            start, end = spans.pop() if is_unbroken else (first, first)
            spans.append((start, max(end, frame - 1)))
        self._places[place] = frame, list(items)

    def close(self, frame_count: int) -> Iterator[tuple[T, Spans]]:
        for place in self._places:
            self.put(place, (), frame_count)
        return iter(self._spans.items())


def steps(spans: Spans) -> str:
    return " ".join(f"{first}-{last}" for first, last in spans)


def during(spans: Spans) -> str:
    """The attributes of an HTML element that only these frames show."""
    attribute = f' data-steps="{steps(spans)}"'
    return attribute if any(first == 0 for first, _ in spans) else f"{attribute} hidden"


def timed_shape(markup: str, spans: Spans, frame_count: int) -> str:
    if spans == [(0, frame_count - 1)]:
        return markup
    display = "inline" if any(first == 0 for first, _ in spans) else "none"
    return element("g", markup, data_steps=steps(spans), display=display)


def stepping_page(
    title: str,
    summary: str,
    board: str,
    sections: list[str],
    *,
    controls: str = zoom.SWITCH,
    below: str = "",
    style: str = "",
    script: str = "",
) -> str:
    """`sections` has the words of each frame. `script` can listen for the event "frame"."""
    body = f"""\
<header>{tagged("h1", title)}{tagged("p", summary, "note")}</header>
<main>
{board}
<div class="panel">
<nav aria-label="Steps">
<button id="previous" type="button">&larr; <span>Previous</span></button>
<button id="next" type="button">Next &rarr;</button>
<input id="slider" type="range" max="{len(sections) - 1}" value="0" aria-label="Step"
 autocomplete="off">
{controls}
</nav>
<div id="steps" aria-live="polite">
{"".join(sections)}</div>
{below}
</div>
</main>"""
    style = zoom.style() + resource(__package__, "stepper.css") + style
    script = zoom.script() + resource(__package__, "stepper.js") + script
    return page(title, body, style=style, script=script)
