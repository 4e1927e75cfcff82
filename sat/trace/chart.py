"""The level against time, with the conflicts and the solutions. The page's slider lies on it."""

from collections.abc import Sequence

from sat.support.web.markup import element
from sat.trace.frames import Frame, Kind

SIGNS = {
    Kind.CONFLICT: element("path", d="M-4 -4l8 8m0 -8l-8 8", class_="conflict-sign"),
    Kind.FLAWED: element("circle", r=4.5, class_="flawed-sign"),
    Kind.SOLUTION: element("circle", r=5, class_="solution-sign"),
}


def chart(frames: Sequence[Frame], second_search: int) -> str:
    """The frames from `second_search` on are shaded."""
    last, top = len(frames) - 1, max(1, *(frame.level for frame in frames))
    course = "".join(f"H{k - 0.5:g}V{top - frame.level}" for k, frame in enumerate(frames) if k)
    shapes = [element("path", d=f"M0 {top}{course}H{last}V{top}Z", class_="level")]
    if second_search <= last:
        left = second_search - 0.5
        shapes.insert(0, element("rect", x=left, width=last - left, height=top, class_="second"))
    stretched = element(
        "svg", "".join(shapes), viewBox=f"0 0 {last} {top}", preserveAspectRatio="none"
    )
    signs = (
        element("svg", SIGNS[frame.kind], x=f"{k / last:.2%}", y=f"{1 - frame.level / top:.0%}")
        for k, frame in enumerate(frames)
        if frame.kind in SIGNS
    )
    return (
        f'<div class="axis" aria-hidden="true"><span>level {top:,}</span><span>0</span></div>'
        f'<svg id="chart" aria-hidden="true">{stretched}{"".join(signs)}</svg>'
    )


def sign(kind: Kind) -> str:
    """As it stands in a line of text."""
    return element("svg", SIGNS[kind], viewBox="-7 -7 14 14", class_="sign", aria_hidden="true")
