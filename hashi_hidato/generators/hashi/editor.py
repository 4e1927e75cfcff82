"""Edits a Hashi along alternating paths.

Put bridges on one link, take as many from the next, put them on the third, and so on: only the
islands at the two ends of that path get other numbers. So a path that ends where the draft is
changed already costs nothing more, and one that starts there can take the change back.
"""

from collections.abc import Callable
from operator import ne

from hashi_hidato.generators.base import Grader
from hashi_hidato.generators.hashi.random_solution import RandomSolution
from hashi_hidato.local_search.rng import Rng
from puzzle_model.advice import Explain, Message
from puzzle_model.base import Answer, Cell
from puzzle_model.errors import Unsolvable
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import UNNUMBERED

LONGEST_PATH = 6  # links


class HashiEditor:
    edits_rivals = True

    def __init__(self, draft: Hashi) -> None:
        self.draft, self.board, self.most = draft, draft.board, draft.rules.max_bridges
        self.cells = [cell for cell, clue in enumerate(draft.grid) if clue]
        self.links = [draft.board.island_links(island) for island in range(len(self.cells))]
        self.is_layout = not draft.clues()  # then every island that can be is numbered
        self._grid = draft.grid
        self._changed: list[int] = []  # the islands of that grid that are not as in the draft

    def start(
        self, found: Answer[Hashi] | None, rng: Rng, grader: Grader[Hashi]
    ) -> Answer[Hashi] | None:
        if found and not self.is_layout:
            return found
        numbered = [
            island
            for island, links in enumerate(self.links)
            if self.board.island_clue(island) or (self.is_layout and links)
        ]
        guess = RandomSolution(self.draft, rng).first_counts(grader.poll)
        unbridged = [[(link, 0, 0) for link in self.links[island]] for island in numbered]
        closest = grader.closest(Bridges(self.draft, guess), unbridged)
        if closest is None:
            if found:
                return found
            cause = f"no numbers on these islands give a solution: {self._obstacle()}. "
            advice = "To see whether adding, moving or removing an island does, "
            raise Unsolvable(Message(cause, advice, Explain()))
        return self._numbered(closest.values, self.draft.grid, numbered)

    def _obstacle(self) -> str:
        for island, links in enumerate(self.links):
            if not links and (self.draft.rules.connected or self.board.island_clue(island)):
                return f"{self.board.island_words(island)} has no neighbour"
        if self.draft.rules.connected:
            return "they cannot all be connected by bridges that do not cross"
        return "they cannot all get a bridge unless two bridges cross"

    def changes(self, solution: Answer[Hashi]) -> int:
        return sum(map(ne, solution.puzzle.grid, self.draft.grid))

    def tightened(self, solution: Answer[Hashi], slot: int, rng: Rng) -> Answer[Hashi] | None:
        """A second solution adds to some links and takes from others. A full or an empty link
        allows only one of the two.
        """
        counts, grid = solution.values.copy(), solution.puzzle.grid
        ends = list(self.board.link_islands(slot))
        if grid[self.cells[island := rng.pick(ends)]] == UNNUMBERED:
            return self._numbered(counts, grid, [island])
        if not (surplus := rng.pick([0, self.most]) - counts[slot]):
            return None
        counts[slot] += surplus
        ends = [self._carry(surplus, end, slot, counts, grid, rng) for end in ends]
        return self._renumbered(counts, grid, ends)

    def gain(
        self, solution: Answer[Hashi], grader: Grader[Hashi]
    ) -> Callable[[Answer[Hashi]], int]:
        before = grader.open_values(solution)
        return lambda edit: before - grader.open_values(edit)

    def without(self, solution: Answer[Hashi], cell: Cell) -> Answer[Hashi] | None:
        if self.is_layout:
            return None
        return Bridges(solution.puzzle.with_clues({cell: None}), solution.values)

    def varied(self, solution: Answer[Hashi], rng: Rng) -> Answer[Hashi] | None:
        counts, grid = solution.values.copy(), solution.puzzle.grid
        changed = self._changed_islands(grid)
        if self.is_layout or not changed:
            return None
        cell = self.cells[island := rng.pick(changed)]
        if self.draft.grid[cell] == UNNUMBERED and rng.below(2):
            return self.without(solution, self.board.island_cell(island))
        surplus = grid[cell] - self.draft.grid[cell]
        if abs(surplus) > self.most or not rng.below(3):
            surplus = rng.pick([-1, 1])
        end = self._carry(surplus, island, None, counts, grid, rng)
        return self._renumbered(counts, grid, [island, end]) if counts != solution.values else None

    def _changed_islands(self, grid: bytes) -> list[int]:
        """Most edits are turned down, so the same grid is asked about again and again."""
        if grid != self._grid:
            drafted = self.draft.grid
            self._changed = [k for k, cell in enumerate(self.cells) if grid[cell] != drafted[cell]]
            self._grid = grid
        return self._changed

    def _carry(
        self, surplus: int, island: int, link: int | None, counts: list[int], grid: bytes, rng: Rng
    ) -> int:
        """Pass on an island's surplus, which came by a link, and say where it ends up."""
        for _ in range(rng.below(LONGEST_PATH) + 1 if link is None or rng.below(2) else 0):
            clue = grid[self.cells[island]]
            is_free = clue == UNNUMBERED or clue != self.draft.grid[self.cells[island]]
            ways = [
                way
                for way in self.links[island]
                if way != link
                and 0 <= counts[way] - surplus <= self.most
                and not any(counts[other] for other in self.board.crossed_links(way))
            ]
            if not ways or (is_free and link is not None):
                break
            link = rng.pick(ways)
            counts[link] -= surplus
            island, surplus = sum(self.board.link_islands(link)) - island, -surplus
        return island

    def _renumbered(
        self, counts: list[int], grid: bytes, islands: list[int]
    ) -> Answer[Hashi] | None:
        return self._numbered(
            counts, grid, [k for k in islands if grid[self.cells[k]] != UNNUMBERED]
        )

    def _numbered(self, counts: list[int], grid: bytes, islands: list[int]) -> Answer[Hashi] | None:
        """These islands get the numbers that the counts give them."""
        clues, draft = bytearray(grid), self.draft
        for island in islands:
            if not (clue := sum(counts[link] for link in self.links[island])):
                return None
            clues[self.cells[island]] = clue
        solution = Bridges(Hashi(draft.rows, draft.cols, bytes(clues), draft.rules), counts)
        return None if solution.faults() else solution
