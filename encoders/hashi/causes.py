"""Sentences for the reasons why a Hashi has no solution."""

from encoders.hashi.bounds import Bounds
from puzzles.base import Fault
from puzzles.hashi.layout import Layout
from puzzles.words import counted, sentence


def unserved(bounds: Bounds, island: int) -> Fault:
    layout = bounds.layout
    certain = layout.island_clue(island) - bounds.need(island)
    most = certain + bounds.island_room(island)
    if bounds.need(island) < 0:
        trouble = f"is forced by its neighbours to take {counted(certain, 'bridge')}"
    elif not layout.island_links(island):
        trouble = "has no neighbour"
    else:
        trouble = f"can get {'at most ' * (most > 0)}{counted(most, 'bridge')} from its neighbours"
    return group_fault(layout, [island], f"{{group}} {trouble}")


def group_fault(layout: Layout, islands: list[int], trouble: str) -> Fault:
    """A sentence about some islands, in which {group} names them."""
    first = layout.island_words(min(islands))
    group = f"the group of {len(islands)} islands with {first}" if islands[1:] else first
    cells = [layout.island_cell(island) for island in sorted(islands)]
    return Fault(sentence(trouble.format(group=group)), cells)
