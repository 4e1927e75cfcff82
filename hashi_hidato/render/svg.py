"""Pieces of SVG markup.

Looks are set by attributes alone, with no ids and no style sheet, so that any number of pictures
can share a page and plain SVG viewers show them as browsers do.
"""

from collections.abc import Iterable

from hashi_hidato.render.items import Picture, Point
from sat.support.web.markup import FONT, escaped, plain
from sat.support.web.markup import element as element

INK = "#1a1a1a"
GREY = "#666"

_DIGIT_WIDTH = 0.56  # in ems
_DIGIT_HEIGHT = 0.71
_TOO_LONG_TO_READ = 10**10


def document(picture: Picture, label: str, role: str = "img") -> str:
    """An `<svg>` element on white, with a pixel for each unit."""
    content, (x, y), (width, height), _ = picture
    paper = element("rect", x=x, y=y, width=width, height=height, fill="#fff")
    return element(
        "svg",
        f"<title>{escaped(label)}</title>{paper}\n{content}\n",
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=" ".join(map(plain, (x, y, width, height))),
        role=role,
        font_family=FONT,
    )


def circle(centre: Point, radius: float, **looks: str | float) -> str:
    return element("circle", "", cx=centre[0], cy=centre[1], r=radius, **looks)


def line(start: Point, end: Point, **looks: str | float) -> str:
    return element("line", "", x1=start[0], y1=start[1], x2=end[0], y2=end[1], **looks)


def polygon(corners: Iterable[Point], **looks: str | float) -> str:
    return element("polygon", "", points=" ".join(map(_pair, corners)), **looks)


def strokes(lines: Iterable[tuple[Point, Point]], **looks: str | float) -> str:
    """Many lines as one element."""
    course = "".join(f"M{_pair(start)} {_pair(end)}" for start, end in lines)
    return element("path", "", d=course, **looks)


def _pair(point: Point) -> str:
    return f"{plain(point[0])},{plain(point[1])}"


def text(centre: Point, words: str, size: float, **looks: str | float) -> str:
    """The baseline is worked out here, since many viewers ignore `dominant-baseline`."""
    baseline = centre[1] + size * _DIGIT_HEIGHT / 2
    return element("text", escaped(words), x=centre[0], y=baseline, font_size=size, **looks)


def numeral(centre: Point, number: int, size: float, room: float, **looks: str | float) -> str:
    """A number, made smaller than `size` if it would be wider than `room`."""
    digits = str(number) if number < _TOO_LONG_TO_READ else "…"
    return text(centre, digits, min(size, room / width_of(digits, 1)), **looks)


def width_of(digits: str, size: float) -> float:
    return len(digits) * _DIGIT_WIDTH * size
