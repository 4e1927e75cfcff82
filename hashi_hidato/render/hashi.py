"""Hashi in SVG: round islands on a faint grid, joined by parallel bridges."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import NO_BRIDGE, Point
from hashi_hidato.render.legend import CAUSE, FAULT, NEW, OPEN, PENCIL, SUPPOSED, TENTATIVE, Look
from hashi_hidato.render.renderer import Options, Renderer, Shape, as_tentative
from hashi_hidato.render.svg import INK
from puzzle_model.base import Cell
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import MOST_BRIDGES, WATER

_RADIUS = 17
_PITCH = 40
_ROOMY_PITCH = 56  # leaves room for bridges and marks between islands that touch
_BRIDGE_GAP = 7


class HashiRenderer(Renderer):
    layers: ClassVar[Mapping[str, Mapping[str, str | float]]] = {
        "grid": {"stroke": "#d4d4d4"},
        "clearings": {"stroke": "#fff", "stroke_width": 3},
        "new": {"stroke": NEW.tint},
        "open": {"stroke": OPEN.ink, "stroke_width": 2.5, "stroke_dasharray": legend.DASHES},
        "crosses": {},  # for "no bridge"; beneath any bridge that crosses the link
        "bridges": {"stroke": INK, "stroke_width": 2.5},
        "islands": {"fill": "#fff", "stroke": INK, "stroke_width": 2},
        "faults": {"fill": FAULT.tint, "stroke": FAULT.ink, "stroke_width": 2},
        "causes": {"fill": CAUSE.tint, "stroke": CAUSE.ink, "stroke_width": legend.HEAVY_OUTLINE},
        "clues": {"fill": INK, "font_weight": "bold", "text_anchor": "middle"},
        "signs": {"text_anchor": "middle"},
    }

    def __init__(self, puzzle: Hashi) -> None:
        self.board = puzzle.board
        self.grid = puzzle.grid
        self.rows, self.cols = puzzle.rows, puzzle.cols
        links = map(self.board.link_cells, range(self.board.link_count))
        islands_touch = any(sum(second) - sum(first) == 1 for first, second in links)
        self.pitch = _ROOMY_PITCH if islands_touch else _PITCH
        self.width = self.cols * self.pitch
        self.height = self.rows * self.pitch

    def centre(self, cell: Cell) -> Point:
        return cell[1] * self.pitch + self.pitch // 2, cell[0] * self.pitch + self.pitch // 2

    def corners(self, cell: Cell) -> list[Point]:
        (x, y), half = self.centre(cell), self.pitch // 2
        return [
            (x - half, y - half),
            (x + half, y - half),
            (x + half, y + half),
            (x - half, y + half),
        ]

    def background(self) -> Iterator[Shape]:
        lines = [((row, 0), (row, self.cols - 1)) for row in range(self.rows)]
        lines += [((0, column), (self.rows - 1, column)) for column in range(self.cols)]
        yield Shape("grid", svg.strokes((self.centre(a), self.centre(b)) for a, b in lines))
        for island in range(self.board.island_count):
            centre = self.centre(self.board.island_cell(island))
            yield Shape("islands", svg.circle(centre, _RADIUS))
            if clue := self.board.island_clue(island):
                yield Shape("clues", svg.numeral(centre, clue, 22, room=21))

    def slot(self, slot: int, values: Sequence[int]) -> Iterator[Shape]:
        count = min(values[slot], MOST_BRIDGES)
        if count > 1:  # or the grid line between two bridges would look like a third
            yield Shape("clearings", svg.line(*self._ends(slot)))
        for bridge in range(count):
            aside = (bridge - (count - 1) / 2) * _BRIDGE_GAP
            yield Shape("bridges", svg.line(*self._ends(slot, aside)))
        if values[slot] > count:
            middle = self.note_point(slot)
            tally = svg.numeral(middle, values[slot], 13, room=16, fill="#fff")
            yield Shape("signs", svg.circle(middle, 10, fill=INK) + tally)

    def completed(self, values: Sequence[int]) -> Iterator[Shape]:
        board = self.board
        for island in range(board.island_count):
            if 0 < board.island_clue(island) == sum(values[k] for k in board.island_links(island)):
                centre = self.centre(board.island_cell(island))
                yield Shape("islands", svg.circle(centre, _RADIUS, fill="#d2d6dc", class_="met"))

    def tentative(self, slot: int, values: Sequence[int], certain: int) -> Iterator[Shape]:
        """The bridges that are drawn already stay solid."""
        band = next(self.new_slot(slot, values[slot]))
        yield as_tentative(band, stroke=TENTATIVE.tint, stroke_dasharray="none")
        bridges = [shape for shape in self.slot(slot, values) if shape.layer == "bridges"]
        yield from bridges[:certain]
        yield from (as_tentative(bridge, stroke=TENTATIVE.ink) for bridge in bridges[certain:])

    def cause(self, cell: Cell) -> Iterator[Shape]:
        yield Shape("causes", self._patch(cell))

    def fault(self, cell: Cell) -> Iterator[Shape]:
        x, y = self.centre(cell)
        yield Shape("faults", self._patch(cell))
        yield Shape("signs", legend.fault_badge((x + 15, y - 15)))

    def _patch(self, cell: Cell) -> str:
        """On water it is square, so as not to pass for an island, and lets bridges show through."""
        x, y = self.centre(cell)
        if self.grid[cell[0] * self.cols + cell[1]] != WATER:
            return svg.circle((x, y), _RADIUS)
        return svg.element("rect", x=x - 15, y=y - 15, width=30, height=30, fill_opacity=0.45)

    def patch(self, slot: int, look: Look, value: int = 0) -> Shape:
        start, end = self._ends(slot)
        tint = {} if look is NEW else {"stroke": look.tint}  # the layer's is that of NEW
        return Shape("new", svg.line(start, end, stroke_width=_band(value), **tint))

    def badge_point(self, slot: int, value: int) -> Point:
        return self.note_point(slot, -_band(value) / 2 - 4)

    def note_point(self, slot: int, aside: float = 0) -> Point:
        """The middle of the link, unless another link crosses there."""
        (x, y), (x2, y2) = self._ends(slot, aside)
        length, axis = x2 - x + y2 - y, y2 > y
        along = length / 2
        crossings = (self._ends(other)[0] for other in self.board.crossed_links(slot))
        if any(point[axis] - (x, y)[axis] == along for point in crossings):
            along = max(along - self.pitch / 2, _RADIUS + 9)
        return (x, y + along) if axis else (x + along, y)

    def pencil(self, slot: int, note: str, ink: str = PENCIL.ink) -> Shape:
        if note == NO_BRIDGE:
            return Shape("crosses", legend.cross(self.note_point(slot), 4.5, ink, 2))
        return super().pencil(slot, note, ink)

    def supposition(self, slot: int, values: Sequence[int], note: str) -> Iterator[Shape]:
        """A wide, strong band, where its consequences have a thin, pale one."""
        band = svg.line(
            *self._ends(slot), stroke=SUPPOSED.tint, stroke_width=_band(values[slot]) + 12
        )
        yield Shape("new", svg.element("g", band, class_=SUPPOSED.name))
        yield Shape("badges", legend.if_badge(self.note_point(slot, _band(values[slot]) / 2 + 12)))
        for layer, markup in self.slot(slot, values):
            if layer == "bridges":
                yield Shape(layer, svg.element("g", markup, stroke=SUPPOSED.ink, stroke_width=3.5))
        if note == NO_BRIDGE:
            yield Shape("crosses", legend.cross(self.note_point(slot), 6.5, SUPPOSED.ink, 4.5))
        elif note:
            yield self.pencil(slot, note, SUPPOSED.ink)

    def ruled_out(self, slot: int, options: Options) -> Iterator[tuple[Look, Shape]]:
        if not options.gone:
            return
        most = min(options.gone) - 1
        if not most:
            yield legend.CLOSED, self.pencil(slot, NO_BRIDGE, legend.CLOSED.ink)
        elif most not in options.held or options.named:
            yield legend.CAPPED, self.pencil(slot, f"≤{most}")

    def level_point(self, slot: int, size: float) -> Point:
        return self.note_point(slot, -12 - size / 2)

    def outline(self, slot: int) -> str:
        (x, y), (x2, y2) = self._ends(slot)
        across, down = (_RADIUS, -13) if y == y2 else (-13, _RADIUS)
        width, height = x2 - x - 2 * across, y2 - y - 2 * down
        return svg.element("rect", x=x + across, y=y + down, width=width, height=height, rx=4)

    def new_slot(self, slot: int, value: int) -> Iterator[Shape]:
        yield from super().new_slot(slot, value)
        if value == 0:
            yield self.pencil(slot, NO_BRIDGE, INK)

    def open_slot(self, slot: int) -> Iterator[Shape]:
        middle = self.note_point(slot)
        disc = svg.circle(middle, 9, fill=OPEN.tint, stroke=OPEN.ink)
        yield Shape("open", svg.line(*self._ends(slot)))
        yield Shape("signs", disc + legend.question_mark(middle, 14))

    def _ends(self, link: int, aside: float = 0) -> tuple[Point, Point]:
        """The centres of a link's islands, moved down or to the right of the link by `aside`."""
        (x1, y1), (x2, y2) = map(self.centre, self.board.link_cells(link))
        if y1 == y2:
            return (x1, y1 + aside), (x2, y2 + aside)
        return (x1 + aside, y1), (x2 + aside, y2)


def _band(count: int) -> int:
    """The width of a tint behind so many bridges."""
    return (max(1, min(count, MOST_BRIDGES)) + 1) * _BRIDGE_GAP
