"""What is certain about each link, as the starting point of the pre-checks."""

from puzzles.base import Fault
from puzzles.hashi.layout import Layout
from puzzles.words import counted, sentence


class Bounds:
    """low[link] <= bridges <= high[link] in every solution."""

    def __init__(self, layout: Layout, low: list[int], high: list[int]) -> None:
        self.layout = layout
        self.low = low
        self.high = high
        self.islands = range(layout.island_count)
        self.clue = [layout.island_clue(island) for island in self.islands]
        self.links = [layout.island_links(island) for island in self.islands]

    def need(self, island: int) -> int:
        """The bridges that an island lacks beyond the certain ones; 0 if it has no number."""
        return self.clue[island] and self.clue[island] - sum(
            map(self.low.__getitem__, self.links[island])
        )

    def open_links(self, island: int) -> list[int]:
        return [link for link in self.links[island] if self.low[link] < self.high[link]]

    def tighten(self) -> Fault | None:
        """Apply the sums and the crossings until nothing changes or an island cannot be served."""
        layout, low, high = self.layout, self.low, self.high
        crossed: dict[int, list[int]] = {}
        for across, down in layout.crossing_links():
            crossed.setdefault(across, []).append(down)
            crossed.setdefault(down, []).append(across)
        queue = list(self.islands)
        for island in queue:
            if not self.clue[island]:
                continue
            need = self.need(island)
            spare = sum(high[link] - low[link] for link in self.links[island]) - need
            if need < 0 or spare < 0:
                return self._unserved(island, need, spare)
            for link in self.links[island]:
                least, most = max(low[link], high[link] - spare), min(high[link], low[link] + need)
                if (least, most) == (low[link], high[link]):
                    continue
                for other in crossed.get(link, ()) if least and not low[link] else ():
                    high[other] = low[other]
                    queue += layout.link_islands(other)
                low[link], high[link] = least, most
                queue += layout.link_islands(link)
        return None

    def _unserved(self, island: int, need: int, spare: int) -> Fault:
        clue = self.clue[island]
        if need < 0:
            trouble = f"is forced by its neighbours to take {counted(clue - need, 'bridge')}"
        elif clue + spare:
            trouble = f"can get at most {counted(clue + spare, 'bridge')}"
        else:
            trouble = "can get no bridge"
        text = sentence(f"{self.layout.island_words(island)} {trouble}")
        return Fault(text, [self.layout.island_cell(island)])

    def group_fault(self, islands: list[int], trouble: str) -> Fault:
        """A sentence about a group, in which {group} names it."""
        first = self.layout.island_words(min(islands))
        group = f"the group of {len(islands)} islands with {first}" if islands[1:] else first
        cells = [self.layout.island_cell(island) for island in sorted(islands)]
        return Fault(sentence(trouble.format(group=group)), cells)
