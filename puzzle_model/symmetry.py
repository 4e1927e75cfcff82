"""The symmetries that setters use."""

from collections.abc import Collection

from puzzle_model.base import Cell

SYMMETRIES = ROTATE, MIRROR = "rotate", "mirror"
IN_WORDS = {ROTATE: "after a half turn", MIRROR: "left to right"}


def images(places: Collection[Cell], symmetry: str | None) -> dict[Cell, Cell]:
    """Where each place goes, within the rectangle around them all. With no symmetry it stays."""
    height, width = (min(axis) + max(axis) for axis in zip(*places, strict=True))
    return {
        (y, x): (height - y if symmetry == ROTATE else y, width - x if symmetry else x)
        for y, x in places
    }
