"""The rules of Hashi, checked on an answer. Every solution passes here before it is shown."""

from native.flat import Flat
from puzzles.base import Fault
from puzzles.groups import Groups
from puzzles.hashi.layout import Layout
from puzzles.hashi.rules import Rules
from puzzles.words import counted, place, sentence


class Checker(Flat):
    def __init__(self, layout: Layout, counts: list[int]) -> None:
        if len(counts) != layout.link_count:
            raise ValueError("an answer needs one count for each link")
        self.layout = layout
        self.count = self.ints_from(counts)
        self.total = self.ints(layout.island_count, 0)
        for end in range(2 * self.layout.link_count):
            self.total[self.layout.ends[end]] += self.count[end // 2]
        self.found: list[Fault] = []

    def faults(self, rules: Rules, finished: bool) -> list[Fault]:
        self._bridge_limit(rules.max_bridges)
        self._no_crossing()
        self._island_sums(finished)
        if rules.no_loops or rules.connected:
            groups = self._groups(rules.no_loops)
            if rules.connected and groups.count > 1:
                self._connected(groups, finished)
        return self.found

    def _bridge_limit(self, max_bridges: int) -> None:
        for link in range(self.layout.link_count):
            if not 0 <= self.count[link] <= max_bridges:
                text = (
                    f"There are {counted(self.count[link], 'bridge')} "
                    f"{self.layout.link_words(link)}, but the limit is {max_bridges}."
                )
                self.found.append(Fault(text, self.layout.link_cells(link)))

    def _no_crossing(self) -> None:
        """Paints the water, rather than trust the list of crossings that the encoder uses."""
        layout = self.layout
        painted_by = self.ints(layout.rows * layout.cols, -1)
        for link in range(layout.link_count):
            if not self.count[link]:
                continue
            first = layout.cell[layout.ends[2 * link]]
            last = layout.cell[layout.ends[2 * link + 1]]
            step = 1 if last - first < layout.cols else layout.cols
            water = first + step
            while water < last:
                if painted_by[water] >= 0:
                    spot = (water // layout.cols, water % layout.cols)
                    ends = layout.link_cells(painted_by[water]) + layout.link_cells(link)
                    self.found.append(Fault(f"Two bridges cross at {place(spot)}.", (spot, *ends)))
                painted_by[water] = link
                water += step

    def _island_sums(self, finished: bool) -> None:
        layout = self.layout
        for island in range(layout.island_count):
            excess = self.total[island] - layout.clue[island]
            if layout.clue[island] and (excess > 0 or (excess < 0 and finished)):
                text = f"{layout.island_words(island)} has {counted(self.total[island], 'bridge')}"
                self.found.append(Fault(sentence(text), (layout.island_cell(island),)))

    def _groups(self, no_loops: bool) -> Groups:
        layout = self.layout
        groups = Groups(layout.island_count)
        for link in range(layout.link_count):
            if not self.count[link]:
                continue
            if not groups.join(layout.ends[2 * link], layout.ends[2 * link + 1]) and no_loops:
                text = f"The bridge {layout.link_words(link)} closes a loop."
                self.found.append(Fault(text, layout.link_cells(link)))
        return groups

    def _connected(self, groups: Groups, finished: bool) -> None:
        layout = self.layout
        by_size = sorted(groups.members(), key=len)
        by_size.pop()
        for group in by_size:
            if finished or self._is_full(group):
                text = layout.island_words(group[0])
                if len(group) > 1:
                    text = f"the group of {counted(len(group), 'island')} with {text}"
                cells = [layout.island_cell(island) for island in group]
                self.found.append(Fault(sentence(f"{text} is cut off from the rest"), cells))

    def _is_full(self, group: list[int]) -> bool:
        for island in group:  # noqa: SIM110 - a generator would not compile
            if not 0 < self.layout.clue[island] <= self.total[island]:
                return False
        return True
