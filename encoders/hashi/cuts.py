"""Connectivity and the loop ban, enforced lazily: a clause for each breach that a model shows."""

from encoders.hashi.variables import Variables
from puzzle_model.hashi.board import Board
from puzzle_model.union_find import UnionFind
from sat.support.flat import Flat


class Cuts(Flat):
    def __init__(self, board: Board, variables: Variables) -> None:
        self.board, self.variables = board, variables
        self.groups = UnionFind(board.island_count)
        self.joined = self.tiny_ints(board.link_count)
        self.arrival = self.ints(board.island_count, -1)  # the link that a search came by
        self.queue = self.ints(board.island_count, 0)

    def against(self, counts: list[int], connected: bool, no_loops: bool) -> list[list[int]]:
        board = self.board
        cuts = []
        self.groups.reset()
        for link in range(board.link_count):
            self.joined[link] = 0
        for link in range(board.link_count):
            if counts[link]:
                merged = self.groups.join(board.ends[2 * link], board.ends[2 * link + 1])
                if no_loops and not merged:
                    cuts.append(self._loop_is_broken(link))
                self.joined[link] = 1
        if connected and self.groups.count > 1:
            cuts += self._groups_are_left()
        return cuts

    def _groups_are_left(self) -> list[list[int]]:
        """For each group of islands:  ∨ at_least(link, 1), over the links that leave it"""
        board, groups = self.board, self.groups
        exits: dict[int, list[int]] = {}
        for island in range(board.island_count):
            if groups.root(island) == island:
                exits[island] = []
        for link in range(board.link_count):
            one = groups.root(board.ends[2 * link])
            other = groups.root(board.ends[2 * link + 1])
            if one != other:
                exits[one].append(self.variables.at_least(link, 1))
                exits[other].append(self.variables.at_least(link, 1))
        return list(exits.values())

    def _loop_is_broken(self, closing: int) -> list[int]:
        """∨ ¬at_least(link, 1), over the shortest loop that `closing` completes"""
        board, arrival, queue = self.board, self.arrival, self.queue
        start, island = board.ends[2 * closing], board.ends[2 * closing + 1]
        arrival[start] = closing
        queue[0] = start
        head, tail = 0, 1
        while arrival[island] < 0:
            here = queue[head]
            head += 1
            for k in range(board.degree[here]):
                link = board.links[4 * here + k]
                there = board.across(link, here)
                if self.joined[link] and arrival[there] < 0:
                    arrival[there] = link
                    queue[tail] = there
                    tail += 1
        clause = [-self.variables.at_least(closing, 1)]
        while island != start:
            clause.append(-self.variables.at_least(arrival[island], 1))
            island = board.across(arrival[island], island)
        for k in range(tail):
            arrival[queue[k]] = -1
        return clause
