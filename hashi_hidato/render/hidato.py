"""Hidato in SVG: square or hexagonal cells, shaded clues and the path between the numbers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Point
from hashi_hidato.render.legend import CAUSE, FAULT, NEW, OPEN
from hashi_hidato.render.renderer import Renderer, Shape
from hashi_hidato.render.svg import INK
from puzzle_model.base import Cell
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

_RING_RADIUS = 18
_NUMBER_SIZE = 20
_NUMBER_ROOM = 30


class _Tile(NamedTuple):
    """Whole numbers throughout, so that neighbours agree exactly on the side that they share."""

    width: int
    height: int
    row_pitch: int
    corners: Sequence[Point]
    side_moves: str


_TILES = {
    "square": _Tile(40, 40, 40, ((-20, -20), (20, -20), (20, 20), (-20, 20)), "orthogonal"),
    "hexagon": _Tile(
        44, 50, 38, ((0, -25), (22, -13), (22, 13), (0, 25), (-22, 13), (-22, -13)), "hex"
    ),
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
        self.tile = tile = _TILES[board.tiling.shape]
        across, down = map(max, zip(*map(board.place_on_page, range(board.area)), strict=True))
        self.width = (across + 2) * tile.width // 2
        self.height = down * tile.row_pitch + tile.height
        self.number_size = min(_NUMBER_SIZE, _NUMBER_ROOM / svg.width_of(str(self.last), 1))

    def centre(self, cell: Cell) -> Point:
        x, y = self.board.place_on_page(cell[0] * self.cols + cell[1])
        return (x + 1) * self.tile.width // 2, y * self.tile.row_pitch + self.tile.height // 2

    def background(self) -> Iterator[Shape]:
        outside = self._holes_outside()
        outline: set[tuple[Point, Point]] = set()
        for slot, given in enumerate(self.given):
            corners = self._corners(self.board.spot(slot))
            if given != HOLE:
                shade = {"fill": "#e4e4e4"} if given else {}
                yield Shape("cells", svg.polygon(corners, **shade))
                # A side that two cells share cancels out.
                sides = zip(corners, corners[1:] + corners[:1], strict=True)
                outline ^= {(min(side), max(side)) for side in sides}
            elif self.board.spot(slot) not in outside:
                yield Shape("holes", svg.polygon(corners))
        yield Shape("outline", svg.strokes(sorted(outline)))

    def _holes_outside(self) -> set[Cell]:
        """The holes that shape the board's edge. Left white, any other would pass for a cell."""
        holes = {self.board.spot(slot) for slot, given in enumerate(self.given) if given == HOLE}
        waiting = [
            (row, column)
            for row, column in holes
            if row in (0, self.rows - 1) or column in (0, self.cols - 1)
        ]
        outside = set(waiting)
        while waiting:
            row, column = waiting.pop()
            for down, right in TILINGS[self.tile.side_moves].steps[row % 2]:
                beside = (row + down, column + right)
                if beside in holes and beside not in outside:
                    outside.add(beside)
                    waiting.append(beside)
        return outside

    def slot(self, slot: int, values: Sequence[int]) -> Iterator[Shape]:
        given = self.given[slot]
        number = values[slot] if values[slot] > 0 else given
        if number <= 0:
            return
        centre = self.centre(self.board.spot(slot))
        if given == HOLE:
            yield Shape("holes", svg.circle(centre, _RING_RADIUS - 1, fill="#fff"))
        if number in (1, self.last):
            yield Shape("rings", svg.circle(centre, _RING_RADIUS))
        numeral = svg.numeral(centre, number, self.number_size, _NUMBER_ROOM)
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
        yield Shape("causes", svg.polygon(self._corners(cell, 0.92)))

    def fault(self, cell: Cell) -> Iterator[Shape]:
        x, y = self.centre(cell)
        # Smaller on a hole, so that the hole still shows around it.
        share = 0.7 if self.given[cell[0] * self.cols + cell[1]] == HOLE else 0.9
        yield Shape("faults", svg.polygon(self._corners(cell, share)))
        yield Shape("signs", legend.fault_badge((x + 15, y - 15)))

    def new_slot(self, slot: int, value: int) -> Iterator[Shape]:
        x, y = self.centre(self.board.spot(slot))
        yield Shape("new", svg.polygon(self._corners(self.board.spot(slot), 0.88)))
        yield Shape("signs", legend.new_badge((x - 15, y - 15)))

    def open_slot(self, slot: int) -> Iterator[Shape]:
        cell = self.board.spot(slot)
        yield Shape("open", svg.polygon(self._corners(cell, 0.84)))
        yield Shape("signs", legend.question_mark(self.centre(cell), _NUMBER_SIZE))

    def _corners(self, cell: Cell, share: float = 1) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + right * share, y + down * share) for right, down in self.tile.corners]
