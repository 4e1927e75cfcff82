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
REPAIR = Look("repair", "place to change", "#1b7a2f", "none")
SUPPOSED = Look("supposed", "supposed", "#5a189a", "#c49bff")
NUMBERED = Look("numbered", "order of the moves", TENTATIVE.ink, "none")
# In the order of `Marks`.
LOOKS = (CAUSE, FAULT, NEW, OPEN, TENTATIVE, PENCIL, REPAIR, SUPPOSED, NUMBERED)
# Those of a search.
DECISION = Look("decision", "guess, with its level", "#8a4a00", CAUSE.tint)
AGAINST = Look("against", "guess that something is not so", DECISION.ink, "#fff")
FORCED = Look("forced", "just forced", NEW.ink, NEW.tint)
POSSIBLE = Look("possible", "still possible", svg.INK, "#fff")
UNLISTED = Look("unlisted", "or “7 left”: too many to list", PENCIL.ink, "#fff")
RULED_OUT = Look("ruled-out", "ruled out", "#a50f1a", "#fff")
CLOSED = Look("closed", "no bridge", RULED_OUT.ink, "#fff")
CAPPED = Look("capped", "at most so many", PENCIL.ink, "#fff")
BROKEN = Look("broken", "where it goes wrong", FAULT.ink, "none")
DEMANDED = Look("demanded", "the cut: one of these must change", REPAIR.ink, "none")
DIFFERS = Look("differs", "unlike the first solution", TENTATIVE.ink, "none")
CHOSEN = Look("chosen", "chosen", OPEN.ink, "none")
SEARCH = (
    BROKEN,
    DEMANDED,
    DIFFERS,
    DECISION,
    AGAINST,
    FORCED,
    POSSIBLE,
    RULED_OUT,
    UNLISTED,
    CLOSED,
    CAPPED,
)
# Those that are only a line round something differ in its width and its dashes.
_OUTLINES = {BROKEN: (4, "2 1.5"), DEMANDED: (3, "7 3"), DIFFERS: (1.5, "4 2"), CHOSEN: (4, "none")}

HEAVY_OUTLINE = 4.5
DASHES = "5 4"
DOTS = "3 3"
SAMPLE_SIZE = 26


def looks_used(marks: Marks) -> list[Look]:
    shown = marks._replace(
        tentative=[each for each in marks.tentative if each[0] not in marks.supposed],
        pencil=[each for each in marks.pencil if each[0] not in marks.supposed],
    )
    return [look for look, places in zip(LOOKS, shown, strict=False) if places]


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


def word_badge(centre: Point, word: str, look: Look, size: float = 11) -> str:
    """A disc, which grows sideways to hold a longer word."""
    (x, y), height = centre, size + 4
    width = max(height, svg.width_of(word, size) + 4)
    left, top = x - width / 2, y - height / 2
    disc = svg.element(
        "rect", x=left, y=top, width=width, height=height, rx=height / 2, fill=look.ink
    )
    letters = svg.text(centre, word, size, fill="#fff", font_weight="bold", stroke="none")
    looks = {"stroke": "#fff", "stroke_width": "1", "text_anchor": "middle"}
    return svg.element("g", disc + letters, class_=f"{look.name}-badge", **looks)


def level_badge(centre: Point, levels: str, look: Look, size: float) -> str:
    """Solid for a decision that places something, and hollow for one against."""
    (x, y), height = centre, size + 2
    width = max(height, svg.width_of(levels, size) + 4)
    paper, ink = (look.ink, "#fff") if look is DECISION else ("#fff", look.ink)
    box = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
    disc = svg.element("rect", "", rx=height / 2, fill=paper, stroke=look.ink, **box)
    digits = svg.text(centre, levels, size, fill=ink, font_weight="bold", text_anchor="middle")
    return svg.element("g", disc + digits, class_=f"{look.name}-badge")


def outlined(shape: str, look: Look) -> str:
    width, dashes = _OUTLINES[look]
    looks = {"stroke": look.ink, "stroke_dasharray": dashes, "fill": "none"}
    return svg.element("g", shape, class_=look.name, stroke_width=width, **looks)


def if_badge(centre: Point) -> str:
    return word_badge(centre, "if", SUPPOSED, 14)


def cross(centre: Point, reach: float, ink: str, weight: float) -> str:
    x, y = centre
    arms = [((x - reach, y - rise), (x + reach, y + rise)) for rise in (reach, -reach)]
    return svg.strokes(arms, stroke=ink, stroke_width=weight, stroke_linecap="round")


def small_print(centre: Point, words: str, size: float, look: Look) -> str:
    letters = svg.text(centre, words, size, fill=look.ink, text_anchor="middle", stroke="none")
    if look is not RULED_OUT:
        return letters
    (x, y), reach, rise = centre, svg.width_of(words, size) / 2 + 1, size / 4
    box = {"x": x - reach, "y": y - size / 2, "width": 2 * reach, "height": size}
    paper = svg.element("rect", "", rx=2, fill="#fff", stroke="none", **box)
    return paper + letters + svg.line((x - reach, y + rise), (x + reach, y - rise), stroke=look.ink)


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
    if look in _OUTLINES:
        inner = SAMPLE_SIZE - 6
        return outlined(svg.element("rect", x=3, y=3, width=inner, height=inner, rx=4), look)
    outline, dashes, sign = {
        CAUSE: (HEAVY_OUTLINE, "none", ""),
        FAULT: (1.5, "none", fault_badge(middle)),
        NEW: (1.5, "none", new_badge(middle)),
        OPEN: (1.5, DASHES, question_mark(middle, 15)),
        TENTATIVE: (2, DOTS, ""),
        PENCIL: (0, "none", svg.element("g", pencil_note(middle, "≤1"), stroke=PENCIL.ink)),
        REPAIR: (3, "none", repair_badge(middle)),
        SUPPOSED: (3, "none", if_badge(middle)),
        NUMBERED: (0, "none", word_badge(middle, "1", NUMBERED, 14)),
        DECISION: (1.5, "none", level_badge(middle, "1", DECISION, 14)),
        AGAINST: (0, "none", level_badge(middle, "1", AGAINST, 14)),
        FORCED: (1.5, "none", ""),
        RULED_OUT: (0, "none", small_print(middle, "7", 16, RULED_OUT)),
        POSSIBLE: (0, "none", small_print(middle, "7", 14, POSSIBLE)),
        CAPPED: (0, "none", pencil_note(middle, "≤1")),
        UNLISTED: (0, "none", small_print(middle, "…", 14, UNLISTED)),
        CLOSED: (0, "none", cross(middle, 5, CLOSED.ink, 2)),
    }[look]
    side = SAMPLE_SIZE - outline
    box = svg.element("rect", x=outline / 2, y=outline / 2, width=side, height=side, rx=5)
    patch = svg.element(
        "g", box, fill=look.tint, stroke=look.ink, stroke_width=outline, stroke_dasharray=dashes
    )
    return patch + sign
