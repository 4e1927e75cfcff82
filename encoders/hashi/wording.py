"""Hashi's literals, clauses and cuts in a player's words."""

from collections.abc import Iterable
from functools import cache

from encoders.base import Encoding
from encoders.hashi.clauses import CROSSING, ORDERED, SEALED, SUMS
from encoders.wording import Wording, name
from puzzle_model.base import Cell, Fault
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.union_find import UnionFind
from puzzle_model.words import listed

BRIDGES = {1: "bridge", 2: "second bridge", 3: "third bridge", 4: "fourth bridge"}
MOST_NAMED = 4  # islands of a group


class HashiWording(Wording):
    placed = "bridge"
    notation = (
        "r3c1 is row 3, column 1. r3c1–r3c5 is the link between two islands, "
        "and ≥2 after it means two bridges or more."
    )

    def __init__(self, encoding: Encoding[Hashi], domains: Domains) -> None:
        self.encoding, self.board = encoding, encoding.puzzle.board
        self.bounds = domains.bounds
        self._cut_off = cache(self._group_behind)  # it takes a look at the whole board

    def fact(self, literal: int) -> str:
        link, count, _ = self.encoding.move(abs(literal))
        return f"{self._link(link)} has {'a' if literal > 0 else 'no'} {BRIDGES[count]}"

    def label(self, literal: int) -> str:
        link, count, _ = self.encoding.move(abs(literal))
        if literal > 0:
            return f"{self._link(link)} ≥{count}"
        return f"{self._link(link)} {'≤' if count > 1 else '='}{count - 1}"

    def breach(self, clause: list[int], rule: str) -> Fault | None:
        links = self._links(clause)
        ends = list(dict.fromkeys(end for link in links for end in self.board.link_islands(link)))
        if rule == SUMS:
            return self._wrong_sum(clause, ends or range(self.board.island_count))
        if rule == ORDERED:
            text = f"{self.fact(-min(clause))} without the bridge before it"
        elif rule == CROSSING:
            text = "two bridges cross"
        elif rule == SEALED:
            text = self._apart(ends)
        elif rule != self.encoding.lazy_rule:
            return None
        elif _is_against_loop(clause):
            text = f"{len(ends)} islands form a loop"
        else:
            ends = self._cut_off(frozenset(links))
            text = self._apart(ends)
        return Fault(text, self._cells(ends))

    def flaw(self, model: bytes) -> Fault | None:
        cuts = self.encoding.cuts(model)
        if all(map(_is_against_loop, cuts)):
            return self.breach(min(cuts, key=len), self.encoding.lazy_rule) if cuts else None
        counts = self.encoding.decode(model).values
        *others, _ = self._groups(link for link, count in enumerate(counts) if count)
        text = self._apart(others[0])
        if others[1:]:
            text = f"the board is in {len(others) + 1} pieces"
        return Fault(text, self._cells(island for group in others for island in group))

    def demand(self, cut: list[int]) -> str:
        if _is_against_loop(cut):
            return f"a gap in the loop of {len(cut)} links"
        group = self._cut_off(frozenset(self._links(cut)))
        return f"a bridge from {self._islands(group)} to the rest"

    def _wrong_sum(self, clause: list[int], islands: Iterable[int]) -> Fault | None:
        """A clause does not name its island. It is one whose number the clause's denial misses."""
        least, most = {}, {}
        for literal in clause:
            link, count, _ = self.encoding.move(abs(literal))
            if literal > 0:
                most[link] = count - 1
            else:
                least[link] = count
        for island in islands:
            clue, links = self.board.island_clue(island), self.board.island_links(island)
            cell = self.board.island_cell(island)
            if 0 < clue < sum(least.get(link, self.bounds(link)[0]) for link in links):
                return Fault(f"the {clue} at {name(cell)} gets too many bridges", [cell])
            if clue > sum(most.get(link, self.bounds(link)[1]) for link in links):
                return Fault(f"the {clue} at {name(cell)} gets too few bridges", [cell])
        return None

    def _group_behind(self, exits: frozenset[int]) -> list[int]:
        """The smallest group of islands that these links leave, and no others."""
        groups = self._groups(link for link in range(self.board.link_count) if link not in exits)
        ends = [set(self.board.link_islands(link)) for link in exits]
        return next(
            group for group in groups if all(len(each.intersection(group)) == 1 for each in ends)
        )

    def _groups(self, links: Iterable[int]) -> list[list[int]]:
        """The islands that these links join, the smallest group first."""
        groups = UnionFind(self.board.island_count)
        for link in links:
            groups.join(*self.board.link_islands(link))
        return sorted(groups.members(), key=len)

    def _apart(self, group: list[int]) -> str:
        return f"{self._islands(group)} {'are' if group[1:] else 'is'} cut off from the rest"

    def _islands(self, group: list[int]) -> str:
        names = [name(cell) for cell in self._cells(group[:MOST_NAMED])]
        if len(group) > MOST_NAMED:
            return f"{names[0]} and the {len(group) - 1:,} other islands of its group"
        return f"the {'islands' if group[1:] else 'island'} at {listed(names)}"

    def _links(self, clause: list[int]) -> list[int]:
        return [self.encoding.move(abs(literal))[0] for literal in clause]

    def _link(self, link: int) -> str:
        return "–".join(map(name, self.board.link_cells(link)))

    def _cells(self, islands: Iterable[int]) -> list[Cell]:
        return [self.board.island_cell(island) for island in islands]


def _is_against_loop(cut: list[int]) -> bool:
    """Such a cut denies bridges, where the other kind asks for one."""
    return any(literal < 0 for literal in cut)
