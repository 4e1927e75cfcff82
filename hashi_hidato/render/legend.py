"""How the marks look. Each has a sign of its own, so none depends on its colour."""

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
TENTATIVE = Look("tentative", "tentative move", "#00707a", "#d5f3f5")
PENCIL = Look("pencil", "pencil mark", "#444", "#fff")
REPAIR = Look("repair", "clue to change", "#1b7a2f", "none")
LOOKS = (CAUSE, FAULT, NEW, OPEN, TENTATIVE, PENCIL, REPAIR)  # in the order of `Marks`
# Those of a search.
DECISION = Look("decision", "decision, with its level", CAUSE.ink, CAUSE.tint)
FORCED = Look("forced", "just forced", NEW.ink, NEW.tint)
RULED_OUT = Look("ruled-out", "or ×: ruled out, and red if just now", "#8a8a8a", "#fff")
CONFLICT = FAULT._replace(meaning="in conflict")
CHOSEN = Look("chosen", "chosen", OPEN.ink, "#d9bff5")

HEAVY_OUTLINE = 4.5
DASHES = "5 4"
DOTS = "3 3"
SAMPLE_SIZE = 26


def looks_used(marks: Marks) -> list[Look]:
    return [look for look, places in zip(LOOKS, marks, strict=True) if places]


def fault_badge(centre: Point) -> str:
    x, y = centre
    return _badge(centre, FAULT, [((x, y - 3.8), (x, y + 0.4)), ((x, y + 3.6), (x, y + 3.7))])


def new_badge(centre: Point) -> str:
    x, y = centre
    return _badge(centre, NEW, [((x - 3.4, y), (x + 3.4, y)), ((x, y - 3.4), (x, y + 3.4))])


def repair_badge(centre: Point) -> str:
    x, y = centre
    arrow = [((x + dx, y + dy), (x + 3.6, y)) for dx, dy in ((-3.6, 0), (0.6, -3), (0.6, 3))]
    return _badge(centre, REPAIR, arrow)


def level_badge(centre: Point, level: int) -> str:
    number = svg.numeral(centre, level, 11, 12, fill="#fff", font_weight="bold")
    badge = svg.circle(centre, 7.5, fill=DECISION.ink) + number
    return svg.element("g", badge, stroke="none", text_anchor="middle", class_="decision-badge")


def small_number(centre: Point, number: int, size: float, ink: str, *, is_struck: bool) -> str:
    x, y = centre
    stroke = svg.line((x - size / 2, y + size / 3), (x + size / 2, y - size / 3), stroke=ink)
    digits = svg.numeral(
        centre, number, size, 0.85 * size, fill=ink, text_anchor="middle", stroke="none"
    )
    return digits + stroke * is_struck


def pencil_note(centre: Point, note: str, ink: str = PENCIL.ink) -> str:
    """On a white label, as it may stand on a bridge."""
    size = min(14.0, 34 / svg.width_of(note, 1))
    width = svg.width_of(note, size) + 4
    x, y = centre
    label = svg.element("rect", x=x - width / 2, y=y - 8, width=width, height=16, rx=4, fill="#fff")
    return label + svg.text(centre, note, size, fill=ink, text_anchor="middle", stroke="none")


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
        TENTATIVE: (2, DOTS, ""),
        PENCIL: (0, "none", svg.element("g", pencil_note(middle, "≤1"), stroke=PENCIL.ink)),
        REPAIR: (3, "none", repair_badge(middle)),
        CONFLICT: (1.5, "none", fault_badge(middle)),
        DECISION: (1.5, "none", level_badge(middle, 1)),
        FORCED: (1.5, "none", ""),
        RULED_OUT: (0, "none", small_number(middle, 7, 16, RULED_OUT.ink, is_struck=True)),
    }[look]
    side = SAMPLE_SIZE - outline
    box = svg.element("rect", x=outline / 2, y=outline / 2, width=side, height=side, rx=5)
    patch = svg.element(
        "g", box, fill=look.tint, stroke=look.ink, stroke_width=outline, stroke_dasharray=dashes
    )
    return patch + sign
