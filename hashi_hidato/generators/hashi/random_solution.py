"""A random solved Hashi on fixed islands, which can be redrawn a little at a time."""

from collections.abc import Iterator
from itertools import chain

from hashi_hidato.local_search.rng import Rng
from puzzle_model.base import Poll
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.union_find import UnionFind

SWAPS = 3  # for each link
PLANTINGS = 20  # at each island that fits; most leave other islands out of reach


class RandomSolution:
    def __init__(self, outline: Hashi, rng: Rng) -> None:
        self.rules, self.rng = outline.rules, rng
        self.board = board = outline.board
        self.cells = [cell for cell, is_island in enumerate(outline.grid) if is_island]
        self.ends = [board.link_islands(link) for link in range(board.link_count)]
        self.crossed = [board.crossed_links(link) for link in range(board.link_count)]
        self.most_groups = 1

    def first_counts(self, poll: Poll) -> list[int]:
        """Bridges that join the islands into as few groups as a short local search can.

        It draws a link between two groups, rubs out what that crosses, and mends what it can.
        """
        rng, links = self.rng, list(range(len(self.ends)))
        counts = [0] * len(links)
        groups = self._complete(counts, sorted(rng.shuffled(links), key=self._crossings))
        for _ in range(SWAPS * len(links)):
            poll()
            roots = list(map(groups.root, range(len(self.cells))))
            between = [k for k, (one, other) in enumerate(self.ends) if roots[one] != roots[other]]
            if not between:
                break
            swapped, link = counts.copy(), rng.pick(between)
            for other in self.crossed[link]:
                swapped[other] = 0
            freed = [
                each
                for other in self.crossed[link]
                if counts[other]
                for each in self.crossed[other]
            ]
            regrouped = self._complete(
                swapped, [link, *rng.shuffled(freed), *rng.shuffled(links)], 0
            )
            if regrouped.count <= groups.count:
                counts, groups = swapped, regrouped
        self.most_groups = 1 if self.rules.connected else groups.count
        return counts

    def around_ones(self, start: list[int]) -> Iterator[Bridges]:
        """Redrawings in which an island is a 1, and so are all but one of its neighbours.

        None of those can take its bridge, which isolation sees and sealing does not. Each has
        three neighbours or more, or counting would soon settle it.
        """
        board, rng = self.board, self.rng
        links = list(map(board.island_links, range(board.island_count)))
        hubs = [
            hub
            for hub, own in enumerate(links)
            if own[2:] and all(links[board.across(link, hub)][2:] for link in own)
        ]
        order = sorted(rng.shuffled(list(range(len(self.ends)))), key=self._crossings)
        for hub in rng.shuffled(hubs * PLANTINGS):
            way_out, *barred = rng.shuffled(links[hub])
            ones = [links[board.across(link, hub)] for link in barred]
            drawn = {way_out, *(rng.pick([k for k in own if k not in barred]) for own in ones)}
            settled = {*chain(*ones), *(other for k in drawn for other in self.crossed[k])}
            counts = [
                int(k in drawn) if k in settled or k == way_out else count
                for k, count in enumerate(start)
            ]
            is_joined = self._complete(counts, [k for k in order if k not in settled]).count == 1
            if is_joined and (solution := self.solution(counts)):
                yield solution

    def _crossings(self, link: int) -> int:
        return len(self.crossed[link])

    def _some_bridges(self) -> int:
        """Published puzzles have more single bridges than double."""
        return 1 + (self.rng.below(4) and self.rng.below(self.rules.max_bridges))

    def redrawn(self, counts: list[int], link: int) -> Bridges | None:
        """Other bridges at and around a link, if there are some that keep the islands together."""
        island = self.ends[link][self.rng.below(2)]
        around = [link] if self.rng.below(2) else self.board.island_links(island)
        redrawn = counts.copy()
        for cleared in around:
            redrawn[cleared] = 0
        nearby = {
            other
            for cleared in around
            for end in self.ends[cleared]
            for other in self.board.island_links(end)
        }
        nearby.update(other for cleared in around for other in self.crossed[cleared])
        groups = self._complete(redrawn, self.rng.shuffled(sorted(nearby)))
        return (
            self.solution(redrawn)
            if groups.count <= self.most_groups and redrawn != counts
            else None
        )

    def _complete(self, counts: list[int], links: list[int], loops: int = 1) -> UnionFind:
        """Draws those of these links that join two groups, and some others."""
        groups = UnionFind(self.board.island_count)
        for (one, other), count in zip(self.ends, counts, strict=True):
            if count:
                groups.join(one, other)
        for link in links:
            if counts[link] or any(map(counts.__getitem__, self.crossed[link])):
                continue
            if groups.join(*self.ends[link]) or (
                loops and not (self.rules.no_loops or self.rng.below(3))
            ):
                counts[link] = self._some_bridges()
        return groups

    def solution(self, counts: list[int]) -> Bridges | None:
        """None if these bridges leave an island out, or break a rule."""
        rows, cols = self.board.rows, self.board.cols
        grid = bytearray(rows * cols)
        for (one, other), count in zip(self.ends, counts, strict=True):
            grid[self.cells[one]] += count
            grid[self.cells[other]] += count
        if len(grid) - grid.count(0) < len(self.cells):
            return None
        solution = Bridges(Hashi(rows, cols, bytes(grid), self.rules), counts)
        return None if solution.faults() else solution
