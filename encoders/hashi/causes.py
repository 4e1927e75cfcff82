"""Sentences for the reasons why a Hashi has no solution."""

from encoders.hashi.bounds import Bounds
from puzzles.base import Fault
from puzzles.hashi.layout import Layout
from puzzles.words import counted, sentence


def unserved(bounds: Bounds, island: int) -> Fault:
    layout = bounds.layout
    links = layout.island_links(island)
    clue = layout.island_clue(island)
    at_first = sum(layout.capacity(link, bounds.max_bridges) for link in links)
    certain = clue - bounds.need(island)
    if not links:
        trouble = "{group} has no neighbour"
    elif at_first < clue:
        trouble = f"{{group}} can get at most {counted(at_first, 'bridge')} from its neighbours"
    elif certain > clue:
        trouble = f"{{group}} is forced by its neighbours to take {counted(certain, 'bridge')}"
    else:
        most = certain + bounds.island_room(island)
        trouble = f"{{group}} can get {'at most ' * (most > 0)}{counted(most, 'bridge')}"
        trouble += " without crossing another" * any(map(bounds.is_crossed, links))
    return group_fault(
        layout, [island], "once the forced bridges are in, " * (at_first >= clue) + trouble
    )


def group_fault(layout: Layout, islands: list[int], trouble: str) -> Fault:
    """A sentence about some islands, in which {group} names them."""
    first = layout.island_words(min(islands))
    group = f"the group of {len(islands)} islands with {first}" if islands[1:] else first
    cells = [layout.island_cell(island) for island in sorted(islands)]
    return Fault(sentence(trouble.format(group=group)), cells)
