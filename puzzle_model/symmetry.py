"""The symmetries that setters use, and those that make two puzzles the same."""

from collections.abc import Collection, Sequence

from puzzle_model.base import Cell

SYMMETRIES = ROTATE, MIRROR = "rotate", "mirror"
Labelled = tuple[tuple[int, int], int]  # a point, across and down; and what is there, from 0 up
IN_WORDS = {ROTATE: "after a half turn", MIRROR: "left to right"}


def images(places: Collection[Cell], symmetry: str | None) -> dict[Cell, Cell]:
    """Where each place goes, within the rectangle around them all. With no symmetry it stays."""
    height, width = (min(axis) + max(axis) for axis in zip(*places, strict=True))
    return {
        (y, x): (height - y if symmetry == ROTATE else y, width - x if symmetry else x)
        for y, x in places
    }


def fingerprint(labels: Sequence[Labelled], *, is_hexagonal: bool = False) -> int:
    """The same for any two figures that differ only by a turn, a mirror or a shift.

    Squares count in columns and rows. Hexagons and triangles count in units in which a step down
    is 1/√3 of a step across, so that a sixth of a turn leads from whole numbers to whole numbers.
    """
    places, origin = [place for place, _ in labels], labels[0][0]
    places = [(x - origin[0], y - origin[1]) for x, y in places]
    prints = []
    for _ in range(6 if is_hexagonal else 4):
        places = [((x - y) // 2, (3 * x + y) // 2) if is_hexagonal else (-y, x) for x, y in places]
        for image in places, [(-x, y) for x, y in places]:
            left, top = map(min, zip(*image, strict=True))
            moved = (
                (x - left, y - top, label) for (x, y), (_, label) in zip(image, labels, strict=True)
            )
            prints.append(hash(frozenset(moved)))
    return min(prints)
