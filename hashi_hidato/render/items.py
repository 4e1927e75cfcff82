"""What a task hands over to be put in a document. It is quick to import, unlike the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzle_model.base import Cell

Point = tuple[float, float]


class Marks(NamedTuple):
    """What a picture points out."""

    causes: Sequence[Cell] = ()
    faults: Sequence[Cell] = ()
    new_slots: Sequence[int] = ()
    open_slots: Sequence[int] = ()


class Picture(NamedTuple):
    """SVG shapes that lie within `size` from `corner`."""

    markup: str
    corner: Point
    size: Point


class Figure(NamedTuple):
    """`picture` is None when there is nothing to draw. `lines` are the caption's sentences."""

    title: str
    picture: Picture | None
    marks: Marks
    lines: Sequence[str]


class Entry(NamedTuple):
    """A puzzle of a booklet. `note` stands beside the title: the grade, say."""

    title: str
    picture: Picture
    solution: Picture | None
    rules: str
    note: str
