"""A Hashi puzzle and an answer to it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Final

from puzzle_model.base import NO_NOTES, Answer, Cell, Fault, Move, Notes, Puzzle
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.checker import Checker
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.picture import CLUE_SYMBOLS, drawn
from puzzle_model.hashi.rules import CLASSIC, MOST_BRIDGES, UNNUMBERED, Rules
from puzzle_model.words import counted

FEWEST_ISLANDS = 10  # of a puzzle that is taken for a published one; see docs/rules.md
_CLASSIC_CELLS = bytes([*range(4 * CLASSIC.max_bridges + 1), UNNUMBERED])


class Hashi(Puzzle):
    """`grid` has a byte for each cell in reading order: WATER, a clue or UNNUMBERED."""

    title = "Hashi"
    slot_noun = "link"

    def __init__(
        self, rows: int, cols: int, grid: bytes, rules: Rules, notes: Notes = NO_NOTES
    ) -> None:
        if len(grid) != rows * cols:
            raise ValueError("the grid needs one byte for each cell")
        self.grid: Final = bytes(grid)
        self.rules: Final = rules
        super().__init__(rows, cols, notes)

    @cached_property
    def board(self) -> Board:
        return Board(self.rows, self.cols, self.grid)

    def _made_from(self) -> tuple[object, ...]:
        return self.rows, self.cols, self.grid, self.rules

    def __str__(self) -> str:
        cells = self.grid.decode().translate([".", *CLUE_SYMBOLS[1:], CLUE_SYMBOLS[0]])
        lines = [cells[start : start + self.cols] for start in range(0, len(cells), self.cols)]
        if flags := self.rules.flags():
            lines.insert(0, f"# hashi: {' '.join(flags)}")
        return "\n".join(lines)

    def with_rules(self, rules: Rules) -> Hashi:
        """Rules that somebody has named."""
        return Hashi(self.rows, self.cols, self.grid, rules, self.notes._replace(names_rules=True))

    def as_published(self) -> Hashi | None:
        if self.notes.names_rules or len(self.grid.translate(None, _CLASSIC_CELLS)) > 1:
            return None
        classic = self.with_rules(CLASSIC)
        vars(classic)["board"] = self.board  # which does not depend on the rules
        return classic

    def likely_typos(self) -> list[Cell]:
        """An island that its neighbours cannot serve is wrong itself, or next to one that is."""
        board, most = self.board, self.rules.max_bridges
        suspects = set(range(board.island_count))
        for island in range(board.island_count):
            links = board.island_links(island)
            if board.island_clue(island) > sum(board.capacity(link, most) for link in links):
                neighbours = (board.across(link, island) for link in links)
                suspects &= {island, *(n for n in neighbours if board.island_clue(n) < most)}
                if not suspects:
                    break
        return [board.island_cell(each) for each in sorted(suspects) if board.island_clue(each)]

    def is_beyond_chance(self, *, with_a_typo: bool) -> bool:
        return self.board.island_count >= FEWEST_ISLANDS

    def rules_line(self) -> str:
        return " ".join(self.rules.flags()) or "--rules assignment"

    def outline(self) -> str:
        islands = counted(len(self.grid) - self.grid.count(0), "island")
        return f"a {self.rows}x{self.cols} board with {islands}"

    def rules_in_short(self) -> str:
        words = f"up to {counted(self.rules.max_bridges, 'bridge')}"
        if self.rules.connected:
            words += ", all connected"
        if self.rules.no_loops:
            words += ", no loops"
        return words

    def is_plausible(self) -> bool:
        pairs_up = UNNUMBERED in self.grid or sum(self.grid) % 2 == 0
        return pairs_up and Domains(self.board, MOST_BRIDGES).tighten() < 0

    def blank_answer(self) -> Bridges:
        return self.answer([0] * self.board.link_count)

    def answer(self, values: list[int]) -> Bridges:
        return Bridges(self, values)

    def domains(self, given: Sequence[Move] = ()) -> Domains:
        domains = Domains(self.board, self.rules.max_bridges)
        if given and not all(domains.narrow(*move) for move in given):
            domains.clash = Fault("The moves contradict each other or the clues.")
        return domains

    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        return self.board.link_cells(slot)

    def links_by_ends(self) -> dict[tuple[Cell, Cell], int]:
        """In the order of the links. The upper or left end comes first."""
        return {self.board.link_cells(link): link for link in range(self.board.link_count)}

    def island_at(self, cell: Cell) -> int:
        return bisect_left(range(self.board.island_count), cell, key=self.board.island_cell)

    def move_words(self, move: Move) -> str:
        link, low, high = move
        words = f"{counted(low, 'bridge')} {self.board.link_words(link)}"
        return f"at least {words}" if high > low else words

    def move_json(self, move: Move) -> dict[str, Any]:
        first, second = self.board.link_cells(move[0])
        return {"link": [*first, *second], "min": move[1], "max": move[2]}

    def proviso(self) -> str:
        return "whatever numbers the other islands have"

    def clues(self) -> dict[Cell, int]:
        return {
            divmod(cell, self.cols): clue
            for cell, clue in enumerate(self.grid)
            if 0 < clue < UNNUMBERED
        }

    def with_clues(self, changes: Mapping[Cell, int | None]) -> Hashi:
        grid = bytearray(self.grid)
        for (row, column), clue in changes.items():
            grid[row * self.cols + column] = UNNUMBERED if clue is None else clue
        return Hashi(self.rows, self.cols, bytes(grid), self.rules)

    def clue_options(self, cell: Cell) -> Sequence[int]:
        options = range(1, 4 * self.rules.max_bridges + 1)
        if UNNUMBERED in self.grid:
            return options
        others = sum(self.grid) - self.grid[cell[0] * self.cols + cell[1]]
        return [clue for clue in options if (others + clue) % 2 == 0]

    def rules_in_words(self) -> str:
        text = (
            "Join the islands with horizontal and vertical bridges that do not cross, "
            f"at most {counted(self.rules.max_bridges, 'bridge')} between two islands. "
            "An island's number is how many bridges end there."
        )
        if self.rules.connected:
            text += " All the islands must be connected."
        if self.rules.no_loops:
            text += " The bridges must not form a loop."
        if UNNUMBERED in self.grid:
            text += " An island without a number may have any number of bridges"
            text += "." if self.rules.connected else ", or none."
        return text


class Bridges(Answer[Hashi]):
    """A count of bridges for each link."""

    @property
    def bridges(self) -> list[list[int]]:
        """Row and column of one island, the same of the other, and the count."""
        ends = self.puzzle.board.link_cells
        return sorted(
            [*ends(link)[0], *ends(link)[1], count]
            for link, count in enumerate(self.values)
            if count
        )

    def text(self, open_slots: Sequence[int] = ()) -> str:
        return drawn(self.puzzle.board, self.values, open_slots)

    def json(self) -> dict[str, object]:
        return {"bridges": self.bridges}

    def moves(self) -> list[Move]:
        most = self.puzzle.rules.max_bridges
        return [(link, count, most) for link, count in enumerate(self.values) if count]

    def faults(self, *, finished: bool = True) -> list[Fault]:
        return Checker(self.puzzle.board, self.values).faults(self.puzzle.rules, finished)
