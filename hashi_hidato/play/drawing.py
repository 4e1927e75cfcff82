"""A picture in parts that the page replaces one at a time: board, writing, notes and marks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Generic

from hashi_hidato.render import legend, page, svg
from hashi_hidato.render.frames import Frame
from hashi_hidato.render.items import Marks, Picture
from hashi_hidato.render.renderer import NARROW, Renderer, Shape
from puzzle_model.base import Answer, Cell, P

_PARTS = '<g data-part="writing"></g><g data-part="notes"></g><g data-part="marks"></g>'


def key(cells: Iterable[Cell]) -> str:
    """A cell or a slot as the page names and stores it. Unlike a number, it outlasts an edit."""
    return " ".join(f"{row},{column}" for row, column in cells)


class Drawing(Generic[P]):
    def __init__(self, puzzle: P, renderer: Renderer) -> None:
        self.puzzle, self.renderer = puzzle, renderer
        blank = puzzle.blank_answer().values
        # Of the slots that a player may write in.
        self.keys = {s: key(puzzle.slot_cells(s)) for s, value in enumerate(blank) if not value}

    def board(self) -> Picture:
        """The blank puzzle, with a place in each layer for the other parts."""
        renderer, blank = self.renderer, self.puzzle.blank_answer().values
        clues = (renderer.slot(slot, blank) for slot in range(len(blank)) if slot not in self.keys)
        places = (Shape(layer, _PARTS) for layer in renderer.all_layers())
        return renderer.framed(chain(renderer.background(), *clues, places), NARROW)

    def writing(self, answer: Answer[P], faults: Sequence[Cell]) -> dict[str, str]:
        """Each shape names its slot, so that the page can rub it out before the next reply."""
        written = (
            Shape(layer, svg.element("g", markup, data_slot=name))
            for slot, name in self.keys.items()
            for layer, markup in self.renderer.slot(slot, answer.values)
        )
        marked = self.renderer.marked(Marks(faults=faults), answer.values)
        return _by_layer(chain(written, self.renderer.completed(answer.values), marked))

    def stages(self, frames: Iterable[Frame], values: Sequence[int]) -> list[dict[str, object]]:
        return [
            {"heading": f.heading, "html": f.html, "marks": self.marks(f.marks, values, f.focus)}
            for f in frames
        ]

    def marks(
        self, marks: Marks, values: Sequence[int], focus: Sequence[Cell] = ()
    ) -> dict[str, object]:
        """A tentative move is drawn whole, so it `hides` what is written in its slot.

        The page keeps the `focus` in view, together with all that is marked and new in this stage.
        """
        new = [*marks.supposed, *dict(marks.numbered)] if focus else marks.hidden()
        focus = [*chain(focus, marks.faults, marks.causes, *map(self.puzzle.slot_cells, new))]
        return {
            "layers": _by_layer(self.renderer.marked(marks, values)),
            "hides": [self.keys[slot] for slot in marks.hidden()],
            "key": page.key(legend.looks_used(marks)),
            "focus": [key([cell]) for cell in dict.fromkeys(focus)],
        }

    def moves(self, moves: Iterable[tuple[int, int]]) -> dict[str, int]:
        """Slots and their values, as the page stores them."""
        return {self.keys[slot]: value for slot, value in moves}


def _by_layer(shapes: Iterable[Shape]) -> dict[str, str]:
    layers = defaultdict(list)
    for layer, markup in dict.fromkeys(shapes):
        layers[layer].append(markup)
    return {layer: "".join(markups) for layer, markups in layers.items()}
