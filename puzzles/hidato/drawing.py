"""Hidato in SVG: square or hexagonal cells, shaded clues and the path between the numbers."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from puzzles import marking, svg
from puzzles.artist import Artist, Shape
from puzzles.base import Cell, Marks
from puzzles.hidato.rules import BLANK, HOLE, STEPS
from puzzles.marking import CAUSE, FAULT, NEW, OPEN
from puzzles.svg import INK, Point

if TYPE_CHECKING:
    from puzzles.hidato.puzzle import Hidato, Numbering

_RING_RADIUS = 18
_NUMBER_SIZE = 20
_NUMBER_ROOM = 30


class _Tiling(NamedTuple):
    """Whole numbers throughout, so that neighbours agree exactly on the side that they share."""

    width: int
    height: int
    row_pitch: int
    odd_row_shift: int
    corners: Sequence[Point]
    side_moves: str


_SQUARES = _Tiling(40, 40, 40, 0, ((-20, -20), (20, -20), (20, 20), (-20, 20)), "orthogonal")
_HEXAGONS = _Tiling(
    44, 50, 38, 22, ((0, -25), (22, -13), (22, 13), (0, 25), (-22, 13), (-22, -13)), "hex"
)


def draw(answer: Numbering, marks: Marks, label: str) -> str:
    return HidatoArtist(answer.puzzle).picture(answer.values, marks, label)


class HidatoArtist(Artist):
    layers: ClassVar[Mapping[str, Mapping[str, str | float]]] = {
        "cells": {"fill": "#fff", "stroke": "#8c8c8c"},
        "holes": {"fill": "#4d4d4d"},
        "outline": {"stroke": INK, "stroke_width": 2.5, "stroke_linecap": "round"},
        "causes": {"fill": CAUSE.tint, "stroke": CAUSE.ink, "stroke_width": marking.HEAVY_OUTLINE},
        "faults": {"fill": FAULT.tint, "stroke": FAULT.ink, "stroke_width": 2},
        "new": {"fill": NEW.tint, "stroke": NEW.ink, "stroke_width": 1.5},
        "open": {"fill": OPEN.tint, "stroke": OPEN.ink, "stroke_dasharray": marking.DASHES},
        "path": {"stroke": "#2f9e6e", "stroke_width": 3, "stroke_linecap": "round"},
        "rings": {"fill": "none", "stroke": INK, "stroke_width": 1.5},
        "clues": {"fill": INK, "font_weight": "bold", "text_anchor": "middle"},
        "numbers": {"fill": "#14336b", "text_anchor": "middle"},
        "signs": {},
    }

    def __init__(self, puzzle: Hidato) -> None:
        self.given = puzzle.cells
        self.neighbours = puzzle.board.neighbours
        self.last = puzzle.board.size
        self.rows = puzzle.rows
        self.cols = puzzle.cols
        self.tiling = tiling = _HEXAGONS if puzzle.moves == "hex" else _SQUARES
        self.width = self.cols * tiling.width + (tiling.odd_row_shift if self.rows > 1 else 0)
        self.height = (self.rows - 1) * tiling.row_pitch + tiling.height
        self.number_size = min(_NUMBER_SIZE, _NUMBER_ROOM / svg.width_of(str(self.last), 1))

    def centre(self, cell: Cell) -> Point:
        row, column = cell
        tiling = self.tiling
        left = column * tiling.width + row % 2 * tiling.odd_row_shift
        return left + tiling.width // 2, row * tiling.row_pitch + tiling.height // 2

    def board(self) -> Iterator[Shape]:
        outside = self._holes_outside()
        outline: set[tuple[Point, Point]] = set()
        for slot, given in enumerate(self.given):
            corners = self._corners(self._cell(slot))
            if given != HOLE:
                shade = {"fill": "#e4e4e4"} if given else {}
                yield Shape("cells", svg.polygon(corners, **shade))
                # A side that two cells share cancels out.
                sides = zip(corners, corners[1:] + corners[:1], strict=True)
                outline ^= {(min(side), max(side)) for side in sides}
            elif self._cell(slot) not in outside:
                yield Shape("holes", svg.polygon(corners))
        yield Shape("outline", svg.strokes(sorted(outline)))

    def _holes_outside(self) -> set[Cell]:
        """The holes that shape the board's edge. Left white, any other would pass for a cell."""
        holes = {self._cell(slot) for slot, given in enumerate(self.given) if given == HOLE}
        waiting = [
            (row, column)
            for row, column in holes
            if row in (0, self.rows - 1) or column in (0, self.cols - 1)
        ]
        outside = set(waiting)
        while waiting:
            row, column = waiting.pop()
            for down, right in STEPS[self.tiling.side_moves][row % 2]:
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
        centre = self.centre(self._cell(slot))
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
            onward = next((near for near in self.neighbours(slot) if values[near] == wanted), None)
            if onward is None:
                return
            ends = self._clear_of(slot, values, onward), self._clear_of(onward, values, slot)
            yield Shape("path", svg.line(*sorted(ends)))
            if self.given[onward] == BLANK:
                return
            slot = onward

    def _clear_of(self, slot: int, values: Sequence[int], towards: int) -> Point:
        """Where the path leaves a number: on an ellipse around it, so as not to strike it out."""
        (x, y), (to_x, to_y) = self.centre(self._cell(slot)), self.centre(self._cell(towards))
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
        yield Shape("signs", marking.fault_badge((x + 15, y - 15)))

    def new_slot(self, slot: int, value: int) -> Iterator[Shape]:
        x, y = self.centre(self._cell(slot))
        yield Shape("new", svg.polygon(self._corners(self._cell(slot), 0.88)))
        yield Shape("signs", marking.new_badge((x - 15, y - 15)))

    def open_slot(self, slot: int) -> Iterator[Shape]:
        cell = self._cell(slot)
        yield Shape("open", svg.polygon(self._corners(cell, 0.84)))
        yield Shape("signs", marking.question_mark(self.centre(cell), _NUMBER_SIZE))

    def _cell(self, slot: int) -> Cell:
        return divmod(slot, self.cols)

    def _corners(self, cell: Cell, share: float = 1) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + right * share, y + down * share) for right, down in self.tiling.corners]
