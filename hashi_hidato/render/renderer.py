"""A picture as separate shapes in layers, so that a walkthrough can show and hide each one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import ClassVar, NamedTuple

from hashi_hidato.render import svg
from hashi_hidato.render.items import Marks, Picture, Point
from puzzle_model.base import Cell

_MARGIN = 8
_RULER = 22


class Shape(NamedTuple):
    layer: str
    markup: str


class Renderer(ABC):
    """Draws one puzzle, between (0, 0) and (width, height). A cell is about 40 units wide."""

    # From the bottom up, each with the attributes that its shapes inherit.
    layers: ClassVar[Mapping[str, Mapping[str, str | float]]]
    rows: int
    cols: int
    width: int
    height: int

    @abstractmethod
    def centre(self, cell: Cell) -> Point:
        """Where a cell is."""

    @abstractmethod
    def background(self) -> Iterator[Shape]:
        """What is the same in every picture of the puzzle."""

    @abstractmethod
    def slot(self, slot: int, values: Sequence[int]) -> Iterator[Shape]:
        """What is written in a slot."""

    @abstractmethod
    def cause(self, cell: Cell) -> Iterator[Shape]:
        """The mark on a cell that forces a step."""

    @abstractmethod
    def fault(self, cell: Cell) -> Iterator[Shape]:
        """The mark on a cell where a rule is broken."""

    @abstractmethod
    def new_slot(self, slot: int, value: int) -> Iterator[Shape]:
        """The mark on a slot that has just been given `value`."""

    @abstractmethod
    def open_slot(self, slot: int) -> Iterator[Shape]:
        """The mark on a slot where solutions differ."""

    def picture(self, values: Sequence[int], marks: Marks) -> Picture:
        undecided = set(marks.open_slots)
        shown = [0 if slot in undecided else value for slot, value in enumerate(values)]
        writing = (self.slot(slot, shown) for slot in range(len(shown)) if slot not in undecided)
        shapes = chain(self.background(), *writing, self.marked(marks, shown))
        return self.framed(shapes, rulers=any(marks))

    def svg(self, values: Sequence[int], label: str) -> str:
        return svg.document(self.picture(values, Marks()), label)

    def marked(self, marks: Marks, values: Sequence[int]) -> Iterator[Shape]:
        return chain(
            *map(self.cause, marks.causes),
            *map(self.fault, marks.faults),
            *(self.new_slot(slot, values[slot]) for slot in marks.new_slots),
            *map(self.open_slot, marks.open_slots),
        )

    def framed(self, shapes: Iterable[Shape], *, rulers: bool) -> Picture:
        """Rulers help to find the row and column that a sentence names."""
        stacked: dict[str, list[str]] = {layer: [] for layer in self.layers}
        for layer, markup in dict.fromkeys(shapes):
            stacked[layer].append(markup)
        groups = [
            svg.element("g", "".join(markups), class_=layer, **self.layers[layer])
            for layer, markups in stacked.items()
            if markups
        ]
        if rulers:
            groups.append(self._rulers())
        edge = -_MARGIN - _RULER * rulers
        size = self.width + _MARGIN - edge, self.height + _MARGIN - edge
        return Picture("\n".join(groups), (edge, edge), size)

    def _rulers(self) -> str:
        aside = -(_MARGIN + _RULER) / 2
        places = [((aside, self.centre((row, 0))[1]), row) for row in range(self.rows)]
        places += [((self.centre((0, column))[0], aside), column) for column in range(self.cols)]
        numbers = "".join(svg.numeral(place, index + 1, 13, _RULER) for place, index in places)
        return svg.element("g", numbers, class_="rulers", fill=svg.GREY, text_anchor="middle")
