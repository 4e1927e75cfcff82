"""Hidato in SVG: cells in their true shape, shaded clues, links and the path."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Point
from hashi_hidato.render.legend import CAUSE, FAULT, NEW, OPEN, POSSIBLE, RULED_OUT, SUPPOSED, Look
from hashi_hidato.render.renderer import Margins, Options, Renderer, Shape
from hashi_hidato.render.svg import INK
from puzzle_model.base import Cell
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE

_RING_RADIUS = 18
_NUMBER_SIZE = 20
_NUMBER_ROOM = 30
_RINGED_ROOM = 24  # for a bold face that is wider than Helvetica
_NUMBER_TOP = -7  # from the centre
_OPTIONS_ROOM = 37  # of a cell, in small print
_LEADING, _GAP = 1.1, 0.4  # of that print, in ems
_DIAMOND = ((4.5, 0), (0, 7.5), (-4.5, 0), (0, -7.5))  # along the link, and across it

_Side = tuple[Point, Point]


class _Tile(NamedTuple):
    """Whole numbers throughout, so that neighbours agree exactly on the side that they share."""

    column_pitch: int
    row_pitch: int
    corners: Sequence[tuple[int, int]]  # of a light cell; a dark one is upside down
    badge: Point = (15, -15)  # where a sign goes, clear of the number


_TILES = {
    "square": _Tile(40, 40, ((-20, -20), (20, -20), (20, 20), (-20, 20))),
    "hexagon": _Tile(44, 38, ((0, -25), (22, -13), (22, 13), (0, 25), (-22, 13), (-22, -13))),
    "triangle": _Tile(38, 66, ((0, -44), (38, 22), (-38, 22)), (22, 13)),
}


class HidatoRenderer(Renderer):
    layers: ClassVar[Mapping[str, Mapping[str, str | float]]] = {
        "cells": {"fill": "#fff", "stroke": "#8c8c8c"},
        "holes": {"fill": "#4d4d4d"},
        "outline": {"stroke": INK, "stroke_width": 2.5, "stroke_linecap": "round"},
        "causes": {"fill": CAUSE.tint, "stroke": CAUSE.ink, "stroke_width": legend.HEAVY_OUTLINE},
        "faults": {"fill": FAULT.tint, "stroke": FAULT.ink, "stroke_width": 2},
        "new": {"fill": NEW.tint, "stroke": NEW.ink, "stroke_width": 1.5},
        "open": {"fill": OPEN.tint, "stroke": OPEN.ink, "stroke_dasharray": legend.DASHES},
        "path": {"stroke": "#2f9e6e", "stroke_width": 3, "stroke_linecap": "round"},
        "links": {"fill": INK, "stroke": INK, "stroke_linecap": "round"},
        "rings": {"fill": "none", "stroke": INK, "stroke_width": 1.5},
        "clues": {"fill": INK, "font_weight": "bold", "text_anchor": "middle"},
        "numbers": {"fill": "#14336b", "text_anchor": "middle"},
        "signs": {},
    }

    def __init__(self, puzzle: Hidato) -> None:
        self.given = puzzle.cells
        self.board = board = puzzle.board
        self.last = puzzle.board.size
        self.rows, self.cols = puzzle.rows, puzzle.cols
        self.is_centred = bool(puzzle.lengths)
        self.slots = [slot for row in puzzle.typed_rows() for slot in row]
        self.tile = tile = _TILES[board.tiling.shape]
        self.half_width = max(right for right, _ in tile.corners)
        self.heights = -min(y for _, y in tile.corners), max(y for _, y in tile.corners)
        across, down = map(max, zip(*map(board.place_on_page, self.slots), strict=True))
        self.width = across * tile.column_pitch // 2 + 2 * self.half_width
        self.height = down * tile.row_pitch + sum(self.heights)
        self.number_size = min(_NUMBER_SIZE, _NUMBER_ROOM / svg.width_of(str(self.last), 1))

    def centre(self, cell: Cell) -> Point:
        x, y = self.board.place_on_page(cell[0] * self.cols + cell[1])
        above = self.heights[self._is_upside_down(cell)]
        return x * self.tile.column_pitch // 2 + self.half_width, y * self.tile.row_pitch + above

    def _is_upside_down(self, cell: Cell) -> bool:
        is_lopsided = self.heights[0] != self.heights[1]
        return is_lopsided and self.board.colour(cell[0] * self.cols + cell[1]) == 1

    def background(self) -> Iterator[Shape]:
        outside = self._holes_outside()
        outline: set[_Side] = set()
        for slot in self.slots:
            corners = self.corners(self.board.spot(slot))
            if self.given[slot] != HOLE:
                shade = {"fill": "#e4e4e4"} if self.given[slot] else {}
                yield Shape("cells", svg.polygon(corners, **shade))
                outline ^= _sides(corners)  # a side that two cells share cancels out
            elif slot not in outside:
                yield Shape("holes", svg.polygon(corners))
        yield Shape("outline", svg.strokes(sorted(outline)))
        for link in self.board.links:
            yield from self._diamond(*map(self.board.spot, link))

    def _holes_outside(self) -> set[int]:
        """The holes that shape the board's edge. Left white, any other would pass for a cell."""
        if HOLE not in self.given:
            return set()
        owners: dict[_Side, list[int]] = {}
        for slot in self.slots:
            for side in _sides(self.corners(self.board.spot(slot))):
                owners.setdefault(side, []).append(slot)
        waiting = [slots[0] for slots in owners.values() if len(slots) == 1]
        outside = set()
        while waiting:
            slot = waiting.pop()
            if self.given[slot] == HOLE and slot not in outside:
                outside.add(slot)
                for side in _sides(self.corners(self.board.spot(slot))):
                    waiting += owners[side]
        return outside

    def _diamond(self, cell: Cell, other: Cell) -> Iterator[Shape]:
        """On the side that two cells share. At a corner more cells meet, so a bar joins the two."""
        shared = set(self.corners(cell)) & set(self.corners(other))
        start, end = self.centre(cell), self.centre(other)
        if len(shared) == 1:
            (corner,) = shared
            start, end = _halfway(start, corner), _halfway(end, corner)
            yield Shape("links", svg.line(start, end, stroke_width=2.5))
        x, y = _halfway(start, end)
        right, down = ((b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True))
        corners = [(x + a * right - b * down, y + a * down + b * right) for a, b in _DIAMOND]
        yield Shape("links", svg.polygon(corners))

    def _rulers(self, margins: Margins) -> str:
        """Centred rows have no columns in common, so each cell shows its own."""
        if not self.is_centred:
            return super()._rulers(margins)
        rows = places = ""
        for row, column in map(self.board.spot, self.slots):
            x, y = self.centre((row, column))
            if not column:
                left = x - self.half_width - margins.ruler_gap + 2
                rows += svg.numeral((left, y), row + 1, margins.ruler_size - 1, 22)
            if self.given[row * self.cols + column] != HOLE:
                places += svg.numeral((x, y + 16), column + 1, 8, 14)
        numbers = rows + svg.element("g", places, class_="places")
        return svg.element("g", numbers, class_="rulers", fill=svg.GREY, text_anchor="middle")

    def slot(self, slot: int, values: Sequence[int]) -> Iterator[Shape]:
        given = self.given[slot]
        number = values[slot] if values[slot] > 0 else given
        if number <= 0:
            return
        centre = self.centre(self.board.spot(slot))
        if given == HOLE:
            yield Shape("holes", svg.circle(centre, _RING_RADIUS - 1, fill="#fff"))
        room = _NUMBER_ROOM
        if number in (1, self.last):
            room = _RINGED_ROOM
            yield Shape("rings", svg.circle(centre, _RING_RADIUS))
        numeral = svg.numeral(centre, number, self.number_size, room)
        yield Shape("clues" if number == given else "numbers", numeral)
        if given == BLANK:
            yield from self._path_from(slot, values, 1)
            yield from self._path_from(slot, values, -1)

    def _path_from(self, slot: int, values: Sequence[int], direction: int) -> Iterator[Shape]:
        """Up or down from a written number, through any clues, as far as the next written one."""
        while (wanted := values[slot] + direction) > 0:
            onward = next(
                (near for near in self.board.neighbours(slot) if values[near] == wanted), None
            )
            if onward is None:
                return
            ends = self._clear_of(slot, values, onward), self._clear_of(onward, values, slot)
            yield Shape("path", svg.line(*sorted(ends)))
            if self.given[onward] == BLANK:
                return
            slot = onward

    def _clear_of(self, slot: int, values: Sequence[int], towards: int) -> Point:
        """Where the path leaves a number: on an ellipse around it, so as not to strike it out."""
        (x, y), (to_x, to_y) = (
            self.centre(self.board.spot(slot)),
            self.centre(self.board.spot(towards)),
        )
        if values[slot] in (1, self.last):
            across = upward = float(_RING_RADIUS)
        else:
            width = min(_NUMBER_ROOM, svg.width_of(str(values[slot]), self.number_size))
            across, upward = width / 2 + 3, self.number_size / 2 + 2
        share = 1 / math.hypot((to_x - x) / across, (to_y - y) / upward)
        return x + (to_x - x) * share, y + (to_y - y) * share

    def cause(self, cell: Cell) -> Iterator[Shape]:
        yield Shape("causes", svg.polygon(self.corners(cell, 0.92)))

    def fault(self, cell: Cell) -> Iterator[Shape]:
        # Smaller on a hole, so that the hole still shows around it.
        share = 0.7 if self.given[cell[0] * self.cols + cell[1]] == HOLE else 0.9
        yield Shape("faults", svg.polygon(self.corners(cell, share)))
        yield Shape("signs", legend.fault_badge(self._badge(cell, 1)))

    def patch(self, slot: int, look: Look, value: int = 0) -> Shape:
        tint = {} if look is NEW else {"fill": look.tint, "stroke": look.ink}
        return Shape("new", svg.polygon(self.corners(self.board.spot(slot), 0.88), **tint))

    def badge_point(self, slot: int, value: int) -> Point:
        return self._badge(self.board.spot(slot), -1)

    def note_point(self, slot: int) -> Point:
        return self.centre(self.board.spot(slot))

    def supposition(self, slot: int, values: Sequence[int], note: str) -> Iterator[Shape]:
        """White on a solid cell, where its consequences are pale."""
        yield self.patch(slot, SUPPOSED._replace(tint=SUPPOSED.ink))
        yield Shape("badges", legend.if_badge(self._badge(self.board.spot(slot), -1)))
        for layer, markup in self.slot(slot, values):
            looks = {"fill": "#fff", "font_weight": "bold"}
            if "stroke" in self.layers[layer]:
                looks = {"stroke": "#fff" if layer == "rings" else SUPPOSED.ink}
            yield Shape(layer, svg.element("g", markup, class_=SUPPOSED.name, **looks))
        if note:
            yield self.pencil(slot, note, SUPPOSED.ink)

    def holding(self, slot: int, values: Sequence[int], held: Sequence[int]) -> Iterator[Shape]:
        if not held[1:]:
            yield from self.slot(slot, values)
            return
        x, y = self.centre(self.board.spot(slot))
        for number, below in (held[0], 0.5), (held[-1], 13):
            yield Shape("numbers", svg.text((x, y + below), str(number), 14, font_weight="bold"))

    def ruled_out(self, slot: int, options: Options) -> Iterator[tuple[Look, Shape]]:
        """Those that are left and those that have just gone, or as much as there is room for.

        Under a number there is room only for one that is spoken of.
        """
        x, y = self.centre(self.board.spot(slot))
        size = options.print_size
        if options.held:
            if options.named and not options.held[1:]:
                centre = x, y - _NUMBER_TOP + 2 + size / 2
                struck = legend.small_print(centre, str(min(options.named)), size, RULED_OUT)
                yield RULED_OUT, Shape("pencil", struck)
            return
        top = _NUMBER_TOP + 1 if options.has_level else -_OPTIONS_ROOM / 2
        rows = _small_print(options, int((_OPTIONS_ROOM / 2 - top) // (_LEADING * size)))
        for row, line in enumerate(rows):
            below = (top + _OPTIONS_ROOM / 2) / 2 + _LEADING * size * (row - (len(rows) - 1) / 2)
            for column, (words, look) in enumerate(line):
                centre = x + _print_width(options) * (column - (len(line) - 1) / 2), y + below
                yield look, Shape("pencil", legend.small_print(centre, words, size, look))

    def level_point(self, slot: int, size: float) -> Point:
        x, y = self.centre(self.board.spot(slot))
        return x, y + _NUMBER_TOP - size / 2 - 2

    def outline(self, slot: int) -> str:
        return svg.polygon(self.corners(self.board.spot(slot)))

    def open_slot(self, slot: int) -> Iterator[Shape]:
        cell = self.board.spot(slot)
        yield Shape("open", svg.polygon(self.corners(cell, 0.84)))
        yield Shape("signs", legend.question_mark(self.centre(cell), _NUMBER_SIZE))

    def _badge(self, cell: Cell, side: int) -> Point:
        (x, y), (right, down) = self.centre(cell), self.tile.badge
        return x + side * right, y + (-down if self._is_upside_down(cell) else down)

    def corners(self, cell: Cell, share: float = 1) -> list[Point]:
        x, y = self.centre(cell)
        upright = -share if self._is_upside_down(cell) else share
        return [(x + right * share, y + down * upright) for right, down in self.tile.corners]


def _small_print(options: Options, down: int) -> list[list[tuple[str, Look]]]:
    """In at most so many rows."""
    if not options.every:
        return []
    across = min(3, int((_OPTIONS_ROOM + _GAP * options.print_size) // _print_width(options)))
    left = set(options.every) - options.gone
    for shown in left | options.named | options.just_gone, left | options.named, left:
        if len(shown) <= across * down:
            items = [(str(k), POSSIBLE if k in left else RULED_OUT) for k in sorted(shown)]
            if len(items) <= 2 * min(2, down):
                across = min(2, across)
            return [items[k : k + across] for k in range(0, len(items), across or 1)]
    amount = [str(len(left)), "left"] if down > 1 else ["…"]
    return [[(words, legend.UNLISTED)] for words in amount]


def _print_width(options: Options) -> float:
    """Of the longest, in a wide face and with a gap."""
    return options.print_size * (0.64 * len(str(options.every[-1])) + _GAP)


def _halfway(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _sides(corners: list[Point]) -> set[_Side]:
    return {(min(side), max(side)) for side in pairwise(corners + corners[:1])}
