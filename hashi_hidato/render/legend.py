"""How the four marks look. Each has a sign of its own, so none depends on its colour."""

from typing import NamedTuple

from hashi_hidato.render import svg
from hashi_hidato.render.items import Marks, Point


class Look(NamedTuple):
    name: str
    meaning: str
    ink: str
    tint: str


CAUSE = Look("cause", "forces the step", "#a85b00", "#ffe59a")
FAULT = Look("fault", "at fault", "#c1121f", "#ffd0cc")
NEW = Look("new", "just written", "#0b57d0", "#cfe3ff")
OPEN = Look("open", "solutions differ", "#6f2da8", "#f0e4fb")

HEAVY_OUTLINE = 4.5
DASHES = "5 4"
SAMPLE_SIZE = 26


def looks_used(marks: Marks) -> list[Look]:
    return [look for look, places in zip((CAUSE, FAULT, NEW, OPEN), marks, strict=True) if places]


def fault_badge(centre: Point) -> str:
    x, y = centre
    return _badge(centre, FAULT, [((x, y - 3.8), (x, y + 0.4)), ((x, y + 3.6), (x, y + 3.7))])


def new_badge(centre: Point) -> str:
    x, y = centre
    return _badge(centre, NEW, [((x - 3.4, y), (x + 3.4, y)), ((x, y - 3.4), (x, y + 3.4))])


def _badge(centre: Point, look: Look, sign: list[tuple[Point, Point]]) -> str:
    disc = svg.circle(centre, 7.5, fill=look.ink)
    drawn_sign = svg.strokes(sign, stroke_width=2, stroke_linecap="round")
    return svg.element("g", disc + drawn_sign, stroke="#fff", class_=f"{look.name}-badge")


def question_mark(centre: Point, size: float) -> str:
    return svg.text(centre, "?", size, fill=OPEN.ink, font_weight="bold", text_anchor="middle")


def sample(look: Look) -> str:
    """A mark as a key shows it, in a square of SAMPLE_SIZE."""
    middle = (SAMPLE_SIZE / 2, SAMPLE_SIZE / 2)
    outline, dashes, sign = {
        CAUSE: (HEAVY_OUTLINE, "none", ""),
        FAULT: (1.5, "none", fault_badge(middle)),
        NEW: (1.5, "none", new_badge(middle)),
        OPEN: (1.5, DASHES, question_mark(middle, 15)),
    }[look]
    side = SAMPLE_SIZE - outline
    box = svg.element("rect", x=outline / 2, y=outline / 2, width=side, height=side, rx=5)
    patch = svg.element(
        "g", box, fill=look.tint, stroke=look.ink, stroke_width=outline, stroke_dasharray=dashes
    )
    return patch + sign
