"""Counting arguments that refute a board at once, where resolution would take exponential time."""

from hashi_hidato.prechecks.articulation import DepthFirstForest
from hashi_hidato.prechecks.hashi.flow import Flow
from hashi_hidato.prechecks.hashi.forced import forced_fault, group_fault
from puzzle_model.base import Fault, Poll
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.words import counted


def refute(puzzle: Hashi, domains: Domains, at_a_glance: Fault | None, poll: Poll) -> Fault | None:
    """Why no solution lies within these tightened domains, if a pre-check can tell."""
    fault = at_a_glance or (connection_fault(domains) if puzzle.rules.connected else None)
    poll()
    return fault or Parity(domains).fault() or Flow(domains).fault(poll)


def connection_fault(domains: Domains) -> Fault | None:
    """For the rule that all islands connect: there must be the links, and enough bridges."""
    board = domains.board
    islands = range(board.island_count)
    clues = [board.island_clue(island) for island in islands]
    reachable = [
        [
            board.across(link, island)
            for link in board.island_links(island)
            if domains.bounds(link)[1]
        ]
        for island in islands
    ]
    forest = DepthFirstForest(islands, reachable)
    if len(forest.roots) > 1:
        smallest = min(forest.roots, key=forest.size.__getitem__)
        return group_fault(domains.board, forest.subtree(smallest), "{group} cannot reach the rest")
    bridges = sum(clues) // 2
    if all(clues) and bridges < board.island_count - 1:
        return Fault(
            f"The clues allow {counted(bridges, 'bridge')} in all, "
            f"too few to connect {counted(board.island_count, 'island')}."
        )
    return None


class Parity:
    """A bridge has two ends, so a group of islands on its own needs an even number of ends."""

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        islands = range(domains.board.island_count)
        undecided = [
            [domains.board.across(link, island) for link in domains.open_links(island)]
            for island in islands
        ]
        self.forest = DepthFirstForest(islands, undecided)
        self.need = self.forest.totals([domains.need(island) for island in islands])
        self.unnumbered = self.forest.totals([not domains.board.island_clue(i) for i in islands])

    def fault(self) -> Fault | None:
        for root in self.forest.roots:
            if self.need[root] % 2 and not self.unnumbered[root]:
                return forced_fault(
                    self.domains.board,
                    self.forest.subtree(root),
                    "{group} can only be joined within itself, "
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
        domains, forest = self.domains, self.forest
        if island not in forest.hanging or not domains.board.island_clue(island):
            return None
        need = domains.need(island)
        children = forest.hanging[island]
        room = dict.fromkeys([*children, -1], 0)  # -1 is the side with the root
        for link in domains.open_links(island):
            other = domains.board.across(link, island)
            side = next((child for child in children if forest.contains(child, other)), -1)
            room[side] += domains.room(link)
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
        return forced_fault(
            domains.board,
            [island],
            f"{{group}} needs {counted(need, 'more bridge')}. It "
            "is the only way out for the groups of islands around it, and as every bridge has "
            f"two ends, they can come out even only by taking {limit}",
        )
