"""The rules of Hashi, checked on an answer. Every solution passes here before it is shown."""

from puzzle_model.base import Fault
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.rules import Rules
from puzzle_model.union_find import UnionFind
from puzzle_model.words import counted, place, sentence
from sat.support.flat import Flat


class Checker(Flat):
    def __init__(self, board: Board, counts: list[int]) -> None:
        if len(counts) != board.link_count:
            raise ValueError("an answer needs one count for each link")
        self.board = board
        self.count = self.ints_from(counts)
        self.total = self.ints(board.island_count, 0)
        for end in range(2 * self.board.link_count):
            self.total[self.board.ends[end]] += self.count[end // 2]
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
        for link in range(self.board.link_count):
            if not 0 <= self.count[link] <= max_bridges:
                text = (
                    f"There are {counted(self.count[link], 'bridge')} "
                    f"{self.board.link_words(link)}, but the limit is {max_bridges}."
                )
                self.found.append(Fault(text, self.board.link_cells(link)))

    def _no_crossing(self) -> None:
        """Paints the water, rather than trust the list of crossings that the encoder uses."""
        board = self.board
        painted_by = self.ints(board.rows * board.cols, -1)
        for link in range(board.link_count):
            if not self.count[link]:
                continue
            first = board.cell[board.ends[2 * link]]
            last = board.cell[board.ends[2 * link + 1]]
            step = 1 if last - first < board.cols else board.cols
            water = first + step
            while water < last:
                if painted_by[water] >= 0:
                    spot = (water // board.cols, water % board.cols)
                    ends = board.link_cells(painted_by[water]) + board.link_cells(link)
                    self.found.append(Fault(f"Two bridges cross at {place(spot)}.", (spot, *ends)))
                painted_by[water] = link
                water += step

    def _island_sums(self, finished: bool) -> None:
        board = self.board
        for island in range(board.island_count):
            excess = self.total[island] - board.clue[island]
            if board.clue[island] and (excess > 0 or (excess < 0 and finished)):
                text = f"{board.island_words(island)} has {counted(self.total[island], 'bridge')}"
                self.found.append(Fault(sentence(text), (board.island_cell(island),)))

    def _groups(self, no_loops: bool) -> UnionFind:
        board = self.board
        groups = UnionFind(board.island_count)
        for link in range(board.link_count):
            if not self.count[link]:
                continue
            if not groups.join(board.ends[2 * link], board.ends[2 * link + 1]) and no_loops:
                text = f"The bridge {board.link_words(link)} closes a loop."
                self.found.append(Fault(text, board.link_cells(link)))
        return groups

    def _connected(self, groups: UnionFind, finished: bool) -> None:
        board = self.board
        cut_off = []
        for group in sorted(groups.members(), key=len):
            if finished or self._is_full(group):
                cut_off.append(group)
        for group in cut_off[: groups.count - 1]:  # if all are, the largest stands for the rest
            text = board.island_words(group[0])
            if len(group) > 1:
                text = f"the group of {counted(len(group), 'island')} with {text}"
            cells = [board.island_cell(island) for island in group]
            self.found.append(Fault(sentence(f"{text} is cut off from the rest"), cells))

    def _is_full(self, group: list[int]) -> bool:
        for island in group:  # noqa: SIM110 - a generator would not compile
            if not 0 < self.board.clue[island] <= self.total[island]:
                return False
        return True
