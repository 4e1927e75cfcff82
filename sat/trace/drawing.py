"""An implication graph in SVG: the reason side, then the cut, then on to the conflict.

Literals that have the same arrows, in and out, share a box. A long clause then has a few arrows
where it would have dozens. An arrow that passes a column has a lane there, so as to cross no box.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean

from sat.support.web.markup import element, escaped
from sat.trace.graph import CONFLICT, Graph
from sat.trace.subject import Subject

LETTER, LINE, PADDING = 8, 16, 4  # the width of a letter, the height of a line, a box's margin
GAP, CUT_GAP, ROW_GAP = 24, 44, 6  # between boxes
TOP = 22  # for the caption of the causes
ABREAST = 3  # bare numbers in a shared box
LANE = 5  # high


@dataclass(eq=False)
class Box:
    nodes: list[int]
    lines: list[list[tuple[int, str]]]  # of nodes, each with its text; none in a lane
    causes: list["Box"] = field(default_factory=list)
    left: float = 0
    width: float = 0
    middle: float = 0

    @property
    def height(self) -> int:
        """With the gap below it."""
        return LINE * len(self.lines) + 2 * PADDING + ROW_GAP if self.lines else LANE

    @property
    def least_width(self) -> int:
        widths = (
            len(line) * (LETTER * len(text) + 3 * PADDING)
            for line in self.lines
            for _, text in line
        )
        return max(widths, default=0)


def drawn(graph: Graph, subject: Subject, why: Callable[[int], str]) -> str:
    """`why` says why a literal holds."""
    columns = _with_lanes(_columns(graph, _boxes(graph, subject)))
    width, height = _lay_out(columns)
    boxes = [box for column in columns for box in column]
    shapes = [_arrow(cause, box) for box in boxes for cause in box.causes]
    if graph.reason_side:
        cut = boxes[0].left + boxes[0].width + CUT_GAP / 2
        shapes.append(element("path", d=f"M{cut:.0f} 2V{height}", class_="cut"))
        shapes.append(element("text", "causes", x=cut - 8, y=14, class_="cut", text_anchor="end"))
        shapes.append(
            element("text", "effects", x=cut + 8, y=14, class_="cut", text_anchor="start")
        )
    shapes += (_box(graph, box, why) for box in boxes if box.lines)
    label = f"The implication graph of conflict {graph.number}"
    picture = element("svg", "".join(shapes), viewBox=f"0 0 {width} {height}", aria_label=label)
    size = f"--width: {width}px; --height: {height}px"
    return element("div", picture, class_="graph", style=size)


def _boxes(graph: Graph, subject: Subject) -> list[Box]:
    """Each comes after its causes."""
    effects: dict[int, list[int]] = defaultdict(list)
    for node, causes in graph.causes.items():
        for cause in causes:
            effects[cause].append(node)
    twins: dict[object, list[int]] = defaultdict(list)
    for node in [*graph.reason_side, *graph.causes]:
        arrows = frozenset(graph.causes.get(node, ())), tuple(effects[node])
        twins[arrows, graph.fill(node), graph.role(node)].append(node)
    boxes = [Box(nodes, _lines(graph, nodes, subject)) for nodes in twins.values()]
    box_of = {node: box for box in boxes for node in box.nodes}
    for box in boxes:
        box.causes = list(
            dict.fromkeys(map(box_of.__getitem__, graph.causes.get(box.nodes[0], ())))
        )
    return boxes


def _lines(graph: Graph, nodes: list[int], subject: Subject) -> list[list[tuple[int, str]]]:
    first = nodes[0]
    if first == CONFLICT:
        return [[(first, "conflict")]]
    levels = {node: "" if node in graph.causes else f"@{graph.levels[node]}" for node in nodes}
    if not subject.label(first):
        named = [(node, f"{node}{levels[node]}") for node in nodes]
        lines = [named[k : k + ABREAST] for k in range(0, len(nodes), ABREAST)]
    elif nodes[1:] or first in graph.causes:
        lines = [[(node, f"{subject.label(node)} {levels[node]}".strip())] for node in nodes]
    else:
        lines = [[(first, subject.label(first))], [(first, f"{first}@{graph.levels[first]}")]]
    if role := graph.role(first):
        lines.append([(first, role)])
    return lines


def _columns(graph: Graph, boxes: list[Box]) -> list[list[Box]]:
    """A box stands just before the first of its effects, or else on the reason side."""
    distance = dict.fromkeys(boxes, 0)  # from the conflict
    for box in reversed(boxes):
        for cause in box.causes:
            distance[cause] = max(distance[cause], distance[box] + 1)
    furthest = max(distance.values())
    columns: list[list[Box]] = [[] for _ in range(furthest + 1)]
    for box in boxes:
        columns[furthest - distance[box] if box.nodes[0] in graph.causes else 0].append(box)
    return columns


def _with_lanes(columns: list[list[Box]]) -> list[list[Box]]:
    """The arrows from one box share their lanes."""
    ways = {box: [box] for column in columns for box in column}
    start = {box: index for index, column in enumerate(columns) for box in column}
    for box, index in start.items():
        for k, cause in enumerate(box.causes):
            way = ways[cause]
            while start[cause] + len(way) < index:
                way.append(Box(cause.nodes, [], [way[-1]]))
                columns[start[cause] + len(way) - 1].append(way[-1])
            box.causes[k] = way[index - start[cause] - 1]
    return columns


def _lay_out(columns: list[list[Box]]) -> tuple[int, int]:
    """Gives the size. Each box is put level with its effects, as far as order alone can."""
    left = 8
    for column in columns:
        width = max(box.least_width for box in column)
        for box in column:
            box.left, box.width = left, width
        left += width + (CUT_GAP if column is columns[0] else GAP)
    needs = [sum(box.height for box in column) for column in columns]
    wanted: dict[Box, list[float]] = defaultdict(list)
    for column, need in zip(reversed(columns), reversed(needs), strict=True):
        column.sort(key=lambda box: fmean(wanted[box] or [0]))
        top, spare = float(TOP), (max(needs) - need) / len(column)
        for box in column:
            room = box.height + spare
            box.middle, top = top + room / 2, top + room
            for cause in box.causes:
                wanted[cause].append(box.middle)
    return left - GAP + 2, TOP + max(needs)


def _box(graph: Graph, box: Box, why: Callable[[int], str]) -> str:
    first, top = box.nodes[0], round(box.middle - (box.height - ROW_GAP) / 2)
    size = {"width": box.width, "height": box.height - ROW_GAP}
    parts = [element("rect", "", x=box.left, y=top, rx=5, fill=graph.fill(first), **size)]
    for row, line in enumerate(box.lines):
        for column, (node, text) in enumerate(line):
            x, y = box.left + box.width * (column + 0.5) / len(line), top + LINE * (row + 1)
            choice: dict[str, str | float] = {}
            if node != CONFLICT:
                choice = {"data_literal": node, "data_why": escaped(why(node))}
            parts.append(element("text", escaped(text), x=round(x), y=y, **choice))
    if first == CONFLICT:
        return element("g", "".join(parts))
    return element("g", "".join(parts), data_literal=first, tabindex=0, role="button")


def _arrow(cause: Box, effect: Box) -> str:
    x1, y1 = round(cause.left + cause.width), round(cause.middle)
    x2, y2 = round(effect.left), round(effect.middle)
    bend = (x1 + x2 - 5) // 2
    end = "h5l-5 -3m0 6l5 -3" if effect.lines else f"h{5 + effect.width:.0f}"
    course = f"M{x1} {y1}C{bend} {y1} {bend} {y2} {x2 - 5} {y2}{end}"
    return element("path", d=course, data_ends=" ".join(map(str, cause.nodes + effect.nodes)))
