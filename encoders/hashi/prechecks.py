"""Counting arguments that refute a board at once, where resolution would take exponential time."""

from collections.abc import Callable

from encoders.hashi.bounds import Bounds
from encoders.hashi.causes import group_fault
from encoders.hashi.flow import Flow
from encoders.separation import Forest
from puzzles.base import Fault
from puzzles.words import counted


def refutation(bounds: Bounds, connected: bool, pulse: Callable[[], None]) -> Fault | None:
    """Why no solution lies within these tightened bounds, if a pre-check can tell."""
    fault = connection_fault(bounds) if connected else None
    pulse()
    return fault or Parity(bounds).fault() or Flow(bounds).fault(pulse)


def connection_fault(bounds: Bounds) -> Fault | None:
    """For the rule that all islands connect: there must be the links, and enough bridges."""
    layout = bounds.layout
    islands = range(layout.island_count)
    clues = [layout.island_clue(island) for island in islands]
    reachable = [
        [
            layout.across(link, island)
            for link in layout.island_links(island)
            if bounds.is_possible(link)
        ]
        for island in islands
    ]
    forest = Forest(islands, reachable)
    if len(forest.roots) > 1:
        smallest = min(forest.roots, key=forest.size.__getitem__)
        return group_fault(bounds.layout, forest.subtree(smallest), "{group} cannot reach the rest")
    bridges = sum(clues) // 2
    if all(clues) and bridges < layout.island_count - 1:
        return Fault(
            f"The clues allow {counted(bridges, 'bridge')} in all, "
            f"too few to connect {counted(layout.island_count, 'island')}."
        )
    return None


class Parity:
    """A bridge has two ends, so a group of islands on its own needs an even number of ends."""

    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        islands = range(bounds.layout.island_count)
        undecided = [
            [bounds.layout.across(link, island) for link in bounds.open_links(island)]
            for island in islands
        ]
        self.forest = Forest(islands, undecided)
        self.need = self.forest.totals([bounds.need(island) for island in islands])
        self.unnumbered = self.forest.totals([not bounds.layout.island_clue(i) for i in islands])

    def fault(self) -> Fault | None:
        for root in self.forest.roots:
            if self.need[root] % 2 and not self.unnumbered[root]:
                return group_fault(
                    self.bounds.layout,
                    self.forest.subtree(root),
                    "once the forced bridges are in, {group} can only be joined within itself, "
                    f"and it still needs {self.need[root]} bridge ends. That is odd, and every "
                    "bridge has two ends",
                )
        for root in self.forest.roots:
            for island in self.forest.subtree(root):
                if fault := self._cut_island_fault(island, root):
                    return fault
        return None

    def _cut_island_fault(self, island: int, root: int) -> Fault | None:
        """Each odd group that hangs on this island alone takes an odd number of its bridges."""
        bounds, forest = self.bounds, self.forest
        if island not in forest.hanging or not bounds.layout.island_clue(island):
            return None
        need = bounds.need(island)
        children = forest.hanging[island]
        room = dict.fromkeys([*children, -1], 0)  # -1 is the side with the root
        for link in bounds.open_links(island):
            other = bounds.layout.across(link, island)
            side = next((child for child in children if forest.contains(child, other)), -1)
            room[side] += bounds.room(link)
        wants = {child: (self.need[child], self.unnumbered[child]) for child in children}
        wants[-1] = (
            self.need[root] - need - sum(self.need[child] for child in children),
            self.unnumbered[root] - sum(self.unnumbered[child] for child in children),
        )
        least = sum(ends % 2 for ends, free in wants.values() if not free)
        most = sum(
            room[side] - (0 if free else (room[side] - ends) % 2)
            for side, (ends, free) in wants.items()
        )
        if least <= need <= most:
            return None
        limit = f"at least {least}" if need < least else f"at most {most}" if most else "none"
        return group_fault(
            bounds.layout,
            [island],
            f"once the forced bridges are in, {{group}} needs {counted(need, 'more bridge')}. It "
            "is the only way out for the groups of islands around it, and as every bridge has "
            f"two ends, they can come out even only by taking {limit}",
        )
