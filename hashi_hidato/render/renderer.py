"""A picture as separate shapes in layers, so that a walkthrough can show and hide each one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain
from typing import ClassVar, NamedTuple

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Marks, Picture, Point
from hashi_hidato.render.legend import NEW, NUMBERED, PENCIL, REPAIR, TENTATIVE, Look
from puzzle_model.base import Cell

_TOP_LAYERS: Mapping[str, Mapping[str, str | float]] = {
    "repairs": {"fill": "none", "stroke": REPAIR.ink, "stroke_width": 4},
    "pencil": {"stroke": PENCIL.ink, "stroke_width": 0.75},
    "badges": {},
}


class Shape(NamedTuple):
    layer: str
    markup: str


class Options(NamedTuple):
    """Those of one slot, at some point of a search."""

    every: Sequence[int]
    held: Sequence[int]  # those whose variables are true
    gone: Set[int]
    just_gone: Set[int]
    named: Set[int]  # gone, and spoken of now
    has_level: bool  # as a badge, which takes room
    print_size: float


class Margins(NamedTuple):
    """The room around a board. The rulers are `before` it, which is above and on the left."""

    before: float
    after: float
    ruler_size: float = 0  # of their numbers; with 0 there are no rulers
    ruler_gap: float = 0  # from the board to the middle of a number
    ruler_room: float = 0  # the width of their strip of paper


PLAIN = Margins(8, 8)
RULED = Margins(30, 8, ruler_size=14, ruler_gap=17, ruler_room=25)
NARROW = Margins(12, 12, ruler_size=9, ruler_gap=7, ruler_room=10.5)  # leaves a phone to the board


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
    def corners(self, cell: Cell) -> list[Point]:
        """The outline of a cell."""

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
    def patch(self, slot: int, look: Look, value: int = 0) -> Shape:
        """A tint behind a slot that holds `value`."""

    @abstractmethod
    def badge_point(self, slot: int, value: int) -> Point:
        """Where a sign on that patch goes."""

    @abstractmethod
    def note_point(self, slot: int) -> Point:
        """Where a note on a slot goes, clear of what other slots may hold."""

    @abstractmethod
    def supposition(self, slot: int, values: Sequence[int], note: str) -> Iterator[Shape]:
        """The slot that a what-if starts from, whole, with any note on it."""

    def new_slot(self, slot: int, value: int) -> Iterator[Shape]:
        """The mark on a slot that has just been given `value`."""
        yield self.patch(slot, NEW, value)
        yield Shape("signs", legend.new_badge(self.badge_point(slot, value)))

    @abstractmethod
    def ruled_out(self, slot: int, options: Options) -> Iterator[tuple[Look, Shape]]:
        """What a search has left of a slot's options."""

    def holding(self, slot: int, values: Sequence[int], held: Sequence[int]) -> Iterator[Shape]:
        """As `slot`, in a search that may have given it several values before it notices."""
        return self.slot(slot, values)

    @abstractmethod
    def level_point(self, slot: int, size: float) -> Point:
        """Where a decision's level goes, clear of the slot's value and of that print."""

    @abstractmethod
    def outline(self, slot: int) -> str:
        """A line round a slot."""

    @abstractmethod
    def open_slot(self, slot: int) -> Iterator[Shape]:
        """The mark on a slot where solutions differ."""

    def completed(self, values: Sequence[int]) -> Iterator[Shape]:
        """For a player: the marks on the clues that are met."""
        return iter(())

    def tentative(self, slot: int, values: Sequence[int], certain: int) -> Iterator[Shape]:
        """A slot as it would be. It has the value `certain` so far."""
        patch = next(self.new_slot(slot, values[slot]))
        # See-through, as the same cell may be at fault.
        yield as_tentative(patch, fill=TENTATIVE.ink, fill_opacity=0.12, stroke=TENTATIVE.ink)
        for shape in self.slot(slot, values):
            if "stroke" in self.layers[shape.layer]:
                yield as_tentative(shape, stroke=TENTATIVE.ink)
            else:
                yield as_tentative(shape, fill=TENTATIVE.ink, font_style="italic")

    def pencil(self, slot: int, note: str, ink: str = PENCIL.ink) -> Shape:
        label = legend.pencil_note(self.note_point(slot), note, ink)
        return Shape("pencil", svg.element("g", label, stroke=ink))

    def repair(self, cell: Cell) -> Iterator[Shape]:
        x, y = self.centre(cell)
        outline = next(self.cause(cell)).markup
        yield Shape("repairs", outline + legend.repair_badge((x - 15, y + 15)))

    def picture(self, values: Sequence[int], marks: Marks) -> Picture:
        undecided = set(marks.open_slots)
        shown = [0 if slot in undecided else value for slot, value in enumerate(values)]
        left_out = {*undecided, *marks.hidden()}
        writing = (self.slot(slot, shown) for slot in range(len(shown)) if slot not in left_out)
        shapes = chain(self.background(), *writing, self.marked(marks, shown))
        points = [self.note_point(slot) for slot in marks.supposed]
        points += map(self.centre, (*marks.faults, *marks.causes, *marks.repairs))
        points += map(self.note_point, marks.open_slots)
        return self.framed(shapes, RULED if any(marks) else PLAIN)._replace(focus=points)

    def svg(self, values: Sequence[int], label: str) -> str:
        return svg.document(self.picture(values, Marks()), label)

    def marked(self, marks: Marks, values: Sequence[int]) -> Iterator[Shape]:
        if marks.rubbed_out:
            values = [0 if slot in marks.rubbed_out else each for slot, each in enumerate(values)]
        after = list(values) if marks.tentative else []
        for slot, value in marks.tentative:
            after[slot] = value
        would_be, notes = after or values, dict(marks.pencil)
        following = (slot for slot, _ in marks.tentative if slot not in marks.supposed)
        return chain(
            *(self.tentative(slot, would_be, values[slot]) for slot in following),
            (self.pencil(slot, note) for slot, note in marks.pencil if slot not in marks.supposed),
            *(self.supposition(slot, would_be, notes.get(slot, "")) for slot in marks.supposed),
            (self._numbers(slot, text, would_be[slot]) for slot, text in marks.numbered),
            *map(self.repair, marks.repairs),
            *map(self.cause, marks.causes),
            *map(self.fault, marks.faults),
            *(self.new_slot(slot, values[slot]) for slot in marks.new_slots),
            *map(self.open_slot, marks.open_slots),
        )

    def _numbers(self, slot: int, numbers: str, value: int) -> Shape:
        return Shape(
            "badges", legend.word_badge(self.badge_point(slot, value), numbers, NUMBERED, 12)
        )

    def all_layers(self) -> Mapping[str, Mapping[str, str | float]]:
        return {**self.layers, **_TOP_LAYERS}

    def framed(self, shapes: Iterable[Shape], margins: Margins) -> Picture:
        """Rulers help to find the row and column that a sentence names."""
        layers = self.all_layers()
        stacked: dict[str, list[str]] = {layer: [] for layer in layers}
        for layer, markup in dict.fromkeys(shapes):
            stacked[layer].append(markup)
        groups = [
            svg.element("g", "".join(markups), class_=layer, **layers[layer])
            for layer, markups in stacked.items()
            if markups
        ]
        if margins.ruler_size:
            groups.append(self._rulers(margins))
        edge = -margins.before
        size = self.width + margins.after - edge, self.height + margins.after - edge
        return Picture("\n".join(groups), (edge, edge), size)

    def _rulers(self, margins: Margins) -> str:
        """Each is on a strip of paper of its own, so that a page can keep it in view."""
        edge, aside, room = -margins.before, -margins.ruler_gap, margins.ruler_room
        rows = [(aside, self.centre((row, 0))[1]) for row in range(self.rows)]
        columns = [(self.centre((0, column))[0], aside) for column in range(self.cols)]
        strips = ""
        for name, places, width, height in (
            ("rows", rows, room, self.height + margins.after - edge),
            ("columns", columns, self.width + margins.after - edge, room),
        ):
            paper = svg.element("rect", x=edge, y=edge, width=width, height=height, fill="#fff")
            numbers = (
                svg.numeral(place, n, margins.ruler_size, 0.88 * room)
                for n, place in enumerate(places, 1)
            )
            strips += svg.element("g", paper + "".join(numbers), class_=name)
        return svg.element("g", strips, class_="rulers", fill=svg.GREY, text_anchor="middle")


def as_tentative(shape: Shape, **looks: str | float) -> Shape:
    looks = {"stroke_dasharray": legend.DOTS, **looks}
    return Shape(shape.layer, svg.element("g", shape.markup, class_="tentative", **looks))
