"""Connectivity and the loop ban, enforced lazily: a clause for each breach that a model shows."""

from encoders.hashi.clauses import Clauses
from native.flat import Flat
from puzzles.groups import Groups
from puzzles.hashi.layout import Layout


class Cuts(Flat):
    def __init__(self, layout: Layout, clauses: Clauses) -> None:
        self.layout = layout
        self.clauses = clauses
        self.groups = Groups(layout.island_count)
        self.joined = self.tiny_ints(layout.link_count)
        self.arrival = self.ints(layout.island_count, -1)  # the link that a search came by
        self.queue = self.ints(layout.island_count, 0)

    def against(self, counts: list[int], connected: bool, no_loops: bool) -> list[list[int]]:
        layout = self.layout
        cuts = []
        self.groups.reset()
        for link in range(layout.link_count):
            self.joined[link] = 0
        for link in range(layout.link_count):
            if counts[link]:
                merged = self.groups.join(layout.ends[2 * link], layout.ends[2 * link + 1])
                if no_loops and not merged:
                    cuts.append(self._loop_is_broken(link))
                self.joined[link] = 1
        if connected and self.groups.count > 1:
            cuts += self._groups_are_left()
        return cuts

    def _groups_are_left(self) -> list[list[int]]:
        """For each group of islands:  ∨ at_least(link, 1), over the links that leave it"""
        layout, groups = self.layout, self.groups
        exits: dict[int, list[int]] = {}
        for island in range(layout.island_count):
            if groups.leader(island) == island:
                exits[island] = []
        for link in range(layout.link_count):
            one = groups.leader(layout.ends[2 * link])
            other = groups.leader(layout.ends[2 * link + 1])
            if one != other:
                exits[one].append(self.clauses.at_least(link, 1))
                exits[other].append(self.clauses.at_least(link, 1))
        return list(exits.values())

    def _loop_is_broken(self, closing: int) -> list[int]:
        """∨ ¬at_least(link, 1), over the shortest loop that `closing` completes"""
        layout, arrival, queue = self.layout, self.arrival, self.queue
        start, island = layout.ends[2 * closing], layout.ends[2 * closing + 1]
        arrival[start] = closing
        queue[0] = start
        head, tail = 0, 1
        while arrival[island] < 0:
            here = queue[head]
            head += 1
            for k in range(layout.degree[here]):
                link = layout.links[4 * here + k]
                there = layout.across(link, here)
                if self.joined[link] and arrival[there] < 0:
                    arrival[there] = link
                    queue[tail] = there
                    tail += 1
        clause = [-self.clauses.at_least(closing, 1)]
        while island != start:
            clause.append(-self.clauses.at_least(arrival[island], 1))
            island = layout.across(arrival[island], island)
        for k in range(tail):
            arrival[queue[k]] = -1
        return clause
